// A move that is entered while another seat is to act, and sent when the player's turn comes.
//
// This stands between the picker and the connection. While the player waits, the picker gets the steps that
// the server expects the seat to have, and the action that it makes of them is held back.

import { Problem } from "../api.js";
import { cellsOf } from "../board/cells.js";
import { button, fill, make, part } from "../dom.js";
import { pause } from "../util.js";
import { tell } from "./message.js";
import { Picker } from "./picker.js";

/** @import { Cell, Game, Step } from "wire" */
/** @import { Board } from "../board/board.js" */
/** @import { Connection } from "./connection.js" */

/** The milliseconds before the steps are asked for, in which a quick computer has answered. */
const DELAY = 150;

export class Premove {
  /** @type {Game | null} */
  #game = null;
  /** Whether the board shows the present. */
  #isPresent = false;
  /** @type {Step[]} The first steps of a move in advance; none unless one may be entered. */
  #steps = [];
  /** How many lists of those there have been, which tells the picker of a new one. */
  #answers = 0;
  /** @type {{ action: string, name: string, cells: Cell[] } | null} */
  #held = null;

  /**
   * @param {Board} board
   * @param {Connection} connection
   */
  constructor(board, connection) {
    this.board = board;
    this.connection = connection;
    this.signal = connection.signal;
    this.picker = new Picker(board, this);
    const mark = () => {
      const cells = this.#isPresent && this.#held?.cells;
      if (cells && board.selection.hint !== cells) board.select({ hint: cells });
    };
    board.addEventListener("select", mark, { signal: this.signal });
  }

  /**
   * Call it with each sight, before `offer`.
   *
   * @param {Game} game
   * @param {boolean} hasGoneOn Whether the game has only moved forward since the last.
   */
  follow(game, hasGoneOn) {
    const [before, held] = [this.#game, this.#held];
    this.#game = game;
    const isNew = game.at !== before?.at || game.viewer !== before.viewer;
    if (!isWaiting(game)) this.#steps = [];
    else if (isNew || !isWaiting(before)) this.#askSteps(game);
    if (!held || (isWaiting(game) && (hasGoneOn || !isNew))) return;
    this.cancel();
    if (!hasGoneOn || !game.steps.length) return;
    this.picker.enqueue(() =>
      this.connection.change("/actions", { at: game.at, action: held.action }).catch((error) => {
        if (![409, 422].includes(Problem.from(error).status)) throw error;
        tell(`Your move in advance, ${held.name}, was not possible.`);
      }),
    );
  }

  /** Gives the picker what the player may pick now. @param {boolean} isPresent */
  offer(isPresent) {
    const [game, steps] = [isPresent ? this.#game : null, this.#steps];
    this.#isPresent = isPresent;
    this.picker.offer(
      game && steps.length ? { ...game, steps, at: `${game.at} ${this.#answers}` } : game,
      steps.length > 0,
    );
  }

  cancel() {
    if (!this.#held) return;
    this.#held = null;
    fill(part("premove", HTMLElement));
    this.board.select({ hint: [] });
  }

  /** @type {Connection["ask"]} */
  ask(path, asking) {
    if (!this.picker.isAhead) return this.connection.ask(path, asking);
    if (path === "/steps") return this.connection.ask(path, { body: { ...asking?.body, ahead: true } });
    return Promise.reject(new Problem(422, "that will not be on offer in your turn"));
  }

  /** @type {Connection["change"]} */
  async change(path, fields) {
    if (!this.picker.isAhead) return this.connection.change(path, fields);
    const { path: picked, choices, openings } = this.board.selection;
    const isIt = (/** @type {Step} */ { action }) => action === fields.action;
    const last = choices.find(isIt);
    const picks = picked.some(isIt) ? picked : last ? [...picked, last] : openings.filter(isIt).slice(0, 1);
    // The words mean the same after any reply, which an action's text may not.
    const action = picks.map(({ word }) => word).join(" ") || String(fields.action);
    const name = picks.map(({ label, word }) => label ?? word).join(" ") || action;
    this.#held = { action, name, cells: cellsOf(picks) };
    fill(
      part("premove", HTMLElement),
      make("p", {}, "In advance: ", make("b", {}, name)),
      button("Cancel", () => this.cancel()),
    );
    this.picker.cancel();
  }

  /** @param {Game} game */
  async #askSteps({ at, viewer }) {
    const isCurrent = () => !this.signal.aborted && this.#game?.at === at && isWaiting(this.#game);
    await pause(DELAY);
    if (!isCurrent()) return;
    // Without them the player only has to wait.
    const reply = await this.connection
      .ask("/steps", { body: { seat: viewer, ahead: true } })
      .catch(() => null);
    if (!reply || !isCurrent()) return;
    this.#steps = reply.steps;
    this.#answers++;
    this.offer(this.#isPresent);
  }
}

/** Whether the viewer plays in an open game, and waits for someone who is not at this screen. @param {Game | null} game */
function isWaiting(game) {
  if (!game?.viewer || game.secrets || game.result || game.out?.includes(game.viewer)) return false;
  return game.yours.includes(game.viewer) && !game.to_act.some((seat) => game.yours.includes(seat));
}
