// The floor of a large board is painted once into tiles, and again only where it changes. While the view
// turns or zooms, a draft stands in.

import { make } from "../../dom.js";
import { distance, snapped } from "../../util.js";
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
    const { view, context } = pen;
    const isSliding = this.#latest && distance(this.#latest.origin, view.origin) > 0;
    const isSteady = this.#follow(view, now);
    this.#forgetChanged(view);
    let budget = !isSteady ? 0 : isSliding ? BUDGET : Infinity;
    const places = this.#placesIn(view);
    const gaps = places.flatMap((place) => {
      const [name, box] = [`${place.column} ${place.row}`, this.#boxOf(view, place)];
      const tile =
        this.#tiles.get(name) ??
        (budget-- > 0 && { ...place, canvas: paintTile(view, box, plotsIn(view, box)) });
      if (!tile) return box;
      this.#tiles.delete(name);
      this.#tiles.set(name, tile);
      if (tile.canvas) context.drawImage(tile.canvas, box.x, box.y, box.width, box.height);
      return [];
    });
    for (const name of this.#tiles.keys()) if (this.#tiles.size > 3 * places.length) this.#tiles.delete(name);
    if (gaps.length) paintDraft(pen, gaps.length < places.length ? gaps : null);
    return isSteady && !gaps.length;
  }

  /**
   * Drops the tiles if they were painted for another view, and says whether this one has come to rest.
   *
   * @type {(view: Projection, now: number) => boolean}
   */
  #follow(view, now) {
    const { board, holes, theme, colours, chequered } = view.scene;
    const page = [darkness.matches, devicePixelRatio];
    const angle = JSON.stringify([
      view.yaw,
      view.pitch,
      view.distance,
      board,
      holes,
      theme,
      colours,
      chequered,
      page,
    ]);
    if (this.#latest && (angle !== this.#angle || view.scale !== this.#latest.scale)) this.#changedAt = now;
    const isSteady = now > this.#changedAt + REST;
    // While the view zooms, the tiles of the last zoom are stretched.
    const isOutgrown = view.scale !== this.#painted?.scale && (isSteady || view.plots !== this.#plots);
    if (angle !== this.#angle || isOutgrown) this.#tiles.clear();
    if (isSteady || !this.#tiles.size) this.#painted = view;
    [this.#latest, this.#angle] = [view, angle];
    return isSteady;
  }

  /** @param {Projection} view */
  #forgetChanged(view) {
    if (view.plots === this.#plots) return;
    const changed = view.plots.all.filter((plot) => !isAlike(plot, this.#plots?.at(plot)));
    for (const [name, tile] of this.#tiles) {
      const box = this.#boxOf(view, tile);
      if (changed.some((plot) => touches(view, plot, box))) this.#tiles.delete(name);
    }
    this.#plots = view.plots;
  }

  /** A tile's width as it is now shown. @param {Projection} view */
  #widthIn({ scale }) {
    return (snapped(WIDTH) * scale) / (this.#painted?.scale ?? scale);
  }

  /** Those that the canvas shows. @param {Projection} view */
  #placesIn(view) {
    const width = this.#widthIn(view);
    /** @type {{ column: number, row: number }[]} */
    const places = [];
    for (let row = Math.floor(-view.origin.y / width); view.origin.y + row * width < view.height; row++)
      for (
        let column = Math.floor(-view.origin.x / width);
        view.origin.x + column * width < view.width;
        column++
      )
        places.push({ column, row });
    return places;
  }

  /** @type {(view: Projection, place: { column: number, row: number }) => Box} */
  #boxOf(view, { column, row }) {
    const width = this.#widthIn(view);
    const [left, top] = [view.origin.x + column * width, view.origin.y + row * width];
    const [x, y] = [snapped(left), snapped(top)];
    return { x, y, width: snapped(left + width) - x, height: snapped(top + width) - y };
  }
}

/** @type {(view: Projection, box: Box) => Plot[]} */
function plotsIn(view, box) {
  const { plots, grid } = view;
  const spots = [box.x, box.x + box.width].flatMap((x) => [box.y, box.y + box.height].map((y) => ({ x, y })));
  const cells = spots.flatMap((spot) =>
    [plots.lowest, plots.highest + 1].map((lift) => view.cellAt(spot, grid.floor, lift)),
  );
  /** @param {"x" | "y"} axis */
  const within = (axis) => {
    const values = cells.map((cell) => cell[axis]);
    const [least, most] = [Math.min(...values) - 2 * REACH, Math.max(...values) + 2 * REACH];
    return (/** @type {Plot} */ plot) => plot[axis] >= least && plot[axis] <= most;
  };
  const [isInColumns, isInRows] = [within("x"), within("y")];
  return plots.all.filter((plot) => isInColumns(plot) && isInRows(plot) && touches(view, plot, box));
}

/** In the gaps between tiles, or everywhere. @type {(pen: Pen, gaps: Box[] | null) => void} */
function paintDraft(pen, gaps) {
  const { view, context } = pen.begin();
  const plots = plotsIn(view, { x: 0, y: 0, width: view.width, height: view.height });
  context.save();
  for (const { x, y, width, height } of gaps ?? []) context.rect(x, y, width, height);
  if (gaps) context.clip();
  paintFloor(pen, gaps ? plots.filter((plot) => gaps.some((gap) => touches(view, plot, gap))) : plots, true);
  context.restore();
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
