// Painting a level that has no land, and the fog over any level.

import { FOG, tint } from "../palette.js";
import { sightOf } from "./plots.js";

/** @import { Cell } from "wire" */
/** @import { Pen } from "../pen.js" */

/** The width and the thickness of the floor's rim, in cells. */
export const [RIM, SLAB] = [0.42, 0.36];

/** Whether the floor, or each solid level, is a slab with a rim. @param {Pen} pen */
export function hasRim({ view: { scene, grid, isFlat } }) {
  return (
    !isFlat && !scene.land && (grid.isGrounded || grid.isSolid) && ["board", "land"].includes(scene.theme)
  );
}

/**
 * @param {Pen} pen
 * @param {Cell[]} cells Of one level.
 * @param {boolean} isLit Whether the player is pointing at this level.
 */
export function paintBare(pen, cells, isLit) {
  const [{ view, palette }, level] = [pen, cells[0]?.level ?? 0];
  const { scene, grid } = view;
  const isFloor = level === grid.floor && (grid.isGrounded || grid.isLarge);
  const isSolid = (isFloor || grid.isSolid) && scene.theme !== "space";
  if (isSolid && hasRim(pen)) paintRim(pen, level);
  // Levels of air overlap, so each is hardly there until it matters.
  const isAir = grid.isGrounded && level > 0 && !view.isFlat;
  const body = grid.isLarge ? 0.1 : isAir ? 0.5 * Number(isLit) : 1;
  const glass = grid.isLarge ? "#78a0dc" : pen.colourOf(level);
  const [light = "", ...darker] = isSolid
    ? palette.floor
    : [0.04 + 0.18 * body, 0.055 + 0.15 * body, 0.03 + 0.07 * body].map((opacity) => tint(glass, opacity));
  pen.region(grid.loops(cells), 0).fill(light);
  if (!isSolid) pen.stroke(tint(glass, 0.42 + 0.5 * body), 1.25 + body / 2);
  if (scene.chequered) {
    darker.slice(0, grid.isHex ? 2 : 1).forEach((shade, index) => {
      /** @param {Cell} cell */
      const isShaded = ({ x, y }) => (grid.isHex ? (x + 2 * y + level) % 3 : (x + y + level) % 2) === index;
      pen.begin();
      for (const cell of cells.filter(isShaded)) pen.add(pen.spots(cell, grid.corners));
      pen.fill(shade);
    });
  } else if (body > 0) {
    traceMesh(pen, cells).stroke(isSolid ? (darker[0] ?? "") : tint(glass, 0.16 + 0.4 * body));
  }
  paintFog(pen, cells, "?");
  paintFog(pen, cells, "-");
}

/**
 * The lines between cells. Half of the sides of each make the whole.
 *
 * @type {(pen: Pen, cells: Cell[]) => Pen}
 */
export function traceMesh(pen, cells) {
  const { corners } = pen.begin().view.grid;
  const half = corners.slice(0, corners.length / 2 + 1);
  for (const cell of cells) pen.add(pen.spots(cell, half), false);
  return pen;
}

/** @type {(pen: Pen, level: number) => void} */
function paintRim(pen, level) {
  const [{ view, context }, [top = "", ...sides]] = [pen, pen.palette.rim];
  /** @param {number} lift */
  const corners = (lift) => view.grid.rim(RIM).map(({ east, north }) => view.point(east, north, level, lift));
  const [upper, lower] = [corners(0), corners(-SLAB)];
  context.save();
  if (!view.grid.isLarge)
    Object.assign(context, { shadowColor: "#08101e66", shadowBlur: 30, shadowOffsetY: 12 });
  pen.polygon(lower).fill(top);
  context.restore();
  upper.forEach((from, side) => {
    const next = (side + 1) % upper.length;
    const [to, belowTo, belowFrom] = [upper[next], lower[next], lower[side]];
    // A side that runs from left to right on the canvas faces the eye.
    if (to && belowTo && belowFrom && to.x > from.x)
      pen.polygon([from, to, belowTo, belowFrom]).fill(sides[side % 2] ?? top);
  });
  pen.polygon(upper).fill(top).stroke("#ffffff2e");
}

/**
 * Covers the unseen cells, or veils the remembered ones.
 *
 * @param {Pen} pen
 * @param {Cell[]} cells Of one level.
 * @param {"?" | "-"} sight
 * @param {number} [lift] The height of their ground.
 */
export function paintFog(pen, cells, sight, lift = 0) {
  const { scene, grid, scale, isFlat } = pen.view;
  if (!scene.fog) return;
  const loops = grid.loops(cells.filter((cell) => sightOf(scene, cell) === sight));
  const isAir = cells[0]?.level !== grid.floor && !isFlat;
  pen.region(loops, lift).fill(FOG, (sight === "?" ? 1 : 0.33) * (isAir ? 0.45 : 1));
  if (sight === "?" && grid.isLarge) pen.stroke(tint(FOG, 0.45), 0.16 * scale);
}
