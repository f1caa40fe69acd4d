// Asking the way to one cell at a time, for a step that almost any cell may follow.

/** @import { Step } from "../../types.js" */

/** How long the pointer rests on a cell before the way there is asked for, in milliseconds. */
const REST = 45;

export class Routes {
  /** @type {Map<string, Promise<Step | undefined>>} */
  #known = new Map();
  #timer = 0;
  /** Counts what was wanted, so that a late answer is not taken for the latest. */
  #wanted = 0;

  /** @param {(words: string[]) => Promise<Step[]>} ask */
  constructor(ask) {
    this.ask = ask;
  }

  /** The position has changed. */
  forget() {
    this.#known.clear();
    this.drop();
  }

  drop() {
    clearTimeout(this.#timer);
    this.#wanted++;
  }

  /** @param {string[]} words They end with the name of a cell. */
  find(words) {
    const name = words.join(" ");
    const found = this.#known.get(name) ?? this.ask(words).then(([step]) => step);
    this.#known.set(name, found);
    found.catch(() => this.#known.delete(name));
    return found;
  }

  /**
   * @param {string[]} words
   * @param {(step: Step | undefined) => void} onfound Not called if another is wanted first.
   */
  want(words, onfound) {
    this.drop();
    const wanted = this.#wanted;
    const look = async () => {
      const step = await this.find(words).catch(() => undefined);
      if (wanted === this.#wanted) onfound(step);
    };
    this.#timer = setTimeout(look, this.#known.has(words.join(" ")) ? 0 : REST);
  }
}
