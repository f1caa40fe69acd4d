// In open space: the figures between two pieces, and a ruler for any two places.

import { cellName, isSame } from "../board/cells.js";
import { hexesBetween, isSpace, rangeBetween } from "../board/space/hexes.js";
import { fill, part } from "../dom.js";
import { hush, tell } from "./message.js";
import { panelParts } from "./sheets.js";

/** @import { Board } from "../board/board.js" */
/** @import { Cell, Panel, Scene } from "../types.js" */
/** @import { Picker } from "./picker.js" */

export class Measuring {
  #ruler = part("ruler", HTMLButtonElement);
  #card = part("measure", HTMLElement);
  /** @type {Cell | null} The ruler's far end, once that is picked too. Until then it follows the pointer. */
  #end = null;

  /**
   * @param {Board} board
   * @param {Picker} picker
   */
  constructor(board, picker) {
    this.board = board;
    const { onpick } = board;
    board.onpick = (meant, isDropped) => (this.#isRuling ? this.#pin(meant()) : onpick(meant, isDropped));
    this.#ruler.onclick = () => {
      if (this.#ruler.hidden) return;
      this.#ruler.ariaPressed = String(!this.#isRuling);
      picker.cancel();
      this.#clear();
      if (!this.#isRuling) hush();
      else tell("Pick a piece or a hex to measure from. The numbers at the side choose the level.");
    };
    this.#card.onclick = () => this.#clear();
  }

  /** Puts the ruler away, if it is out. */
  stop() {
    if (this.#isRuling) this.#ruler.click();
  }

  /** @param {Cell | null} aim Where the player is pointing. */
  show(aim) {
    const [{ scene }, cell] = [this.board, this.#end ?? aim];
    const [origin, panel] = cell && scene && isSpace(scene.board) ? this.#measure(scene, cell) : [];
    this.board.attend({ measured: origin && cell ? [origin, cell] : null });
    fill(this.#card, ...(panel ? panelParts(panel) : []));
  }

  #clear() {
    this.#end = null;
    this.board.attend({ anchor: null, aim: null });
    this.show(null);
  }

  get #isRuling() {
    return this.#ruler.ariaPressed === "true";
  }

  /** @param {Cell | null} cell The near end and the far one, in turn. */
  #pin(cell) {
    this.#end = this.board.attention.anchor && !this.#end ? cell : null;
    if (!this.#end) this.board.attend({ anchor: cell });
    this.show(cell);
  }

  /**
   * From the ruler's end, the picked piece, or else the nearest of the viewer's own.
   *
   * @param {Scene} scene
   * @param {Cell} cell
   * @returns {[Cell?, Panel?]}
   */
  #measure({ tokens, measures = [], board }, cell) {
    const { anchor, subject } = this.board.attention;
    const targets = tokens.filter(({ at }) => isSame(at, cell)).map(({ tag }) => tag);
    const found = measures.flatMap(({ from, to, panel }) => {
      const token = targets.includes(to) && tokens.find(({ tag }) => tag === from);
      const isAsked = token && (anchor ? isSame(token.at, anchor) : !subject || subject === from);
      return isAsked
        ? { at: token.at, panel, rank: rangeBetween(token.at, cell) + (token.small ? 100 : 0) }
        : [];
    });
    const [best] = found.sort((one, other) => one.rank - other.rank);
    if (best) return [best.at, best.panel];
    if (!anchor) return [];
    /** @type {[string, string][]} */
    const rows = [
      ["Range", String(rangeBetween(anchor, cell))],
      ["Hexes", String(hexesBetween(anchor, cell))],
      ["Levels", String(Math.abs(anchor.level - cell.level))],
    ];
    return [anchor, { title: `${cellName(anchor, board)} to ${cellName(cell, board)}`, rows }];
  }
}
