// The cells of a board of squares or hexes: where they lie, which touch, and what they are called.

import { memoized } from "../util.js";
import { keyOf, signed } from "./cells.js";

/** @import { Cell, Scene, Zone } from "wire" */
/** @typedef {{ east: number, north: number }} Place In widths of a cell, from the middle of the first. */
/** @typedef {(Place & { cell: Cell })[]} Loop The corners around a region, which lies to their left. */

/** The distance between rows of hexes. */
const ROW = Math.sqrt(3) / 2;
/** A board with more rows or columns than this is large. */
const SMALL = 13;

// Corners run anticlockwise. The neighbour at each index lies between that corner and the next.
const SQUARE = {
  corners: [-1, 1, 1, -1].map((east, index) => ({ east: east / 2, north: index < 2 ? -0.5 : 0.5 })),
  sides: [0, 1, 0, -1].map((x, index) => ({ x, y: [-1, 0, 1, 0][index] ?? 0 })),
};
const HEX = {
  corners: [0, 1, 2, 3, 4, 5].map((index) => ({
    east: Math.sin((index * Math.PI) / 3) / (2 * ROW),
    north: -Math.cos((index * Math.PI) / 3) / (2 * ROW),
  })),
  sides: [0, 1, 1, 0, -1, -1].map((x, index) => ({ x, y: [1, 0, -1, -1, 0, 1][index] ?? 0 })),
};

/** @type {(x: number) => string} */
const letters = (x) => (x < 0 ? "" : letters(Math.floor(x / 26) - 1) + String.fromCharCode(97 + (x % 26)));

export class Grid {
  /** @param {Scene} scene */
  constructor({ board, holes = [], naming, land, fog, solid }) {
    this.isHex = board.shape === "hex";
    this.radius = board.shape === "hex" ? board.radius : 0;
    this.columns = board.shape === "hex" ? 2 * board.radius + 1 : board.columns;
    this.rows = board.shape === "hex" ? this.columns : board.rows;
    this.bottom = board.bottom;
    this.top = board.top;
    /** Lowest first. */
    this.levels = Array.from({ length: board.top - board.bottom + 1 }, (_, index) => board.bottom + index);
    /** The level that land lies on. */
    this.floor = Math.min(Math.max(0, board.bottom), board.top);
    /** Of a large board only the floor is drawn, and pieces on other levels stand off that. */
    this.isLarge = !solid && Math.max(this.columns, this.rows) > SMALL;
    /** Whether there is nothing to see but the pieces. */
    this.isSparse = this.isLarge && !land && !fog;
    /** Whether it stands on solid ground, with any other levels as the air above that. */
    this.isGrounded = board.bottom === 0 && !solid;
    /** Whether each level is a board of its own. */
    this.isSolid = !!solid;
    this.corners = (this.isHex ? HEX : SQUARE).corners;
    this.sides = (this.isHex ? HEX : SQUARE).sides;
    this.naming = naming;
    this.holes = new Set(holes.map(keyOf));
    this.middle = this.place({ x: (this.columns - 1) / 2, y: (this.rows - 1) / 2 });
    /** From south to north. */
    this.depth = this.isHex ? this.rows * ROW + 0.3 : this.rows;
  }

  /** @type {(cell: { x: number, y: number }) => Place} */
  place({ x, y }) {
    return this.isHex ? { east: x + y / 2, north: -y * ROW } : { east: x, north: y };
  }

  /** The cell that holds a place, on the board or not. @type {(place: Place, level: number) => Cell} */
  cellAt({ east, north }, level) {
    if (!this.isHex) return { x: Math.round(east), y: Math.round(north), level };
    const [exactY, exactX] = [-north / ROW, east + north / ROW / 2];
    const [x, y, sum] = [Math.round(exactX), Math.round(exactY), Math.round(exactX + exactY)];
    const [offX, offY, offSum] = [
      Math.abs(x - exactX),
      Math.abs(y - exactY),
      Math.abs(sum - exactX - exactY),
    ];
    if (offX > offY && offX > offSum) return { x: sum - y, y, level };
    return { x, y: offY > offSum ? sum - x : y, level };
  }

  /** @param {Cell} cell */
  has(cell) {
    const { x, y, level } = cell;
    const isInBox = x >= 0 && y >= 0 && x < this.columns && y < this.rows;
    const isInRim = !this.isHex || Math.abs(x + y - 2 * this.radius) <= this.radius;
    return isInBox && isInRim && level >= this.bottom && level <= this.top && !this.holes.has(keyOf(cell));
  }

  /** The cells of a level, or those at most `range` columns and rows from `centre`. @param {number} level */
  cells(level, centre = { x: 0, y: 0 }, range = Infinity) {
    /** @type {Cell[]} */
    const cells = [];
    for (let y = Math.max(0, centre.y - range); y <= Math.min(this.rows - 1, centre.y + range); y++)
      for (let x = Math.max(0, centre.x - range); x <= Math.min(this.columns - 1, centre.x + range); x++)
        if (this.has({ x, y, level })) cells.push({ x, y, level });
    return cells;
  }

  /** Within a level. @type {(from: Cell, to: Cell) => number} */
  steps(from, to) {
    const [across, down] = [to.x - from.x, to.y - from.y];
    return Math.max(Math.abs(across), Math.abs(down), this.isHex ? Math.abs(across + down) : 0);
  }

  /** @type {(from: Cell, to: Cell) => number} */
  range(from, to) {
    return Math.round(Math.hypot(this.steps(from, to), to.level - from.level));
  }

  /** In degrees clockwise from the north. @type {(from: Cell, to: Cell) => number} */
  bearing(from, to) {
    const { east, north } = this.place({ x: to.x - from.x, y: to.y - from.y });
    return (Math.round((Math.atan2(east, north) * 180) / Math.PI) + 360) % 360;
  }

  /** Its cells on the level of its centre. @param {Zone} zone */
  zone({ centre, range, arc }) {
    return this.cells(centre.level, centre, range).filter((cell) => {
      const steps = this.steps(centre, cell);
      return (
        steps <= range && (!arc || (steps && (this.bearing(centre, cell) - arc[0] + 720) % 360 <= arc[1]))
      );
    });
  }

  /** The corners of the whole board, `margin` out from its cells. @returns {Place[]} */
  rim(margin = 0) {
    const [wide, deep] = [this.columns + 2 * margin, this.rows + 2 * margin];
    const reach = (this.radius + 0.67 + margin / ROW) * 2 * ROW;
    return this.corners.map(({ east, north }) => ({
      east: this.middle.east + (this.isHex ? -north * reach : east * wide),
      north: this.middle.north + (this.isHex ? east * reach : north * deep),
    }));
  }

  /** The outlines of a region of one level. @type {(cells: Cell[]) => Loop[]} */
  loops(cells) {
    const [count, offsets] = [this.sides.length, this.sides.map(keyOf)];
    const [region, traced] = [new Map(cells.map((cell) => [cell.y * 4096 + cell.x, cell])), new Set()];
    /** @type {Loop[]} */
    const loops = [];
    for (const start of region.keys()) {
      for (let first = 0; first < count; first++) {
        if (region.has(start + (offsets[first] ?? 0)) || traced.has(start * 8 + first)) continue;
        const loop = [];
        for (let [key, side] = [start, first]; !traced.has(key * 8 + side); ) {
          traced.add(key * 8 + side);
          const [cell, corner] = [region.get(key), this.corners[side]];
          if (!cell || !corner) break;
          const { east, north } = this.place(cell);
          loop.push({ east: east + corner.east, north: north + corner.north, cell });
          // Go round the next corner, through the region's cells, to the next side that is open.
          side = (side + 1) % count;
          for (; region.has(key + (offsets[side] ?? 0)); side = (side + count / 2 + 1) % count)
            key += offsets[side] ?? 0;
        }
        loops.push(loop);
      }
    }
    return loops;
  }

  /** @param {number} x */
  columnName(x) {
    return this.naming?.columns[x] ?? (this.isHex && !this.naming ? String(x - this.radius) : letters(x));
  }

  /** @param {number} y */
  rowName(y) {
    return this.naming?.rows[y] ?? String(this.isHex && !this.naming ? y - this.radius : y + 1);
  }

  /** @param {Cell} cell */
  name({ x, y, level }) {
    const [column, row] = [this.columnName(x), this.rowName(y)];
    if (!this.naming)
      return this.isHex ? `${column},${row},${signed(level)}` : column + row + (level ? `^${level}` : "");
    /** @type {Record<string, string>} */
    const parts = { column, row, level: this.naming.levels[level - this.bottom] ?? String(level) };
    return this.naming.pattern.replace(/\{(column|row|level)\}/g, (_, part) => parts[part] ?? "");
  }
}

export const gridOf = memoized((/** @type {Scene} */ scene) => new Grid(scene));
