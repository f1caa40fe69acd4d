// From the board to the canvas and back. The flat view is the same one, looking straight down.

import { clamp, snapped } from "../util.js";
import { gridOf } from "./grid.js";
import { plotsOf } from "./ground/plots.js";
import { flatTiers, solidTiers, stackedTiers } from "./tiers.js";

/** @import { Cell, Scene } from "wire" */
/** @import { Camera } from "./camera.js" */
/** @import { Place } from "./grid.js" */
/** @typedef {{ x: number, y: number }} Spot A place on the canvas. */
/** @typedef {Spot & { size: number, depth: number }} Point `size` is a cell's width there. */

const DEGREE = Math.PI / 180;
/** How far a drag of one pixel turns the board, and tilts it. */
export const [TURN, TILT] = [0.4 * DEGREE, 0.3 * DEGREE];
export const [LOWEST_PITCH, HIGHEST_PITCH] = [16 * DEGREE, 88 * DEGREE];

/** Sliding and zooming only shift and scale its picture, so that what is painted of the ground can be kept. */
export class Projection {
  /**
   * @param {Scene} scene
   * @param {Camera} camera
   * @param {number} width
   * @param {number} height
   */
  constructor(scene, { isFlat, isFlipped, turned, tilted, shot }, width, height) {
    const [grid, plots] = [gridOf(scene), plotsOf(scene)];
    const isTiered = !grid.isLarge && grid.levels.length > 1;
    this.scene = scene;
    this.grid = grid;
    this.plots = plots;
    this.width = width;
    this.height = height;
    this.isFlat = isFlat;
    /** Whether levels that are not the floor lie over it, with no cells of their own drawn. */
    this.isLayered = grid.isLarge && grid.levels.length > 1;
    const degrees = isTiered
      ? grid.isSolid
        ? 58
        : grid.isGrounded
          ? 36
          : 30
      : plots.hasHeights
        ? 46
        : this.isLayered
          ? 42
          : 52;
    this.openingPitch = degrees * DEGREE;
    this.pitch = isFlat ? Math.PI / 2 : clamp(this.openingPitch + tilted, LOWEST_PITCH, HIGHEST_PITCH);
    // A little off the axis, so that a column's levels do not hide one another.
    const skew = (grid.isLarge && !plots.hasHeights) || (grid.isSolid && isTiered) ? 0 : -5 * DEGREE;
    this.yaw = (isFlat ? 0 : turned + skew) + (isFlipped ? Math.PI : 0);
    this.sinYaw = Math.sin(this.yaw);
    this.cosYaw = Math.cos(this.yaw);
    this.sin = Math.sin(this.pitch);
    this.cos = isFlat ? 0 : Math.cos(this.pitch);

    /** Where each level lies, lowest first. */
    this.tiers = !isTiered
      ? grid.levels.map((level) => ({ right: 0, down: 0, z: level - grid.floor }))
      : isFlat
        ? flatTiers(grid, this)
        : grid.isSolid
          ? solidTiers(grid, this, this)
          : stackedTiers(grid, this.openingPitch);

    // Hills are seen from close by, so that the player's own end is large.
    const extent = Math.max(16, grid.columns, grid.rows, this.tiers.at(-1)?.z ?? 0);
    const remoteness = isTiered ? 9 : plots.hasHeights ? 1.45 : grid.isSparse ? 3 : 2;
    this.distance = extent * remoteness;
    this.scale = shot.scale;
    /** Where the middle of the floor is. */
    this.origin = {
      x: snapped(width / 2 - shot.x * shot.scale),
      y: snapped(height / 2 - shot.y * shot.scale),
    };
  }

  /** @type {(east: number, north: number, level: number, lift?: number) => Point} */
  point(east, north, level, lift = 0) {
    const tier = this.#tier(level);
    const [x, y, z] = [
      east - this.grid.middle.east,
      north - this.grid.middle.north,
      this.isFlat ? 0 : tier.z + lift,
    ];
    const [right, away] = [x * this.cosYaw - y * this.sinYaw, x * this.sinYaw + y * this.cosYaw];
    const size = (this.scale * this.distance) / (this.distance + away * this.cos - z * this.sin);
    return {
      x: this.origin.x + right * size + tier.right * this.scale,
      y: this.origin.y - (away * this.sin + z * this.cos) * size + tier.down * this.scale,
      size,
      depth: away,
    };
  }

  /** The middle of a cell where a piece would stand, or a place near that. @param {Cell} cell */
  at(cell, east = 0, north = 0, lift = 0) {
    const place = this.grid.place(cell);
    return this.point(place.east + east, place.north + north, cell.level, this.liftOf(cell) + lift);
  }

  /** @param {Cell} cell */
  liftOf(cell) {
    return (cell.level === this.grid.floor && this.plots.at(cell)?.top) || 0;
  }

  /** What is drawn at a spot, on a plane. @type {(spot: Spot, level: number, lift?: number) => Place} */
  placeAt({ x, y }, level, lift = 0) {
    const { sin, cos, distance } = this;
    const tier = this.#tier(level);
    const z = this.isFlat ? 0 : tier.z + lift;
    const [across, up] = [
      (x - this.origin.x) / this.scale - tier.right,
      (this.origin.y - y) / this.scale + tier.down,
    ];
    // Above the horizon is taken for very far.
    const away = (up * (distance - z * sin) - distance * z * cos) / Math.max(1e-3, distance * sin - up * cos);
    const right = (across * (distance + away * cos - z * sin)) / distance;
    return {
      east: this.grid.middle.east + right * this.cosYaw + away * this.sinYaw,
      north: this.grid.middle.north + away * this.cosYaw - right * this.sinYaw,
    };
  }

  /** @type {(spot: Spot, level: number, lift?: number) => Cell} It may be off the board. */
  cellAt(spot, level, lift) {
    return this.grid.cellAt(this.placeAt(spot, level, lift), level);
  }

  /**
   * The cell of the floor that is in sight at a spot, with hills and buildings in the way.
   *
   * @param {Spot} spot
   */
  floorAt(spot) {
    const { plots, grid } = this;
    for (let lift = this.isFlat ? plots.lowest : plots.highest; lift > plots.lowest - 0.06; lift -= 0.05) {
      const cell = this.cellAt(spot, grid.floor, Math.max(lift, plots.lowest));
      if ((plots.at(cell)?.top ?? -Infinity) >= lift - 0.001) return cell;
    }
    return null;
  }

  /** @type {(spot: Spot, margin?: number) => boolean} A negative margin reaches past the canvas. */
  shows({ x, y }, margin = 0) {
    return x >= margin && y >= margin && x <= this.width - margin && y <= this.height - margin;
  }

  /** @param {number} level */
  #tier(level) {
    return this.tiers[level - this.grid.bottom] ?? { right: 0, down: 0, z: level - this.grid.floor };
  }
}
