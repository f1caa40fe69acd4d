// The names of columns, rows and levels.

import { clamp, least } from "../../util.js";
import { hasRim, RIM } from "./bare.js";

/** @import { Pen } from "../pen.js" */
/** @import { Projection, Spot } from "../projection.js" */

/** How far inside the canvas a name stays, in pixels, when the board's edge is out of sight. */
const INSET = 11;

/**
 * The first spot on the way from one to another that is on the canvas.
 *
 * @type {(view: Projection, from: Spot, to: Spot) => Spot | null}
 */
function entry({ width, height }, from, to) {
  /** @type {(start: number, end: number, length: number) => number} */
  const share = (start, end, length) => (clamp(start, INSET, length - INSET) - start) / (end - start) || 0;
  // A name goes only on an edge that its line crosses squarely, so that columns' and rows' do not mix.
  const isUpright = Math.abs(to.y - from.y) > Math.abs(to.x - from.x);
  const part = isUpright ? share(from.y, to.y, height) : share(from.x, to.x, width);
  const [x, y] = [from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part];
  return part <= 1 && x > INSET - 1 && y > INSET - 1 && x < width - INSET + 1 && y < height - INSET + 1
    ? { x, y }
    : null;
}

/** Along the near and the left edge, or those of the canvas. @type {(pen: Pen, level: number) => void} */
export function paintCoordinates(pen, level) {
  const { view, palette } = pen;
  const { grid, plots } = view;
  const isOnRim = (level === 0 || grid.isSolid) && hasRim(pen) && !grid.isLarge;
  const margin = isOnRim && !grid.isHex ? 0.5 + RIM / 2 : plots.hasHeights && !view.isFlat ? 1.05 : 0.85;
  const lift = plots.hasHeights && level === grid.floor ? plots.lowest - 0.3 : 0;
  /** @type {Spot[]} */
  const written = [];
  for (const isColumn of [true, false]) {
    const [count, length] = isColumn ? [grid.columns, grid.rows] : [grid.rows, grid.columns];
    for (let index = 0; index < count; index++) {
      const [first, last] = grid.isHex
        ? [Math.max(0, grid.radius - index), Math.min(length - 1, 3 * grid.radius - index)]
        : [0, length - 1];
      /** @type {(along: number, lift: number) => import("../projection.js").Point} */
      const at = (along, lift) => {
        const { east, north } = grid.place(isColumn ? { x: index, y: along } : { x: along, y: index });
        return view.point(east, north, level, lift);
      };
      const [start, end] = [at(first - margin, 0), at(last + margin, 0)];
      const isStart = grid.isHex ? !isColumn : isColumn ? start.y > end.y : start.x < end.x;
      const [near, far] = isStart ? [start, end] : [end, start];
      // A name stands at the foot of a side that shows.
      const edge = at(isStart ? first - margin : last + margin, near.y > far.y + near.size ? lift : 0);
      const spot = view.shows(edge, 4) || !grid.isLarge ? edge : entry(view, near, far);
      const [name, size] = [
        isColumn ? grid.columnName(index) : grid.rowName(index),
        clamp(near.size * 0.26, 9, 13),
      ];
      // Where they would overprint, some are left out.
      const isNear = (/** @type {Spot} */ { x, y }) =>
        spot && Math.abs(x - spot.x) < size * (0.7 * name.length + 0.2) && Math.abs(y - spot.y) < size * 1.1;
      if (!spot || written.some(isNear)) continue;
      written.push(spot);
      pen.text(
        name,
        spot,
        size,
        isOnRim ? (palette.rim[3] ?? "") : palette.ink,
        spot === edge ? undefined : palette.halo,
      );
    }
  }
}

/** @type {(pen: Pen, level: number) => void} */
export function paintLevelName(pen, level) {
  const { view } = pen;
  const name = view.scene.levels[level - view.grid.bottom] ?? "";
  const isAbove = view.isFlat || view.grid.isSolid;
  const corners = view.grid
    .rim(isAbove && hasRim(pen) ? RIM : 0)
    .map(({ east, north }) => view.point(east, north, level));
  // The far right corner is the one that other levels hide least.
  const corner = least(corners, ({ x, y }) => y + (isAbove ? x : -x));
  if (!corner) return;
  const size = clamp(corner.size * 0.3, 10, 14);
  const half = 0.32 * size * name.length;
  // Above its corner a name lies over the next level's cells, so it goes there only for want of room.
  const isBeside = !isAbove && corner.x + 2 * half + size < view.width;
  const x = corner.x + (isBeside ? half + size / 2 : isAbove ? half : -half);
  pen.text(
    name,
    { x, y: corner.y + size * (isBeside ? 0.5 : isAbove && !view.isFlat ? -0.6 : -0.85) },
    size,
    level && !view.grid.isSolid ? pen.colourOf(level) : pen.palette.ink,
  );
}
