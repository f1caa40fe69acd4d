// What this browser's owner has done of a game's lessons.

import { recall, remember } from "../keys.js";

export class Progress {
  #slot;
  /** @type {Set<string>} It lasts for the visit even if the browser keeps nothing. */
  #done = new Set();

  /** @param {import("wire").Course} course Files of rules share a variant's id, so the title counts too. */
  constructor({ variant, title }) {
    this.#slot = `learned.${variant}.${title}`;
    this.#read();
  }

  /** @param {string} place */
  has(place) {
    return this.#done.has(place);
  }

  /** @param {string} place */
  add(place) {
    // Another tab may have added some.
    this.#read();
    remember(this.#slot, [...this.#done.add(place)].join(" "));
  }

  clear() {
    this.#done.clear();
    remember(this.#slot, null);
  }

  #read() {
    for (const place of recall(this.#slot)?.split(" ") ?? []) this.#done.add(place);
  }
}
