// What the player is doing with the board.

import { least } from "../util.js";
import { cellsOf } from "./cells.js";

/** @import { Cell, Step, Token } from "wire" */
/** @import { Projection } from "./projection.js" */

/**
 * What is under the pointer: a cell, and the piece if that is what is drawn there. Where cells on offer
 * overlap, `cell` is the nearest and `rivals` are the others.
 *
 * @typedef {{ cell: Cell, token?: Token, rivals?: Cell[] }} Target
 */

export class Selection {
  /** @type {Step[]} The picks so far. */
  path = [];
  /** @type {Step[]} The steps that may come next. They are marked only once something is picked. */
  choices = [];
  /** @type {Step[]} Those that may begin an action. */
  openings = [];
  /** @type {Step | null} One that is shown with its route, but not yet taken. */
  plan = null;
  /** @type {Cell[]} */
  hint = [];
  /** @type {{ cells: Cell[], weight: number }[]} The computer's moves, weighted from 0 to 1. One cell is ringed. */
  arrows = [];
  /** @type {Cell[]} Where the viewer has lost something. */
  losses = [];
  /** Whether the scene's optional marks are shown. */
  extras = false;
  /** @type {Target | null} What the pointer or the keyboard's cursor is on. */
  aim = null;
  isCursor = false;
  /** @type {Cell | null} The cell in the close-up. */
  inspected = null;
  /** @type {number | null} The level that the player has asked for. */
  level = null;
  /** @type {Cell | null} Where the ruler is pinned. */
  anchor = null;
  /** @type {[Cell, Cell] | null} The ends of what is being measured. */
  measured = null;
  /** @type {{ token: Token, x: number, y: number } | null} A piece that is being dragged. */
  carried = null;
  /** How counters in the air and on the surface share a cell of the flat view. */
  display = "split";

  /** The word of the first pick, which is the tag of a piece that has one. */
  get subject() {
    return this.path[0]?.word;
  }

  /** The cells that are marked as on offer. */
  get offered() {
    return this.path.length ? cellsOf(this.choices) : [];
  }
}

/**
 * The level that the pointer picks on, where several overlap.
 *
 * @type {(view: Projection, selection: Selection) => number}
 */
export function workingLevel({ grid }, { level, path, anchor, choices }) {
  const usual = cellsOf(path).at(-1)?.level ?? anchor?.level ?? grid.floor;
  const places = path.length ? cellsOf(choices.filter(({ cue }) => !cue)) : [];
  return level ?? least(places, (cell) => Math.abs(cell.level - usual))?.level ?? usual;
}

/**
 * The levels of a small board to show, if the player has asked for one: that, and those of the picks and offers.
 *
 * @type {(view: Projection, selection: Selection) => Set<number>}
 */
export function litLevels({ grid }, { path, offered, level }) {
  if (level === null || grid.isLarge) return new Set();
  // Solid levels lie far apart, so with those of the offers there would be no zoom.
  if (grid.isSolid) return new Set([level]);
  return new Set([level, ...[...cellsOf(path), ...offered].map((cell) => cell.level)]);
}
