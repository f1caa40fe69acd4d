// From open space to the canvas and back, fitted to the part that the camera frames.

import { CORNERS, hexAt, isInSpace, planeOf, ROW } from "./hexes.js";

/** @import { Cell, Scene } from "../../types.js" */
/** @import { Camera } from "../camera.js" */
/** @import { Lens, Point } from "../lens.js" */

/** @typedef {{ west: number, east: number, south: number, north: number, low: number, high: number }} Box */

/** The widest that a hex is drawn before the player zooms, in pixels. */
const LARGEST = 48;
/** The pixels above and below the board that are left to buttons, on a wide screen and on a narrow one. */
const [WIDE, NARROW] = [
  [110, 40],
  [190, 80],
];

/**
 * The box around some cells and the feet of their stalks.
 *
 * @param {Cell[]} cells
 * @param {number} margin In hexes.
 * @returns {Box}
 */
export function boxAround(cells, margin) {
  const places = (cells.length ? cells : [{ x: 0, y: 0, level: 0 }]).map(planeOf);
  const [easts, norths] = [places.map(({ east }) => east), places.map(({ north }) => north)];
  const levels = [0, ...cells.map(({ level }) => level)];
  return {
    west: Math.min(...easts) - margin,
    east: Math.max(...easts) + margin,
    south: Math.min(...norths) - margin,
    north: Math.max(...norths) + margin,
    low: Math.min(...levels),
    high: Math.max(...levels),
  };
}

/**
 * @param {Scene} scene
 * @param {Camera} camera
 * @param {number} width
 * @param {number} height
 * @param {Box} box
 * @returns {Lens}
 */
export function spaceLens(scene, camera, width, height, box) {
  const yaw = (camera.isFlat ? 0 : camera.turned) + (camera.isFlipped ? Math.PI : 0);
  const [sinYaw, cosYaw] = [Math.sin(yaw), Math.cos(yaw)];
  const [sin, cos] = camera.isFlat ? [1, 0] : [Math.sin(camera.pitch(scene)), Math.cos(camera.pitch(scene))];
  const middle = { east: (box.west + box.east) / 2, north: (box.south + box.north) / 2 };
  // Far enough that no part of space is ever behind the eye.
  const distance = camera.isFlat ? 1e6 : 5 * (scene.board.radius ?? 1);

  /** @type {(east: number, north: number, z: number) => Point} */
  const project = (east, north, z) => {
    const [x, y] = [east - middle.east, north - middle.north];
    const [right, away] = [x * cosYaw - y * sinYaw, x * sinYaw + y * cosYaw];
    const depth = away * cos - z * sin;
    const size = distance / (distance + depth);
    return { x: right * size, y: -(away * sin + z * cos) * size, size, depth };
  };
  const corners = [box.west, box.east].flatMap((east) =>
    [box.south, box.north].flatMap((north) => [box.low, box.high].map((z) => project(east, north, z))),
  );
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, right, above, below] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const [headroom = 0, footroom = 0] = !camera.headroom ? [] : width < height ? NARROW : WIDE;
  const room = Math.max(height / 2, height - headroom - footroom);
  const scale =
    camera.zoom * Math.min((width - camera.margin) / (right - left), room / (below - above), LARGEST);
  const originX = width / 2 + camera.pan.x - (scale * (left + right)) / 2;
  const originY = (height + headroom - footroom) / 2 + camera.pan.y - (scale * (above + below)) / 2;

  return {
    isFlat: camera.isFlat,
    eye: { x: 0, y: 0 },
    relief: null,
    point(x, y, level) {
      const { east, north } = planeOf({ x: x - 0.5, y: y - 0.5 });
      const at = project(east, north, level);
      return { x: originX + at.x * scale, y: originY + at.y * scale, size: at.size * scale, depth: at.depth };
    },
    cellAt(x, y, level) {
      const [across, up] = [(x - originX) / scale, (originY - y) / scale];
      const away = (distance * level * cos - up * (distance - level * sin)) / (up * cos - distance * sin);
      const right = (across * (distance + away * cos - level * sin)) / distance;
      const hex = hexAt(
        middle.east + right * cosYaw + away * sinYaw,
        middle.north + away * cosYaw - right * sinYaw,
      );
      return isInSpace(scene.board, hex) ? { ...hex, level } : null;
    },
  };
}

/**
 * A place near the middle of a cell, which need not be whole.
 *
 * @param {Lens} lens
 * @param {Cell} cell
 * @param {number} east In hexes.
 * @param {number} north
 */
export function beside(lens, { x, y, level }, east = 0, north = 0) {
  return lens.point(x + 0.5 + east + north / ROW / 2, y + 0.5 - north / ROW, level);
}

/**
 * The corners of a hex on the canvas.
 *
 * @param {Lens} lens
 * @param {Cell} cell
 * @param {number} [share] Of its full size.
 */
export function cornersOf(lens, cell, share = 1) {
  return CORNERS.map(([east, north]) => beside(lens, cell, east * share, north * share));
}
