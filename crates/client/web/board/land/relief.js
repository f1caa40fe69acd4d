// A scene's landscape, as heights to draw at and things to look up by cell.

/** @import { Building, Cell, Land, Scene, Terrain } from "../../types.js" */

/** The height of a level, in cells: enough to read as a step, and too little to hide the cell behind. */
const LEVEL = 0.5;
/** @type {Record<string, number>} How far these looks lie below their height. */
const SUNKEN = { basin: 0.16, water: 0.2 };
/** @type {Record<string, number>} How far above its floor a piece stands on each of these. */
export const ROOFS = { castle: 1.05, tower: 0.75, ruin: 0.3 };

/**
 * One cell of the land. Its lifts are in cells above the main level.
 *
 * @typedef {object} Plot
 * @property {number} x
 * @property {number} y
 * @property {Terrain} terrain
 * @property {number} level It need not be whole.
 * @property {number} ground The lift of the ground itself.
 * @property {number} floor The lift of a building's floor, or else of the ground.
 * @property {number} perch The lift at which a piece stands.
 * @property {Building | undefined} building
 * @property {{ across: number, up: number, isGolden: boolean }[]} roads The ways in which roads leave it.
 */

export class Relief {
  /** @type {Plot[]} */
  plots;

  /**
   * @param {Land} land
   * @param {number} rows
   */
  constructor(land, rows) {
    const { columns, key, steps } = land;
    this.columns = columns;
    this.steps = steps || 1;
    /** Two reliefs with the same signature look the same. */
    this.signature = JSON.stringify(land);
    const buildings = new Map(
      land.buildings.map((building) => [building.at.y * columns + building.at.x, building]),
    );
    this.plots = Array.from({ length: columns * rows }, (_, index) => {
      const terrain = key[land.terrain[index] ?? 0] ?? { name: "", look: "grass" };
      const [building, level] = [buildings.get(index), (land.heights[index] ?? 0) / this.steps];
      const ground = level * LEVEL - (SUNKEN[terrain.look] ?? 0);
      const floor = building?.height === undefined ? ground : (building.height / this.steps) * LEVEL;
      const [x, y, perch] = [
        index % columns,
        Math.floor(index / columns),
        floor + (ROOFS[building?.shape ?? ""] ?? 0),
      ];
      return { x, y, terrain, level, ground, floor, perch, building, roads: [] };
    });
    for (const { cells, golden } of land.roads) {
      cells.forEach((cell, index) => {
        const ends = [cells[index - 1], cells[index + 1]].flatMap((end) => end ?? []);
        this.at(cell)?.roads.push(
          ...ends.map(({ x, y }) => ({ across: x - cell.x, up: y - cell.y, isGolden: golden })),
        );
      });
    }
    this.lowest = this.plots.reduce((least, { ground }) => Math.min(least, ground), 0);
    this.highest = this.plots.reduce((most, { perch }) => Math.max(most, perch), 0);
  }

  /** @param {{ x: number, y: number }} cell */
  at({ x, y }) {
    return x >= 0 && x < this.columns && y >= 0 ? this.plots[y * this.columns + x] : undefined;
  }

  /**
   * The level on which a piece on `cell` stands, as players count it.
   *
   * @param {Cell} cell
   */
  levelName(cell) {
    const plot = this.at(cell);
    const height = plot?.building?.height ?? Math.round((plot?.level ?? 0) * this.steps);
    const [whole, part] = [Math.floor(Math.abs(height) / this.steps), Math.abs(height) % this.steps];
    const parts = [(whole || !part) && String(whole), part && `${part}/${this.steps}`];
    return (height < 0 ? "−" : "") + parts.filter(Boolean).join(" ");
  }
}

/** @type {WeakMap<Land, Relief>} */
const reliefs = new WeakMap();

/** @param {Scene} scene */
export function reliefOf({ land, board }) {
  if (!land) return null;
  const relief = reliefs.get(land) ?? new Relief(land, board.rows);
  reliefs.set(land, relief);
  return relief;
}
