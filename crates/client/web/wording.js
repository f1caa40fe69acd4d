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

/**
 * The seats of each team, and each other seat by itself.
 *
 * @param {SeatView[]} seats
 */
export function sidesOf(seats) {
  const leaders = seats.filter(
    ({ team }, index) => !team || seats.findIndex((it) => it.team === team) === index,
  );
  return leaders.map((leader) => (leader.team ? seats.filter(({ team }) => team === leader.team) : [leader]));
}

/**
 * @param {NonNullable<Summary["result"]>} result
 * @param {SeatView[]} seats
 */
export function verdict({ winner }, seats) {
  if (!winner) return sidesOf(seats).length > 1 ? "Draw" : "Lost";
  const team = seats.find(({ seat }) => seat === winner)?.team;
  return `${team ? `Team ${titled(team)}` : titled(winner)} wins`;
}

/** `1st`, `2nd` and so on. @param {number} place */
export function ordinal(place) {
  /** @type {Record<string, string>} */
  const endings = { one: "st", two: "nd", few: "rd" };
  return `${place}${endings[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th"}`;
}

/** Options with their values, such as `Men per army: 4, Fog: on`. @param {[string, unknown][]} options */
export function settings(options) {
  const worded = (/** @type {unknown} */ value) =>
    typeof value === "boolean" ? (value ? "on" : "off") : String(value ?? "none");
  return options.map(([name, value]) => `${titled(name)}: ${worded(value)}`).join(", ");
}
