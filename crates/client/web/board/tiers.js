// Where each level of a board lies: over the others, or beside them.

import { least } from "../util.js";

/** @import { Grid } from "./grid.js" */
/** @typedef {{ right: number, down: number, z: number }} Tier Its shift on the canvas, and its height, in cells. */
/** @typedef {{ width: number, height: number }} Canvas */

/** What the rims of a solid level add to its width and depth, in cells. */
const RIMS = 0.84;
/** A tower of solid levels whose cells are this wide, in pixels, is left as one. */
const ROOMY = 52;
/** Fewer levels abreast are easier to follow, and are chosen unless their cells are below this share of the width. */
const SIMPLER = 0.8;

/**
 * Side by side, each with room around it for its name and coordinates.
 *
 * @type {(grid: Grid, canvas: Canvas) => Tier[]}
 */
export function flatTiers(grid, { width, height }) {
  const [count, wide, tall] = [grid.levels.length, grid.columns + 1.1, grid.depth + 1.5];
  const counts = grid.levels.map((_, index) => count - index);
  const abreast =
    least(counts, (each) => Math.max((each * wide) / width, (Math.ceil(count / each) * tall) / height)) ?? 1;
  return grid.levels.map((_, index) => ({
    right: (index % abreast) * wide,
    down: Math.floor(index / abreast) * tall,
    z: 0,
  }));
}

/**
 * One over another. From the opening view, floating boards do not overlap, and the air never covers the ground.
 *
 * @type {(grid: Grid, pitch: number) => Tier[]}
 */
export function stackedTiers(grid, pitch) {
  return grid.levels.map((_, index) => {
    const air =
      Math.min(index, 1) * (grid.depth + 1.9) + Math.max(index - 1, 0) * Math.min(3, grid.depth + 1);
    return { right: 0, down: 0, z: Math.tan(pitch) * (grid.isGrounded ? air : index * (grid.depth + 1.25)) };
  });
}

/**
 * Solid levels, none of which ever covers another. Where a tower would make their cells small, they climb
 * from side to side like a stair.
 *
 * @type {(grid: Grid, canvas: Canvas, angles: { yaw: number, pitch: number, openingPitch: number }) => Tier[]}
 */
export function solidTiers(grid, { width, height }, { yaw, pitch, openingPitch }) {
  const [count, across, deep] = [grid.levels.length, grid.columns + RIMS, grid.depth + RIMS];
  /** @type {(yaw: number, pitch: number) => [number, number]} The room that one level takes. */
  const room = (yaw, pitch) => {
    const [sin, cos] = [Math.abs(Math.sin(yaw)), Math.abs(Math.cos(yaw))];
    return [across * cos + deep * sin + 0.3, (across * sin + deep * cos) * Math.sin(pitch) + 0.8];
  };
  // Turning the view does not change their arrangement.
  const [wide, tall] = room(0, openingPitch);
  /** @param {number} each */
  const scale = (each) => Math.min(width / (each * wide), height / (tall * (1 + (count - 1) / each)), ROOMY);
  const abreast =
    least(
      grid.levels.map((_, index) => index + 1),
      (each) => -scale(each) * SIMPLER ** each,
    ) ?? 1;
  const [right, up] = room(yaw, pitch);
  return grid.levels.map((_, index) => ({
    right: (index % abreast) * right,
    down: (-index / abreast) * up,
    z: 0,
  }));
}
