// The floor of a large board is painted once into tiles, and again only where it changes. While the view
// turns or zooms, a draft stands in.

import { make } from "../../dom.js";
import { darkness } from "../palette.js";
import { Pen } from "../pen.js";
import { paintBare } from "./bare.js";
import { paintLand } from "./land.js";
import { isAlike } from "./plots.js";

/** @import { Projection } from "../projection.js" */
/** @import { Plot, Plots } from "./plots.js" */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box On the canvas. */
/** @typedef {{ column: number, row: number, canvas: HTMLCanvasElement | null }} Tile With no canvas it is blank. */

/** About a tile's width, in pixels. */
const WIDTH = 256;
/** How long the view must keep its angle and zoom before tiles are painted for it, in milliseconds. */
const REST = 90;
/** How many tiles are painted in a frame while the view slides. */
const BUDGET = 5;
/** How far what is painted for a cell can reach, in cells. */
const REACH = 2.2;

/** @type {(pen: Pen, plots: Plot[], isDraft?: boolean) => void} */
export function paintFloor(pen, plots, isDraft = false) {
  if (pen.view.scene.land) paintLand(pen, plots, isDraft);
  else paintBare(pen, plots, false);
}

/** @type {(view: Projection, plot: Plot, box: Box) => boolean} */
function touches(view, plot, box) {
  const { x, y, size } = view.point(plot.east, plot.north, plot.level, plot.ground);
  const [reach, drop] = [REACH * size, (plot.ground - view.plots.lowest) * size];
  return (
    x > box.x - reach &&
    x < box.x + box.width + reach &&
    y > box.y - reach - drop &&
    y < box.y + box.height + reach
  );
}

export class Tiles {
  /** @type {Map<string, Tile>} The one used last comes last. */
  #tiles = new Map();
  /** @type {Projection | null} The view that they were painted for. */
  #painted = null;
  /** @type {Projection | null} That of the last frame. */
  #latest = null;
  /** @type {Plots | null} */
  #plots = null;
  #angle = "";
  #changedAt = -Infinity;

  /**
   * @param {Pen} pen
   * @param {number} now
   * @returns {boolean} False if some of it is only a draft.
   */
  paint(pen, now) {
    const [{ view, context }, latest] = [pen, this.#latest];
    const { scene, grid, origin } = view;
    const angle = JSON.stringify([
      view.yaw,
      view.pitch,
      view.distance,
      scene.board,
      scene.holes,
      scene.theme,
      scene.colours,
      scene.chequered,
      darkness.matches,
      devicePixelRatio,
    ]);
    if (latest && (angle !== this.#angle || view.scale !== latest.scale)) this.#changedAt = now;
    if (angle !== this.#angle) this.#tiles.clear();
    [this.#latest, this.#angle] = [view, angle];
    const [isSteady, span] = [
      now > this.#changedAt + REST,
      Math.round(WIDTH * devicePixelRatio) / devicePixelRatio,
    ];
    if (view.scale !== this.#painted?.scale && (isSteady || view.plots !== this.#plots)) this.#tiles.clear();
    if (isSteady) this.#painted = view;
    // While the view zooms, the tiles of the last zoom are stretched.
    const step = (span * view.scale) / (this.#tiles.size && this.#painted ? this.#painted.scale : view.scale);
    /** @type {(tile: { column: number, row: number }) => Box} */
    const boxOf = ({ column, row }) => {
      const snap = (/** @type {number} */ at) => Math.round(at * devicePixelRatio) / devicePixelRatio;
      const [x, y] = [snap(origin.x + column * step), snap(origin.y + row * step)];
      return {
        x,
        y,
        width: snap(origin.x + (column + 1) * step) - x,
        height: snap(origin.y + (row + 1) * step) - y,
      };
    };
    if (view.plots !== this.#plots) {
      const changed = view.plots.all.filter((plot) => !isAlike(plot, this.#plots?.at(plot)));
      for (const [name, tile] of this.#tiles)
        if (changed.some((plot) => touches(view, plot, boxOf(tile)))) this.#tiles.delete(name);
      this.#plots = view.plots;
    }

    /** @param {Box} box */
    const plotsIn = (box) => {
      const spots = [box.x, box.x + box.width].flatMap((x) =>
        [box.y, box.y + box.height].map((y) => ({ x, y })),
      );
      const cells = spots.flatMap((spot) =>
        [view.plots.lowest, view.plots.highest + 1].map((lift) => view.cellAt(spot, grid.floor, lift)),
      );
      const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
      const [west, east, first, last] = [
        Math.min(...xs) - 4,
        Math.max(...xs) + 4,
        Math.min(...ys) - 4,
        Math.max(...ys) + 4,
      ];
      return view.plots.all.filter(
        (plot) =>
          plot.x >= west && plot.x <= east && plot.y >= first && plot.y <= last && touches(view, plot, box),
      );
    };
    const isSliding = latest && (latest.origin.x !== origin.x || latest.origin.y !== origin.y);
    let [budget, count] = [!isSteady ? 0 : isSliding ? BUDGET : Infinity, 0];
    /** @type {Box[]} */
    const gaps = [];
    for (let row = Math.floor(-origin.y / step); origin.y + row * step < view.height; row++) {
      for (let column = Math.floor(-origin.x / step); origin.x + column * step < view.width; column++) {
        const [name, box] = [`${column} ${row}`, boxOf({ column, row })];
        const tile =
          this.#tiles.get(name) ??
          (budget-- > 0 && { column, row, canvas: paintTile(view, box, plotsIn(box)) });
        count++;
        this.#tiles.delete(name);
        if (!tile) gaps.push(box);
        else if (this.#tiles.set(name, tile) && tile.canvas)
          context.drawImage(tile.canvas, box.x, box.y, box.width, box.height);
      }
    }
    for (const name of this.#tiles.keys()) if (this.#tiles.size > 3 * count) this.#tiles.delete(name);
    if (gaps.length) {
      context.save();
      pen.begin();
      for (const { x, y, width, height } of gaps) context.rect(x, y, width, height);
      if (gaps.length < count) context.clip();
      const inView = plotsIn({ x: 0, y: 0, width: view.width, height: view.height });
      paintFloor(
        pen,
        gaps.length < count ? inView.filter((plot) => gaps.some((gap) => touches(view, plot, gap))) : inView,
        true,
      );
      context.restore();
    }
    return isSteady && !gaps.length;
  }
}

/** @type {(view: Projection, box: Box, plots: Plot[]) => HTMLCanvasElement | null} */
function paintTile(view, { x, y, width }, plots) {
  if (!plots.length) return null;
  const [ratio, pixels] = [devicePixelRatio, Math.round(width * devicePixelRatio)];
  const canvas = make("canvas", { width: pixels, height: pixels });
  const context = canvas.getContext("2d");
  context?.setTransform(ratio, 0, 0, ratio, -x * ratio, -y * ratio);
  if (context) paintFloor(new Pen(context, view), plots);
  return canvas;
}
