// The keyboard's cursor, which walks the cells while the board has the focus.

import { clamp, least } from "../util.js";
import { cellsOf, isSame } from "./cells.js";

/** @import { Cell } from "wire" */
/** @import { Board } from "./board.js" */
/** @import { Projection } from "./projection.js" */

/** @type {Record<string, [number, number]>} Right and up on the canvas. */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** @type {Record<string, number>} */
export const CLIMBS = { PageUp: 1, "]": 1, PageDown: -1, "[": -1 };

/**
 * The neighbour that lies most nearly in a direction on the canvas. It may be off the board.
 *
 * @type {(view: Projection, cell: Cell, direction: [number, number]) => Cell}
 */
export function towards({ grid, sinYaw, cosYaw }, cell, [right, up]) {
  const ways =
    grid.isHex || !(right && up) ? grid.sides : [-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x, y })));
  // Among hexes, up and down lean left and right in turn, so as to keep to one line.
  const across = right || (grid.isHex ? (cell.y % 2 ? 0.1 : -0.1) : 0);
  const best = least(ways, (way) => {
    const { east, north } = grid.place(way);
    return -(east * cosYaw - north * sinYaw) * across - (east * sinYaw + north * cosYaw) * up;
  });
  return { ...cell, x: cell.x + (best?.x ?? 0), y: cell.y + (best?.y ?? 0) };
}

/** @type {(board: Board, listener: import("./gestures.js").Listener) => void} */
export function listenToCursor(board, listener) {
  /** @type {Cell | undefined} */
  let cursor;
  const { selection } = board;
  /** @param {Cell} cell */
  const moveTo = (cell) => {
    cursor = cell;
    board.select({ aim: { cell }, isCursor: true, ...(board.view?.isLayered && { level: cell.level }) });
    board.reveal([cell]);
  };
  /** @param {Projection} view */
  const current = ({ grid }) =>
    cursor ?? cellsOf(selection.choices)[0] ?? grid.cellAt(grid.middle, grid.floor);

  board.addEventListener("focus", () => {
    cursor = cellsOf(selection.path).at(-1) ?? cursor;
    if (board.view) moveTo(current(board.view));
  });
  board.addEventListener("blur", () => board.select({ aim: null, isCursor: false }));
  board.addEventListener("keydown", (event) => {
    const [{ key, shiftKey }, { view }] = [event, board];
    if (!view || event.ctrlKey || event.metaKey || event.altKey) return;
    const [{ grid }, at, arrow, climb] = [view, current(view), ARROWS[key], CLIMBS[key]];
    if (arrow && !shiftKey) {
      // It steps over holes.
      let next = towards(view, at, arrow);
      for (let tries = 0; tries < grid.columns + grid.rows && !grid.has(next); tries++)
        next = towards(view, next, arrow);
      moveTo(grid.has(next) ? next : at);
    } else if (climb) {
      moveTo({ ...at, level: clamp(at.level + climb, grid.bottom, grid.top) });
    } else if (key.toLowerCase() === "n") {
      const cells = cellsOf(selection.choices).filter((cell, index, all) => !isSame(cell, all[index - 1]));
      const index = cells.findIndex((cell) => isSame(cell, at));
      moveTo(cells.at(shiftKey ? Math.max(0, index) - 1 : (index + 1) % cells.length) ?? at);
    } else if (key === "Enter" || key === " ") {
      listener.click({ target: () => ({ cell: at }), intent: shiftKey ? "look" : "pick" });
    } else if (key === "Escape" && !selection.path.length) {
      board.blur();
    } else {
      return;
    }
    event.preventDefault();
  });
}
