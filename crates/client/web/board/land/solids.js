// Blocks and peaks, lit from one side.

/** @import { Pen } from "../pen.js" */

/** @typedef {[number, number, number]} Paint Hue, saturation and lightness. */
/** @typedef {{ west: number, east: number, south: number, north: number }} Footprint */

/** How much light the south, east, north and west faces get. */
const LIGHT = [0.8, 0.62, 0.7, 0.92];

/**
 * @param {Paint} paint
 * @param {number} light
 */
export function shade([hue, saturation, lightness], light = 1) {
  return `hsl(${hue} ${saturation}% ${lightness * light}%)`;
}

/**
 * A number from 0 to 1 that is always the same for the same cell and salt.
 *
 * @param {{ x: number, y: number }} cell
 */
export function scatter({ x, y }, salt = 0) {
  const wave = Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5453;
  return wave - Math.floor(wave);
}

/**
 * @param {number} x The middle.
 * @param {number} y
 * @param {number} width
 * @returns {Footprint}
 */
export function footprint(x, y, width, depth = width) {
  return { west: x - width / 2, east: x + width / 2, south: y - depth / 2, north: y + depth / 2 };
}

/**
 * Anticlockwise from above, so that side `n` runs from corner `n` to the next, the south side first.
 *
 * @param {Pen} pen
 * @param {Footprint} footprint
 * @param {number} lift
 */
export function outline({ lens }, { west, east, south, north }, lift) {
  return [
    lens.point(west, south, 0, lift),
    lens.point(east, south, 0, lift),
    lens.point(east, north, 0, lift),
    lens.point(west, north, 0, lift),
  ];
}

/**
 * One upright face of a block, if it is turned to the eye.
 *
 * @param {Pen} pen
 * @param {Footprint} footprint
 * @param {number} side
 * @param {[number, number]} lifts Its foot and its top.
 * @param {Paint} paint
 */
export function paintFace(pen, footprint, side, [foot, top], paint) {
  const [upper, lower] = [outline(pen, footprint, top), outline(pen, footprint, foot)];
  const [from, to, belowTo, belowFrom] = [
    upper[side],
    upper[(side + 1) % 4],
    lower[(side + 1) % 4],
    lower[side],
  ];
  if (pen.lens.isFlat || !from || !to || !belowTo || !belowFrom) return;
  const area = (to.x - from.x) * (belowFrom.y - from.y) - (to.y - from.y) * (belowFrom.x - from.x);
  const colour = shade(paint, LIGHT[side]);
  // The stroke closes the hairline between neighbouring faces.
  if (area > 0) pen.polygon([from, to, belowTo, belowFrom]).fill(colour).stroke(colour, 0.6);
}

/**
 * @param {Pen} pen
 * @param {Footprint} footprint
 * @param {[number, number]} lifts Its foot and its top.
 * @param {Paint} paint
 */
export function paintBlock(pen, footprint, lifts, paint) {
  for (let side = 0; side < 4; side++) paintFace(pen, footprint, side, lifts, paint);
  pen
    .polygon(outline(pen, footprint, lifts[1]))
    .fill(shade(paint))
    .stroke(shade(paint, 0.6), 0.5);
}

/**
 * A pyramid, with its upper part in a second paint if it has a `cap`.
 *
 * @param {Pen} pen
 * @param {Footprint} footprint
 * @param {number} foot
 * @param {[number, number, number]} summit Its x, y and lift.
 * @param {Paint} paint
 * @param {Paint} [cap]
 */
export function paintPeak(pen, footprint, foot, [x, y, lift], paint, cap) {
  const [base, top] = [outline(pen, footprint, foot), pen.lens.point(x, y, 0, lift)];
  /** @type {(point: { x: number, y: number }, share: number) => { x: number, y: number }} */
  const below = (point, share) => ({
    x: top.x + (point.x - top.x) * share,
    y: top.y + (point.y - top.y) * share,
  });
  base.forEach((from, side) => {
    const to = base[(side + 1) % 4] ?? from;
    if ((to.x - from.x) * (top.y - from.y) - (to.y - from.y) * (top.x - from.x) >= 0) return;
    const light = (LIGHT[side] ?? 1) * 1.12;
    pen
      .polygon([from, to, top])
      .fill(shade(paint, light))
      .stroke(shade(paint, light * 0.85), 0.6);
    if (cap) pen.polygon([below(from, 0.3), below(to, 0.38), top]).fill(shade(cap, Math.min(1, light + 0.1)));
  });
}
