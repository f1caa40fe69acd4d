// One cell laid open: both layers, what is carried, and the site with what it shelters.

import { counter } from "../art.js";
import { gridOf } from "../board/grid.js";
import { DISPLAYS } from "../board/pieces/piles.js";
import { stackAt, thingsAt } from "../board/stacks.js";
import { changeDetector, fill, make, part } from "../dom.js";
import { recall, remember } from "../keys.js";
import { capitalized } from "../wording.js";
import { tell } from "./message.js";
import { groundName } from "./readout.js";

/** @import { Cell, Scene, Token } from "wire" */

/** The colours of the bars that tell the groups of a cell apart. */
const BONDS = ["#e0a100", "#14a38b", "#a45ee5", "#e06aa0"];

const nameOf = (/** @type {Token} */ { name, tag }) => capitalized(`${name} ${tag ?? ""}`.trim());
const described = (/** @type {Token} */ token) => [nameOf(token), token.detail].filter(Boolean).join(": ");

export class CloseUp {
  #display = part("display", HTMLSelectElement);
  #hasChanged = changeDetector();
  /** Whether anything has been aloft, so that there are two layers to tell apart. */
  #hasAir = false;
  #hasNewPick = changeDetector();

  /** @param {import("./picker.js").Picker} picker */
  constructor(picker) {
    this.picker = picker;
    const [display, kept] = [this.#display, recall("stacks") ?? ""];
    fill(display, ...Object.entries(DISPLAYS).map(([value, label]) => new Option(label, value)));
    display.value = picker.selection.display = kept in DISPLAYS ? kept : "split";
    display.onchange = () => {
      remember("stacks", display.value);
      if (document.body.dataset.input !== "keyboard") display.blur();
      picker.board.select({ display: display.value });
    };
  }

  /** It appears once the scene has something that the board does not show whole. */
  follow() {
    const [{ board, selection }, section] = [this.picker, part("close-up", HTMLElement)];
    const { scene } = board;
    if (!scene) return;
    const isPiled = (/** @type {Token} */ { at }) => scene.theme === "map" && thingsAt(scene, at).length > 1;
    const first =
      scene.sites?.find(({ tag }) => tag) ?? scene.tokens.find((token) => token.inside || isPiled(token));
    this.#hasAir ||= scene.tokens.some(({ aloft }) => aloft);
    const picked = this.#hasNewPick(selection.path) && selection.path[0]?.cell;
    if (first || selection.inspected)
      selection.inspected = picked || selection.inspected || (first?.at ?? null);
    section.hidden = !selection.inspected;
    this.#display.hidden = !this.#hasAir || scene.theme !== "map" || !board.camera.isFlat;
    if (
      selection.inspected &&
      this.#hasChanged(scene, selection.inspected, selection.path, selection.openings)
    )
      this.#show(scene, selection.inspected);
  }

  /** Picks it, or takes it for what the picked piece is to act on. @param {Token} token */
  #pick({ tag, name, detail }) {
    const { picker } = this;
    picker.enqueue(() => {
      const { path, choices, openings } = picker.selection;
      const step =
        (path.length > 1 && choices.find(({ word, cell }) => word === tag && !cell)) ||
        openings.find(({ word }) => word === tag);
      return step
        ? picker.take(step)
        : tell(`The ${name} has nothing to do now${detail ? ` (${detail})` : ""}.`);
    });
  }

  /** @type {(scene: Scene, cell: Cell) => void} */
  #show(scene, cell) {
    const [{ air, surface, held, sites, traces }, { openings, subject }] = [
      stackAt(scene, cell),
      this.picker.selection,
    ];
    fill(part("place", HTMLElement), gridOf(scene).name(cell), make("small", {}, groundName(scene, cell)));
    const pieces = [...air, ...surface, ...held];
    const groups = [...new Set(pieces.flatMap(({ group }) => group ?? []))];
    const cargoOf = (/** @type {Token} */ holder) => held.filter(({ inside }) => inside === holder.tag);
    /** @param {Token} token */
    const slot = (token) => {
      const { tag, badge, group } = token;
      const choice = make(
        "button",
        {
          type: "button",
          className: openings.some(({ word, due }) => due && word === tag) ? "slot due" : "slot",
          ariaLabel: nameOf(token),
          ariaCurrent: String(!!tag && tag === subject),
          title: described(token),
          onclick: () => tag && this.#pick(token),
        },
        counter(token, scene.colours),
        badge && make("i", { className: "badge" }, badge),
        cargoOf(token).length > 0 && make("i", { className: "load" }, String(cargoOf(token).length)),
        tag && !sites.includes(token) && make("i", { className: "tag" }, tag),
      );
      if (group) choice.style.setProperty("--bond", BONDS[groups.indexOf(group) % BONDS.length] ?? "");
      return choice;
    };
    /** @type {(name: string, label: string, tokens: Token[], ...first: HTMLElement[]) => HTMLElement} */
    const row = (name, label, tokens, ...first) =>
      make("div", { role: "group", ariaLabel: name }, ...first, make("p", {}, label), ...tokens.map(slot));
    fill(
      part("stack", HTMLElement),
      this.#hasAir && row("Air", "Air", air),
      row("Surface", this.#hasAir ? "Surface" : "Here", surface),
      ...sites.map((site) => row(`In ${nameOf(site)}`, described(site), cargoOf(site), slot(site))),
      ...pieces
        .filter((piece) => cargoOf(piece).length)
        .map((piece) => row(`In ${nameOf(piece)}`, `In ${piece.name} ${piece.tag}`, cargoOf(piece))),
      ...[...pieces.filter(({ tag, detail }) => !tag && detail), ...traces].map((token) =>
        make("p", {}, described(token)),
      ),
    );
  }
}
