// Asking the way to one cell at a time, for a step that almost any cell may follow.

import { isSame } from "../board/cells.js";
import { gridOf } from "../board/grid.js";

/** @import { Cell, Step } from "wire" */
/** @import { Target } from "../board/selection.js" */
/** @import { Picker } from "./picker.js" */

/** How long the pointer rests on a cell before the way there is asked for, in milliseconds. */
const REST = 45;

export class Routes {
  /** @type {Map<string, Promise<Step | undefined>>} By position and words. */
  #known = new Map();
  /** The words of the way that is shown or being asked for. */
  #wanted = "";
  #timer = 0;

  /**
   * Shows the way to wherever the mouse or the cursor is.
   *
   * @param {Picker} picker
   * @param {(target: Target) => boolean} wouldGo
   */
  constructor(picker, wouldGo) {
    this.picker = picker;
    const { board, selection } = picker;
    const follow = () => {
      const { aim } = selection;
      if (picker.question || document.body.dataset.input === "touch") return;
      const words = aim && wouldGo(aim) && this.wordsTo(aim.cell);
      const wanted = words ? [picker.game?.at, ...words].join(" ") : "";
      if (wanted === this.#wanted) return;
      this.#wanted = wanted;
      clearTimeout(this.#timer);
      const show = async () => {
        const plan = words && aim ? await this.find(aim.cell).catch(() => undefined) : undefined;
        if (wanted === this.#wanted && !picker.question && (plan || selection.plan))
          board.select({ plan: plan ?? null });
      };
      this.#timer = setTimeout(show, words && !this.#known.has(wanted) ? REST : 0);
    };
    board.addEventListener("select", follow, { signal: picker.connection.signal });
  }

  /** The words that would send the picked piece to `cell`. @param {Cell} cell */
  wordsTo(cell) {
    const [{ game, words }, { path, choices }] = [this.picker, this.picker.selection];
    const verbs = path.at(-1)?.anywhere ? [] : path.length && choices[0]?.anywhere ? [choices[0].word] : null;
    return game && verbs && !isSame(cell, path[0]?.cell)
      ? [...words, ...verbs, gridOf(game.scene).name(cell)]
      : null;
  }

  /** @param {Cell} cell */
  async find(cell) {
    const words = this.wordsTo(cell);
    if (!words) return undefined;
    const name = [this.picker.game?.at, ...words].join(" ");
    const found = this.#known.get(name) ?? this.picker.stepsAfter(words).then(([step]) => step);
    if (this.#known.size > 500) this.#known.clear();
    this.#known.set(name, found);
    found.catch(() => this.#known.delete(name));
    return found;
  }
}
