// What lies along a line of sight into a landscape.

import { isSame } from "../cells.js";
import { centreOf } from "../lens.js";

/** @import { Cell } from "../../types.js" */
/** @import { Lens } from "../lens.js" */
/** @import { Relief } from "./relief.js" */

/** How far the line descends between two looks, in cells. */
const STRIDE = 0.05;

/**
 * The cells at a place on the canvas: the one in sight, and then any whose tops it hides.
 *
 * @param {Lens} lens
 * @param {Relief} relief
 * @param {number} x
 * @param {number} y
 */
export function pierced(lens, relief, x, y) {
  /** @type {Cell[]} */
  const cells = [];
  for (let lift = relief.highest; lift >= relief.lowest - STRIDE; lift -= STRIDE) {
    const cell = lens.cellAt(x, y, 0, lift);
    const depth = cell ? (relief.at(cell)?.perch ?? 0) - lift : -1;
    if (cell && depth >= 0 && (cells.length === 0 || depth < STRIDE * 1.01) && !isSame(cell, cells.at(-1)))
      cells.push(cell);
  }
  return cells;
}

/**
 * Whether a hill or a keep stands between the eye and the middle of `cell`.
 *
 * @param {Lens} lens
 * @param {Cell} cell
 */
export function isBehindHill(lens, cell) {
  if (!lens.relief || lens.isFlat || cell.level !== 0) return false;
  const { x, y } = centreOf(lens, cell);
  return !isSame(pierced(lens, lens.relief, x, y)[0], cell);
}
