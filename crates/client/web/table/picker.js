// Making an action one pick at a time, by the steps that the server offers.

import { Problem } from "../api.js";
import { cellsOf } from "../board/cells.js";
import { confirmed } from "../dialog.js";
import { pause } from "../util.js";
import { complain, hush, tell } from "./message.js";
import { following, mostDue } from "./subjects.js";

/** @import { Cell, Game, Reading, Step } from "wire" */
/** @import { Board } from "../board/board.js" */
/** @import { Connection } from "./connection.js" */
/** @typedef {{ text: string, answers: { label: string, preview?: string | null, run: () => unknown }[] }} Question */

/** The width of a cell, in pixels, that a finger hits surely, and the one that a mouse needs among levels. */
export const [FINGER, POINTER] = [36, 30];
/** More cells on offer than this are a whole district, which is not brought into sight. */
const DISTRICT = 120;
/** How long to wait for a sight that is known to be on its way, in milliseconds. */
const NEWS_WAIT = 5000;
const STALE = "The game has moved on, so that was not played.";

/** The picks so far and the choices are in the board's selection. */
export class Picker {
  /** @type {Game | null} Null while the player may not act. */
  game = null;
  /** @type {Question | null} What a click left open. */
  question = null;
  /** @type {Cell | null} Where the player has just dropped a piece, which then need not glide there. */
  dropped = null;
  /** Whether the choices after the last pick have yet to come. */
  isLoading = false;
  isCommitting = false;
  /** Whether this is a game that has the table pick whatever awaits a decision. */
  isLed = false;
  /** Whether the steps on offer are for a move in advance. */
  isAhead = false;

  /** @type {Step | null} The piece that was picked last, from which the next is counted. */
  #latest = null;
  /** Each pick waits for the one before, so that a quick hand loses none. */
  #queue = Promise.resolve();
  /** Each also waits for the picks that are being made unasked. */
  #resuming = Promise.resolve();
  /** @type {string[]} The picks to make again after the action that is being sent. */
  #kept = [];
  #waiting = 0;

  /**
   * @param {Board} board
   * @param {Pick<Connection, "ask" | "change" | "signal">} connection
   */
  constructor(board, connection) {
    this.board = board;
    this.selection = board.selection;
    this.connection = connection;
  }

  /**
   * The first steps that are buttons, if they are few enough to stay in reach while a piece is picked. They
   * give way to a half-made action, which they would throw away.
   */
  get closers() {
    const buttons = this.selection.openings.filter(({ cell }) => !cell);
    return buttons.length <= 2 && !this.question && this.selection.path.length < 2 ? buttons : [];
  }

  /** Whether what is on offer is about to change. */
  get isBusy() {
    return this.#waiting > 0;
  }

  get words() {
    return this.selection.path.map(({ word }) => word);
  }

  /** @param {Game | null} game Null stops all picking. */
  offer(game, isAhead = false) {
    const [before, wasAhead, next] = [this.game, this.isAhead, game?.steps.length ? game : null];
    [this.game, this.isAhead] = [next, isAhead];
    const isSameViewer = next?.viewer === before?.viewer;
    if (next && isSameViewer && next.at === before?.at) return;
    // What another seat does at the same time leaves the player's picks as they were.
    const words = !isSameViewer
      ? []
      : this.isCommitting
        ? this.#kept
        : next?.turn === before?.turn || wasAhead
          ? this.words
          : [];
    const due = next && mostDue(next, this.#latest);
    this.isLed ||= !!due;
    this.selection.openings = next?.steps ?? [];
    const first = this.selection.openings.find(({ word, more }) => more && word === words[0]);
    const subject = first && (this.isCommitting || !due || first.due) ? first : due;
    if (subject)
      this.#resuming = this.#counted(this.#resume(subject, subject === first ? words.slice(1) : []));
    else this.cancel();
  }

  cancel() {
    this.#show([], this.selection.openings);
  }

  /** Leaves a question, or goes back to the picked piece's own choices, or from there lets it go. */
  back() {
    const { path, choices } = this.selection;
    if (this.question) this.#show(path, choices);
    else if (path.length > 1) this.enqueue(() => this.#follow(path.slice(0, 1)));
    else this.cancel();
  }

  /** @type {(question: Question, plan?: Step) => void} */
  ask(question, plan) {
    this.question = question;
    this.board.select({ plan: plan ?? null });
  }

  /** Picks the next piece that can act, or the one before. */
  next(isBackwards = false) {
    this.enqueue(() => {
      hush();
      this.board.hurry();
      return this.begin(following(this.selection.openings, this.#latest, isBackwards));
    });
  }

  /** @param {Step | undefined} subject A first step. */
  async begin(subject) {
    if (!subject) return;
    if (subject.cell) this.#latest = subject;
    await this.#follow([subject]);
  }

  /** @param {Step} step One that has a button. */
  choose({ word, action }) {
    this.enqueue(
      () => this.#takeFirst((step) => step.word === word && step.action === action) ?? tell(STALE),
    );
  }

  /**
   * Presses the button with this key, and says whether there is one or may be about to be.
   *
   * @param {string} key
   */
  press(key) {
    const has = (/** @type {Step} */ step) => step.key === key;
    if (!(this.isLed && this.isBusy) && ![...this.selection.choices, ...this.closers].some(has)) return false;
    this.enqueue(() => this.#takeFirst(has));
    return true;
  }

  /** Presses the last of the closing buttons, unless something is due. */
  close() {
    this.enqueue(() => {
      const due = this.game && mostDue(this.game, this.#latest);
      if (!due) return this.#takeFirst((step) => step === this.closers.at(-1));
      tell("Something still awaits your decision.");
      return this.selection.path.length || this.begin(due);
    });
  }

  /** @param {Step} step */
  async take(step) {
    const { path, openings } = this.selection;
    if (!step.more) return this.finish(step, openings.includes(step) ? [] : this.words);
    return openings.includes(step) ? this.begin(step) : this.#follow([...path, step]);
  }

  /** @type {(step: Step, words: string[]) => Promise<void>} The words are those before the step. */
  async finish({ action, warning, preview, again }, words) {
    const at = this.game?.at;
    if (
      !action ||
      (warning &&
        !(await confirmed("Are you sure?", [warning, preview].filter(Boolean).join(" "), "Go ahead")))
    )
      return;
    const isIt = (/** @type {Step} */ step) => step.action === action && step.warning === warning;
    if (at !== this.game?.at && !(await this.stepsAfter(words)).some(isIt)) return tell(STALE);
    const [sent, kept] = [this.game, words.slice(0, again ?? 0)];
    await this.#commit(action, kept).catch(async (error) => {
      if (Problem.from(error).status !== 409 || !sent || sent.to_act.length < 2) throw error;
      // It has crossed the action of a seat that acts at the same time, and is sent again if it is still on offer.
      for (let waited = 0; this.game?.at === sent.at && waited < NEWS_WAIT; waited += 50) await pause(50);
      if (this.game?.turn !== sent.turn || !(await this.stepsAfter(words)).some(isIt)) throw error;
      await this.#commit(action, kept);
    });
  }

  /**
   * Makes an action that was typed or suggested, with the question that picking it would have brought.
   *
   * @param {string} action
   */
  async play(action) {
    /** @type {Reading} */
    const { text, picks } = await this.connection.ask("/check", {
      body: { seat: this.game?.viewer, action },
    });
    const words = picks.map(({ word }) => word);
    const own = await this.stepsAfter(words).catch(() => []);
    const isIt = (/** @type {Step} */ step) => step.action === text;
    const steps = own.some(isIt) ? own : await this.stepsAfter(words.slice(0, -1)).catch(() => []);
    const warning = (steps.find(isIt) ?? steps.find(({ word }) => word === words.at(-1)))?.warning;
    const at = this.game?.at;
    if (warning && !(await confirmed("Are you sure?", warning, "Go ahead"))) return;
    await (at === this.game?.at ? this.#commit(text, []) : tell(STALE));
  }

  /** @type {(words: string[]) => Promise<Step[]>} */
  async stepsAfter(words) {
    if (!this.game || !words.length) return this.selection.openings;
    return (await this.connection.ask("/steps", { body: { seat: this.game.viewer, words } })).steps;
  }

  /** @param {() => unknown} work */
  enqueue(work) {
    this.#queue = this.#counted(this.#queue.then(() => this.#resuming).then(work));
    return this.#queue;
  }

  /** @param {Promise<unknown>} work */
  async #counted(work) {
    this.#waiting++;
    await work.catch(complain);
    this.#waiting--;
  }

  /** @type {(action: string, kept: string[]) => Promise<void>} */
  async #commit(action, kept) {
    if (!this.game) return tell(STALE);
    const { at } = this.game;
    hush();
    [this.isCommitting, this.#kept] = [true, kept];
    try {
      await this.connection.change("/actions", { at, action });
    } finally {
      [this.isCommitting, this.dropped] = [false, null];
      if (at === this.game?.at) this.back();
    }
  }

  /** @param {(step: Step) => boolean} isIt */
  #takeFirst(isIt) {
    const step = [...this.selection.choices, ...this.closers].find(isIt);
    return step && this.take(step);
  }

  /** @type {(subject: Step, words: string[]) => Promise<void>} Goes on by the words as far as they are on offer. */
  async #resume(subject, words) {
    await this.begin(subject);
    for (const next of words) {
      const step = this.selection.choices.find(({ word, more }) => more && word === next);
      if (!step || this.selection.path[0] !== subject) return;
      await this.take(step);
    }
  }

  /** @param {Step[]} path */
  async #follow(path) {
    this.#show(path, [], true);
    const picked = cellsOf(path).slice(-1);
    /** @type {Board["reveal"]} The camera follows a turn that is being shown. */
    const reveal = (cells, width) => this.board.isReplaying || this.board.reveal(cells, width);
    reveal(picked);
    try {
      const choices = path.at(-1)?.anywhere ? [] : await this.stepsAfter(this.words);
      if (this.selection.path !== path) return;
      this.#show(path, choices);
    } catch (error) {
      if (this.selection.path !== path) return;
      this.cancel();
      throw error;
    }
    const isSparse = this.board.view?.grid.isSparse;
    // On a sparse board, a target that is out of sight waits at the edge.
    const offered = cellsOf(this.selection.choices.filter(({ cue }) => !isSparse || cue !== "shot"));
    const width = document.body.dataset.input === "touch" ? FINGER : isSparse ? POINTER : 0;
    if (picked.length) reveal([...picked, ...(offered.length > DISTRICT && !isSparse ? [] : offered)], width);
  }

  /** @type {(path: Step[], choices: Step[], isLoading?: boolean) => void} */
  #show(path, choices, isLoading = false) {
    [this.question, this.isLoading] = [null, isLoading];
    const isNew = path !== this.selection.path;
    const { view } = this.board;
    const level = isNew && (view?.isLayered || view?.grid.isSolid) ? null : this.selection.level;
    this.board.select({ path, choices, level, plan: null, hint: [] });
  }
}
