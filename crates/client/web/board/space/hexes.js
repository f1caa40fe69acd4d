// Hexes: where they lie on the plane, and how far apart they are.

/** @import { Cell, Grid } from "../../types.js" */

/** The distance between rows, for hexes that are 1 wide. */
export const ROW = Math.sqrt(3) / 2;

/** @param {Grid} grid */
export function isSpace({ shape }) {
  return shape === "hex";
}

/**
 * The middle of a hex, east and north of the first cell. Rows count southwards.
 *
 * @param {{ x: number, y: number }} cell
 */
export function planeOf({ x, y }) {
  return { east: x + y / 2, north: -y * ROW };
}

/**
 * The hex that holds a place of the plane, on the board or not.
 *
 * @param {number} east
 * @param {number} north
 */
export function hexAt(east, north) {
  const [exactY, exactX] = [-north / ROW, east + north / ROW / 2];
  const [x, y, sum] = [Math.round(exactX), Math.round(exactY), Math.round(exactX + exactY)];
  const [offX, offY, offSum] = [Math.abs(x - exactX), Math.abs(y - exactY), Math.abs(sum - exactX - exactY)];
  if (offX > offY && offX > offSum) return { x: sum - y, y };
  return offY > offSum ? { x, y: sum - x } : { x, y };
}

/**
 * @param {{ x: number, y: number }} one
 * @param {{ x: number, y: number }} other
 */
export function hexesBetween(one, other) {
  const [across, down] = [other.x - one.x, other.y - one.y];
  return Math.max(Math.abs(across), Math.abs(down), Math.abs(across + down));
}

/**
 * @param {Cell} one
 * @param {Cell} other
 */
export function rangeBetween(one, other) {
  return Math.round(Math.hypot(hexesBetween(one, other), one.level - other.level));
}

/**
 * @param {Grid} grid
 * @param {{ x: number, y: number }} cell
 */
export function isInSpace({ radius = 0 }, cell) {
  return hexesBetween({ x: radius, y: radius }, cell) <= radius;
}

/**
 * Degrees clockwise from the north, from a hex to a neighbour.
 *
 * @param {Cell} from
 * @param {Cell} to
 */
export function bearing(from, to) {
  const { east, north } = planeOf({ x: to.x - from.x, y: to.y - from.y });
  return (Math.round((Math.atan2(east, north) * 180) / Math.PI) + 360) % 360;
}

/** @param {number} level */
export function signed(level) {
  return level > 0 ? `+${level}` : String(level);
}

/** @param {number} degrees Clockwise from the north. */
export function compass(degrees) {
  return ["north-east", "east", "south-east", "south-west", "west", "north-west"][
    Math.floor(degrees / 60) % 6
  ];
}

/**
 * The corners of a hex, in hexes east and north of its middle.
 *
 * @type {[number, number][]}
 */
export const CORNERS = [0, 1, 2, 3, 4, 5].map((side) => [
  Math.sin((side * Math.PI) / 3) / (2 * ROW),
  Math.cos((side * Math.PI) / 3) / (2 * ROW),
]);
