// Telling cells apart.

/** @import { Cell } from "wire" */

/**
 * @param {Cell | null | undefined} one
 * @param {Cell | null | undefined} other
 */
export function isSame(one, other) {
  return !!one && !!other && one.x === other.x && one.y === other.y && one.level === other.level;
}

/** @param {{ x: number, y: number, level?: number }} cell */
export function keyOf({ x, y, level = 0 }) {
  return (level * 4096 + y) * 4096 + x;
}

/** @param {{ cell?: Cell | null }[]} picks */
export function cellsOf(picks) {
  return picks.flatMap(({ cell }) => cell ?? []);
}

/** @param {number} level */
export function signed(level) {
  return level > 0 ? `+${level}` : String(level);
}
