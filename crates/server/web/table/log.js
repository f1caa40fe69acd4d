// The list of what has happened: a row for each turn, and a column for each seat.

import { make, part } from "../dom.js";
import { titled } from "../wording.js";

/** @import { Line } from "../types.js" */

export class Log {
  #list = part("log", HTMLOListElement);
  /** @type {Line[]} */
  #lines = [];
  /** @type {HTMLElement[]} One for each line. */
  #entries = [];
  /** @type {HTMLElement | undefined} */
  #current;

  /** @param {(count: number) => void} onchoose Gets the number of lines up to the chosen one. */
  constructor(onchoose) {
    this.onchoose = onchoose;
    new ResizeObserver(() => this.#scroll()).observe(this.#list);
  }

  /**
   * @param {Line[]} lines
   * @param {string[]} seats
   */
  show(lines, seats) {
    const known = this.#lines.length;
    if (known && lines[known - 1] !== this.#lines[known - 1]) {
      this.#list.replaceChildren();
      this.#entries = [];
    }
    this.#lines = lines;
    this.#list.style.setProperty("--seats", String(seats.length));
    for (const line of lines.slice(this.#entries.length)) this.#add(line, seats);
  }

  /**
   * Marks a line, and scrolls the list to it but not the page.
   *
   * @param {number} count
   */
  mark(count) {
    const entry = this.#entries[count - 1];
    if (entry === this.#current) return;
    this.#current?.removeAttribute("aria-current");
    entry?.setAttribute("aria-current", "true");
    this.#current = entry;
    this.#scroll();
  }

  #scroll() {
    this.#list.scrollTop = this.#current ? this.#current.offsetTop - this.#list.clientHeight / 2 : 0;
  }

  /**
   * @param {Line} line
   * @param {string[]} seats
   */
  #add({ turn, seat, text, detail }, seats) {
    const count = this.#entries.length + 1;
    const [before, column] = [this.#lines[count - 2], seats.indexOf(seat)];
    if (before?.turn !== turn || seats.indexOf(before.seat) > column) {
      const columns = seats.map((name) => make("div", { role: "group", ariaLabel: titled(name) }));
      this.#list.append(make("li", {}, make("span", {}, String(turn)), ...columns));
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
