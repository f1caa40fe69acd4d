// Aiming the camera at what matters.

import { clamp } from "../util.js";
import { litLevels } from "./selection.js";

/** @import { Cell, Scene } from "wire" */
/** @import { Shot } from "./camera.js" */
/** @import { Projection, Spot } from "./projection.js" */
/** @import { Selection } from "./selection.js" */

/** The widest that a cell is drawn before the player zooms, in pixels: on a small board and a large one. */
const [WIDEST, COMFORTABLE] = [150, 48];
/** Revealing cells never makes them narrower than this. */
const NARROWEST = 9;
/** A zone that is more steps than this from every piece is left out of view. */
const NEAR = 12;

/**
 * The box around some spots, in the units of a shot.
 *
 * @param {Projection} view
 * @param {Spot[]} spots
 */
export function boxOf({ origin, scale }, spots) {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const spot of spots) {
    const [x, y] = [(spot.x - origin.x) / scale, (spot.y - origin.y) / scale];
    [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x)];
    [box.top, box.bottom] = [Math.min(box.top, y), Math.max(box.bottom, y)];
  }
  return box;
}

/** @type {(view: Projection, spots: Spot[], widest?: number) => Shot} */
export function fitted(view, spots, widest = WIDEST) {
  const { left, top, right, bottom } = boxOf(view, spots);
  const scale = Math.min((view.width - 8) / (right - left), (view.height - 12) / (bottom - top), widest);
  return { x: (left + right) / 2, y: (top + bottom) / 2, scale: Math.max(scale, 0.5) };
}

/** The corners of the board on some levels, with room for what stands there. @param {Projection} view */
export function outline(view, levels = view.grid.isLarge ? [view.grid.floor] : view.grid.levels) {
  const { grid, plots, isFlat } = view;
  const spots = levels.flatMap((level) => {
    const lifts = level === grid.floor || grid.isSolid ? [plots.lowest - 0.4, plots.highest + 0.7] : [0.1];
    return grid
      .rim(0.55)
      .flatMap(({ east, north }) => lifts.map((lift) => view.point(east, north, level, lift)));
  });
  // A level's name is above it.
  return isFlat && grid.levels.length > 1
    ? spots.flatMap((at) => [at, { ...at, y: at.y - 0.3 * at.size }])
    : spots;
}

/** @type {(view: Projection, cells: Cell[], margin: number) => Spot[]} The margin is in cells. */
function around(view, cells, margin) {
  return cells.flatMap((cell) => {
    const { x, y, size } = view.at(cell);
    return [-margin * size, margin * size].map((by) => ({ x: x + by, y: y + by }));
  });
}

/** The scene's focus, if that is more than one cell. @param {Scene} scene */
export function areaOf({ focus }) {
  return focus && (focus[0].x !== focus[1].x || focus[0].y !== focus[1].y) ? focus : null;
}

/** On a map that is being explored, the cell to open on. @param {Projection} view */
export function startOf({ scene, grid }) {
  if (!grid.isLarge || areaOf(scene)) return undefined;
  const own = scene.fog && [...(scene.sites ?? []), ...scene.tokens].find(({ tag }) => tag);
  return scene.focus?.[0] ?? (own ? own.at : undefined);
}

/** @type {(view: Projection, cell: Cell) => Shot} */
export function centredOn(view, cell) {
  return overBoard(view, fitted(view, around(view, [cell], 3.5), COMFORTABLE));
}

/**
 * The nearest shot that has no more of the backdrop in it than it must.
 *
 * @type {(view: Projection, shot: Shot) => Shot}
 */
function overBoard(view, { x, y, scale }) {
  const { left, top, right, bottom } = boxOf(view, outline(view));
  /** @type {(at: number, start: number, end: number, length: number) => number} */
  const inside = (at, start, end, length) => {
    const half = Math.min(length / scale, end - start) / 2;
    return clamp(at, start + half - 1, end - half + 1);
  };
  return view.isLayered
    ? { x, y, scale }
    : { x: inside(x, left, right, view.width), y: inside(y, top, bottom, view.height), scale };
}

/**
 * The shot that has all of the play in it.
 *
 * @param {Projection} view
 * @param {Selection} selection
 * @param {number} ceiling The highest level that has mattered. A tall sky is framed only that far.
 */
export function homeShot(view, selection, ceiling) {
  const { scene, grid, plots } = view;
  if (!grid.isLarge) {
    const [lit, isTall] = [litLevels(view, selection), grid.isGrounded && !view.isFlat];
    const levels = grid.levels.filter((level) => (lit.size ? lit.has(level) : !isTall || level <= ceiling));
    return fitted(view, outline(view, levels));
  }
  const [area, pieces] = [areaOf(scene), [...scene.tokens, ...(scene.sites ?? [])].map(({ at }) => at)];
  if (area) {
    const corners = area.flatMap(({ x }) => area.map(({ y }) => ({ x, y, level: grid.floor })));
    return fitted(view, around(view, corners, 1.2));
  }
  if (grid.isSparse && pieces.length) {
    const goals = (scene.zones ?? []).flatMap(({ of, centre }) => (of ? [] : centre));
    const cells = [...pieces, ...goals.filter((goal) => pieces.some((at) => grid.steps(at, goal) <= NEAR))];
    const feet = cells.map((cell) => ({ ...cell, level: grid.floor }));
    return fitted(view, around(view, [...cells, ...feet], 2.5), COMFORTABLE);
  }
  const known = scene.fog ? plots.all.filter(({ sight }) => sight !== "?") : [];
  return known.length ? fitted(view, around(view, known, 1), COMFORTABLE) : fitted(view, outline(view));
}

/**
 * The shot nearest to `from` that has these cells well in sight or, if they are too far apart, the first.
 *
 * @param {Projection} view
 * @param {Shot} from
 * @param {Cell[]} cells
 * @param {number} width The pixels to a cell that are wanted, as far as the cells then fit.
 * @returns {Shot | null} Null if `from` will do.
 */
export function revealing(view, from, cells, width) {
  const [first] = cells;
  if (!first) return null;
  const margin = !view.grid.isLarge ? 0.35 : cells.length > 1 ? 0.8 : 1.5;
  const nearness = view.at(first).size / view.scale;
  const wanted = Math.max(from.scale, width / nearness);
  let spots = around(view, cells, margin);
  if (fitted(view, spots).scale < Math.min(from.scale, NARROWEST)) spots = around(view, [first], margin);
  const [box, fit] = [boxOf(view, spots), fitted(view, spots, wanted)];
  const scale = Math.abs(fit.scale / from.scale - 1) < 0.03 ? from.scale : fit.scale;
  /** @type {(at: number, start: number, end: number, length: number) => number} */
  const shifted = (at, start, end, length) => {
    const [least, most] = [end - length / 2 / scale, start + length / 2 / scale];
    if (at >= least && at <= most) return at;
    // What is far off comes to the middle, and what is just out of sight only a little way in.
    const slack = Math.max(0, Math.min((most - least) / 2, 2));
    return Math.abs(at - (start + end) / 2) * scale > 0.6 * length
      ? (start + end) / 2
      : clamp(at, least + slack, most - slack);
  };
  const isCloser = scale > from.scale;
  const x = isCloser ? fit.x : shifted(from.x, box.left, box.right, view.width);
  const y = isCloser ? fit.y : shifted(from.y, box.top, box.bottom, view.height);
  return x === from.x && y === from.y && scale === from.scale ? null : overBoard(view, { x, y, scale });
}
