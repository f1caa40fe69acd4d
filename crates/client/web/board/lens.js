// From the board to the canvas and back: in perspective, or flat with the levels side by side.

import { Camera } from "./camera.js";
import { cellHolding, isGrounded } from "./cells.js";
import { reliefOf } from "./land/relief.js";

/** @import { Cell, Grid, Scene } from "../types.js" */
/** @import { Relief } from "./land/relief.js" */

/**
 * A place on the canvas. `size` is a cell's width there, and `depth` grows away from the eye.
 *
 * @typedef {{ x: number, y: number, size: number, depth: number }} Point
 */

/**
 * @typedef {object} Lens
 * @property {boolean} isFlat
 * @property {(x: number, y: number, level: number, lift?: number) => Point} point Whole `x` and `y` are
 *   the corners of cells, and `lift` is a height above the level, in cells.
 * @property {(x: number, y: number, level: number, lift?: number) => Cell | null} cellAt The cell of a
 *   level that is drawn at a place on the canvas.
 * @property {{ x: number, y: number }} eye The point of the board's plane that the eye is over.
 * @property {Relief | null} relief
 */

/**
 * @param {Scene} scene
 * @param {Camera} camera
 * @param {number} width
 * @param {number} height
 * @returns {Lens}
 */
export function lensFor(scene, camera, width, height) {
  return (camera.isFlat ? flat : perspective)(scene, camera, width, height);
}

/**
 * How far above its level a piece on `cell` stands.
 *
 * @param {Lens} lens
 * @param {Cell} cell
 */
export function liftOf({ relief }, { x, y, level }) {
  return (level === 0 && relief?.at({ x: Math.round(x), y: Math.round(y) })?.perch) || 0;
}

/**
 * @param {Lens} lens
 * @param {Cell} cell
 */
export function centreOf(lens, cell) {
  return lens.point(cell.x + 0.5, cell.y + 0.5, cell.level, liftOf(lens, cell));
}

/**
 * The height of a level, in cells. From the opening view, floating boards do not overlap, and the air
 * never covers the ground. Levels of air overlap each other, but the cells around one piece do not.
 *
 * @param {Grid} grid
 * @param {number} level It need not be whole.
 */
function heightOf(grid, level) {
  const row = Math.tan(Camera.openingPitch({ board: grid }));
  if (!isGrounded(grid)) return level * (grid.rows + 1.25) * row;
  return (Math.min(level, 1) * (grid.rows + 1.9) + Math.max(level - 1, 0) * Math.min(3, grid.rows + 1)) * row;
}

/** @param {Scene} scene */
function framedPart({ board, focus }) {
  const [first, last] = focus ?? [
    { x: 0, y: 0 },
    { x: board.columns - 1, y: board.rows - 1 },
  ];
  return { west: first.x, east: last.x + 1, south: first.y, north: last.y + 1 };
}

/** @type {typeof lensFor} */
function perspective(scene, camera, width, height) {
  const [grid, relief] = [scene.board, reliefOf(scene)];
  const { columns, rows } = grid;
  const { bottom, top } = camera.framed ?? grid;
  // A landscape is seen from close by, so that the player's own end of it is large.
  const distance =
    (relief ? 1.45 : 9) *
    Math.max(relief ? 16 : 0, columns, rows, heightOf(grid, grid.top) - heightOf(grid, grid.bottom));
  const [sinYaw, cosYaw] = [Math.sin(camera.yaw), Math.cos(camera.yaw)];
  const [sin, cos] = [Math.sin(camera.pitch(scene)), Math.cos(camera.pitch(scene))];
  const middle = (heightOf(grid, bottom) + heightOf(grid, top)) / 2;
  /** @param {number} level */
  const altitude = (level) => heightOf(grid, level) - middle;

  /** @type {Lens["point"]} */
  const project = (x, y, level, lift = 0) => {
    const [east, north, z] = [x - columns / 2, y - rows / 2, altitude(level) + lift];
    const [right, away] = [east * cosYaw - north * sinYaw, east * sinYaw + north * cosYaw];
    const depth = away * cos - z * sin;
    const size = distance / (distance + depth);
    return { x: right * size, y: -(away * sin + z * cos) * size, size, depth };
  };

  const { lowest, highest } = relief ?? { lowest: 0, highest: 0 };
  const { west, east, south, north } = framedPart(scene);
  const corners = [west - 0.5, east + 0.5].flatMap((x) =>
    [south - 0.5, north + 0.5].flatMap((y) => [
      project(x, y, bottom, lowest - 0.4),
      project(x, y, top, highest + (top < 1 ? 0.7 : 0.1)),
    ]),
  );
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, right, above, below] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const headroom = relief ? camera.headroom : 0;
  const scale =
    camera.zoom *
    Math.min(
      (width - 4 - 2 * camera.margin) / (right - left),
      (height - 12 - headroom) / (below - above),
      150,
    );
  const originX = width / 2 + camera.pan.x - (scale * (left + right)) / 2;
  const originY = (height + headroom) / 2 + camera.pan.y - (scale * (above + below)) / 2;

  return {
    isFlat: false,
    eye: { x: columns / 2 - distance * cos * sinYaw, y: rows / 2 - distance * cos * cosYaw },
    relief,
    point(x, y, level, lift) {
      const at = project(x, y, level, lift);
      return { x: originX + at.x * scale, y: originY + at.y * scale, size: at.size * scale, depth: at.depth };
    },
    cellAt(x, y, level, lift = 0) {
      const [across, up, z] = [(x - originX) / scale, (originY - y) / scale, altitude(level) + lift];
      const away = (distance * z * cos - up * (distance - z * sin)) / (up * cos - distance * sin);
      const right = (across * (distance + away * cos - z * sin)) / distance;
      const [east, north] = [right * cosYaw + away * sinYaw, away * cosYaw - right * sinYaw];
      return cellHolding(grid, east + columns / 2, north + rows / 2, level);
    },
  };
}

/** @type {typeof lensFor} */
function flat(scene, camera, width, height) {
  const grid = scene.board;
  const { rows, bottom, top } = grid;
  const count = top - bottom + 1;
  // Each level has room around it for its name and coordinates.
  const { west, east, south, north } = framedPart(count === 1 ? scene : { ...scene, focus: undefined });
  const [wide, tall] = [east - west + (scene.land ? 2 : 0.9), north - south + (scene.land ? 1.8 : 1.4)];
  const headroom = scene.land ? camera.headroom : 0;
  /** @param {number} abreast */
  const fit = (abreast) =>
    Math.min(
      (width - 2 * camera.margin) / abreast / wide,
      (height - headroom) / Math.ceil(count / abreast) / tall,
      120,
    );
  let abreast = 1;
  for (let tried = 2; tried <= count; tried++) if (fit(tried) >= fit(abreast)) abreast = tried;
  const size = fit(abreast) * camera.zoom;
  const left = (width - abreast * wide * size) / 2 + camera.pan.x;
  const above = (height + headroom - Math.ceil(count / abreast) * tall * size) / 2 + camera.pan.y;

  /** @param {number} level */
  const origin = (level) => ({
    x: left + (((level - bottom) % abreast) * wide + 0.6) * size,
    y: above + (Math.floor((level - bottom) / abreast) * tall + 0.8) * size,
  });
  return {
    isFlat: true,
    eye: { x: 0, y: camera.isFlipped ? rows : 0 },
    relief: reliefOf(scene),
    point(x, y, level) {
      const [across, down] = camera.isFlipped ? [east - x, y - south] : [x - west, north - y];
      const corner = origin(level);
      return { x: corner.x + across * size, y: corner.y + down * size, size, depth: -down };
    },
    cellAt(x, y, level) {
      const corner = origin(level);
      const [across, down] = [(x - corner.x) / size, (y - corner.y) / size];
      return cellHolding(
        grid,
        camera.isFlipped ? east - across : west + across,
        camera.isFlipped ? south + down : north - down,
        level,
      );
    },
  };
}
