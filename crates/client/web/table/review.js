// Stepping through the game so far.

import { part } from "../dom.js";
import { complain } from "./message.js";

/** @import { Effect, Line, Scene } from "wire" */
/** @import { Connection } from "./connection.js" */

export class Review {
  /** @type {number | null} How many lines of the log are behind the board; null at the present. */
  count = null;

  /** @type {Line[]} */
  #lines = [];
  /** @type {string | null} */
  #seat = null;
  /** @type {[HTMLButtonElement, (shown: number, last: number) => number][]} */
  #buttons = [
    [part("first", HTMLButtonElement), () => 0],
    [part("back", HTMLButtonElement), (shown) => Math.max(0, shown - 1)],
    [part("forward", HTMLButtonElement), (shown, last) => Math.min(last, shown + 1)],
    [part("last", HTMLButtonElement), (_, last) => last],
  ];

  /**
   * @param {Connection} connection
   * @param {(past: Scene | null, events: Effect[][]) => void} onmove Gets no scene for the present.
   * @param {(scene: Scene) => void} onrewind Gets the scene that a replay starts from.
   */
  constructor(connection, onmove, onrewind) {
    this.connection = connection;
    this.onmove = onmove;
    part("replay", HTMLButtonElement).onclick = () => this.#replay(onrewind).catch(complain);
    for (const [button, target] of this.#buttons)
      button.onclick = () => this.go(target(this.shown, this.#lines.length));
  }

  get shown() {
    return this.count ?? this.#lines.length;
  }

  /**
   * A take-back ends the review. Another seat's view of a finished game stays at the same turn.
   *
   * @param {Line[]} lines
   * @param {string | null} seat
   * @param {boolean} isOver
   */
  follow(lines, seat, isOver) {
    const [count, before, isSameSeat] = [this.count, this.#lines, seat === this.#seat];
    if (!isSameSeat || lines[before.length - 1] !== before.at(-1)) this.count = null;
    [this.#lines, this.#seat] = [lines, seat];
    this.#enable();
    if (count === null || isSameSeat || !isOver) return;
    const turn = before[count]?.turn ?? 0;
    this.go(lines.length === before.length ? count : lines.filter((line) => line.turn < turn).length);
  }

  /** @param {number} count */
  async go(count) {
    const [before, seat] = [this.shown, this.#seat];
    if (count === before) return;
    const events = count === before + 1 ? [this.#lines[before]?.effects ?? []] : [];
    this.count = count < this.#lines.length ? count : null;
    this.#enable();
    if (this.count === null) return this.onmove(null, events);
    try {
      const scene = await this.connection.ask(`/moments/${count}`, { query: { seat } });
      if (this.count === count && this.#seat === seat) this.onmove(scene, events);
    } catch (error) {
      complain(error);
    }
  }

  /** How many lines come before the other seats' latest turns. A spectator gets only the last one. */
  #theirTurn() {
    const end = this.#lines.findLastIndex(({ seat }) => seat !== this.#seat);
    /** @type {Map<string, number>} */
    const turns = new Map();
    for (let index = end; index >= 0; index--) {
      const { seat, turn } = /** @type {Line} */ (this.#lines[index]);
      if (!turns.has(seat) && seat !== this.#seat && (this.#seat || index === end)) turns.set(seat, turn);
      if (turns.get(seat) !== turn) return index + 1;
    }
    return end < 0 ? this.#lines.length : 0;
  }

  /** @param {(scene: Scene) => void} onrewind */
  async #replay(onrewind) {
    const [lines, first] = [this.#lines, this.#theirTurn()];
    const scene = await this.connection.ask(`/moments/${first}`, { query: { seat: this.#seat } });
    if (lines !== this.#lines) return;
    this.count = null;
    this.#enable();
    onrewind(scene);
    this.onmove(
      null,
      lines.slice(first).map(({ effects }) => effects),
    );
  }

  /** They are never `disabled`, which would drop the keyboard's focus. */
  #enable() {
    part("replay", HTMLElement).ariaDisabled = String(this.#theirTurn() === this.#lines.length);
    for (const [button, target] of this.#buttons) {
      button.ariaDisabled = String(target(this.shown, this.#lines.length) === this.shown);
    }
  }
}
