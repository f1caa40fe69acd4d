// Pieces on their way: gliding, arriving and leaving, one line of the log after another.

import { clamp, groupBy } from "../util.js";
import { isSame, keyOf } from "./cells.js";

/** @import { Cell, Effect, Scene, Token } from "wire" */

/**
 * A piece as it is at one instant: `share` of the way from `from` to its own cell.
 *
 * @typedef {{ token: Token, from: Cell, share: number, opacity: number, scale: number }} Pose
 */
/** @typedef {{ from: Cell, to: Cell, start: number }} Leg */
/**
 * One piece's way. It has no `first` if it was not in the scene before, and no `last` if it is gone.
 *
 * @typedef {{ at: Cell, legs: Leg[], first?: Token, last?: Token, born?: number, gone?: number }} Track
 */

const GLIDE = 260;
/** In a long turn, the time from one line to the next, and the longer one that a capture gets. */
const [BRISK, GRAVE] = [130, 520];
/** However much has happened, it is shown within this time: the player's own action, and other seats'. */
const [OWN, THEIRS] = [900, 9000];
/** Of more lines than this, only the last are shown. */
const LINES = 300;

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Motion {
  /** @type {Track[]} */
  #tracks = [];
  /** @type {Leg[]} */
  #shots = [];
  /** @type {{ at: Cell, start: number }[]} */
  #bursts = [];
  #began = 0;
  /** How much faster than usual it all goes. */
  #speed = 1;
  /** When all is still again, by `performance.now()`. */
  end = 0;
  /** Whether it is a whole turn of another seat that is being shown. */
  isLong = false;

  /**
   * Cuts short whatever is still moving.
   *
   * @param {Scene} before
   * @param {Effect[][]} events Played one after another.
   * @param {Scene} after
   * @param {boolean} isOwn Whether they came of the player's own action.
   */
  start(before, events, after, isOwn) {
    const shown = stillness.matches ? [] : events.filter((effects) => effects.length).slice(-LINES);
    const ends = new Map(after.tokens.map(({ tag, at }) => [tag ?? "", tag ? at : undefined]));
    this.#tracks = shown.length ? before.tokens.map((first) => ({ at: first.at, legs: [], first })) : [];
    [this.#shots, this.#bursts, this.isLong] = [[], [], !isOwn && shown.length > 2];
    let [start, length] = [1, 0];
    for (const effects of shown) {
      for (const effect of effects) length = Math.max(length, this.#follow(effect, start, ends) + GLIDE);
      start += shown.length < 3 ? GLIDE : effects.every(({ kind }) => kind === "move") ? BRISK : GRAVE;
    }
    this.#speed = Math.max(1, length / (isOwn ? OWN : THEIRS));
    this.#began = performance.now();
    this.end = this.#began + length / this.#speed;

    const named = new Map(this.#tracks.map((track) => [track.first?.tag, track]));
    const unnamed = groupBy(
      this.#tracks.filter(({ first }) => !ends.get(first?.tag ?? "")),
      ({ at }) => keyOf(at),
    );
    for (const last of shown.length ? after.tokens : []) {
      const track =
        (last.tag && named.get(last.tag)) ||
        unnamed.get(keyOf(last.at))?.findLast((track) => !track.last && !track.gone);
      if (!track) this.#tracks.push({ at: last.at, legs: [], last });
      else if (track.first && !isSame(track.at, last.at)) {
        // It went along with another, so the log has no moves of its own.
        const leader = this.#tracks.find(
          ({ legs }) => isSame(legs[0]?.from, track.first?.at) && isSame(legs.at(-1)?.to, last.at),
        );
        track.legs = leader?.legs ?? [{ from: track.first.at, to: last.at, start: 1 }];
      }
      if (track) Object.assign(track, { last, gone: undefined });
    }
  }

  /**
   * @param {Effect} effect
   * @param {number} start
   * @param {Map<string, Cell | undefined>} ends Where pieces with tags end, which tells those on a cell apart.
   * @returns {number} When it is shown.
   */
  #follow(effect, start, ends) {
    if (effect.kind === "other") return 0;
    const cell = "at" in effect ? effect.at : effect.from;
    const arrival = (/** @type {Track} */ { legs }) => legs.at(-1)?.start ?? -GLIDE;
    const endOf = (/** @type {Track} */ { first }) => ends.get(first?.tag ?? "");
    const here = this.#tracks
      .filter((track) => !track.gone && isSame(track.at, cell) && !isSame(endOf(track), cell))
      .sort((one, other) => arrival(one) - arrival(other));
    if (effect.kind === "shot") this.#shots.push({ from: effect.from, to: effect.to, start });
    else if (effect.kind === "place") this.#tracks.push({ at: cell, legs: [], born: start });
    else if (effect.kind === "remove") {
      const track = here.find((track) => !endOf(track));
      if (track) track.gone = Math.max(start, arrival(track) + GLIDE);
      return track?.gone ?? start;
    } else if (effect.kind === "burst") {
      this.#bursts.push({ at: cell, start: start + GLIDE / 2 });
      return start + 1.5 * GLIDE;
    } else {
      // Of two on a cell, the one who has just come there goes on.
      const track = here.find((track) => isSame(endOf(track), effect.to)) ??
        here.at(-1) ?? { at: cell, legs: [] };
      if (!here.length) this.#tracks.push(track);
      const leg = { from: cell, to: effect.to, start: Math.max(start, arrival(track) + 0.7 * GLIDE) };
      track.legs.push(leg);
      track.at = effect.to;
      return leg.start;
    }
    return start;
  }

  /** @type {(scene: Scene, now: number) => Pose[]} */
  poses(scene, now) {
    const still = (/** @type {Token} */ token) => ({ token, from: token.at, share: 1, opacity: 1, scale: 1 });
    if (now >= this.end) return scene.tokens.map(still);
    const time = this.#time(now);
    return this.#tracks.flatMap(({ legs, first, last, born, gone }) => {
      const leg = legs.findLast(({ start }) => start <= time) ?? legs[0];
      const share = leg ? progress(leg.start, time) : 1;
      const token =
        (leg === legs.at(-1) && share === 1 && (leg || !this.isLong) ? last : first) ?? last ?? first;
      if (!token || (!last && !gone)) return [];
      const pose = leg ? { ...still({ ...token, at: leg.to }), from: leg.from, share } : still(token);
      if (gone) return { ...pose, opacity: 1 - progress(gone, time) ** 3 };
      return born
        ? { ...pose, opacity: progress(born, time), scale: 1.6 - 0.6 * progress(born, time) }
        : pose;
    });
  }

  /** The explosions that are under way, each with its age from 0 to 1. @param {number} now */
  bursts(now) {
    const aged = this.#bursts.map(({ at, start }) => ({ at, age: (this.#time(now) - start) / (2 * GLIDE) }));
    return aged.filter(({ age }) => now < this.end && age >= 0 && age < 1);
  }

  /**
   * The lines to draw for shots and, in a long turn, behind each piece that has just moved.
   *
   * @param {number} now
   */
  trails(now) {
    if (now >= this.end) return [];
    const [time, legs] = [this.#time(now), this.isLong ? this.#tracks.flatMap(({ legs }) => legs) : []];
    return [...legs, ...this.#shots].flatMap((leg, index) => {
      const age = (time - leg.start) / (3 * GLIDE);
      return age >= 0 && age < 1
        ? { ...leg, age, share: progress(leg.start, time), isShot: index >= legs.length }
        : [];
    });
  }

  /** @param {number} now */
  #time(now) {
    return (now - this.#began) * this.#speed;
  }
}

/** @type {(start: number, time: number) => number} */
function progress(start, time) {
  return 1 - (1 - clamp((time - start) / GLIDE, 0, 1)) ** 3;
}
