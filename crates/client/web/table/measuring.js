// The figures between two pieces, and a ruler for any two places.

import { isSame } from "../board/cells.js";
import { gridOf } from "../board/grid.js";
import { tagged, thingsAt } from "../board/stacks.js";
import { changeDetector, fill, part } from "../dom.js";
import { least } from "../util.js";
import { hush, tell } from "./message.js";
import { panelParts } from "./sheets.js";

/** @import { Cell, Panel, Scene } from "wire" */
/** @import { Target } from "../board/selection.js" */

export class Measuring {
  #ruler = part("ruler", HTMLButtonElement);
  #card = part("measure", HTMLElement);
  /** @type {Target | null} The ruler's far end, once that is picked too. Until then it follows the pointer. */
  #end = null;
  /** @type {Target | null} What the figures were put away for. */
  #dismissed = null;
  #hasChanged = changeDetector();

  /**
   * @param {import("../board/board.js").Board} board
   * @param {import("./picker.js").Picker} picker
   */
  constructor(board, picker) {
    this.board = board;
    this.#ruler.onclick = () => {
      if (this.#ruler.hidden) return;
      if (!this.isRuling) picker.cancel();
      this.#ruler.ariaPressed = String(!this.isRuling);
      this.#end = null;
      board.select({ anchor: null, aim: null });
      if (this.isRuling) tell("Pick a piece or a cell to measure from.");
      else hush();
    };
    this.#card.onclick = () => {
      [this.#end, this.#dismissed] = [null, board.selection.aim];
      board.select({ anchor: null });
    };
  }

  get isRuling() {
    return this.#ruler.ariaPressed === "true";
  }

  /** Puts the ruler away, if it is out. */
  stop() {
    if (this.isRuling) this.#ruler.click();
  }

  /** @param {Target | null} target The near end and the far one, in turn. */
  pin(target) {
    const { anchor } = this.board.selection;
    this.#end = anchor && !this.#end ? target : null;
    this.board.select({ anchor: this.#end ? anchor : (target?.cell ?? null), aim: target });
  }

  follow() {
    const { scene, selection } = this.board;
    if (selection.path.length && this.isRuling) return this.stop();
    if (!scene) return;
    this.#ruler.hidden = !gridOf(scene).isLarge;
    const target = this.#end ?? (selection.aim === this.#dismissed ? null : selection.aim);
    if (!this.#hasChanged(scene, target, selection.anchor, selection.subject)) return;
    const [origin, panel] = target ? this.#measure(scene, target) : [];
    selection.measured = origin && target ? [origin, target.cell] : null;
    fill(this.#card, ...(panel ? panelParts(panel) : []));
  }

  /**
   * From the ruler's end, the picked piece, or else the nearest of the viewer's own.
   *
   * @type {(scene: Scene, target: Target) => [Cell?, Panel?]}
   */
  #measure(scene, { cell, token }) {
    const [{ anchor, subject }, grid] = [this.board.selection, gridOf(scene)];
    const tags = (token ? [token] : thingsAt(scene, cell)).map(({ tag }) => tag);
    const found = (scene.measures ?? []).flatMap(({ from, to, panel }) => {
      const piece = tags.includes(to) && tagged(scene, from);
      return piece && (anchor ? isSame(piece.at, anchor) : !subject || subject === from)
        ? { piece, panel }
        : [];
    });
    const best = least(found, ({ piece }) => grid.range(piece.at, cell) + (piece.small ? 100 : 0));
    if (best) return [best.piece.at, best.panel];
    if (!anchor) return [];
    const figures = {
      Range: grid.range(anchor, cell),
      [grid.isHex ? "Hexes" : "Squares"]: grid.steps(anchor, cell),
      Levels: Math.abs(anchor.level - cell.level),
    };
    const rows = Object.entries(figures).slice(0, grid.levels.length > 1 ? 3 : 1);
    return [
      anchor,
      {
        title: `${grid.name(anchor)} to ${grid.name(cell)}`,
        rows: rows.map(([label, value]) => [label, String(value)]),
      },
    ];
  }
}
