// The tree of variations. The first child of a move is its main line.

/** @import { NamedMove } from "wire" */

/** @typedef {{ comment?: string, glyphs?: number[], clock?: number }} Notes */
/**
 * A tree as it is stored, and as PGN is read and written. A parent comes before its children.
 *
 * @typedef {object} Written
 * @property {string} [comment]
 * @property {({ parent: number | null, seat: string, action: string } & Notes)[]} moves
 */
/** @typedef {[Move, ...Move[]]} Turn Moves in a row by one seat. */
/** @typedef {{ depth: number, forks: Record<number, number> }} Path The child to take at each depth, if not the first. */

let made = 0;

/** A move, and the position after it. The root stands for the first position. */
export class Move {
  id = made++;
  depth = 0;
  /** @type {Move[]} */
  children = [];
  /** @type {Notes} */
  notes = {};
  /** Whether it was made in the game that is analysed. */
  isPlayed = false;

  /**
   * It is in the tree only once it is among its parent's children.
   *
   * @param {Move | null} parent
   * @param {Partial<NamedMove>} named
   */
  constructor(parent, { seat = "", action = "", turn = 0, name = action }) {
    this.parent = parent;
    if (parent) this.depth = parent.depth + 1;
    this.seat = seat;
    this.action = action;
    this.turn = turn;
    this.name = name;
  }

  /** @param {{ seat: string, action: string }} move */
  child({ seat, action }) {
    return this.children.find((child) => child.seat === seat && child.action === action);
  }

  /** Whether it is part of the same turn as `other`. @param {Move | null | undefined} other */
  continues(other) {
    return other?.seat === this.seat && other.turn === this.turn;
  }

  /** It, and the moves that lead to it, back to the root. */
  *ancestry() {
    for (let move = /** @type {Move | null} */ (this); move; move = move.parent) yield move;
  }

  /** It, and its main line. */
  *line() {
    for (let move = /** @type {Move | undefined} */ (this); move; move = move.children[0]) yield move;
  }

  /** All that follow it, each after its parent. */
  descendants() {
    const [found, waiting] = [/** @type {Move[]} */ ([]), this.children.toReversed()];
    for (let move = waiting.pop(); move; move = waiting.pop()) {
      found.push(move);
      waiting.push(...move.children.toReversed());
    }
    return found;
  }

  /** The position before the turn that it is part of. @returns {Move} */
  get turnStart() {
    return [...this.ancestry()].find((move) => !move.parent || !move.continues(this)) ?? this;
  }

  /** The first move of the variation that it is in, unless it is on the main line. @returns {Move | undefined} */
  get branch() {
    for (const move of this.ancestry()) if (move.parent && move.parent.children[0] !== move) return move;
    return undefined;
  }

  /** The first move on the way to it that is off the main line. @returns {Move | undefined} */
  get departure() {
    const { branch } = this;
    return branch?.parent?.departure ?? branch;
  }

  /** @returns {Path} */
  get path() {
    const places = [...this.ancestry()].map((move) => [move.depth, move.parent?.children.indexOf(move)]);
    return { depth: this.depth, forks: Object.fromEntries(places.filter(([, index]) => index)) };
  }
}

/** @param {Iterable<Move>} line */
export function turnsOf(line) {
  /** @type {Turn[]} */
  const turns = [];
  for (const move of line) {
    const last = turns.at(-1);
    if (last && move.continues(last[0])) last.push(move);
    else turns.push([move]);
  }
  return turns;
}

/** @param {Turn} turn */
export function endOf(turn) {
  return turn.at(-1) ?? turn[0];
}

export class Tree {
  root = new Move(null, {});
  /** @type {Move[]} The moves of the game, if it is of one. */
  played = [];
  /** It goes up with each change. */
  version = 0;

  /** @param {NamedMove[]} played */
  constructor(played) {
    for (const named of played)
      this.played.push(
        Object.assign(this.attach(new Move(this.played.at(-1) ?? this.root, named)), { isPlayed: true }),
      );
  }

  get mainLine() {
    return [...this.root.line()].slice(1);
  }

  /** Puts a move in the tree, and gives it or else the same one that is there already. @param {Move} move */
  attach(move) {
    const known = move.parent?.child(move);
    if (known) return known;
    move.parent?.children.push(move);
    this.version++;
    return move;
  }

  /** Makes a move the main line from its parent. @param {Move} move */
  promote(move) {
    if (move.parent) move.parent.children = [move, ...move.parent.children.filter((other) => other !== move)];
    this.version++;
  }

  /** Removes a move with all that follows it. @param {Move} move */
  remove(move) {
    if (move.parent) move.parent.children = move.parent.children.filter((other) => other !== move);
    this.version++;
  }

  /** @type {(move: Move, comment: string) => void} */
  comment(move, comment) {
    move.notes.comment = comment || undefined;
    this.version++;
  }

  /** The move there, or the last on the way. @param {Path} path */
  at({ depth, forks }) {
    let move = this.root;
    for (let next = move; next.depth <= depth; ) {
      move = next;
      const child = move.children[forks[move.depth + 1] ?? 0];
      if (!child) break;
      next = child;
    }
    return move;
  }

  /** @returns {Written} */
  write() {
    const moves = this.root.descendants();
    const indices = new Map(moves.map((move, index) => [/** @type {Move | null} */ (move), index]));
    return {
      comment: this.root.notes.comment,
      moves: moves.map(({ parent, seat, action, notes }) => ({
        parent: indices.get(parent) ?? null,
        seat,
        action,
        ...notes,
      })),
    };
  }

  /**
   * Adds the moves of a written tree, in its order. A move of the game that it lacks stays the main line.
   *
   * @param {Written} written
   * @returns {Move[]} Those that are new, and have yet to be checked.
   */
  merge({ comment, moves }) {
    const [merged, fresh] = /** @type {[Move[], Move[]]} */ ([[], []]);
    this.root.notes.comment = comment;
    for (const { parent: index, seat, action, comment, glyphs, clock } of moves) {
      const parent = index === null ? this.root : merged[index];
      if (!parent) throw new Error(`move ${merged.length} of the tree comes before its parent`);
      const given = new Move(parent, { seat, action });
      const move = Object.assign(this.attach(given), { notes: { comment, glyphs, clock } });
      parent.children = [...parent.children.filter((other) => other !== move), move];
      merged.push(move);
      if (move === given) fresh.push(move);
    }
    return fresh;
  }
}
