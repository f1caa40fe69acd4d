// How moves, turns and the computer's figures are put into words.

import { titled } from "../wording.js";

/** @import { BestLine } from "wire" */
/** @import { Move, Turn } from "./tree.js" */
/** @typedef {{ seat: string, turn: number, name: string }} Named */

/** A turn with more moves than this is named as a whole. */
export const SHORT_TURN = 3;

/** @type {Record<number, string>} PGN's numeric annotation glyphs. */
const GLYPHS = {
  1: "!",
  2: "?",
  3: "!!",
  4: "??",
  5: "!?",
  6: "?!",
  7: " □",
  10: " =",
  13: " ∞",
  14: " ⩲",
  15: " ⩱",
  16: " ±",
  17: " ∓",
  18: " +−",
  19: " −+",
  22: " ⨀",
  23: " ⨀",
  146: " N",
};

/** @param {Move} move */
export function annotated({ name, notes }) {
  return name + (notes.glyphs ?? []).map((glyph) => GLYPHS[glyph] ?? ` $${glyph}`).join("");
}

/**
 * What is written before a move in a line: `12.`, `12…` or, among more than two seats, `12. Blue:`.
 *
 * @param {Named} move
 * @param {Named | null | undefined} before The move before it, unless something is written between them.
 * @param {string[]} seats
 */
export function numbering({ seat, turn }, before, seats) {
  const isSameRound = before?.turn === turn;
  if (isSameRound && before.seat === seat) return "";
  if (seats.length > 2) return `${isSameRound ? "" : `${turn}. `}${titled(seat)}: `;
  return isSameRound ? "" : `${turn}${seat === seats[0] ? "." : "…"} `;
}

/** @type {(line: Named[], seats: string[]) => string[]} */
export function numbered(line, seats) {
  return line.map((move, index) => numbering(move, line[index - 1], seats) + move.name);
}

/** @type {(turn: Turn, seats: string[]) => string} */
export function turnName(turn, seats) {
  const [{ seat, turn: number }] = turn;
  return turn.length > SHORT_TURN ? `${titled(seat)}'s turn ${number}` : numbered(turn, seats).join(" ");
}

/** @param {number} prospect */
export function percent(prospect) {
  return `${Math.round(100 * prospect)}%`;
}

/**
 * A forced end as `#3`, a lead in pawns as `+0.4`, or else the seat's share of a win.
 *
 * @param {BestLine} line
 * @param {number} sign It is -1 to give an end or a lead from the other side.
 */
export function score({ mate, points, prospect }, sign) {
  if (mate) return `#${sign * mate < 0 ? "−" : ""}${Math.ceil(Math.abs(mate) / 2)}`;
  if (points === null) return prospect === null ? "" : percent(prospect);
  const lead = Math.abs(points).toFixed(1);
  return `${Number(lead) === 0 ? "" : sign * points < 0 ? "−" : "+"}${lead}`;
}
