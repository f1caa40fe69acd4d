// Plays one example on the table's own board, picker and panels.

import { Problem } from "../api.js";
import { Board } from "../board/board.js";
import { cellsOf, isSame } from "../board/cells.js";
import { listenToCursor } from "../board/cursor.js";
import { listenToPointers } from "../board/gestures.js";
import { gridOf } from "../board/grid.js";
import { fill, make, part } from "../dom.js";
import { Clicks } from "../table/clicks.js";
import { Log } from "../table/log.js";
import { Measuring } from "../table/measuring.js";
import { complain, hush, tell } from "../table/message.js";
import { cellOf } from "../table/news.js";
import { followBoard } from "../table/panels.js";
import { fillSlots } from "../table/parts.js";
import { Picker } from "../table/picker.js";
import { listenToShortcuts } from "../table/shortcuts.js";
import { Viewing } from "../table/viewing.js";
import { sentence } from "../wording.js";
import { Coach } from "./coach.js";
import { askLessons } from "./source.js";

/** @import { Effect, Game, LessonPosition } from "wire" */
/** @import { Connection } from "../table/connection.js" */
/** @import { Source } from "./source.js" */

/**
 * @typedef {object} Terms
 * @property {Source} source
 * @property {string} rule
 * @property {number} example From 1.
 * @property {HTMLElement[]} [beside] What stands at the top of the side.
 * @property {{ label: string, run: () => unknown }} onward The way on, once it is done.
 * @property {{ label: string, run: () => unknown }[]} [exits] Other buttons, which are always there.
 * @property {() => void} [ondone]
 */

/** How long each pick or action that is made for the learner stays on show, in milliseconds. */
const PAUSE = 700;

/** A page has one at a time, since the table's parts go by their ids. */
export class Lesson {
  /** @type {(string | null)[]} Every seat's so far; null for the example's own. */
  actions = [];
  /** @type {LessonPosition | null} */
  position = null;

  #life = new AbortController();
  /** @type {Game | undefined} */
  #game;
  /** Counts the requests for a position, so that whatever a later one has overtaken is dropped. */
  #version = 0;

  /**
   * @param {(table: HTMLElement) => void} place Puts the table in the page.
   * @param {Terms} terms
   */
  constructor(place, terms) {
    this.terms = terms;
    this.table = blankTable(terms.beside ?? []);
    place(this.table);
    const [board, { signal }] = [part("board", Board), this.#life];
    board.isPicture = false;
    this.board = board;
    this.picker = new Picker(board, this.#connection());
    this.viewing = new Viewing(board);
    this.measuring = new Measuring(board, this.picker);
    this.clicks = new Clicks(this.picker, this.measuring);
    this.log = new Log(() => {});
    followBoard(this.clicks, this.viewing, () => this.#game);
    this.coach = new Coach(this);
    listenToPointers(board, this.clicks);
    listenToCursor(board, this.clicks);
    listenToShortcuts({ ...this, review: { count: null }, premove: { cancel() {} } }, signal);
    this.restart();
  }

  close() {
    this.#version++;
    this.#life.abort();
    this.table.remove();
  }

  restart() {
    return this.#go([]).catch((error) => this.#fail(error));
  }

  /** Takes back the action that missed the point. */
  retry() {
    return this.#go(this.actions.slice(0, -1)).catch((error) => this.#fail(error));
  }

  /** Makes the example's next action, with the picks that the learner would have made. */
  show() {
    const [{ picker, position }, version] = [this, this.#version];
    if (!position) return;
    const { task } = position;
    const picks = "picks" in task ? task.picks.slice(0, task.kind === "choose" ? undefined : -1) : [];
    picker.enqueue(async () => {
      for (const [index, pick] of picks.entries()) {
        if (version !== this.#version) return;
        if (picker.words[index] === pick.word) continue;
        await (index ? picker.take(pick) : picker.begin(pick));
        await this.#pause();
      }
      if (version === this.#version) await this.#go([...this.actions, null]);
    });
  }

  /** @param {unknown} error */
  #fail(error) {
    if (this.#life.signal.aborted) return;
    if (this.position) complain(error);
    else this.coach.fail(Problem.from(error).message);
  }

  #pause() {
    return new Promise((resolve) => setTimeout(resolve, PAUSE + Math.min(this.board.unrest, 2 * PAUSE)));
  }

  /** @type {(kind: string, fields?: object, actions?: Lesson["actions"]) => Promise<any>} */
  #ask(kind, fields = {}, actions = this.actions) {
    const { source, rule, example } = this.terms;
    const lesson = { rule, example, actions, copy: this.position?.copy };
    return askLessons(source, { kind, lesson, ...fields });
  }

  /** @param {Lesson["actions"]} actions */
  async #go(actions) {
    const version = ++this.#version;
    /** @type {LessonPosition} */
    const position = await this.#ask("position", {}, actions);
    if (version !== this.#version) return;
    const [isFirst, isOnward] = [!this.position, actions.length > this.actions.length];
    [this.position, this.actions] = [position, actions];
    if (isFirst) this.viewing.face(position.scene.flipped);
    this.#draw(position, isOnward);
    const { task, viewer } = position;
    if (task.kind === "done") this.terms.ondone?.();
    // An example that opens with another seat's action waits, so that the learner sees what it changes.
    const isAnswer = task.kind === "watch" && isOnward && task.seat !== viewer && !task.refused;
    this.coach.show(position, isAnswer);
    if (isAnswer) this.#pause().then(() => version === this.#version && this.show());
  }

  /** @type {(position: LessonPosition, isOnward: boolean) => void} */
  #draw({ log, task, ...position }, isOnward) {
    const [{ board, picker }, { scene }] = [this, position];
    const picks = "picks" in task ? task.picks : [];
    // The table picks no piece unasked, but for the one that the learner has just used and needs again.
    const kept = picker.isCommitting && picker.words[0] === picks[0]?.word && picker.words[0];
    const steps = position.steps.map((step) => ({ ...step, due: step.due && step.word === kept }));
    this.#game = {
      ...position,
      steps,
      id: "",
      variant: "",
      title: "",
      seats: position.seats.map((seat) => ({ ...seat, player: "human", name: null, vacant: false })),
      secrets: false,
      options: {},
      host: false,
      yours: [],
      at: String(this.#version),
      offer: null,
      notices: [],
      hints: "free",
    };
    const [isOwn, fresh] = [picker.isCommitting, isOnward ? log.slice(position.old_lines) : []];
    if (steps.some(({ label }) => label)) this.table.classList.add("with-buttons");
    this.table.classList.toggle("large", gridOf(scene).isLarge);
    /** @param {Effect} effect The move of a piece that the player has carried there is not shown again. */
    const isUnseen = (effect) => effect.kind !== "move" || !isSame(effect.to, picker.dropped);
    const isRefused = task.kind === "done" && !!task.refusal;
    const told = isRefused ? [] : fresh;
    board.selection.aim = null;
    board.show(
      scene,
      told.map(({ effects }) => effects.filter(isUnseen)),
      isOwn,
    );
    picker.offer(this.#game);
    if (!kept) picker.cancel();
    const changed = cellOf(told.findLast(({ effects }) => effects.length));
    const cells = [...cellsOf(picks), ...("cells" in task ? task.cells : []), ...(changed ? [changed] : [])];
    if (cells.length) board.reveal(cells);

    this.log.show(
      log,
      position.seats.map(({ seat }) => seat),
    );
    this.log.mark(log.length);
    const news = told.map(({ text, detail }) => sentence(detail ? `${text} (${detail})` : text));
    // The dock has nothing else to hold at the end, and more room than the message.
    const isOver = task.kind === "done" || task.kind === "missed";
    fill(part("outcome", HTMLElement), ...(isOver ? news.map((line) => make("p", {}, line)) : []));
    if (news.length && !isOver) tell(news.join(" "));
    else if (!isOnward || isOver) hush();
  }

  /**
   * What the picker takes for a game on the server.
   *
   * @returns {Pick<Connection, "ask" | "change" | "signal">}
   */
  #connection() {
    /** The refusal that the lesson is about ends it, and is then no mistake. @param {string} action */
    const check = (action) =>
      this.#ask("check", { action }).catch(async (error) => {
        const isAttempt = this.position?.task.kind === "attempt";
        if (isAttempt && Problem.from(error).rule === this.terms.rule)
          await this.#go([...this.actions, action]);
        throw error;
      });
    return {
      signal: this.#life.signal,
      ask: (path, asking) => {
        const { words, action } = /** @type {{ words: string[], action: string }} */ (asking?.body ?? {});
        return path === "/steps" ? this.#ask("steps", { words }) : check(action);
      },
      change: (_, { action }) => this.#go([...this.actions, String(action)]),
    };
  }
}

/** @param {HTMLElement[]} beside */
function blankTable(beside) {
  /** @param {string} name */
  const slot = (name) => make("slot", { name });
  const table = make(
    "main",
    { id: "table", className: "lesson" },
    make(
      "div",
      { id: "stage" },
      make("div", { id: "standing" }, make("section", { id: "coach" }), make("button", { id: "latest" })),
      slot("board"),
      make("div", { id: "dock" }, make("div", { id: "outcome", ariaLive: "polite" }), slot("picking")),
      make("section", { id: "measure" }),
    ),
    make(
      "aside",
      {},
      ...beside,
      make("ol", { id: "log", className: "long-turns", ariaLabel: "Moves" }),
      slot("panels"),
    ),
  );
  fillSlots(table);
  return table;
}
