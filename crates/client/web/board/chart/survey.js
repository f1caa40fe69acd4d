// Reading a chart's ground, and the small pictures of the whole of it.

import { make } from "../../dom.js";

/** @import { Cell, Chart } from "../../types.js" */

/** @type {Record<string, number[]>} Red, green and blue. */
const SHADES = {
  water: [58, 124, 176],
  grass: [150, 186, 108],
  swamp: [104, 146, 112],
  mountain: [150, 140, 120],
  road: [196, 180, 130],
  bridge: [170, 140, 100],
  causeway: [170, 150, 110],
  paved: [205, 200, 186],
};

/** How many pixels of the fog's picture span a cell. The fewer, the softer its edge. */
export const FOG_GRAIN = 4;

/**
 * The ground of a cell, if it has ever been seen.
 *
 * @param {Chart} chart
 * @param {Pick<Cell, "x" | "y">} cell
 */
export function groundAt({ key, rows }, { x, y }) {
  const code = rows[y]?.charCodeAt(x) ?? 0;
  const terrain = code >= 65 ? key[(code & 31) - 1] : undefined;
  return terrain && { terrain, isInSight: code < 97 };
}

/** @typedef {{ rows: string, ground: HTMLCanvasElement, fog: HTMLCanvasElement }} Pictures */

/** @type {Pictures | null} Most actions leave the ground and the fog as they were. */
let latest = null;
/** @type {WeakMap<Chart, Pictures>} */
const pictures = new WeakMap();

/**
 * The ground at a pixel to the cell, and the fog that lies over it.
 *
 * @param {Chart} chart
 */
export function picturesOf(chart) {
  const known = pictures.get(chart);
  if (known) return known;
  const rows = chart.rows.join();
  if (latest?.rows !== rows) latest = { rows, ...draw(chart) };
  pictures.set(chart, latest);
  return latest;
}

/** @param {Chart} chart */
function draw(chart) {
  const [width, height] = [chart.rows[0]?.length || 1, chart.rows.length || 1];
  const [shades, veil] = [new ImageData(width, height), new ImageData(width, height)];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [found, index] = [groundAt(chart, { x, y }), 4 * ((height - 1 - y) * width + x)];
      shades.data.set(SHADES[found?.terrain.look ?? ""] ?? SHADES.grass ?? [], index);
      shades.data[index + 3] = 255;
      veil.data.set([20, 27, 39, !found ? 255 : found.isInSight ? 0 : 84], index);
    }
  }
  const [ground, coarse] = [make("canvas", { width, height }), make("canvas", { width, height })];
  coarse.getContext("2d")?.putImageData(veil, 0, 0);
  ground.getContext("2d")?.putImageData(shades, 0, 0);
  ground.getContext("2d")?.drawImage(coarse, 0, 0);
  const fog = make("canvas", { width: width * FOG_GRAIN, height: height * FOG_GRAIN });
  const context = fog.getContext("2d");
  if (context) context.imageSmoothingEnabled = false;
  context?.drawImage(coarse, 0, 0, fog.width, fog.height);
  return { ground, fog };
}
