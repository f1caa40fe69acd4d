// What a click on the board means. One that could mean two things asks, and a finger, which cannot hover,
// is shown what a step would do before it is made.

import { Problem } from "../api.js";
import { cellsOf, isSame } from "../board/cells.js";
import { gridOf } from "../board/grid.js";
import { stackAt, tagged, thingsAt } from "../board/stacks.js";
import { capitalized, titled } from "../wording.js";
import { complain, hush, tell } from "./message.js";
import { FINGER } from "./picker.js";
import { Routes } from "./routes.js";
import { subjectAt, subjectsOf } from "./subjects.js";

/** @import { Cell, Game, Step } from "wire" */
/** @import { Click } from "../board/gestures.js" */
/** @import { Target } from "../board/selection.js" */
/** @import { Measuring } from "./measuring.js" */
/** @import { Picker } from "./picker.js" */

/** A cell that is less high than this on the canvas, in pixels, is a small target for a finger. */
const SMALL = 26;

export class Clicks {
  /** Whether the last click made an action, so that the second of a pair is not meant for the next position. */
  #hasPlayed = false;

  /**
   * @param {Picker} picker
   * @param {Measuring} measuring
   */
  constructor(picker, measuring) {
    this.picker = picker;
    this.board = picker.board;
    this.measuring = measuring;
    this.routes = new Routes(picker, (target) => this.#wouldGo(target));
  }

  /** @param {Click} click */
  click(click) {
    this.picker.enqueue(() => {
      if (click.isRepeat && this.#hasPlayed) return;
      this.#hasPlayed = false;
      const target = click.target();
      if (this.measuring.isRuling) return this.measuring.pin(target);
      hush();
      if (target) return this.#obey(target, click);
      this.board.select({ aim: null });
      if (!this.picker.isLed) this.picker.cancel();
    });
  }

  /** @param {Target} target */
  canCarry({ cell, token }) {
    const { game } = this.picker;
    const piece = token ?? (game && thingsAt(game.scene, cell)[0]);
    if (!game || this.measuring.isRuling || (piece && !game.scene.tokens.includes(piece))) return false;
    return !!subjectAt(game, { cell, token }, undefined) || this.#isOwn(game, cell);
  }

  /** The steps that a click there could take. @param {Target} target */
  stepsAt({ cell, token, rivals = [] }) {
    const { scene, selection } = this.board;
    const steps = selection.choices.filter((step) => [cell, ...rivals].some((one) => isSame(step.cell, one)));
    // A step that names another piece of the cell is not for this one.
    const others =
      scene && token?.tag && steps.some(({ word }) => word === token.tag)
        ? scene.tokens.filter((other) => other !== token)
        : [];
    return steps.filter(({ word }) => !others.some(({ tag }) => tag === word));
  }

  /** The first step of another piece, if a click there could pick that. @param {Target} target */
  otherAt(target) {
    const [{ game }, { path, subject }] = [this.picker, this.board.selection];
    if (!game || path.at(-1)?.anywhere) return undefined;
    const other = subjectAt(game, target, subject);
    if (!other || other.word === subject) return undefined;
    // A step on the picked piece's own cell, and one that a later pick asks for, is meant beyond doubt.
    const isMeant =
      path.length > 1 || (isSame(target.cell, path[0]?.cell) && other.word !== target.token?.tag);
    return path.length && isMeant && this.stepsAt(target).length ? undefined : other;
  }

  /** Shows what is there. @param {Target} target */
  inspect(target) {
    this.board.select({ aim: target, ...(this.board.selection.inspected && { inspected: target.cell }) });
  }

  /** Whether a click there would send the picked piece on its way. @param {Target} target */
  #wouldGo(target) {
    return !this.stepsAt(target).length && (!!this.board.selection.carried || !this.otherAt(target));
  }

  /** @type {(target: Target, click: Click) => Promise<unknown>} */
  async #obey(target, click) {
    const [{ picker }, { intent }, { cell }] = [this, click, target];
    const { game, selection } = picker;
    if (click.isSingle || intent === "look" || !game) this.inspect(target);
    if (!game) return;
    const [last, other] = [selection.path.at(-1), intent === "order" ? undefined : this.otherAt(target)];
    if (intent === "look") {
      const isPicked = isSame(cell, selection.path[0]?.cell) && selection.path.length === 1;
      if (isPicked && other?.word !== target.token?.tag) return;
      return picker.begin(other ?? subjectAt(game, target, undefined) ?? this.#stuck(game, target));
    }
    const steps = this.stepsAt(target).filter((step) => last || !step.more || !other);
    const answers = steps.map((step) => ({
      label: step.label ?? `${last ? "To " : ""}${step.word}`,
      preview: step.preview,
      run: () => picker.take(step),
    }));
    if (other)
      answers.push({
        label: `Pick ${other.label ?? `the ${thingsAt(game.scene, cell)[0]?.name ?? other.word}`}`,
        preview: null,
        run: () => picker.begin(other),
      });
    if (answers.length > 1) return picker.ask({ text: "Which?", answers });
    if (steps[0]) return this.#take(steps[0], target, click);
    if (other) return picker.begin(other);

    if (isSame(cell, last?.cell) && last) {
      // A piece that is dropped where it was stays picked, and a second click lets it go.
      if (last.action) return this.#finish(() => picker.finish(last, picker.words.slice(0, -1)), click);
      return intent === "order" || picker.isLed || picker.cancel();
    }
    const far = await this.routes.find(cell);
    if (far) return this.#take(far, target, click);
    this.inspect(target);
    const stuck = intent === "pick" && this.#stuck(game, target);
    if (stuck) return picker.begin(stuck);
    return this.#refuse(game, target, intent === "order");
  }

  /** @type {(step: Step, target: Target, click: Click) => Promise<unknown>} */
  async #take(step, { token, cell }, click) {
    const { picker, board } = this;
    const [{ view }, { plan }] = [board, board.selection];
    if (click.isSingle && view && !step.warning && !(plan?.word === step.word && picker.question)) {
      const width = view.at(cell).size;
      const isSmall = width * view.sin < SMALL && step.cue !== "face" && !(token && view.grid.isSparse);
      const isMeasured =
        !!token && step.cue !== "face" && !!view.scene.measures?.some(({ to }) => to === token.tag);
      if (isMeasured || (!step.more && (step.preview || step.route || isSmall))) {
        const answer = { label: step.label ?? `Play ${step.word}`, run: () => picker.take(step) };
        if (isSmall && view.grid.isLarge && width < FINGER) board.magnify(FINGER / width, click.spot);
        return picker.ask({ text: "Tap it again, or", answers: [answer] }, step);
      }
    }
    if (step.more) return picker.take(step);
    picker.dropped = click.intent === "order" && click.isRepeat === undefined ? cell : null;
    return this.#finish(() => picker.take(step), click);
  }

  /**
   * A double tap zooms, so a tap plays only once no second has come.
   *
   * @type {(play: () => Promise<void>, click: Click) => Promise<void>}
   */
  async #finish(play, { isSingle }) {
    const { at } = this.picker.game ?? {};
    if (!(await (isSingle ?? true))) return;
    if (at !== this.picker.game?.at) return tell("The game has moved on, so that was not played.");
    this.#hasPlayed = true;
    await play();
  }

  /**
   * Whether the player has a piece there, in a game where actions start from pieces.
   *
   * @type {(game: Game, cell: Cell) => boolean}
   */
  #isOwn({ scene, seats, viewer, steps }, cell) {
    return (
      subjectsOf(steps).length > 0 &&
      thingsAt(scene, cell).some(({ side }) => seats[side ?? -1]?.seat === viewer)
    );
  }

  /**
   * A piece with no move can be picked too, so that the player can ask why by trying one.
   *
   * @type {(game: Game, target: Target) => Step | undefined}
   */
  #stuck(game, { cell, token = thingsAt(game.scene, cell)[0] }) {
    if (!token || game.seats[token.side ?? -1]?.seat !== game.viewer || !this.#isOwn(game, cell))
      return undefined;
    // The piece that is part of the way through an action starts it again.
    const step = subjectAt(game, { cell, token }, undefined);
    if (step) return step;
    if (!token.tag) tell(`That ${token.name} has no move. Pick a cell to see why not.`);
    else tell(`The ${token.name} has nothing to do now${token.detail ? ` (${token.detail})` : ""}.`);
    return token.tag ? undefined : { word: gridOf(game.scene).name(cell), cell, more: true };
  }

  /**
   * Has the game say why not, or else says whose piece it is.
   *
   * @type {(game: Game, target: Target, isOrder: boolean) => Promise<void>}
   */
  async #refuse({ scene, seats, viewer }, { cell, token = thingsAt(scene, cell)[0] }, isOrder) {
    const [{ picker }, { path, choices, subject }, grid] = [this, this.board.selection, gridOf(scene)];
    const owner = seats[token?.side ?? -1]?.seat;
    if (
      !isOrder &&
      token &&
      (owner === viewer ? token.tag : scene.measures?.some(({ to }) => to === token.tag))
    )
      return;
    const [name, from] = [grid.name(cell), cellsOf(path)[0]];
    const far = this.routes.wordsTo(cell);
    const isNear = from && grid.steps(from, cell) === 1 && !path.at(-1)?.anywhere;
    if (
      path.length
        ? far || cellsOf(choices).length || !tagged(scene, subject)
        : choices.some((step) => step.cell && !step.more)
    ) {
      const action = ((!isNear && far) || [...picker.words, name]).join(" ");
      try {
        await picker.connection.ask("/check", { body: { seat: viewer, action } });
        tell(far ? `No way to ${name} is known.` : `${name} is not on offer now.`);
      } catch (error) {
        const { status, message, rule } = Problem.from(error);
        complain(
          message.includes(name) || status !== 422 ? error : new Problem(status, `${name}: ${message}`, rule),
        );
      }
    } else if (token && owner && owner !== viewer && !stackAt(scene, cell).traces.includes(token)) {
      tell(
        `That is ${titled(owner)}'s ${token.name}, and you play ${titled(viewer ?? "")}.`,
        token.reach && " Its reach is marked.",
      );
    } else if (!cellsOf(choices).length) {
      tell(`${capitalized(path.length ? "go on" : "start")} with one of the buttons.`);
    }
  }
}
