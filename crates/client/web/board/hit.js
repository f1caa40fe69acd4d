// What is drawn at a spot of the canvas, from the top layer down.

import { distance, least } from "../util.js";
import { isSame, keyOf } from "./cells.js";
import { ON_TOP } from "./marks/offers.js";
import { covers } from "./pieces/pictures.js";
import { litLevels, workingLevel } from "./selection.js";

/** @import { Cell } from "wire" */
/** @import { Offer } from "./marks/offers.js" */
/** @import { Figure } from "./pieces/figures.js" */
/** @import { Projection, Spot } from "./projection.js" */
/** @import { Selection, Target } from "./selection.js" */

/**
 * @param {Projection} view
 * @param {{ figures: Figure[], offers: Offer[] }} layout
 * @param {Selection} selection
 * @param {Spot} spot
 * @param {boolean} isDropping A dropped piece is meant for a cell on offer, whatever stands in front of that.
 * @returns {Target | null}
 */
export function hit(view, { figures, offers }, selection, spot, isDropping) {
  const [{ grid }, lit, working] = [view, litLevels(view, selection), workingLevel(view, selection)];
  const isLit = (/** @type {Cell} */ { level }) => view.isFlat || !lit.size || lit.has(level);
  const remoteness = (/** @type {{ at: Spot }} */ { at }) => distance(at, spot);
  const marks = offers.filter((offer) => remoteness(offer) < offer.radius);
  const onTop = least(
    marks.filter(({ shape }) => ON_TOP.includes(shape)),
    remoteness,
  );
  if (onTop) return { cell: onTop.cell };

  const shown = figures.filter(({ token }) => isLit(token.at));
  const figure = shown.findLast((figure) => covers(figure, spot));
  const piece = figure && { cell: figure.token.at, token: figure.token };
  if (piece && (!isDropping || offers.some(({ cell }) => isSame(cell, piece.cell)))) return piece;
  const ring = least(marks, remoteness);
  if (ring) return { cell: ring.cell, token: ring.token };

  // Of the cells on offer that overlap on one level, the highest hides the others.
  const under = offers
    .filter(
      ({ shape, cell }) =>
        shape !== "ready" && isSame(cell, view.cellAt(spot, cell.level, view.liftOf(cell))),
    )
    .sort((one, other) => view.liftOf(other.cell) - view.liftOf(one.cell))
    .filter(({ cell }, index, all) => all.findIndex((other) => other.cell.level === cell.level) === index)
    .sort((one, other) => remoteness(one) - remoteness(other));
  const [cell, ...rivals] = new Map(under.map(({ cell }) => [keyOf(cell), cell])).values();
  if (cell) return { cell, rivals };
  if (piece) return piece;

  // A piece off the floor has no cell drawn around it, so a near miss counts.
  const adrift = shown.filter(
    ({ token }) => grid.isSparse || (token.at.level !== grid.floor && !grid.isSolid),
  );
  const near = least(adrift, remoteness);
  if (near && remoteness(near) < Math.max(grid.isSparse ? 14 : 0, 0.33 * near.at.size))
    return { cell: near.token.at, token: near.token };
  const bare = grid.levels.flatMap(
    (level) => (level === grid.floor ? view.floorAt(spot) : view.cellAt(spot, level)) ?? [],
  );
  const drawn = bare.filter(
    (cell) => grid.has(cell) && isLit(cell) && (!grid.isLarge || cell.level === working),
  );
  // Where bare levels overlap, the one that is being worked on is meant, or else one with a piece there.
  const isTaken = (/** @type {Cell} */ cell) => shown.some(({ token }) => isSame(token.at, cell));
  const best = least(drawn, (cell) =>
    !selection.path.length && isTaken(cell) ? -1 : Math.abs(cell.level - working),
  );
  // A click between the pieces of a stack is meant for the nearest.
  const fanned = shown.filter(({ token, form }) => form === "figure" && isSame(token.at, best));
  return best ? { cell: best, token: least(fanned, remoteness)?.token } : null;
}
