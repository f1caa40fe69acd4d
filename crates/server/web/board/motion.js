// Pieces on their way: gliding, arriving and leaving.

import { clamp, isSame } from "./cells.js";

/** @import { Cell, Effect, Scene, Token } from "../types.js" */

/**
 * A piece as it is at one instant: `share` of the way from `from` to its own cell.
 *
 * @typedef {{ token: Token, from: Cell, share: number, opacity: number, scale: number }} Pose
 */

const GLIDE = 260;
/** However much has happened, it is shown within about this time. */
const LONGEST = 1400;

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Motion {
  /** @type {{ at: Cell, from: Cell | null, start: number }[]} */
  #arrivals = [];
  /** @type {{ token: Token, start: number }[]} */
  #departures = [];
  /** When all is still again, by `performance.now()`. */
  end = 0;

  /**
   * @param {Scene} before
   * @param {Effect[][]} events Played one after another.
   */
  add(before, events) {
    const now = performance.now();
    if (now > this.end) [this.#arrivals, this.#departures] = [[], []];
    const shown = stillness.matches ? [] : events.filter((effects) => effects.length);
    shown.forEach((effects, index) => {
      const start = now + index * Math.min(GLIDE, LONGEST / shown.length);
      for (const effect of effects) this.#follow(before, effect, start);
      this.end = start + GLIDE;
    });
  }

  /**
   * @param {Scene} before
   * @param {Effect} effect
   * @param {number} start
   */
  #follow(before, effect, start) {
    const left = effect.kind === "move" ? effect.from : effect.at;
    // A piece that moves twice makes one glide, from where it was last seen.
    const earlier = this.#arrivals.find(
      ({ at, start }) => isSame(at, left) && start + GLIDE > performance.now(),
    );
    this.#arrivals = this.#arrivals.filter((arrival) => arrival !== earlier);
    if (effect.kind === "move") {
      this.#arrivals.unshift({ at: effect.to, from: earlier?.from ?? left, start });
    } else if (effect.kind === "place") {
      this.#arrivals.unshift({ at: left, from: null, start });
    } else {
      const token = before.tokens.find(({ at }) => isSame(at, left) || isSame(at, earlier?.from));
      if (token) this.#departures.push({ token, start });
    }
  }

  /**
   * @param {Scene} scene
   * @param {number} now
   * @returns {Pose[]}
   */
  poses(scene, now) {
    /** @param {number} start */
    const progress = (start) => 1 - (1 - clamp((now - start) / GLIDE, 0, 1)) ** 3;
    /** @param {Token} token */
    const still = (token) => ({ token, from: token.at, share: 1, opacity: 1, scale: 1 });
    if (now >= this.end) return scene.tokens.map(still);

    const leaving = this.#departures.map(({ token, start }) => ({
      ...still(token),
      opacity: 1 - progress(start) ** 3,
    }));
    const present = scene.tokens.map((token) => {
      const arrival = this.#arrivals.find(({ at }) => isSame(at, token.at));
      if (!arrival) return still(token);
      const share = progress(arrival.start);
      return arrival.from
        ? { ...still(token), from: arrival.from, share }
        : { ...still(token), opacity: share, scale: 1.6 - 0.6 * share };
    });
    return [...leaving, ...present];
  }
}
