// What grows and lies on the ground: trees, peaks, boulders, ripples and roads.

import { footprint, paintPeak, scatter, shade } from "./solids.js";

/** @import { Pen } from "../pen.js" */
/** @import { Plot } from "./relief.js" */

/** @type {Record<string, (pen: Pen, plot: Plot) => void>} */
export const FEATURES = {
  forest: paintTrees,
  mountain: paintMountain,
  rough: paintBoulders,
  water: paintRipples,
};

/**
 * Places in a cell, jostled a little, the farthest from the eye first.
 *
 * @param {Pen} pen
 * @param {Plot} plot
 * @param {[number, number][]} places
 */
function strewn({ lens }, plot, places) {
  const jostled = places.map(([across, up], index) => {
    const [x, y] = [
      plot.x + across + (scatter(plot, index) - 0.5) * 0.16,
      plot.y + up + (scatter(plot, index + 9) - 0.5) * 0.16,
    ];
    return { x, y, luck: scatter(plot, index + 20), foot: lens.point(x, y, 0, plot.ground) };
  });
  return jostled.sort((one, other) => one.foot.y - other.foot.y);
}

/**
 * @param {Pen} pen
 * @param {Plot} plot
 */
function paintTrees(pen, plot) {
  for (const { foot, luck } of strewn(pen, plot, [
    [0.25, 0.28],
    [0.75, 0.35],
    [0.48, 0.74],
  ])) {
    const size = foot.size * (pen.lens.isFlat ? 0.42 : 0.62 + 0.2 * luck);
    const base = pen.lens.isFlat ? foot.y + size / 2 : foot.y;
    /** @type {(across: number, up: number) => { x: number, y: number }} */
    const at = (across, up) => ({ x: foot.x + across * size, y: base - up * size });
    /** @type {import("./solids.js").Paint} */
    const needles = [128 + 24 * luck, 44, 33];
    pen.polygon([at(0, 0), at(0, 0.2)]).stroke("#4a3018", size * 0.1);
    for (const [foliage, width] of /** @type {const} */ ([
      [0.14, 0.36],
      [0.44, 0.27],
    ])) {
      pen
        .polygon([at(-width, foliage), at(width, foliage), at(0, foliage + 0.56)])
        .fill(shade(needles, 0.72));
      pen
        .polygon([at(-width, foliage), at(0, foliage - 0.03), at(0, foliage + 0.56)])
        .fill(shade(needles, 1.1));
    }
  }
}

/**
 * @param {Pen} pen
 * @param {Plot} plot
 */
function paintMountain(pen, plot) {
  const [x, y] = [plot.x + 0.38 + 0.24 * scatter(plot, 1), plot.y + 0.38 + 0.24 * scatter(plot, 2)];
  const summit = plot.ground + 1.05 + 0.5 * scatter(plot, 3);
  paintPeak(
    pen,
    footprint(plot.x + 0.5, plot.y + 0.5, 1),
    plot.ground,
    [x, y, summit],
    [230, 7, 55],
    [210, 30, 98],
  );
}

/**
 * @param {Pen} pen
 * @param {Plot} plot
 */
function paintBoulders(pen, plot) {
  for (const { x, y, luck } of strewn(pen, plot, [
    [0.25, 0.25],
    [0.72, 0.3],
    [0.3, 0.7],
    [0.74, 0.76],
  ])) {
    const width = 0.2 + 0.14 * luck;
    paintPeak(pen, footprint(x, y, width), plot.ground, [x, y, plot.ground + width * 0.7], [35, 10, 56]);
  }
}

/**
 * @param {Pen} pen
 * @param {Plot} plot
 */
function paintRipples(pen, plot) {
  const { context } = pen;
  for (const { foot } of strewn(pen, plot, [
    [0.35, 0.3],
    [0.65, 0.68],
  ])) {
    const { x, y, size } = foot;
    context.beginPath();
    context.moveTo(x - 0.2 * size, y);
    context.bezierCurveTo(
      x - 0.05 * size,
      y - 0.12 * size,
      x + 0.05 * size,
      y + 0.12 * size,
      x + 0.2 * size,
      y,
    );
    pen.stroke("rgb(255 255 255 / 0.55)", Math.max(0.8, size * 0.035));
  }
}

/**
 * The part of each road that lies on a cell, with treads across it where the cell is a stair.
 *
 * @param {Pen} pen
 * @param {Plot} plot
 */
export function paintRoads(pen, { x, y, floor, level, roads }) {
  /** @type {(across: number, up: number) => import("../lens.js").Point} */
  const at = (across, up) => pen.lens.point(x + 0.5 + across, y + 0.5 + up, 0, floor);
  const [first] = roads;
  if (first && !Number.isInteger(level)) {
    for (const offset of [-0.25, 0, 0.25]) {
      const ends =
        Math.abs(first.across) > 0
          ? [at(offset, -0.5), at(offset, 0.5)]
          : [at(-0.5, offset), at(0.5, offset)];
      pen.polygon(ends).stroke("rgb(70 50 25 / 0.5)");
    }
  }
  pen.context.lineCap = "round";
  for (const { across, up, isGolden } of roads) {
    const middle = at(0, 0);
    pen
      .polygon([middle, at(across / 2, up / 2)])
      .stroke(isGolden ? "#f0b000" : "#a8603a", middle.size * (isGolden ? 0.22 : 0.09));
  }
  pen.context.lineCap = "butt";
}
