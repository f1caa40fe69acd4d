// The keyboard on the board: a cursor that walks the cells, and keys for the camera.

import { clamp, isSame } from "./cells.js";
import { hexAt, isInSpace, isSpace, planeOf, ROW } from "./space/hexes.js";

/** @import { Cell, Grid } from "../types.js" */
/** @import { Board } from "./board.js" */

/** @type {Record<string, [number, number]>} Across and down the canvas. */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const CLIMBS = { PageUp: 1, "]": 1, PageDown: -1, "[": -1 };
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.2, "=": 1.2, "-": 1 / 1.2 };

/** @param {Board} board */
export function listenToKeys(board) {
  /** @type {Cell | null} */
  let cursor = null;

  /** @param {Cell} cell */
  const moveTo = (cell) => {
    cursor = cell;
    board.attend({ aim: cell, isCursor: true, ...(board.matches(".space") && { level: cell.level }) });
    board.reveal(cell);
  };
  /** @param {Grid} grid */
  const current = (grid) =>
    cursor ??
    board.attention.offered[0] ?? {
      x: grid.radius ?? 0,
      y: grid.radius ?? 0,
      level: isSpace(grid) ? 0 : grid.bottom,
    };

  board.addEventListener("focus", () => {
    if (board.scene?.chart) cursor = board.attention.picked[0] ?? cursor;
    if (board.scene) moveTo(current(board.scene.board));
  });
  board.addEventListener("blur", () => board.attend({ aim: null, isCursor: false }));
  board.addEventListener("keydown", (event) => {
    const { key, shiftKey } = event;
    if (!board.scene || event.ctrlKey || event.metaKey || event.altKey) return;
    const [grid, { camera }] = [board.scene.board, board];
    const [at, arrow, climb, zoom] = [current(grid), ARROWS[key], CLIMBS[key], ZOOMS[key]];
    if (arrow && shiftKey) {
      if (camera.isFlat) camera.slide(-40 * arrow[0], -40 * arrow[1]);
      else camera.orbit(board.scene, 25 * arrow[0], 20 * arrow[1]);
    } else if (arrow) {
      const yaw = camera.isFlat ? Number(camera.isFlipped) * Math.PI : camera.yaw;
      moveTo((isSpace(grid) ? steppedInSpace : stepped)(grid, at, arrow, board.scene.chart ? 0 : yaw));
    } else if (climb) {
      moveTo({ ...at, level: clamp(at.level + climb, grid.bottom, grid.top) });
    } else if (key.toLowerCase() === "n") {
      const { offered } = board.attention;
      const index = offered.findIndex((cell) => isSame(cell, at));
      moveTo(offered.at(shiftKey ? Math.max(0, index) - 1 : (index + 1) % offered.length) ?? at);
    } else if (key === "Enter" || key === " ") {
      board.onpick(() => at, false);
    } else if (key === "Escape" && !board.attention.isUnderWay) {
      board.blur();
    } else if (zoom) {
      camera.magnify(zoom);
    } else {
      return;
    }
    event.preventDefault();
    board.redraw();
  });
}

/**
 * The neighbour that lies most nearly in the arrow's direction on the canvas.
 *
 * @param {Grid} grid
 * @param {Cell} cell
 * @param {[number, number]} arrow
 * @param {number} yaw
 * @returns {Cell}
 */
function stepped(grid, { x, y, level }, [across, down], yaw) {
  const quarter = (Math.round(yaw / (Math.PI / 2)) * Math.PI) / 2;
  const [sin, cos] = [Math.round(Math.sin(quarter)), Math.round(Math.cos(quarter))];
  return {
    x: clamp(x + across * cos - down * sin, 0, grid.columns - 1),
    y: clamp(y - across * sin - down * cos, 0, grid.rows - 1),
    level,
  };
}

/**
 * The same among hexes. Up and down lean left and right in turn, so as to keep to one line.
 *
 * @type {typeof stepped}
 */
function steppedInSpace(grid, cell, [across, down], yaw) {
  const [{ east, north }, sin, cos] = [planeOf(cell), Math.sin(yaw), Math.cos(yaw)];
  const lean = cell.y % 2 ? 0.25 : -0.25;
  const [right, up] = [across + (down ? lean : 0), -down * ROW];
  const next = hexAt(east + right * cos + up * sin, north + up * cos - right * sin);
  return isInSpace(grid, next) ? { ...next, level: cell.level } : cell;
}
