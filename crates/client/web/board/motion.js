// Pieces on their way: gliding, arriving and leaving, one line of the log after another.

import { clamp, isSame } from "./cells.js";

/** @import { Cell, Effect, Scene, Token } from "../types.js" */

/**
 * A piece as it is at one instant: `share` of the way from `from` to its own cell.
 *
 * @typedef {{ token: Token, from: Cell, share: number, opacity: number, scale: number }} Pose
 */

/** @typedef {{ from: Cell, to: Cell, start: number }} Leg */

/**
 * One piece's story. It has no `first` if it was not in the scene before, and no `last` if it is gone.
 *
 * @typedef {{ at: Cell, legs: Leg[], first?: Token, last?: Token, born?: number, gone?: number }} Track
 */

const GLIDE = 260;
/** In a long turn, the time from one line to the next, and the longer one that a capture gets. */
const [BRISK, GRAVE] = [130, 520];
/** However much has happened, it is shown within about this time. */
const LONGEST = 10_000;

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Motion {
  /** @type {Track[]} */
  #tracks = [];
  /** @type {Leg[]} */
  #shots = [];
  /** @type {{ at: Cell, start: number }[]} */
  #bursts = [];
  /** When all is still again, by `performance.now()`. */
  end = 0;
  /** Whether it is a whole turn that is being shown. */
  isLong = false;

  /**
   * Cuts short whatever is still moving.
   *
   * @param {Scene} before
   * @param {Effect[][]} events Played one after another.
   * @param {Scene} after
   */
  start(before, events, after) {
    const shown = stillness.matches ? [] : events.filter((effects) => effects.length);
    this.isLong = shown.length > 2;
    const lengths = shown.map((effects) => (!this.isLong ? GLIDE : effects.length > 1 ? GRAVE : BRISK));
    const pace = Math.min(1, LONGEST / lengths.reduce((sum, length) => sum + length, 1));
    [this.#tracks, this.#shots, this.end] = [
      before.tokens.map((first) => ({ at: first.at, legs: [], first })),
      [],
      0,
    ];
    this.#bursts = [];
    let start = performance.now();
    shown.forEach((effects, index) => {
      for (const effect of effects) this.end = Math.max(this.end, this.#follow(effect, start, after) + GLIDE);
      start += pace * (lengths[index] ?? 0);
    });
    for (const last of after.tokens) {
      const here = this.#tracks.filter((track) => !track.last && !track.gone && isSame(track.at, last.at));
      const track = here.findLast(({ first }) => first?.tag === last.tag) ?? here.at(-1);
      if (track) track.last = last;
      else this.#tracks.push({ at: last.at, legs: [], last });
    }
  }

  stop() {
    this.end = 0;
  }

  /**
   * @param {Effect} effect
   * @param {number} start
   * @param {Scene} after Where pieces with tags end, which tells the ones on a cell apart.
   * @returns {number} When it is shown.
   */
  #follow(effect, start, after) {
    const cell = "at" in effect ? effect.at : effect.from;
    /** @param {Track} track */
    const arrival = (track) => track.legs.at(-1)?.start ?? 0;
    /** @type {(track: Track, end: Cell) => boolean} */
    const endsAt = ({ first }, end) =>
      after.tokens.some(({ tag, at }) => tag && tag === first?.tag && isSame(at, end));
    const here = this.#tracks
      .filter((track) => !track.gone && isSame(track.at, cell) && !endsAt(track, cell))
      .sort((one, other) => arrival(one) - arrival(other));
    if (effect.kind === "shot") {
      this.#shots.push({ from: effect.from, to: effect.to, start });
    } else if (effect.kind === "burst") {
      this.#bursts.push({ at: cell, start: start + GLIDE / 2 });
      return start + 1.5 * GLIDE;
    } else if (effect.kind === "place") {
      this.#tracks.push({ at: cell, legs: [], born: start });
    } else if (effect.kind === "remove" && here[0]) {
      here[0].gone = start;
    } else if (effect.kind === "move") {
      // Of two on a cell, the one who has just come there bounces on.
      const track = here.find((track) => endsAt(track, effect.to)) ?? here.at(-1) ?? { at: cell, legs: [] };
      if (!here.length) this.#tracks.push(track);
      const leg = { from: cell, to: effect.to, start: Math.max(start, arrival(track) + GLIDE) };
      track.legs.push(leg);
      track.at = effect.to;
      return leg.start;
    }
    return start;
  }

  /**
   * @param {Scene} scene
   * @param {number} now
   * @returns {Pose[]}
   */
  poses(scene, now) {
    /** @param {Token} token */
    const still = (token) => ({ token, from: token.at, share: 1, opacity: 1, scale: 1 });
    if (now >= this.end) return scene.tokens.map(still);
    return this.#tracks.flatMap(({ legs, first, last, born, gone }) => {
      const leg = legs.findLast(({ start }) => start <= now) ?? legs[0];
      const share = leg ? progress(leg.start, now) : 1;
      const token = (leg === legs.at(-1) && leg && share === 1 ? last : first) ?? last ?? first;
      if (!token || (!last && !gone)) return [];
      const pose = leg ? { ...still({ ...token, at: leg.to }), from: leg.from, share } : still(token);
      if (gone) return { ...pose, opacity: 1 - progress(gone, now) ** 3 };
      return born ? { ...pose, opacity: progress(born, now), scale: 1.6 - 0.6 * progress(born, now) } : pose;
    });
  }

  /**
   * The explosions that are under way, each with its age from 0 to 1.
   *
   * @param {number} now
   */
  bursts(now) {
    const aged = this.#bursts.map(({ at, start }) => ({ at, age: (now - start) / (2 * GLIDE) }));
    return aged.filter(({ age }) => now < this.end && age >= 0 && age < 1);
  }

  /**
   * The lines to draw for shots and, in a long turn, behind each piece that has just moved.
   *
   * @param {number} now
   */
  trails(now) {
    const legs = this.isLong ? this.#tracks.flatMap(({ legs }) => legs) : [];
    const all = [
      ...legs.map((leg) => ({ ...leg, isShot: false })),
      ...this.#shots.map((leg) => ({ ...leg, isShot: true })),
    ];
    const fresh = all.filter(({ start }) => now < this.end && now >= start && now < start + 3 * GLIDE);
    return fresh.map((trail) => ({
      ...trail,
      share: progress(trail.start, now),
      age: (now - trail.start) / (3 * GLIDE),
    }));
  }
}

/**
 * @param {number} start
 * @param {number} now
 */
function progress(start, now) {
  return 1 - (1 - clamp((now - start) / GLIDE, 0, 1)) ** 3;
}
