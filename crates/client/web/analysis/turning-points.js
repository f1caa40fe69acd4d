// Finding the turns in which a seat's prospects fell furthest.

/** @import { Turn } from "./tree.js" */
/** @typedef {(number | null)[]} Prospects What each seat expects. */
/**
 * @typedef {object} TurningPoint
 * @property {number} index That of the turn.
 * @property {number} side That of the seat whose prospects fell.
 * @property {number} from
 * @property {number} to
 * @property {Turn | undefined} mistake The last turn of that seat's team, up to this one.
 */

const MOST = 5;
/** A smaller fall than this share of a win is no turning point. */
const LEAST = 0.1;

/**
 * @param {Turn[]} turns
 * @param {Prospects[]} known At the start, and after each of the first few turns.
 * @param {{ seat: string, team?: string | null }[]} seats
 * @returns {TurningPoint[]} In the order of the game.
 */
export function turningPoints(turns, known, seats) {
  const teamOf = (/** @type {string} */ name) => seats.find(({ seat }) => seat === name)?.team ?? name;
  const falls = known.slice(1).flatMap((after, index) => {
    const each = after.flatMap((to, side) => {
      const from = known[index]?.[side] ?? null;
      return from !== null && to !== null && from - to >= LEAST ? [{ index, side, from, to }] : [];
    });
    return each.sort(bySize).slice(0, 1);
  });
  return falls
    .sort(bySize)
    .slice(0, MOST)
    .sort((one, other) => one.index - other.index)
    .map((fall) => {
      const team = teamOf(seats[fall.side]?.seat ?? "");
      return {
        ...fall,
        mistake: turns.slice(0, fall.index + 1).findLast(([{ seat }]) => teamOf(seat) === team),
      };
    });
}

/** @type {(one: { from: number, to: number }, other: { from: number, to: number }) => number} */
function bySize(one, other) {
  return other.from - other.to - (one.from - one.to);
}
