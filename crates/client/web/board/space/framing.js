// Which part of open space fills the canvas: all that is in play, or what a picked piece can reach.

import { hexesBetween } from "./hexes.js";
import { boxAround } from "./lens.js";

/** @import { Cell, Scene } from "../../types.js" */
/** @import { Attention } from "../paint.js" */
/** @import { Box } from "./lens.js" */

/** Hexes that are this wide, in pixels, are picked with ease, so the view need not close in. */
const ROOMY = 34;
/** An objective that is more hexes than this from everything is left out of view. */
const NEAR = 12;

export class Framing {
  /** @type {Box | null} */
  #box = null;
  /** @type {Cell[]} All that the action under way has offered. The view widens for it, but never narrows. */
  #offered = [];
  /** @type {string | null} */
  #subject = null;

  /** @param {Scene} scene */
  box(scene) {
    this.#box ??= whole(scene);
    return this.#box;
  }

  /**
   * Moves the frame some of the way to where it belongs.
   *
   * @param {Scene} scene
   * @param {Attention} attention
   * @param {(box: Box) => number} hexWidth How wide a hex would be with a box framed.
   * @param {number} share
   * @returns {boolean} Whether it has arrived.
   */
  advance(scene, { picked, offered, subject }, hexWidth, share) {
    if (subject !== this.#subject) [this.#offered, this.#subject] = [[], subject];
    if (picked.length && offered.length)
      this.#offered = [...new Set([...this.#offered, ...picked, ...offered])];
    const all = whole(scene);
    const close = boxAround(this.#offered, 1.5);
    const isCloser = this.#offered.length > 0 && hexWidth(all) < Math.min(ROOMY, hexWidth(close));
    const goal = isCloser ? close : this.#offered.length ? union(all, close) : all;

    const box = this.box(scene);
    const sides = /** @type {(keyof Box)[]} */ (Object.keys(goal));
    const hasArrived = sides.every((side) => Math.abs(goal[side] - box[side]) * (1 - share) < 0.02);
    for (const side of sides) box[side] += (goal[side] - box[side]) * (hasArrived ? 1 : share);
    return hasArrived;
  }
}

/** @param {Scene} scene */
function whole({ tokens, zones = [] }) {
  const standing = zones.filter(({ of }) => !of).map(({ centre }) => centre);
  const near = standing.filter((centre) => tokens.some(({ at }) => hexesBetween(at, centre) <= NEAR));
  return boxAround([...tokens.map(({ at }) => at), ...near], 3);
}

/**
 * @param {Box} one
 * @param {Box} other
 * @returns {Box}
 */
function union(one, other) {
  const [least, most] = [Math.min, Math.max];
  return {
    west: least(one.west, other.west),
    east: most(one.east, other.east),
    south: least(one.south, other.south),
    north: most(one.north, other.north),
    low: least(one.low, other.low),
    high: most(one.high, other.high),
  };
}
