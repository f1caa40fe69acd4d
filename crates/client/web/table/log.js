// The list of what has happened: a row for each turn, and a column for each seat.

import { fill, make, part } from "../dom.js";
import { titled } from "../wording.js";

/** @import { Line } from "wire" */

/** How many lines to each side of the marked one are kept in the page, at least. */
const REACH = 200;

export class Log {
  #list = part("log", HTMLOListElement);
  /** On a phone the list is out of sight, so this repeats the latest move and leads to it. */
  #latest = part("latest", HTMLButtonElement);
  /** @type {Line[]} */
  #lines = [];
  /** @type {string[]} */
  #seats = [];
  /** How many lines come before the first in the page. */
  #first = 0;
  /** @type {HTMLElement[]} One for each line from there. */
  #entries = [];
  /** @type {HTMLElement | undefined} */
  #current;

  /** @param {(count: number) => void} onchoose Gets the number of lines up to the chosen one. */
  constructor(onchoose) {
    this.onchoose = onchoose;
    new ResizeObserver(() => this.#scroll()).observe(this.#list);
    this.#latest.onclick = () => {
      if (this.#list.hidden) part("open-log", HTMLElement).click();
      this.#list.scrollIntoView({ block: "center" });
    };
  }

  /**
   * @param {Line[]} lines
   * @param {string[]} seats
   */
  show(lines, seats) {
    const known = this.#lines.length;
    const isRewritten = known > 0 && lines[known - 1] !== this.#lines[known - 1];
    const isAtEnd = this.#first + this.#entries.length === known;
    [this.#lines, this.#seats] = [lines, seats];
    this.#list.style.setProperty("--seats", String(seats.length));
    if (isRewritten || (isAtEnd && lines.length - this.#first > 2 * REACH)) this.#relist(lines.length);
    else if (isAtEnd) for (const line of lines.slice(known)) this.#add(line, seats);
  }

  /** @param {number} count Lists the lines around this one afresh. */
  #relist(count) {
    this.#list.replaceChildren();
    [this.#first, this.#entries] = [Math.max(0, count - REACH), []];
    for (const line of this.#lines.slice(this.#first, count + REACH)) this.#add(line, this.#seats);
  }

  /**
   * Marks a line, and scrolls the list to it but not the page.
   *
   * @param {number} count
   */
  mark(count) {
    this.#showLatest(count);
    if (Math.max(count, 1) <= this.#first || count > this.#first + this.#entries.length) this.#relist(count);
    const entry = this.#entries[count - 1 - this.#first];
    if (entry === this.#current) return;
    this.#current?.removeAttribute("aria-current");
    entry?.setAttribute("aria-current", "true");
    this.#current = entry;
    this.#scroll();
  }

  /**
   * A turn's last line often says only that it ended, so the last that changed the board is preferred.
   *
   * @param {number} count
   */
  #showLatest(count) {
    const last = this.#lines[count - 1];
    if (!last) return void fill(this.#latest);
    const lines = this.#lines.slice(Math.max(0, count - REACH), count);
    const deed = lines.findLast(
      ({ seat, turn, effects }) => effects.length || seat !== last.seat || turn !== last.turn,
    );
    const { text } = deed?.seat === last.seat && deed.turn === last.turn ? deed : last;
    fill(this.#latest, !last.joint && make("small", {}, titled(last.seat)), make("span", {}, text));
  }

  #scroll() {
    this.#list.scrollTop = this.#current ? this.#current.offsetTop - this.#list.clientHeight / 2 : 0;
  }

  /**
   * @param {Line} line
   * @param {string[]} seats
   */
  #add({ turn, seat, text, detail, joint }, seats) {
    const count = this.#first + this.#entries.length + 1;
    const [before, column] = [this.#lines[count - 2], joint ? 0 : seats.indexOf(seat)];
    const isSameRow =
      before?.turn === turn && !before.joint === !joint && (joint || seats.indexOf(before.seat) <= column);
    if (!this.#entries.length || !isSameRow) {
      const names = joint ? ["Everyone"] : seats.map(titled);
      const columns = names.map((ariaLabel) => make("div", { role: "group", ariaLabel }));
      for (const { dataset } of columns) dataset.turn = String(turn);
      this.#list.append(
        make("li", { className: joint ? "joint" : "" }, make("span", {}, String(turn)), ...columns),
      );
    }
    const properties = {
      type: /** @type {const} */ ("button"),
      tabIndex: -1,
      onclick: () => this.onchoose(count),
    };
    const entry = make("button", properties, make("b", {}, text), detail && make("small", {}, detail));
    this.#list.lastElementChild?.children[column + 1]?.append(entry);
    this.#entries.push(entry);
  }
}
