// One position or file that is being made: its text, its history, and how the server shows it.

import { Problem } from "../api.js";
import { askLobby } from "../lobby/access.js";

/** @import { DraftView, Edit } from "wire" */
/**
 * `run` names a drag or a spell of typing. Changes of one run are undone together.
 *
 * @typedef {{ edit?: Edit, text?: string | null, steps?: number, run?: object }} Change
 */

const MOST_UNDONE = 200;
/** A waiting stroke takes no more cells than this, which is well within the server's limit. */
const MOST_PAINTED = 2000;

export class Draft {
  /** @type {DraftView | null} */
  view = null;
  /** @type {Problem | null} Why there is no view of the text as it now stands. */
  problem = null;
  /** @type {(change: Change) => void} */
  onchange = () => {};
  /** @type {(problem: Problem) => void} An edit was not made. */
  onrefusal = () => {};

  /** @type {(string | null)[]} */
  #history;
  #index = 0;
  /** @type {object | undefined} */
  #run;
  /** @type {Change[]} The first is under way. */
  #queue = [];
  #done = Promise.resolve();

  /**
   * @param {string} variant
   * @param {() => Record<string, unknown>} options
   * @param {string | null} file The option whose file it is, or null for a position.
   * @param {string | null} text A text, the name of a stock file, or null for the usual one.
   */
  constructor(variant, options, file, text) {
    this.variant = variant;
    this.options = options;
    this.file = file;
    this.#history = [text];
  }

  get text() {
    return this.#history[this.#index] ?? null;
  }

  get canUndo() {
    return this.#index > 0;
  }

  get canRedo() {
    return this.#index < this.#history.length - 1;
  }

  get isBusy() {
    return this.#queue.length > 0;
  }

  /** Resolves once every change so far has been made. */
  get settled() {
    return this.#done;
  }

  /** Changes are made in order. One with nothing in it only asks for the view again. @param {Change} change */
  change(change) {
    const waiting = this.#queue.slice(1).at(-1);
    if (waiting?.run && waiting.run === change.run) {
      const [before, more] = [waiting.edit, change.edit];
      if (!more) return void Object.assign(waiting, change);
      if (before?.type === "paint" && more.type === "paint" && before.cells.length < MOST_PAINTED)
        return void before.cells.push(...more.cells);
    }
    this.#queue.push(change);
    this.#done = this.#done.then(() => this.#make(change));
  }

  /** @param {string} route @param {Edit[]} edits */
  ask(route, edits = []) {
    const { [this.file ?? ""]: _, ...options } = this.options();
    const body = { options, file: this.file, text: this.text, edits };
    return askLobby(`variants/${this.variant}/${route}`, { body });
  }

  /** @param {Change} change */
  async #make(change) {
    const { edit, text, steps, run } = change;
    // What was typed or opened is kept, whatever the server says of it.
    if (text !== undefined) this.#record(text, run);
    if (steps && this.#index + steps in this.#history) [this.#index, this.#run] = [this.#index + steps, {}];
    try {
      /** @type {DraftView} */
      const view = await this.ask("draft", edit && [edit]);
      if (edit && view.text !== this.view?.text) this.#record(view.text, run);
      [this.view, this.problem] = [view, null];
    } catch (error) {
      if (edit) this.onrefusal(Problem.from(error));
      else [this.view, this.problem] = [null, Problem.from(error)];
    }
    this.#queue.shift();
    this.onchange(change);
  }

  /** @type {(text: string | null, run?: object) => void} */
  #record(text, run) {
    if (text === this.text) return;
    const kept = this.#history.slice(0, run && run === this.#run ? this.#index : this.#index + 1);
    this.#history = [...kept.slice(-MOST_UNDONE), text];
    [this.#index, this.#run] = [this.#history.length - 1, run];
  }
}
