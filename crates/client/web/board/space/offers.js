// Painting what a picked piece may do: the hexes that it can reach on each level, facings and targets.

import { isSame } from "../cells.js";
import { tint } from "../palette.js";
import { colourOfLevel, SPACE } from "./colours.js";
import { signed } from "./hexes.js";
import { beside, cornersOf } from "./lens.js";

/** @import { Cell } from "../../types.js" */
/** @import { Attention } from "../paint.js" */
/** @import { Pen } from "../pen.js" */
/** @import { Labels } from "./labels.js" */

/** @type {[number, number][]} The neighbour beyond each side of a hex, clockwise from its top corner. */
const NEIGHBOURS = [
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
];

/** The width of the mark on a hex in reach that is not on the working level, in hexes. */
export const DOT = 0.24;

/**
 * The level that the pointer picks on, where several overlap.
 *
 * @param {Attention} attention
 */
export function workingLevel({ level, picked, anchor }) {
  return level ?? picked.at(-1)?.level ?? anchor?.level ?? 0;
}

/**
 * The offered cells that are only places to go to.
 *
 * @param {Attention} attention
 */
export function placesOf({ offered, cues, isUnderWay }) {
  return isUnderWay ? offered.filter((cell) => !cues.some((step) => step.cell === cell)) : [];
}

/**
 * The working level's hexes are tiles. Each other level shows its outline and its number.
 *
 * @param {Pen} pen
 * @param {Attention} attention
 * @param {Labels} labels
 */
export function paintReach(pen, attention, labels) {
  const [places, working] = [placesOf(attention), workingLevel(attention)];
  for (const level of new Set(places.map((cell) => cell.level))) {
    const cells = places.filter((cell) => cell.level === level);
    const colour = level === working ? SPACE.offer : colourOfLevel(level - working);
    for (const cell of cells) {
      pen.polygon(cornersOf(pen.lens, cell, level === working ? 0.86 : DOT));
      pen.fill(tint(colour, level === working ? 0.26 : pen.lens.isFlat ? 0 : 0.4));
    }
    const corners = traceOutline(pen, cells);
    pen.stroke(tint(colour, level === working ? 0.95 : 0.6), level === working ? 1.6 : 1);
    corners.sort((one, other) => one.x - other.x);
    labels.add(
      `level ${signed(level)}`,
      (width) => corners.map(({ x, y }) => ({ x: x - width / 2, y })),
      11,
      tint(colour, 1),
    );
  }
}

/**
 * @param {Pen} pen
 * @param {Cell[]} cells Of one level.
 * @returns {{ x: number, y: number }[]} The corners along it.
 */
function traceOutline({ context, lens }, cells) {
  const held = new Set(cells.map(({ x, y }) => `${x},${y}`));
  context.beginPath();
  return cells.flatMap((cell) => {
    const corners = cornersOf(lens, cell);
    return NEIGHBOURS.flatMap(([across, down], side) => {
      const [from, to] = [corners[side], corners[(side + 1) % 6]];
      if (!from || !to || held.has(`${cell.x + across},${cell.y + down}`)) return [];
      context.moveTo(from.x, from.y);
      context.lineTo(to.x, to.y);
      return from;
    });
  });
}

/**
 * The way so far, an arrow for each facing on offer, and a ring around each target.
 *
 * @param {Pen} pen
 * @param {Attention} attention
 * @param {(cell: Cell) => { x: number, y: number, size: number }} anchorOf
 */
export function paintChoices(pen, { picked, cues, aim }, anchorOf) {
  const [{ lens, context }, first, last] = [pen, picked[0], picked.at(-1)];
  if (first && last)
    pen.polygon([beside(lens, first), beside(lens, last)]).stroke(tint(SPACE.offer, 0.8), 1.5, [5, 4]);
  for (const cell of picked)
    pen.polygon(cornersOf(lens, cell)).fill(tint(SPACE.offer, 0.25)).stroke(tint(SPACE.offer, 1), 2);
  for (const { cell, cue } of cues) {
    if (cell && last && cue === "face") {
      /** @type {(along: number, across: number) => { x: number, y: number }} */
      const at = (along, across) => {
        const [x, y] = [cell.x - last.x, cell.y - last.y];
        const side = { x: -(x + 2 * y) / Math.sqrt(3), y: (2 * x + y) / Math.sqrt(3) };
        return beside(lens, {
          ...last,
          x: last.x + along * x + across * side.x,
          y: last.y + along * y + across * side.y,
        });
      };
      pen.polygon([at(1.35, 0), at(0.7, 0.36), at(0.85, 0), at(0.7, -0.36)]);
      pen.fill(tint(isSame(cell, aim) ? SPACE.ink : SPACE.offer, 1)).stroke(tint(SPACE.night, 1));
    } else if (cell) {
      const { x, y, size } = anchorOf(cell);
      context.beginPath();
      context.arc(x, y, Math.max(18, 0.62 * size), 0, 2 * Math.PI);
      pen.stroke(tint(SPACE.alarm, 1), 2, [7, 4]);
    }
  }
}
