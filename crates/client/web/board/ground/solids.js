// Upright faces and blocks, lit from one side.

/** @import { Place } from "../grid.js" */
/** @import { Pen } from "../pen.js" */
/** @import { Spot } from "../projection.js" */
/** @typedef {[number, number, number]} Paint Hue, saturation and lightness. */
/** @typedef {Place & { wide: number, deep: number, foot: number, top: number }} Block Its middle, size and lifts. */

/** @type {(paint: Paint, light?: number) => string} */
export function shade([hue, saturation, lightness], light = 1) {
  return `hsl(${hue} ${saturation}% ${(lightness * light).toFixed(1)}%)`;
}

/** From 0 to 1, and always the same for the same cell and salt. @param {{ x: number, y: number }} cell */
export function scatter({ x, y }, salt = 0) {
  return Math.abs(Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5453) % 1;
}

/**
 * The face under an edge that has the solid to its left, if it is turned to the eye.
 *
 * @param {Pen} pen
 * @param {Place} from
 * @param {Place} to
 * @param {number} foot
 * @param {number} top
 * @returns {{ spots: Spot[], light: number } | null}
 */
export function faceUnder({ view }, from, to, foot, top) {
  /** @type {(place: Place, lift: number) => Spot} */
  const at = ({ east, north }, lift) => view.point(east, north, view.grid.floor, lift);
  const [left, right, below] = [at(from, top), at(to, top), at(from, foot)];
  if ((right.x - left.x) * (below.y - left.y) <= (right.y - left.y) * (below.x - left.x)) return null;
  const angle = Math.atan2(to.north - from.north, to.east - from.east);
  return {
    spots: [left, right, at(to, foot), below],
    light: 0.76 + 0.05 * Math.cos(angle) - 0.15 * Math.sin(angle),
  };
}

/** The corners of a block, anticlockwise from the south-west. @param {Block} block */
export function cornersOf({ east, north, wide, deep }) {
  return [-1, 1, 1, -1].map((across, index) => ({
    east: east + (across * wide) / 2,
    north: north + (index < 2 ? -deep : deep) / 2,
  }));
}

/** @type {(pen: Pen, block: Block) => Pen} */
export function traceTop(pen, block) {
  return pen.polygon(
    cornersOf(block).map(({ east, north }) => pen.view.point(east, north, pen.view.grid.floor, block.top)),
  );
}

/**
 * Paints blocks that stand side by side, the farthest first.
 *
 * @type {(pen: Pen, blocks: Block[], paint: Paint) => void}
 */
export function paintBlocks(pen, blocks, paint) {
  const depth = (/** @type {Block} */ { east, north }) =>
    pen.view.point(east, north, pen.view.grid.floor).depth;
  for (const block of blocks.toSorted((one, other) => depth(other) - depth(one))) {
    cornersOf(block).forEach((from, side, corners) => {
      const face = faceUnder(pen, from, corners[(side + 1) % 4] ?? from, block.foot, block.top);
      if (face) pen.polygon(face.spots).fill(shade(paint, face.light));
    });
    traceTop(pen, block).fill(shade(paint)).stroke(shade(paint, 0.6), 0.5);
  }
}
