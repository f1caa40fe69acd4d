// The list of the viewer's sites, which takes turns with the log.

import { fill, make, part } from "../dom.js";
import { recall, remember } from "../keys.js";
import { capitalized } from "../wording.js";

/** @import { Cell, Scene } from "wire" */

export class Sites {
  #isOpen = recall("list") !== "log";
  #hasAny = false;

  /**
   * @param {import("./picker.js").Picker} picker
   * @param {(cell: Cell) => void} onchoose
   */
  constructor(picker, onchoose) {
    this.picker = picker;
    this.onchoose = onchoose;
    for (const list of ["sites", "log"]) {
      part(`open-${list}`, HTMLElement).onclick = () => {
        this.#isOpen = list === "sites";
        remember("list", list);
        this.#arrange();
      };
    }
  }

  /** @param {Scene} scene */
  show({ sites = [], sites_title }) {
    const { picker } = this;
    const listed = sites
      .filter(({ tag, detail }) => tag && detail)
      .sort((one, other) => Number(!!one.small) - Number(!!other.small));
    const rows = listed.map(({ name, tag, detail, at }) => {
      const step = picker.selection.openings.find(({ word }) => word === tag);
      const onclick = () => {
        this.onchoose(at);
        picker.enqueue(() => picker.begin(step));
      };
      const title = make("b", {}, `${capitalized(name)} ${tag}`);
      return make(
        "li",
        {},
        make("button", { className: step?.due ? "due" : "", onclick }, title, " ", make("span", {}, detail)),
      );
    });
    part("open-sites", HTMLElement).textContent = sites_title ?? "Sites";
    fill(part("sites", HTMLElement), ...rows);
    this.#hasAny = rows.length > 0;
    this.#arrange();
  }

  #arrange() {
    const isOpen = this.#isOpen && this.#hasAny;
    const hidden = { lists: !this.#hasAny, sites: !isOpen, log: isOpen, stepping: isOpen };
    for (const [id, isHidden] of Object.entries(hidden)) part(id, HTMLElement).hidden = isHidden;
    part("open-sites", HTMLElement).ariaPressed = String(isOpen);
    part("open-log", HTMLElement).ariaPressed = String(!isOpen);
  }
}
