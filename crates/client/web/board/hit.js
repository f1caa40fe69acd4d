// Which cell the player means by a place on the canvas, where several levels may overlap.

import { isSame, levelsOf } from "./cells.js";
import { pierced } from "./land/sight.js";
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
 * The nearest of the offered cells and the pieces, so that a click on a piece never makes a move by a
 * slip. Failing those, the bare cell that is closest to the picked one.
 *
 * @param {Lens} lens
 * @param {Scene} scene
 * @param {Attention} attention
 * @param {{ x: number, y: number }} place
 * @param {boolean} isDropping A piece that is dropped is meant for an offered cell, whatever is near.
 * @returns {Cell | null}
 */
export function hit(lens, scene, attention, { x, y }, isDropping) {
  const lit = litLevels(attention);
  /** @param {Cell} cell */
  const isShown = (cell) => lens.isFlat || attention.level === null || lit.has(cell.level);
  const bare = levelsOf(scene.board)
    .flatMap((level) =>
      level === 0 && lens.relief && !lens.isFlat
        ? pierced(lens, lens.relief, x, y)
        : (lens.cellAt(x, y, level) ?? []),
    )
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
  /** @param {Cell} cell */
  const distance = (cell) => remoteness(anchorOf(lens, scene, cell)) - (offered.includes(cell) ? 0.1 : 0);
  const rivals = isDropping && offered.length ? offered : [...offered, ...touched];
  const [nearest] = rivals.sort((one, other) => distance(one) - distance(other));

  const picked = attention.picked.at(-1);
  /** @param {Cell} cell */
  const reach = ({ x, y, level }) =>
    picked ? Math.hypot(x - picked.x, y - picked.y, level - picked.level) : level;
  if (lens.relief) return nearest ?? bare[0] ?? null;
  return nearest ?? bare.sort((one, other) => reach(one) - reach(other))[0] ?? null;
}
