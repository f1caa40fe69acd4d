// What the mouse, a finger and the cursor do to the draft. All else is left to the board's own gestures.

import { isSame } from "../board/cells.js";
import { listenToCursor } from "../board/cursor.js";
import { listenToPointers } from "../board/gestures.js";
import { thingsAt } from "../board/stacks.js";
import { distance } from "../util.js";
import { between, cellUnder, cornered, widened } from "./cells.js";
import { ERASER } from "./palette.js";

/** @import { Cell, Edit, Token } from "wire" */
/** @import { Board } from "../board/board.js" */
/** @import { Spot } from "../board/projection.js" */
/** @import { Palette } from "./palette.js" */
/**
 * A press that paints, or that carries `token`. It is also the run that undoes as one.
 *
 * @typedef {{ id: number, spot: Spot, first: Cell, last: Cell, token?: Token, hasMoved: boolean }} Drag
 */

/** How far a pointer may stray, in pixels, and still click. */
const SLOP = 8;

export class Painting {
  /** @type {Cell[]} The line that is being drawn. */
  line = [];
  /** @type {(edit: Edit, run?: object) => void} */
  onedit = () => {};
  onlinechange = () => {};

  /** @type {Drag | null} */
  #drag = null;

  /**
   * @param {Board} board
   * @param {HTMLElement} surface The board's parent, which gets each event before the board does.
   * @param {Palette} palette
   */
  constructor(board, surface, palette) {
    this.board = board;
    this.palette = palette;
    surface.addEventListener("pointerdown", (event) => this.#press(event), true);
    surface.addEventListener("pointermove", (event) => this.#move(event), true);
    surface.addEventListener("pointerup", (event) => this.#release(event), true);
    surface.addEventListener("pointercancel", () => this.#abandon(), true);
    listenToPointers(board, {
      canCarry: () => false,
      click: ({ target, intent }) => {
        const cell = target()?.cell;
        if (cell && intent === "order") this.erase(cell);
        else if (intent === "pick" && !palette.brush) cell ? this.#click(cell) : this.cancel();
      },
    });
    listenToCursor(board, {
      canCarry: () => false,
      click: ({ target }) => {
        const cell = target()?.cell;
        if (cell) this.#click(cell);
      },
    });
  }

  /** Drops the line and the picked piece, and says whether there was either. */
  cancel() {
    const hadAny = this.line.length > 0 || !!this.board.selection.inspected;
    this.#setLine([]);
    this.board.select({ inspected: null });
    return hadAny;
  }

  /** @param {Cell} cell */
  erase(cell) {
    if (this.palette.canErase) this.onedit({ type: "paint", brush: ERASER, cells: [cell] });
    this.cancel();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    // A second finger is for the camera.
    if (!event.isPrimary || event.button || event.shiftKey) return this.#abandon();
    const [{ board }, { brush, canErase }, spot] = [this, this.palette, this.#spotOf(event)];
    const target = board.targetAt(spot);
    const token = !brush && canErase && target ? (target.token ?? this.#topAt(target.cell)) : undefined;
    const first = token?.at ?? (brush && this.#cellAt(spot));
    if (first) this.#drag = { id: event.pointerId, spot, first, last: first, token, hasMoved: false };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [{ board }, drag, { brush }, spot] = [this, this.#drag, this.palette, this.#spotOf(event)];
    if (!drag && brush && !event.buttons) {
      event.stopPropagation();
      return this.#aim(this.#cellAt(spot));
    }
    if (drag?.id !== event.pointerId || !board.view) return;
    const hasStrayed = drag.hasMoved || distance(spot, drag.spot) >= SLOP;
    // A drag with a brush that only clicks moves the camera.
    if (brush?.stroke === "click" && hasStrayed) return this.#abandon();
    event.stopPropagation();
    if (!hasStrayed) return;
    const [isFirst, cell] = [!drag.hasMoved, this.#cellAt(spot, drag.first.level)];
    drag.hasMoved = true;
    this.#aim(cell);
    if (drag.token) return board.select({ carried: { token: drag.token, ...spot } });
    const from = drag.last;
    const passed = cell ? between(board.view.grid, from, cell) : [];
    drag.last = passed.at(-1) ?? drag.last;
    if (brush?.stroke === "line") this.#setLine([...(isFirst ? [drag.first] : this.line), ...passed]);
    else {
      // Ground that touches only at a corner has a gap in it.
      const cells = brush?.look ? cornered(board.view.grid, [from, ...passed]) : [from, ...passed];
      this.#paint(cells.slice(isFirst ? 0 : 1), drag);
    }
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const drag = this.#drag;
    if (drag?.id !== event.pointerId) return;
    this.#drag = null;
    // The board's gestures are to see no click, and so no double tap.
    event.stopPropagation();
    this.board.dispatchEvent(new PointerEvent("pointercancel", { pointerId: event.pointerId }));
    if (!drag.hasMoved) return this.#click(drag.first, true);
    if (!drag.token) return this.#finishLine();
    const to = this.#cellAt(this.#spotOf(event), drag.first.level);
    if (to) this.#shift(drag.first, to);
    else this.erase(drag.first);
  }

  #abandon() {
    if (this.#drag?.hasMoved) this.#setLine([]);
    this.#drag = null;
  }

  /** @type {(cell: Cell, picksAnother?: boolean) => void} */
  #click(cell, picksAnother = false) {
    const [{ board }, { brush, canErase }, [start]] = [this, this.palette, this.line];
    const { inspected } = board.selection;
    if (brush?.stroke === "line") {
      if (!start || !board.view) return this.#setLine([cell]);
      this.line = [start, ...between(board.view.grid, start, cell)];
      this.#finishLine();
    } else if (brush) {
      this.#paint([cell]);
      if (brush.stroke === "click") board.select({ inspected: cell });
    } else if (isSame(cell, inspected)) this.cancel();
    else if (inspected && !picksAnother && this.#topAt(inspected)) this.#shift(inspected, cell);
    else board.select({ inspected: canErase && this.#topAt(cell) ? cell : null });
  }

  /** @type {(from: Cell, to: Cell) => void} */
  #shift(from, to) {
    if (!isSame(from, to)) this.onedit({ type: "move", from, to });
    this.cancel();
  }

  /** @type {(cells: Cell[], run?: object) => void} */
  #paint(cells, run) {
    const [{ brush, reach }, { view }] = [this.palette, this.board];
    if (!brush || !view || !cells.length) return;
    const isWide = brush.stroke === "area" && !brush.token;
    this.onedit(
      { type: "paint", brush: brush.id, cells: widened(view.grid, cells, isWide ? reach : 0) },
      run,
    );
  }

  #finishLine() {
    const [{ brush }, cells] = [this.palette, this.line];
    if (brush && cells.length > 1) this.onedit({ type: "paint", brush: brush.id, cells });
    this.#setLine([]);
  }

  /** @param {Cell[]} line */
  #setLine(line) {
    if (!line.length && !this.line.length) return;
    this.line = line;
    this.onlinechange();
  }

  /** @param {Cell | null} cell */
  #aim(cell) {
    if (!isSame(cell, this.board.selection.aim?.cell))
      this.board.select({ aim: cell && { cell }, isCursor: false });
  }

  /** The eraser means the piece that is drawn at a spot, and any other tool the cell. @type {(spot: Spot, level?: number) => Cell | null} */
  #cellAt(spot, level) {
    const token = this.palette.brush?.id === ERASER && this.board.targetAt(spot)?.token;
    return token ? token.at : cellUnder(this.board, spot, level);
  }

  /** @param {Cell} cell */
  #topAt(cell) {
    return this.board.scene ? thingsAt(this.board.scene, cell)[0] : undefined;
  }

  /** @param {PointerEvent} event */
  #spotOf({ clientX, clientY }) {
    const { left, top } = this.board.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }
}
