// How a game is put into words.

/** @import { Sitter, Summary } from "./types.js" */

/** @param {string} text */
export function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} id Of a seat or an option. A word with no vowel is taken for initials. */
export function titled(id) {
  const words = id
    .split(/[-_]/)
    .map((word) => (/^[b-df-hj-np-tv-xz]+$/.test(word) ? word.toUpperCase() : word));
  return capitalized(words.join(" "));
}

/** @param {string} message As the server words it. */
export function sentence(message) {
  const ended = /[.?!]$/.test(message) ? message : `${message}.`;
  // A cell's name keeps its small letter.
  return /^\S*\d/.test(message) ? ended : capitalized(ended);
}

/** @param {string[]} seats */
export function listed(seats) {
  return new Intl.ListFormat("en").format(seats.map(titled));
}

/**
 * Who is in a seat; nothing for a person who gave no name.
 *
 * @param {Sitter} sitter
 */
export function occupant({ player, name, vacant }) {
  if (vacant) return "Not here yet";
  return player === "human" ? (name ?? "") : `Computer, ${player}`;
}

/** @param {NonNullable<Summary["result"]>} result */
export function verdict({ winner }) {
  return winner ? `${titled(winner)} wins` : "Draw";
}
