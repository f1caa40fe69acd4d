// The buttons for the brushes, and which is in hand.

import { coloursOf, outlineOf } from "../art.js";
import { button, changeDetector, fill, make, part, svg } from "../dom.js";
import { groupBy } from "../util.js";
import { capitalized } from "../wording.js";

/** @import { Brush, Scene, Token } from "wire" */

export const ERASER = "erase";
/** How far a wide brush reaches from the pointer, in cells. */
const REACHES = [0, 1, 2, 4];

export class Palette {
  /** @type {Brush | null} With none, pieces are moved. */
  brush = null;
  reach = 0;
  onchoose = () => {};

  /** @type {Brush[]} */
  #brushes = [];
  /** @type {Map<string | undefined, HTMLButtonElement>} */
  #buttons = new Map();
  #hasChanged = changeDetector();
  #width = make(
    "select",
    { ariaLabel: "Width of the brush", title: "Width of the brush" },
    ...REACHES.map((reach) => new Option(`${2 * reach + 1} wide`, String(reach))),
  );

  constructor() {
    this.#width.onchange = () => Object.assign(this, { reach: Number(this.#width.value) });
  }

  get canErase() {
    return this.#brushes.some(({ id }) => id === ERASER);
  }

  /** @type {(brushes: Brush[], scene?: Scene | null) => void} */
  show(brushes, scene) {
    if (!this.#hasChanged(JSON.stringify([brushes, scene?.colours]))) return;
    const hand = button("Move", () => this.choose());
    hand.title = "Move pieces, and the view (M)";
    this.#brushes = brushes;
    this.#buttons = new Map([[undefined, hand]]);
    const groups = groupBy(brushes, ({ group }) => group);
    /** @param {Brush[]} brushes */
    const buttons = (brushes) => brushes.map((brush) => this.#button(brush, scene?.colours));
    const [tools, hasGround] = [buttons(groups.get("") ?? []), brushes.some(({ look }) => look)];
    groups.delete("");
    const rows = [...groups].map(([group, members]) =>
      make("div", { role: "group", ariaLabel: group }, make("h2", {}, group), ...buttons(members)),
    );
    const first = brushes.length > 0 && make("div", {}, hand, ...tools, hasGround && this.#width);
    fill(part("brushes", HTMLElement), first, ...rows);
    if (!hasGround) this.reach = this.#width.selectedIndex = 0;
    this.choose(this.brush?.id);
  }

  /** @param {string} [id] */
  choose(id) {
    this.brush = this.#brushes.find((brush) => brush.id === id) ?? null;
    for (const [own, button] of this.#buttons) button.ariaPressed = String(own === this.brush?.id);
    this.onchoose();
  }

  /** Takes the next brush, or with -1 the one before. @param {number} step */
  cycle(step) {
    const ids = [...this.#buttons.keys()];
    this.choose(ids.at((ids.indexOf(this.brush?.id) + step) % ids.length));
  }

  /** @type {(brush: Brush, colours?: string[]) => HTMLButtonElement} */
  #button({ id, label, group, token, look }, colours) {
    const choice = button(token ? "" : capitalized(label), () => this.choose(id));
    if (token) {
      Object.assign(choice, {
        className: "piece",
        title: capitalized(label),
        ariaLabel: `${group} ${label}`,
      });
      fill(choice, picture(token, colours), token.badge && make("i", {}, token.badge));
    }
    // A later brush with the same ground lays something across it, such as a road.
    const isCrossed = this.#brushes.find((brush) => brush.look === look)?.id !== id;
    if (look) choice.prepend(make("span", { className: `look ${look}${isCrossed ? " crossed" : ""}` }));
    this.#buttons.set(id, choice);
    return choice;
  }
}

/** @type {(token: Token, colours?: string[]) => Element} */
function picture({ icon, side }, colours) {
  const { fill, outline } = coloursOf(side, colours);
  const path = svg("path", { d: outlineOf(icon), fill, stroke: outline, "fill-rule": "evenodd" });
  return svg("svg", { viewBox: "-4 -4 108 108", "aria-hidden": "true" }, path);
}
