// How a game is put into words.

/** @import { SeatView, Summary } from "wire" */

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
 * @param {SeatView} holder
 */
export function occupant({ player, name, vacant }) {
  if (vacant) return "Not here yet";
  return player === "human" ? (name ?? "") : `Computer, ${player}`;
}

/** @param {NonNullable<Summary["result"]>} result */
export function verdict({ winner }) {
  return winner ? `${titled(winner)} wins` : "Draw";
}

/** Options with their values, such as `Men per army: 4, Fog: on`. @param {[string, unknown][]} options */
export function settings(options) {
  const worded = (/** @type {unknown} */ value) =>
    typeof value === "boolean" ? (value ? "on" : "off") : String(value ?? "none");
  return options.map(([name, value]) => `${titled(name)}: ${worded(value)}`).join(", ");
}
