// Which cell the player means by a place on the canvas, where several levels may overlap.

import { isGrounded, isSame, levelsOf } from "./cells.js";
import { centreOf } from "./lens.js";
import { litLevels } from "./paint.js";
import { heartOf } from "./pieces.js";

/** @import { Cell, Scene } from "../types.js" */
/** @import { Lens } from "./lens.js" */
/** @import { Attention } from "./paint.js" */

/**
 * Where a cell is best pointed at: on the piece, if there is one.
 *
 * @param {Lens} lens
 * @param {Scene} scene
 * @param {Cell} cell
 */
export function anchorOf(lens, scene, cell) {
  const token = scene.tokens.find(({ at }) => isSame(at, cell));
  return token ? heartOf(lens, token) : centreOf(lens, cell);
}

/**
 * An offered cell comes first, then a piece, then a bare cell of the level that the player is busy with.
 *
 * @param {Lens} lens
 * @param {Scene} scene
 * @param {Attention} attention
 * @param {number} x
 * @param {number} y
 * @returns {Cell | null}
 */
export function hit(lens, scene, attention, x, y) {
  const lit = litLevels(attention);
  /** @param {Cell} cell */
  const isShown = (cell) => lens.isFlat || attention.level === null || lit.has(cell.level);
  const bare = levelsOf(scene.board)
    .flatMap((level) => lens.cellAt(x, y, level) ?? [])
    .filter(isShown);
  if (lens.isFlat) return bare[0] ?? null;

  /** @param {{ x: number, y: number, size: number }} point */
  const remoteness = (point) => Math.hypot(point.x - x, point.y - y) / point.size;
  const touched = scene.tokens
    .filter((token) => isShown(token.at) && remoteness(heartOf(lens, token)) < 0.42)
    .map(({ at }) => at);
  const offered = [...touched, ...bare].filter((cell) =>
    attention.offered.some((other) => isSame(cell, other)),
  );
  // A piece beside an offered cell competes with it, so that a slip does not make a move.
  const rivals = touched.filter(
    (cell) => offered.length === 0 || offered.some(({ level }) => level === cell.level),
  );
  /** @param {Cell} cell */
  const distance = (cell) => remoteness(anchorOf(lens, scene, cell));
  const [nearest] = [...offered, ...rivals].sort((one, other) => distance(one) - distance(other));
  const busy = bare.find(({ level }) => level === attention.picked.at(-1)?.level);
  return nearest ?? busy ?? (isGrounded(scene.board) ? bare[0] : bare.at(-1)) ?? null;
}
