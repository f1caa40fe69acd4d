// The computer's best lines for the position on the board, as text and as arrows.

import { Problem } from "../api.js";
import { button, fill, make, part } from "../dom.js";
import { recall, remember } from "../keys.js";
import { tell } from "../table/message.js";
import { pause } from "../util.js";
import { sentence, sidesOf, titled } from "../wording.js";
import { numbered, percent, score } from "./naming.js";

/** @import { Advice, BestLine, NamedMove } from "wire" */
/** @import { Board } from "../board/board.js" */
/** @import { Session } from "./session.js" */
/** @import { Move } from "./tree.js" */

/** How long a position is on the board before the computer starts on it, in milliseconds. */
const REST = 150;
/** A search of this effort or more would hold the graph up, and so waits for it. */
const LONG_EFFORT = 2;
const SLOT = "analysis-computer";

export class Lines {
  /** @type {() => Promise<unknown>} Resolves once the graph needs no more work. */
  graphed = async () => {};

  #switch = part("hint", HTMLButtonElement);
  #progress = part("progress", HTMLElement);
  #list = part("lines", HTMLOListElement);
  #isOn = recall(SLOT) !== "off";
  #search = new AbortController();
  /** @type {WeakMap<Move, { seat: string, effort: number, advice: Advice }>} The deepest so far. */
  #known = new WeakMap();
  /** @type {{ move: Move, seat: string | undefined } | null} */
  #subject = null;
  /** How many best moves were asked for and are not yet played. */
  #owed = 0;
  #isPlaying = false;

  /**
   * @param {Session} session
   * @param {Board} board
   * @param {(from: Move, line: NamedMove[]) => Promise<void>} onplay
   */
  constructor(session, board, onplay) {
    this.session = session;
    this.board = board;
    this.onplay = onplay;
    this.#switch.onclick = () => {
      this.#isOn = !this.#isOn;
      this.#owed = 0;
      remember(SLOT, this.#isOn ? null : "off");
      this.#restart();
    };
  }

  /** @type {(move: Move, seat: string | undefined) => void} There is no seat once the game is over. */
  follow(move, seat) {
    if (move === this.#subject?.move && seat === this.#subject.seat) return;
    this.#subject = { move, seat };
    if (!this.#isPlaying || !seat) this.#owed = 0;
    this.#restart();
  }

  /** Plays the best move as soon as there is one. @param {boolean} isHeld A key that repeats asks for one at a time. */
  playBest(isHeld) {
    if (!this.#isOn) return tell("The computer is off. H turns it on.");
    if (!this.#subject?.seat || (isHeld && (this.#owed || this.#isPlaying))) return;
    this.#owed++;
    this.#show();
    this.#playOwed();
  }

  async #playOwed() {
    const [move, first] = [this.#subject?.move, this.#found?.advice.lines[0]?.moves[0]];
    if (!this.#owed || this.#isPlaying || !move || !first) return;
    this.#owed--;
    this.#isPlaying = true;
    await this.onplay(move, [first]);
    this.#isPlaying = false;
    if (this.#subject?.move === move) this.#owed = 0;
    this.#playOwed();
  }

  get #found() {
    const found = this.#isOn && this.#subject ? this.#known.get(this.#subject.move) : undefined;
    return found?.seat === this.#subject?.seat ? found : undefined;
  }

  #restart() {
    this.#search.abort();
    this.#search = new AbortController();
    const { signal } = this.#search;
    this.#show();
    this.#deepen(signal).catch((error) => {
      if (!signal.aborted) fill(this.#progress, sentence(Problem.from(error).message));
    });
  }

  /** @param {AbortSignal} signal */
  async #deepen(signal) {
    const { move, seat } = this.#subject ?? {};
    if (!this.#isOn || !move || !seat) return;
    await pause(REST);
    while (this.#found?.advice.deeper ?? true) {
      const effort = (this.#found?.effort ?? -1) + 1;
      if (effort >= LONG_EFFORT) await this.graphed();
      if (signal.aborted) return;
      const advice = await this.session.ask("lines", move, { seat, effort }, signal);
      this.#known.set(move, { seat, effort, advice });
      if (signal.aborted) return;
      this.#show();
      this.#playOwed();
    }
  }

  #show() {
    const [{ move, seat } = {}, advice] = [this.#subject ?? undefined, this.#found?.advice];
    const lines = advice?.lines ?? [];
    this.#switch.ariaPressed = String(this.#isOn);
    this.#list.hidden = !this.#isOn;
    const state = [
      seat && `For ${titled(seat)}`,
      advice?.depth && `depth ${advice.depth}`,
      seat && (advice?.deeper ?? true) && "thinking…",
      !advice && this.#owed && `${this.#owed} to play`,
    ];
    fill(this.#progress, this.#isOn ? state.filter(Boolean).join(" · ") : "Off");
    fill(this.#list, ...(move && seat ? lines.map((line) => this.#row(line, move, seat)) : []));
    this.#point(lines[0]);
  }

  /** @type {(line: BestLine, from: Move, seat: string) => HTMLElement} */
  #row(line, from, seat) {
    const { seats } = this.session.about;
    const names = seats.map(({ seat }) => seat);
    const [first = [], ...others] = sidesOf(seats.map((holder) => ({ ...holder, vacant: false })));
    // Between two sides a lead is the first side's, as chess programs give it.
    const sign = others.length === 1 && !first.some((holder) => holder.seat === seat) ? -1 : 1;
    const title = line.prospect === null ? "" : `${titled(seat)} expects ${percent(line.prospect)}`;
    const moves = numbered(line.moves, names).map((label, index) =>
      button(label, () => this.onplay(from, line.moves.slice(0, index + 1))),
    );
    return make(
      "li",
      {
        onmouseenter: () => this.#point(line),
        onmouseleave: () => this.#point(this.#found?.advice.lines[0]),
      },
      make("b", { title }, score(line, sign)),
      ...moves,
    );
  }

  /** Draws the first move of each line, and the whole turn of the main one. @param {BestLine | undefined} main */
  #point(main) {
    const arrows = (this.#found?.advice.lines ?? []).flatMap((line) => {
      const reply = line.moves.findIndex(({ seat }) => seat !== line.moves[0]?.seat);
      const own = line.moves.slice(0, line !== main ? 1 : reply < 0 ? undefined : reply);
      return own.map(({ cells }, index) => ({ cells, weight: line !== main ? 0.2 : index ? 0.45 : 1 }));
    });
    this.board.select({ arrows });
  }
}
