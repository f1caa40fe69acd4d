// Making an action one pick at a time, by the steps that the server offers.

import { cellName, isSame } from "../board/cells.js";
import { isSpace } from "../board/space/hexes.js";
import { confirmed } from "../dialog.js";
import { button, fill, make, part } from "../dom.js";
import { capitalized, titled } from "../wording.js";
import { complain, hush, tell } from "./message.js";

/** @import { Board } from "../board/board.js" */
/** @import { Cell, Game, Step } from "../types.js" */
/** @import { Connection } from "./connection.js" */

export class Picker {
  /** @type {Cell | null} Where the player has just dropped a piece, which then need not glide there. */
  dropped = null;

  #bar = part("choices", HTMLElement);
  #next = part("next", HTMLButtonElement);
  /** @type {Game | null} Null while the player may not act. */
  #game = null;
  /** @type {Step[]} */
  #path = [];
  /** @type {Step[]} */
  #choices = [];
  /** @type {Step | null} The piece that was picked last, from which the next is counted. */
  #latest = null;
  /** Each pick waits for the one before, so that a quick hand loses none. */
  #queue = Promise.resolve();

  /**
   * @param {Board} board
   * @param {Connection} connection
   */
  constructor(board, connection) {
    this.board = board;
    this.connection = connection;
    board.onpick = (meant, isDropped) => this.#enqueue(() => this.#pickCell(meant(), isDropped));
    // In space the buttons change places after each, so the second click of a pair would hit another.
    this.#bar.addEventListener(
      "click",
      (event) => event.detail > 1 && board.matches(".space") && event.stopPropagation(),
      true,
    );
    this.#next.onclick = () => this.next();
    board.canGrip = (cell) => this.#isOwn(cell) && !(this.#path.length && this.stepsAt(cell).length);
  }

  /** @param {Game | null} game Null stops all picking. */
  offer(game) {
    const next = game?.steps.length ? game : null;
    const isSamePosition = next && next.at === this.#game?.at && next.viewer === this.#game.viewer;
    this.#game = next;
    if (!isSamePosition) this.cancel();
  }

  cancel() {
    this.#show([], this.#game?.steps ?? []);
  }

  /** Picks the next piece that has a move, row by row, or the one before. */
  next(isBackwards = false) {
    this.#enqueue(() => {
      const pieces = this.#game?.steps.filter(({ cell, more }) => cell && more) ?? [];
      const [latest, way] = [this.#latest, isBackwards ? -1 : 1];
      const order = isBackwards ? pieces.toReversed() : pieces;
      // Pieces with names of their own may share a cell, and keep their order as they move.
      const following = pieces[0]?.label
        ? order[order.findIndex(({ word }) => word === latest?.word) + 1]
        : order.find(
            ({ cell }) =>
              cell && latest?.cell && way * (cell.y - latest.cell.y || cell.x - latest.cell.x) > 0,
          );
      const step = following ?? order[0];
      if (!step?.cell) return;
      hush();
      this.board.hurry();
      if (!this.board.matches(".space") || this.board.camera.isHeld) this.board.reveal(step.cell);
      this.cancel();
      return this.#take(step);
    });
  }

  /**
   * Presses the button that has this key, if there is one.
   *
   * @param {string} key
   */
  press(key) {
    const step = [...this.#choices, ...(this.#game?.steps ?? [])].find(
      (step) => step.key === key && !step.more,
    );
    if (step) this.#enqueue(() => this.#finish(step));
    return !!step;
  }

  /** @param {Cell | null} cell */
  stepsAt(cell) {
    return this.#choices.filter((step) => isSame(step.cell, cell));
  }

  /**
   * @param {string} action Any text that the game reads.
   * @returns {Promise<void>}
   */
  async commit(action) {
    if (!this.#game) return;
    const { at } = this.#game;
    hush();
    try {
      await this.connection.change("/actions", { at, action });
    } finally {
      this.dropped = null;
      this.cancel();
    }
  }

  /** @param {() => unknown} work */
  #enqueue(work) {
    this.#queue = this.#queue.then(async () => void (await work())).catch(complain);
  }

  /**
   * Whether the player has a piece on `cell`, in a game where actions start from pieces.
   *
   * @param {Cell} cell
   */
  #isOwn(cell) {
    if (!this.#game?.steps.some((step) => step.cell && step.more)) return false;
    const { seats, viewer, scene } = this.#game;
    return scene.tokens.some(
      ({ at, side }) => isSame(at, cell) && side !== null && seats[side]?.seat === viewer,
    );
  }

  /**
   * @param {Cell | null} cell
   * @param {boolean} isDropped
   * @returns {Promise<unknown>}
   */
  async #pickCell(cell, isDropped) {
    if (!this.#game) return;
    hush();
    const [first, ...others] = this.stepsAt(cell);
    if (first && others.length) {
      return this.#show(this.#path, [first, ...others], true, true);
    }
    if (first) {
      this.dropped = isDropped ? cell : null;
      return this.#take(first);
    }
    if (!cell) return this.cancel();
    const [last, { board, tokens }] = [this.#path.at(-1), this.#game.scene];
    if (last?.action && isSame(cell, last.cell) && isSpace(board)) return this.#finish(last);
    // A piece that is dropped where it was stays picked, and a second click lets it go.
    if (isSame(cell, last?.cell)) return isDropped || this.cancel();
    if (!isDropped && this.#isOwn(cell)) {
      this.cancel();
      // A piece with no move can be picked too, so that the player can ask why by trying one.
      const stuck = {
        word: tokens.find(({ at }) => isSame(at, cell))?.tag ?? cellName(cell, board),
        cell,
        more: true,
      };
      if (this.stepsAt(cell).length) return this.#pickCell(cell, false);
      if (isSpace(board)) {
        tell("That piece has nothing to do now.");
        return this.#show([stuck], []);
      }
      tell("That piece has no move. Pick a cell to see why not.");
      return this.#show([stuck], []);
    }
    // A finger cannot hover, so a tap on another side's piece measures to it.
    if (isSpace(board) && tokens.some(({ at }) => isSame(at, cell))) return this.board.attend({ aim: cell });
    if (isSpace(board) && this.#path.length !== 1) return this.cancel();
    if (this.#path.length || this.#choices.some((step) => step.cell && !step.more)) {
      const action = [...this.#path.map(({ word }) => word), cellName(cell, board)].join(" ");
      this.board.attend({ aim: cell });
      await this.connection.ask("/check", { body: { seat: this.#game.viewer, action } });
    } else if (this.#choices.every((step) => !step.cell)) {
      tell("Start with one of the buttons over the board.");
    } else {
      this.#disown(cell);
    }
  }

  /** @param {Cell} cell Says whose piece is there, if there is one, since the player cannot pick it. */
  #disown(cell) {
    if (!this.#game) return;
    const { seats, scene, viewer } = this.#game;
    const token = scene.tokens.find(({ at }) => isSame(at, cell));
    const owner = seats[token?.side ?? -1]?.seat;
    if (!token || !owner || owner === viewer) return;
    // A finger cannot hover to see its reach.
    this.board.attend({ aim: cell });
    const marks = scene.overlays.find(({ optional }) => optional);
    const reveal = () => {
      hush();
      part("extras", HTMLButtonElement).click();
    };
    tell(
      `That is ${titled(owner)}'s ${token.name}, and you play ${titled(viewer ?? "")}.`,
      token.reach && " Its reach is marked.",
      marks && !this.board.attention.extras && button(`Show ${marks.label}`, reveal),
    );
  }

  /** @param {Step} step */
  async #take(step) {
    const game = this.#game;
    if (!game) return;
    if (!step.more) return this.#finish(step);
    const path = [...this.#path, step];
    if (path.length === 1 && step.cell) this.#latest = step;
    if (step.cell && this.#wasTouched) this.board.enlarge(step.cell);
    this.#show(path, []);
    try {
      const words = path.map(({ word }) => word);
      const { steps } = await this.connection.ask("/steps", { body: { seat: game.viewer, words } });
      if (this.#path === path) this.#show(path, steps);
    } catch (error) {
      this.cancel();
      throw error;
    }
  }

  /** @param {Step} step */
  async #finish({ action, warning, again }) {
    const [at, kept] = [this.#game?.at, this.#path.slice(0, again ?? 0)];
    if (warning && !(await confirmed("Are you sure?", warning, "Go ahead"))) return;
    if (!action || at !== this.#game?.at) return;
    await this.commit(action);
    for (const { word } of kept) {
      const step = this.#choices.find((step) => step.word === word && step.more);
      if (!step) return;
      await this.#take(step);
    }
  }

  /**
   * @param {Step[]} path
   * @param {Step[]} choices
   */
  #show(path, choices, isUnderWay = path.length > 0, areButtons = false) {
    [this.#path, this.#choices] = [path, choices];
    /** @param {Step[]} steps */
    const cells = (steps) => steps.flatMap((step) => step.cell ?? []);
    const cues = choices.filter(({ cue }) => cue);
    const [subject, isInSpace] = [path[0]?.word ?? null, this.board.matches(".space")];
    this.board.attend({
      picked: cells(path),
      offered: cells(choices),
      ready: isUnderWay ? [] : choices.map(({ word }) => word),
      cues,
      isUnderWay,
      subject,
      hint: [],
      ...(isInSpace && { level: null }),
    });

    const buttons = choices
      .filter((step) => !step.cell || areButtons)
      .map((step) => {
        const choice = button(
          step.label ?? capitalized(step.word),
          () => this.#enqueue(() => this.#take(step)),
          !step.more && step === choices.findLast(({ cell, more }) => !cell && !more) && !path.length
            ? "primary"
            : "",
        );
        if (step.key) choice.title = `Key: ${step.key.toUpperCase()}`;
        if (step.preview) choice.append(make("small", {}, step.preview));
        return choice;
      });
    const last = path.at(-1);
    if (last?.action) buttons.push(button("Done", () => this.#enqueue(() => this.#finish(last)), "primary"));
    const isByButton = buttons.length > 0 || (last && !last.cell) || isInSpace;
    const hadFocus = this.#bar.contains(document.activeElement);
    // Buttons that follow a click on the board would otherwise appear without a word.
    const isAsking = buttons.length > 1 && (areButtons || (!!last?.cell && !cells(choices).length));
    const question = last?.prompt ?? (isAsking && "Which?");
    const prompt =
      question && make("p", {}, question, last?.preview && !last.cell && make("small", {}, last.preview));
    this.#next.hidden = !this.board.scene?.land && !isInSpace;
    this.#next.disabled = !this.#game?.steps.some(({ cell, more }) => cell && more);
    part("halts", HTMLElement).hidden = !cues.some(({ cue }) => cue === "halt");
    fill(
      this.#bar,
      prompt,
      ...buttons,
      isUnderWay &&
        isByButton &&
        button(!isInSpace && choices.some(({ again }) => again) ? "Back" : "Cancel", () => this.cancel()),
    );

    // The keyboard follows the choices between the board and the buttons.
    if (hadFocus && this.board.matches(":not(:focus)") && this.#isKeyboard) this.board.focus();
    if (isUnderWay && this.board.matches(":focus") && (areButtons || !cells(choices).length))
      buttons[0]?.focus();
  }

  get #wasTouched() {
    return document.body.dataset.input === "touch";
  }

  get #isKeyboard() {
    return document.body.dataset.input === "keyboard";
  }
}
