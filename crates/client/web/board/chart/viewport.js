// Which part of a chart fills the canvas. Places on the chart are in cells, with y up the rows.

import { clamp } from "../cells.js";

/** @import { Cell, Grid } from "../../types.js" */
/** @typedef {{ x: number, y: number }} Place */

/** Widths of a cell, in pixels. */
const [COMFORTABLE, ROOMY, LARGEST] = [44, 64, 112];

export class Viewport {
  /** The place in the middle. */
  x = 0;
  y = 0;
  /** The width of a cell, in pixels. */
  size = COMFORTABLE;
  width = 1;
  height = 1;
  columns = 1;
  rows = 1;
  /** @type {Place | null} Where the middle is gliding to. */
  #goal = null;

  /**
   * @param {Grid} grid
   * @param {number} width
   * @param {number} height
   */
  measure({ columns, rows }, width, height) {
    Object.assign(this, { columns, rows, width: width || 1, height: height || 1 });
    Object.assign(this, this.#tethered(this));
  }

  /** Shows the whole chart. */
  fit() {
    Object.assign(this, { x: this.columns / 2, y: this.rows / 2, size: this.#fitting });
  }

  /** @param {Cell} cell */
  openOn({ x, y }) {
    this.size = clamp(Math.floor(this.#fitting * 0.92), COMFORTABLE, ROOMY);
    const isWhole = this.size <= this.#fitting;
    this.centre(isWhole ? { x: this.columns / 2, y: this.rows / 2 } : { x: x + 0.5, y: y + 0.5 });
  }

  /** @param {Place} place */
  centre(place) {
    Object.assign(this, this.#tethered(place));
    this.#goal = null;
  }

  /**
   * Glides to `cell`, unless it is well in sight with its neighbours.
   *
   * @param {Cell} cell
   */
  reveal({ x, y }) {
    const from = this.#goal ?? this;
    /** @type {(at: number, middle: number, pixels: number, cells: number) => boolean} */
    const isOut = (at, middle, pixels, cells) => {
      const half = pixels / 2 / this.size;
      // On a phone, a long list of buttons covers nearly three rows.
      const room = Math.min(3, half / 2);
      return Math.max(0, at - room) < middle - half || Math.min(cells, at + 1 + room) > middle + half;
    };
    if (isOut(x, from.x, this.width, this.columns) || isOut(y, from.y, this.height, this.rows))
      this.#goal = this.#tethered({ x: x + 0.5, y: y + 0.5 });
  }

  /**
   * Glides some of the way.
   *
   * @param {number} share
   * @returns {boolean} Whether it has arrived.
   */
  advance(share) {
    if (!this.#goal) return true;
    const goal = this.#tethered(this.#goal);
    this.x += (goal.x - this.x) * share;
    this.y += (goal.y - this.y) * share;
    if (Math.hypot(goal.x - this.x, goal.y - this.y) * this.size < 1) this.centre(goal);
    return !this.#goal;
  }

  /**
   * @param {number} across In pixels.
   * @param {number} down
   */
  slide(across, down) {
    this.centre({ x: this.x - across / this.size, y: this.y + down / this.size });
  }

  /**
   * Zooms about a point, which is measured from the middle of the canvas.
   *
   * @param {number} factor
   */
  magnify(factor, x = 0, y = 0) {
    const before = this.size;
    this.size = clamp(before * factor, Math.min(this.#fitting * 0.92, COMFORTABLE), LARGEST);
    const shift = 1 / before - 1 / this.size;
    this.centre({ x: this.x + x * shift, y: this.y - y * shift });
  }

  /**
   * Where a place is on the canvas.
   *
   * @param {number} x
   * @param {number} y
   */
  point(x, y) {
    return { x: this.width / 2 + (x - this.x) * this.size, y: this.height / 2 - (y - this.y) * this.size };
  }

  /** @param {Place} cell */
  middleOf({ x, y }) {
    return { ...this.point(x + 0.5, y + 0.5), size: this.size };
  }

  /**
   * The place at a point of the canvas.
   *
   * @param {number} x
   * @param {number} y
   */
  place(x, y) {
    return { x: this.x + (x - this.width / 2) / this.size, y: this.y - (y - this.height / 2) / this.size };
  }

  /** The outermost cells in sight. */
  get bounds() {
    const [first, last] = [this.place(0, this.height), this.place(this.width, 0)];
    return {
      west: Math.max(0, Math.floor(first.x)),
      south: Math.max(0, Math.floor(first.y)),
      east: Math.min(this.columns - 1, Math.floor(last.x)),
      north: Math.min(this.rows - 1, Math.floor(last.y)),
    };
  }

  get #fitting() {
    return Math.min(this.width / this.columns, this.height / this.rows);
  }

  /**
   * An edge may come in far enough to clear what floats over the corners.
   *
   * @param {Place} place
   */
  #tethered({ x, y }) {
    /** @type {(at: number, pixels: number, cells: number) => number} */
    const held = (at, pixels, cells) => {
      const inset = Math.min(cells / 2, Math.max(0.28 * pixels, pixels / 2 - 180) / this.size);
      return clamp(at, inset, cells - inset);
    };
    return { x: held(x, this.width, this.columns), y: held(y, this.height, this.rows) };
  }
}
