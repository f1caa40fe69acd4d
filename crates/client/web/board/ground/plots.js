// The floor of a board cell by cell: its ground, what is built on it, and the heights to draw them at.

import { memoized } from "../../util.js";
import { gridOf } from "../grid.js";

/** @import { Building, Cell, Scene, Terrain } from "wire" */

/** The height of one of the land's levels, in cells: enough to read as a step, too little to hide a cell. */
export const STEP = 0.5;
/** @type {Record<string, number>} How far these looks lie below their height. */
const SUNKEN = { basin: 0.16, water: 0.2 };
/** @type {Record<string, number>} How far above its floor a piece stands on each of these. */
export const ROOFS = { castle: 1.05, tower: 0.75, ruin: 0.3 };

/**
 * Lifts are in cells above the floor's level.
 *
 * @typedef {object} Surface
 * @property {Terrain | undefined} terrain None on a bare board, and where the ground is unseen.
 * @property {number} height In the land's levels. It need not be whole.
 * @property {number} ground The lift of the ground itself.
 * @property {number} base The lift of a building's floor, or else of the ground.
 * @property {number} top The lift at which a piece stands.
 * @property {Building} [building]
 * @property {(Place & { isGolden: boolean })[]} roads From its middle to where each road leaves it.
 * @property {string} sight As in the scene's fog.
 */
/** @typedef {import("../grid.js").Place} Place */
/** @typedef {Cell & Place & Surface} Plot */

/**
 * `?` if `cell` is unseen, `-` if remembered and `.` if in sight.
 *
 * @type {(scene: Scene, cell: Cell) => string}
 */
export function sightOf(scene, { x, y, level }) {
  if (!scene.fog) return ".";
  const { columns, rows, bottom } = gridOf(scene);
  return scene.fog[((level - bottom) * rows + y) * columns + x] ?? "?";
}

export class Plots {
  /** @type {(Plot | undefined)[]} Row by row. */
  #plots = [];
  lowest = 0;
  highest = 0;

  /** @param {Scene} scene */
  constructor(scene) {
    const [grid, { land }] = [gridOf(scene), scene];
    this.columns = grid.columns;
    this.steps = land?.steps || 1;
    this.hasHeights = !!land?.heights.length;
    this.all = grid.cells(grid.floor).map((cell) => {
      const [{ x, y, level }, { east, north }, sight] = [cell, grid.place(cell), sightOf(scene, cell)];
      const index = y * grid.columns + x;
      const terrain = sight === "?" ? undefined : land?.key[land.terrain[index] ?? 0];
      const height = (land?.heights[index] ?? 0) / this.steps;
      const ground = this.hasHeights ? height * STEP - (SUNKEN[terrain?.look ?? ""] ?? 0) : 0;
      /** @type {Plot} */
      const plot = {
        x,
        y,
        level,
        east,
        north,
        terrain,
        height,
        ground,
        base: ground,
        top: ground,
        roads: [],
        sight,
      };
      this.#plots[index] = plot;
      return plot;
    });
    for (const building of land?.buildings ?? []) {
      const plot = this.at(building.at);
      if (!plot) continue;
      const base = typeof building.height === "number" ? (building.height / this.steps) * STEP : plot.ground;
      Object.assign(plot, { building, base, top: base + (ROOFS[building.shape] ?? 0) });
    }
    for (const { cells, golden: isGolden } of land?.roads ?? []) {
      cells.forEach((cell, index) => {
        const ends = [cells[index - 1], cells[index + 1]].flatMap((end) => end ?? []);
        const ways = ends.map(({ x, y }) => grid.place({ x: (x - cell.x) / 2, y: (y - cell.y) / 2 }));
        const stubs = ways.length ? ways : [-0.25, 0.25].map((east) => ({ east, north: 0 }));
        this.at(cell)?.roads.push(...stubs.map((way) => ({ ...way, isGolden })));
      });
    }
    for (const { ground, top } of this.all)
      [this.lowest, this.highest] = [Math.min(this.lowest, ground), Math.max(this.highest, top)];
  }

  /** @param {{ x: number, y: number }} cell */
  at({ x, y }) {
    return x >= 0 && x < this.columns ? this.#plots[y * this.columns + x] : undefined;
  }

  /** The height at which a piece on `plot` stands, as players count it. @param {Plot} plot */
  heightName(plot) {
    const height = plot.building?.height ?? Math.round(plot.height * this.steps);
    const [whole, part] = [Math.floor(Math.abs(height) / this.steps), Math.abs(height) % this.steps];
    const parts = [(whole || !part) && String(whole), part && `${part}/${this.steps}`];
    return (height < 0 ? "−" : "") + parts.filter(Boolean).join(" ");
  }
}

export const plotsOf = memoized((/** @type {Scene} */ scene) => new Plots(scene));

/** Whether two plots are drawn alike. @type {(one: Plot, other: Plot | undefined) => boolean} */
export function isAlike(one, other) {
  /** @param {Plot} plot */
  const works = ({ roads, building }) => (roads.length || building ? JSON.stringify([roads, building]) : "");
  const isLevel = one.ground === other?.ground && one.sight === other.sight;
  return isLevel && one.terrain?.look === other.terrain?.look && works(one) === works(other);
}
