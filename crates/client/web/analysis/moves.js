// The list of moves, with variations and comments between them. A long turn is one entry until it is entered.

import { button, changeDetector, fill, make, part } from "../dom.js";
import { titled } from "../wording.js";
import { annotated, numbering, SHORT_TURN } from "./naming.js";
import { endOf, turnsOf } from "./tree.js";

/** @import { Move, Tree, Turn } from "./tree.js" */

/** How many turns of the main line to each side of the marked one are in the page, at least. */
const REACH = 200;
/** Moves with longer names than this get a row each. */
const SHORT_NAME = 14;

export class MoveList {
  #list = part("moves", HTMLElement);
  #hasChanged = changeDetector();
  /** @type {Map<Move, HTMLElement>} */
  #entries = new Map();
  /** @type {Move | null} The first move of the long turn that is listed in full. */
  #opened = null;

  /**
   * @param {Tree} tree
   * @param {string[]} seats
   * @param {string | null} ending How the game ended.
   * @param {(move: Move) => void} onchoose
   */
  constructor(tree, seats, ending, onchoose) {
    this.tree = tree;
    this.seats = seats;
    this.ending = ending;
    this.onchoose = onchoose;
    new ResizeObserver(() => this.#scroll()).observe(this.#list);
  }

  /** Marks a move, and scrolls the list to it but not the page. @param {Move} current */
  show(current) {
    const hasLeft = !!this.#opened && !current.continues(this.#opened);
    const isListed = this.#entries.has(current) && !this.#entries.get(current)?.matches(".turn");
    if (this.#hasChanged(this.tree.version) || hasLeft || !isListed) this.#relist(current);
    this.#list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    this.#entries.get(current)?.setAttribute("aria-current", "true");
    this.#scroll();
  }

  #scroll() {
    const entry = this.#list.querySelector("[aria-current]");
    this.#list.scrollTop = entry instanceof HTMLElement ? entry.offsetTop - this.#list.clientHeight / 2 : 0;
  }

  /** @param {Move} current */
  #relist(current) {
    const { tree, seats } = this;
    [this.#entries, this.#opened] = [new Map(), null];
    const turns = turnsOf(tree.mainLine);
    const middle = turns.findIndex((turn) => endOf(turn).depth >= (current.departure ?? current).depth);
    const [from, to] = [Math.max(0, middle - REACH), middle + REACH];
    const listed = turns.slice(from, to);
    const isPaired =
      seats.length === 2 && listed.every(([move, more]) => !more && move.name.length <= SHORT_NAME);
    /** @type {(turn: Turn | undefined, label: string) => HTMLElement | undefined} */
    const beyond = (turn, label) => turn && button(label, () => this.onchoose(endOf(turn)), "beyond");
    const isOver = this.ending && turns.length <= to && turns.at(-1)?.at(-1) === tree.played.at(-1);
    this.#list.className = isPaired ? "paired" : "rows";
    fill(
      this.#list,
      beyond(turns[from - 1], "Earlier turns"),
      ...(from ? [] : commentOn(tree.root)),
      ...(isPaired ? this.#pairs(listed, current) : this.#rows(listed, current)),
      beyond(turns[to], "Later turns"),
      isOver && make("p", { className: "ending" }, this.ending),
    );
  }

  /** The main line with a column for each of two seats. @type {(turns: Turn[], current: Move) => HTMLElement[]} */
  #pairs(turns, current) {
    /** @type {Move | null} The move in the first column, while the second is free. */
    let open = null;
    return turns.flatMap(([move]) => {
      const [isFirst, asides] = [move.seat === this.seats[0], this.#asides([move], current)];
      const number = make("span", { className: "number" }, String(move.turn));
      const start = isFirst ? [number] : open?.turn === move.turn ? [] : [number, make("span", {}, "…")];
      open = isFirst && !asides.length ? move : null;
      return [...start, this.#entry(move, annotated(move)), ...asides];
    });
  }

  /** The main line with a heading for each turn. @type {(turns: Turn[], current: Move) => HTMLElement[]} */
  #rows(turns, current) {
    return turns.flatMap((turn) => {
      const heading = `${titled(turn[0].seat)}, turn ${turn[0].turn}`;
      if (this.#isFolded(turn, current)) return this.#folded(turn, heading, current);
      const moves = turn.flatMap((move) => [
        this.#entry(move, annotated(move)),
        ...this.#asides([move], current),
      ]);
      return [make("h3", {}, heading), ...moves];
    });
  }

  /** @type {(first: Move, current: Move) => HTMLElement} */
  #variation(first, current) {
    /** @type {Move | null} */
    let before = null;
    const entries = turnsOf(first.line()).flatMap((turn) => {
      if (this.#isFolded(turn, current)) {
        before = null;
        return this.#folded(turn, `${turn[0].turn}. ${titled(turn[0].seat)}: ${turn[0].name}…`, current);
      }
      return turn.flatMap((move) => {
        const entry = this.#entry(move, numbering(move, before, this.seats) + annotated(move));
        const asides = this.#asides([move], current);
        before = asides.length ? null : move;
        return [entry, ...asides];
      });
    });
    return make("div", { className: "variation" }, ...entries);
  }

  /** Notes the long turn that is not. @type {(turn: Turn, current: Move) => boolean} */
  #isFolded(turn, current) {
    if (turn.length <= SHORT_TURN) return false;
    const isEntered =
      turn.includes(current) || (current.continues(turn[0]) && turn[0].turnStart === current.turnStart);
    if (isEntered) this.#opened = turn[0];
    return !isEntered;
  }

  /** @type {(turn: Turn, label: string, current: Move) => HTMLElement[]} */
  #folded(turn, label, current) {
    const entry = this.#entry(endOf(turn), label);
    entry.className = "turn";
    entry.append(make("small", {}, `${turn.length} moves`));
    return [entry, ...this.#asides(turn, current)];
  }

  /** The comments on some moves, and the variations that replace them. @type {(moves: Move[], current: Move) => HTMLElement[]} */
  #asides(moves, current) {
    return moves.flatMap((move) => {
      const [main, ...others] = move.parent?.children ?? [];
      return [
        ...commentOn(move),
        ...(main === move ? others.map((other) => this.#variation(other, current)) : []),
      ];
    });
  }

  /** @type {(move: Move, label: string) => HTMLElement} */
  #entry(move, label) {
    const entry = button(label, () => this.onchoose(move));
    entry.tabIndex = -1;
    this.#entries.set(move, entry);
    return entry;
  }
}

/** @param {Move} move */
function commentOn({ notes }) {
  return notes.comment ? [make("p", { className: "comment" }, notes.comment)] : [];
}
