// Making actions on a chart, where whatever awaits a decision is picked for the player.

import { cellName, isSame } from "../../board/cells.js";
import { tagged } from "../../board/chart/stacks.js";
import { confirmed } from "../../dialog.js";
import { complain, hush, tell } from "../message.js";
import { Routes } from "./routes.js";
import { following, mostDue, subjectAt } from "./subjects.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Cell, Game, Step } from "../../types.js" */
/** @import { Connection } from "../connection.js" */

export class ChartPicker {
  /** @type {Game | null} Null while the player may not act. */
  game = null;
  /** @type {Step[]} The piece or site that is picked, and the steps since. */
  path = [];
  /** @type {Step[]} What may follow them. */
  choices = [];
  /** @type {Step[]} Several steps on one cell, between which the player is to choose. */
  fork = [];
  /** @type {Step | undefined} The step to the far cell that the player points at. */
  plan;
  onchange = () => {};
  onplan = () => {};

  /** @type {Step | null} The one that was picked last. */
  #latest = null;
  #routes = new Routes((words) => this.#ask(words));
  /** Each pick waits for the one before, so that a quick hand loses none. */
  #queue = Promise.resolve();
  /** Each also waits for the piece that is being picked unasked. */
  #resuming = Promise.resolve();
  #waiting = 0;
  /** Counts the changes of mind and of position, so that a late answer is dropped. */
  #era = 0;

  /**
   * @param {Board} board
   * @param {Connection} connection
   */
  constructor(board, connection) {
    this.board = board;
    this.connection = connection;
  }

  /** The first steps that are buttons. They stay in reach whatever is picked. */
  get closers() {
    return this.game?.steps.filter(({ cell }) => !cell) ?? [];
  }

  /** Whether what is on offer is about to change. */
  get isBusy() {
    return this.#waiting > 0;
  }

  /** Whether a button has been pressed that asks for any cell. */
  get isAiming() {
    return !!this.path.at(-1)?.anywhere;
  }

  /** @param {Game | null} game Null stops all picking. */
  offer(game) {
    const [before, next] = [this.game, game?.steps.length ? game : null];
    this.game = next;
    if (next && next.at === before?.at && next.viewer === before.viewer) return;
    this.#routes.forget();
    const due = next && mostDue(next, this.#latest);
    if (!due) return this.cancel();
    // The marks go at once, but the buttons stay until the new ones come, so that they do not blink.
    [this.path, this.choices, this.fork] = [[due], [], []];
    this.board.attend({ picked: due.cell ? [due.cell] : [], subject: due.word, offered: [], cues: [] });
    this.#resuming = this.#counted(this.#begin(due));
  }

  cancel() {
    this.#era++;
    this.#show([], []);
  }

  /** Goes back to the picked piece's own choices, or from there lets it go. */
  back() {
    const [subject] = this.path;
    if (this.fork.length) this.#show(this.path, this.choices);
    else if (subject && this.path.length > 1) this.#enqueue(() => this.#begin(subject));
    else this.cancel();
  }

  next(isBackwards = false) {
    this.#enqueue(() => this.#begin(this.game ? following(this.game, this.#latest, isBackwards) : undefined));
  }

  /** @param {string | undefined} word Of the first step to pick, if that is a piece or a site. */
  turnTo(word) {
    this.#enqueue(() => this.#begin(this.game?.steps.find((step) => step.word === word)));
    return this.#queue;
  }

  /** @param {string} tag Of a piece or a site, which may also be what the picked piece is to act on. */
  pickTagged(tag) {
    this.#enqueue(() => {
      const object = this.path.length > 1 && this.choices.find(({ word, cell }) => word === tag && !cell);
      if (object) return this.#take(object);
      const subject = this.game?.steps.find(({ word }) => word === tag);
      const idler = !subject && this.game && tagged(this.game.scene, tag);
      if (!idler) return this.#begin(subject);
      tell(`The ${idler.name} has nothing to do now${idler.detail ? ` (${idler.detail})` : ""}.`);
    });
  }

  /** @param {Step} step One that has a button. It is dropped if it is no longer on offer. */
  choose({ word, action }) {
    this.#enqueue(() => this.#takeFirst((step) => step.word === word && step.action === action));
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether a step has this key, or may be about to.
   */
  press(key) {
    const has = (/** @type {Step} */ step) => step.key === key;
    if (!this.isBusy && ![...this.choices, ...this.closers].some(has)) return false;
    this.#enqueue(() => this.#takeFirst(has));
    return true;
  }

  /** Presses the last of the closing buttons, unless something is due. */
  close() {
    this.#enqueue(() => {
      if (!this.game?.steps.some(({ due }) => due))
        return this.#takeFirst((step) => step === this.closers.at(-1));
      tell("Something still awaits your decision.");
      return this.path.length || this.#begin(mostDue(this.game, this.#latest));
    });
  }

  /**
   * Takes the step on the cell next to the picked piece.
   *
   * @param {number} east
   * @param {number} north
   */
  stride(east, north) {
    this.#enqueue(() => {
      const from = this.path[0]?.cell;
      if (!from || !this.game) return;
      const cell = { ...from, x: from.x + east, y: from.y + north };
      const { columns, rows } = this.game.scene.board;
      if (cell.x < 0 || cell.y < 0 || cell.x >= columns || cell.y >= rows) return;
      if (this.stepsAt(cell).length || this.isAiming) return this.#pickCell(cell, true);
      return this.choices.some((step) => step.cell) || this.#farWords(cell) ? this.#explain(cell) : undefined;
    });
  }

  /**
   * @param {Cell | null} cell
   * @param {boolean} isOrder Whether it is where to go, even if the player has pieces there.
   */
  pickCell(cell, isOrder) {
    this.#enqueue(() => cell && this.#pickCell(cell, isOrder));
  }

  /** @param {Cell} cell Picks what is there, or only looks at it, even if the picked piece could go there. */
  inspect(cell) {
    this.#enqueue(() => this.#inspect(cell));
  }

  /** @param {Cell | null} cell */
  stepsAt(cell) {
    return this.choices.filter((step) => isSame(step.cell, cell));
  }

  /** @param {Cell} cell Whether a click there would pick something of the player's. */
  wouldPick(cell) {
    return (
      !!this.game && !this.isAiming && !this.stepsAt(cell).length && !!subjectAt(this.game, cell, undefined)
    );
  }

  /** @param {Cell | null} cell Shows the way there, if the picked piece could be sent. */
  aim(cell) {
    const words = cell && !this.stepsAt(cell).length && this.#farWords(cell);
    this.#routes.drop();
    if (words) this.#routes.want(words, (step) => this.#showPlan(step));
    else this.#showPlan(undefined);
  }

  /** @param {string} action Any text that the game reads. */
  async commit(action) {
    if (!this.game) return;
    hush();
    await this.connection.change("/actions", { at: this.game.at, action });
  }

  /** @param {() => unknown} work */
  #enqueue(work) {
    this.#queue = this.#counted(this.#queue.then(() => this.#resuming).then(work));
  }

  /** @param {Promise<unknown>} work */
  async #counted(work) {
    this.#waiting++;
    await work.catch(complain);
    this.#waiting--;
  }

  /**
   * @param {string[]} words
   * @returns {Promise<Step[]>}
   */
  async #ask(words) {
    return (await this.connection.ask("/steps", { body: { seat: this.game?.viewer, words } })).steps;
  }

  /**
   * The words that would send the picked piece to `cell`.
   *
   * @param {Cell} cell
   */
  #farWords(cell) {
    const [first] = this.choices;
    const path = this.isAiming ? this.path : first?.anywhere ? [...this.path, first] : null;
    if (!path || !this.game || isSame(cell, path[0]?.cell)) return null;
    return [...path.map(({ word }) => word), cellName(cell, this.game.scene.board)];
  }

  /**
   * @param {Cell} cell
   * @param {boolean} isOrder
   */
  async #pickCell(cell, isOrder) {
    hush();
    const [[first, ...others], words] = [this.stepsAt(cell), this.#farWords(cell)];
    if (first && others.length) return this.#show(this.path, this.choices, [first, ...others]);
    if (first) return this.#take(first);
    // A piece that is dropped where it was stays picked.
    if (isOrder && isSame(cell, this.path[0]?.cell)) return;
    if (!words || (!isOrder && this.wouldPick(cell))) return this.#inspect(cell);
    const era = this.#era;
    const step = await this.#routes.find(words);
    if (era !== this.#era) return;
    // A finger cannot hover, so its first tap only shows the way.
    const isGlance = document.body.dataset.input === "touch" && !isSame(this.plan?.cell, cell);
    if (step && !isGlance) return this.#take(step);
    this.board.chart.inspected = cell;
    this.onchange();
    this.board.attend({ aim: cell });
    this.#showPlan(step);
    return step ? tell("Tap there again to give the order.") : this.#explain(cell);
  }

  /** @param {Cell} cell */
  #inspect(cell) {
    const subject = this.game && subjectAt(this.game, cell, this.path[0]?.word);
    if (subject) return this.#begin(subject, false);
    this.board.chart.inspected = cell;
    this.onchange();
  }

  /** @param {Cell} cell Has the game say why the picked piece cannot go there. */
  async #explain(cell) {
    const from = this.path[0]?.cell;
    if (!this.game || !from) return;
    const isNear = !this.isAiming && Math.max(Math.abs(cell.x - from.x), Math.abs(cell.y - from.y)) === 1;
    const near = [...this.path.map(({ word }) => word), cellName(cell, this.game.scene.board)];
    const action = ((!isNear && this.#farWords(cell)) || near).join(" ");
    await this.connection.ask("/check", { body: { seat: this.game.viewer, action } });
    tell("No way there is known.");
  }

  /** @param {Step | undefined} subject */
  async #begin(subject, isRevealed = true) {
    if (!subject?.cell) return;
    if (isRevealed) this.board.reveal(subject.cell);
    if (isRevealed && !isSame(subject.cell, this.#latest?.cell) && subject.word !== this.#latest?.word)
      this.board.chart.action.ping(subject.cell);
    this.#latest = subject;
    await this.#follow([subject]);
  }

  /** @param {(step: Step) => boolean} isIt */
  #takeFirst(isIt) {
    const step = [...this.choices, ...this.closers].find(isIt);
    return step && this.#take(step);
  }

  /** @param {Step} step */
  async #take(step) {
    if (step.more) return this.#follow(this.closers.includes(step) ? [step] : [...this.path, step]);
    const at = this.game?.at;
    if (step.warning && !(await confirmed("Are you sure?", step.warning, "Go ahead"))) return;
    if (step.action && at === this.game?.at) await this.commit(step.action);
  }

  /** @param {Step[]} path */
  async #follow(path) {
    const era = ++this.#era;
    try {
      const choices = path.at(-1)?.anywhere ? [] : await this.#ask(path.map(({ word }) => word));
      if (era === this.#era) this.#show(path, choices);
    } catch (error) {
      if (era !== this.#era) return;
      this.cancel();
      throw error;
    }
  }

  /**
   * @param {Step[]} path
   * @param {Step[]} choices
   * @param {Step[]} fork
   */
  #show(path, choices, fork = []) {
    Object.assign(this, { path, choices, fork });
    /** @param {Step[]} steps */
    const cells = (steps) => steps.flatMap((step) => step.cell ?? []);
    const { board } = this;
    // The route of a button that needs no more is the present order's, unless the button gives a new one.
    board.chart.course = choices.find(({ route, preview }) => route && !preview)?.route ?? [];
    board.chart.due = cells(this.game?.steps.filter(({ due }) => due) ?? []);
    board.chart.inspected = path[0]?.cell ?? board.chart.inspected;
    board.attend({
      picked: cells([...path, ...fork.slice(0, 1)]),
      offered: cells(path.length ? choices : (this.game?.steps ?? [])),
      cues: choices.filter(({ cue }) => cue),
      isUnderWay: path.length > 0,
      subject: path[0]?.word ?? null,
      hint: [],
    });
    this.#showPlan(undefined);
    this.onchange();
    if (document.body.dataset.input !== "touch") this.aim(board.attention.aim);
  }

  /** @param {Step | undefined} step */
  #showPlan(step) {
    this.plan = step;
    this.board.chart.plan = step?.route ?? (step?.cell ? [step.cell] : []);
    this.board.redraw();
    this.onplan();
  }
}
