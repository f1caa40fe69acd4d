// The ground, painted once into square tiles for each degree of zoom, and again only where it changes.

import { make } from "../../dom.js";
import { clamp } from "../cells.js";
import { FOG_GRAIN, picturesOf } from "./survey.js";
import { paintTerrain } from "./terrain.js";

/** @import { Chart } from "../../types.js" */
/** @import { Viewport } from "./viewport.js" */
/** @typedef {{ left: number, top: number, span: number }} Block */
/** @typedef {Block & { canvas: HTMLCanvasElement, chart: Chart, letters: string }} Tile */

/** A tile's width in pixels. */
const WIDTH = 256;
/** How many are kept: 64 MiB of them. */
const KEPT = 256;
/** The milliseconds of a frame that may go on new tiles, and on changed ones, which would blink if left out. */
const [BUDGET, MENDING] = [6, 60];

export class Tiles {
  /** @type {Map<string, Tile>} The one used last comes last. */
  #tiles = new Map();
  /** The span of the tiles that last filled the canvas, which stand in while those of another are made. */
  #settled = 0;

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Viewport} viewport
   * @param {Chart} chart
   * @returns {boolean} False if some tiles are left for the next frame.
   */
  paint(context, viewport, chart) {
    const grain = clamp(2 ** Math.ceil(Math.log2(viewport.size * devicePixelRatio * 0.85)), 8, WIDTH);
    const [blocks, start] = [blocksIn(viewport, WIDTH / grain), performance.now()];
    let isWhole = true;
    const tiles = blocks.flatMap((block) => {
      let tile = this.#tiles.get(nameOf(block));
      if (tile && tile.chart !== chart && tile.letters === lettersOf(chart, block)) tile.chart = chart;
      if (tile?.chart !== chart && performance.now() < start + (tile ? MENDING : BUDGET))
        tile = paintTile(chart, block);
      isWhole &&= tile?.chart === chart;
      this.#tiles.delete(nameOf(block));
      // An outdated tile may show another seat's view, so it never stands in.
      if (tile?.chart !== chart) return [];
      this.#tiles.set(nameOf(block), tile);
      return tile;
    });
    for (const name of this.#tiles.keys())
      if (this.#tiles.size > Math.max(KEPT, blocks.length)) this.#tiles.delete(name);

    /** @type {(image: HTMLCanvasElement, left: number, top: number, columns: number, rows: number) => void} */
    const lay = (image, left, top, columns, rows) => {
      // Edges that fall between pixels would show as seams.
      const snap = (/** @type {number} */ at) => Math.round(at * devicePixelRatio) / devicePixelRatio;
      const from = viewport.point(left, viewport.rows - top);
      const to = viewport.point(left + columns, viewport.rows - top - rows);
      const [x, y] = [snap(from.x), snap(from.y)];
      context.drawImage(image, x, y, snap(to.x) - x, snap(to.y) - y);
    };
    if (isWhole) this.#settled = WIDTH / grain;
    else {
      context.imageSmoothingEnabled = false;
      lay(picturesOf(chart).ground, 0, 0, viewport.columns, viewport.rows);
      context.imageSmoothingEnabled = true;
      const others =
        this.#settled && this.#settled !== WIDTH / grain ? blocksIn(viewport, this.#settled) : [];
      const spares = others.flatMap((block) => this.#tiles.get(nameOf(block)) ?? []);
      tiles.unshift(...spares.filter((tile) => tile.chart === chart));
    }
    for (const { canvas, left, top, span } of tiles) lay(canvas, left, top, span, span);
    return isWhole;
  }
}

/** @param {Block} block */
function nameOf({ left, top, span }) {
  return `${span} ${left} ${top}`;
}

/**
 * @param {Viewport} viewport
 * @param {number} span
 */
function blocksIn({ bounds: { west, south, east, north }, rows }, span) {
  const blocks = [];
  for (let top = span * Math.floor((rows - 1 - north) / span); top < rows - south; top += span)
    for (let left = span * Math.floor(west / span); left <= east; left += span)
      blocks.push({ left, top, span });
  return blocks;
}

/**
 * All that a tile's picture depends on.
 *
 * @param {Chart} chart
 * @param {Block} block
 */
function lettersOf({ rows }, { left, top, span }) {
  const near = rows.slice(Math.max(0, rows.length - top - span - 3), rows.length - top + 3);
  return near.map((row) => row.slice(Math.max(0, left - 3), left + span + 3)).join();
}

/**
 * @param {Chart} chart
 * @param {Block} block
 * @returns {Tile}
 */
function paintTile(chart, block) {
  const [canvas, grain] = [make("canvas", { width: WIDTH, height: WIDTH }), WIDTH / block.span];
  const [context, { fog }] = [canvas.getContext("2d"), picturesOf(chart)];
  if (context) {
    const [columns, rows] = [fog.width / FOG_GRAIN, fog.height / FOG_GRAIN];
    context.setTransform(grain, 0, 0, grain, -block.left * grain, -block.top * grain);
    context.rect(0, 0, columns, rows);
    context.clip();
    paintTerrain(context, chart, block, grain);
    context.drawImage(fog, 0, 0, columns, rows);
  }
  return { ...block, canvas, chart, letters: lettersOf(chart, block) };
}
