// What grows and lies on the ground: trees, peaks, boulders, reeds and ripples.

import { fillPath, stamp, strokePath } from "../sprites.js";
import { scatter, shade } from "./solids.js";

/** @import { Pen } from "../pen.js" */
/** @import { Plot } from "./plots.js" */
/** @typedef {(context: CanvasRenderingContext2D, luck: (salt: number) => number) => void} Drawing */

/** How many pictures each kind has. */
const VARIANTS = 4;

/** @type {Drawing} */
function trees(context, luck) {
  for (const [index, [across = 0, foot = 0]] of [
    [48, 62],
    [27, 88],
    [73, 84],
  ].entries()) {
    const [x, size] = [across + 12 * luck(index) - 6, 50 + 14 * luck(index + 3)];
    strokePath(context, `M${x} ${foot}v${-0.2 * size}`, "#4a3018", size * 0.1);
    for (const [rise = 0, width = 0] of [
      [0.14, 0.36],
      [0.44, 0.27],
    ]) {
      const [tip, down, half] = [`M${x} ${foot - (rise + 0.56) * size}`, 0.56 * size, width * size];
      fillPath(context, `${tip}l${half} ${down}h${-2 * half}z`, shade([128 + 24 * luck(index), 44, 24]));
      fillPath(context, `${tip}v${down + 1}l${-half} -1z`, shade([128 + 24 * luck(index), 44, 36]));
    }
  }
}

/** @type {Drawing} */
function peak(context, luck) {
  const [x, y] = [40 + 16 * luck(1), 14 * luck(2)];
  fillPath(context, "M48 76L78 30L99 76z", "#6f6c6c");
  fillPath(context, `M2 84L${x} ${y}L58 94z`, "#a9a49c");
  fillPath(context, `M58 94L${x} ${y}L92 82z`, "#77736f");
  fillPath(context, `M${x} ${y}l-15 27l11 -5l7 9l5 -9l9 4z`, "#f6f5ef");
}

/** @type {Drawing} */
function boulders(context, luck) {
  for (const index of [0, 1, 2, 3]) {
    const [x, y, size] = [
      22 + 48 * (index % 2) + 12 * luck(index),
      24 + 15 * index,
      11 + 8 * luck(index + 4),
    ];
    fillPath(context, `M${x} ${y - size}l${size} ${size * 1.3}h${-2 * size}z`, "#746e64");
    fillPath(context, `M${x} ${y - size}l2 ${size * 1.5}l${-size - 2} ${-0.2 * size}z`, "#a39c90");
  }
}

/** @type {Drawing} */
function reeds(context, luck) {
  for (const index of [0, 1, 2]) {
    const [x, y] = [22 + 56 * luck(index), 32 + 20 * index];
    fillPath(context, `M${x - 16} ${y}a16 6 0 1 0 0 -0.1z`, "#6aa6b0");
    strokePath(context, `M${100 - x} ${y}l-9 -13m11 13v-18m2 18l9 -13`, "#3c5c3a", 2.5);
  }
}

/** @type {Drawing} */
function ripple(context, luck) {
  strokePath(context, `M${15 + 25 * luck(1)} ${35 + 30 * luck(2)}q10 -9 20 0t20 0`, "#ffffff50", 3);
}

/** @type {Drawing} */
function tuft(context, luck) {
  strokePath(context, `M${20 + 56 * luck(1)} ${30 + 45 * luck(2)}l-5 -7m7 7v-10m2 10l5 -7`, "#2c5c1838", 2.5);
}

/**
 * For each look: its drawing, the share of its cells that have it, and its size in cells when it stands up.
 * One with no such size lies flat.
 *
 * @type {Record<string, [Drawing, number, number?]>}
 */
const FEATURES = {
  forest: [trees, 1, 1.3],
  mountain: [peak, 1, 1.1],
  rough: [boulders, 1],
  swamp: [reeds, 1],
  water: [ripple, 0.4],
  grass: [tuft, 0.3],
};

/** @param {Plot} plot Whether what is on it can hide what is behind. */
export function isUpright({ terrain, building }) {
  return !!building || !!FEATURES[terrain?.look ?? ""]?.[2];
}

/** @type {(pen: Pen, plot: Plot) => void} */
export function paintFeature({ context, view }, plot) {
  const [draw, share = 0, height] = FEATURES[plot.terrain?.look ?? ""] ?? [];
  if (!draw || scatter(plot, 9) > share) return;
  const { x, y, size } = view.point(plot.east, plot.north, plot.level, plot.ground);
  const [variant, fit] = [Math.floor(VARIANTS * scatter(plot)), view.grid.isHex ? 0.88 : 1];
  const width = size * fit * (!height ? 0.55 + 0.45 * view.sin ** 2 : view.isFlat ? 0.95 : height);
  const foot = height && !view.isFlat ? 0.4 * (size * view.sin - width) : 0;
  stamp(context, draw.name + variant, { x, y: y + foot, size: width }, (own) =>
    draw(own, (salt) => scatter({ x: variant, y: 1 }, salt)),
  );
}
