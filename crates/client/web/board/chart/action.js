// What has just happened on a chart, in brief: pieces glide, shots fly, and blasts fade.

import { clamp, isSame } from "../cells.js";
import { stillness } from "../motion.js";
import { stackAt } from "./stacks.js";

/** @import { Cell, Effect, Scene, Token } from "../../types.js" */
/** @import { Pen } from "../pen.js" */
/** @import { Viewport } from "./viewport.js" */

/** In milliseconds: a step, the longest journey, a flash, and the span within which all flashes start. */
const [STEP, JOURNEY, FLASH, SPAN] = [130, 520, 480, 900];

export class Action {
  /** When all is still again, by `performance.now()`. */
  end = 0;
  /** @type {{ token: Token, way: Cell[], start: number, length: number }[]} */
  #glides = [];
  /** @type {{ effect: Effect, start: number }[]} */
  #flashes = [];

  /**
   * @param {Scene} before
   * @param {Effect[][]} events
   * @param {Scene} after
   */
  start(before, events, after) {
    const [start, effects] = [performance.now(), stillness.matches ? [] : events.flat().slice(-600)];
    const moves = effects.flatMap((effect) => (effect.kind === "move" ? effect : []));
    const origins = new Map(before.tokens.map(({ tag, at }) => [tag, at]));
    /** @type {(token: Token, way: Cell[]) => void} */
    const glide = (token, way) =>
      void this.#glides.push({ token, way, start, length: Math.min(JOURNEY, STEP * (way.length - 1)) });
    this.#glides = [];
    for (const token of moves.length ? after.tokens : []) {
      const from = token.tag && origins.get(token.tag);
      if (!from || isSame(from, token.at)) continue;
      if (stackAt(after, token.at).sites.some(({ tag }) => tag === token.inside) || !token.inside) {
        const way = [from];
        for (const move of moves)
          if (isSame(move.from, way.at(-1)) && !isSame(move.from, token.at)) way.push(move.to);
        glide(token, isSame(way.at(-1), token.at) ? way : [from, token.at]);
      }
    }
    for (const { from, to } of moves) {
      const { air, surface } = stackAt(after, to);
      const stranger = [...air, ...surface].find(({ tag }) => !tag);
      const wasThere = before.tokens.some(({ tag, at }) => !tag && isSame(at, from));
      if (stranger && wasThere) glide(stranger, [from, to]);
    }
    const flashes = effects.filter(({ kind }) => kind !== "move").slice(-40);
    const gap = Math.min(STEP, SPAN / flashes.length);
    // A shot is listed after what it did, but has to be seen first.
    const timed = flashes.map((effect, index) => ({
      effect,
      start: start + Math.max(0, gap * index + (effect.kind === "shot" ? -gap : STEP)),
    }));
    this.#flashes = [...this.#flashes.filter((flash) => flash.start + FLASH > start), ...timed];
    this.end = Math.max(
      0,
      ...this.#glides.map(({ length }) => start + length),
      ...this.#flashes.map((flash) => flash.start + FLASH),
    );
  }

  /**
   * Draws the eye to a cell.
   *
   * @param {Cell} at
   */
  ping(at) {
    if (stillness.matches) return;
    this.#flashes.push({ effect: { kind: "place", at }, start: performance.now() });
    this.end = Math.max(this.end, performance.now() + FLASH);
  }

  /**
   * Where each piece that is under way has got to.
   *
   * @param {number} now
   */
  places(now) {
    /** @type {Map<Token, { x: number, y: number }>} */
    const places = new Map();
    for (const { token, way, start, length } of this.#glides) {
      const gone = clamp((now - start) / length, 0, 1) * (way.length - 1);
      const [from, to, share] = [way[Math.floor(gone)], way[Math.floor(gone) + 1], gone % 1];
      if (from && to)
        places.set(token, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    }
    return places;
  }

  /**
   * @param {Pen} pen
   * @param {Viewport} viewport
   * @param {number} now
   */
  paint(pen, viewport, now) {
    const [{ context }, size] = [pen, Math.max(18, viewport.size)];
    for (const { effect, start } of this.#flashes) {
      const age = (now - start) / FLASH;
      if (age < 0 || age >= 1) continue;
      context.globalAlpha = 1 - age ** 2;
      if ("from" in effect) {
        const [from, to, share] = [
          viewport.middleOf(effect.from),
          viewport.middleOf(effect.to),
          Math.min(1, 3 * age),
        ];
        pen.polygon([from, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }]);
        pen.stroke("#e8261c", 6).stroke("#fff3b0", 2.5);
        continue;
      }
      const { x, y } = viewport.middleOf(effect.at);
      if (effect.kind === "place") {
        context.beginPath();
        context.arc(x, y, size * (1.4 - 0.85 * age), 0, 2 * Math.PI);
        pen.stroke("#fff", 3);
        continue;
      }
      const spikes = Array.from({ length: 18 }, (_, index) => {
        const [reach, angle] = [
          size * (0.3 + 0.5 * Math.sqrt(age)) * (index % 2 ? 0.55 : 1),
          (index * Math.PI) / 9,
        ];
        return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
      });
      pen.polygon(spikes).fill("#ffd84a").stroke("#e8561c", 3);
    }
    context.globalAlpha = 1;
  }
}
