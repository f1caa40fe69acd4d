// Cells, and their names.

/** @import { Cell, Grid } from "../types.js" */

/**
 * @param {Cell | null | undefined} one
 * @param {Cell | null | undefined} other
 */
export function isSame(one, other) {
  return !!one && !!other && one.x === other.x && one.y === other.y && one.level === other.level;
}

/**
 * @param {number} x
 * @returns {string}
 */
export function columnName(x) {
  return x < 0 ? "" : columnName(Math.floor(x / 26) - 1) + String.fromCharCode(97 + (x % 26));
}

/**
 * @param {Cell} cell
 * @param {Grid} grid
 */
export function cellName({ x, y, level }, { radius }) {
  if (radius !== undefined) return `${x - radius},${y - radius},${level > 0 ? "+" : ""}${level}`;
  return `${columnName(x)}${y + 1}${level ? `^${level}` : ""}`;
}

/**
 * Lowest first.
 *
 * @param {Grid} grid
 */
export function levelsOf({ bottom, top }) {
  return Array.from({ length: top - bottom + 1 }, (_, index) => bottom + index);
}

/**
 * Whether the board stands on solid ground, with any other levels as the air above it.
 *
 * @param {Grid} grid
 */
export function isGrounded(grid) {
  return grid.bottom === 0;
}

/**
 * The cell that holds a point of a level, if it is on the board.
 *
 * @param {Grid} grid
 * @param {number} x
 * @param {number} y
 * @param {number} level
 * @returns {Cell | null}
 */
export function cellHolding(grid, x, y, level) {
  const isInside = x >= 0 && x < grid.columns && y >= 0 && y < grid.rows;
  return isInside ? { x: Math.floor(x), y: Math.floor(y), level } : null;
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.min(most, Math.max(least, value));
}
