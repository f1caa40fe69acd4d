// The server's copy of the tree. The server may drop it at any time, and it is then sent again.

import { ask, Problem } from "../api.js";
import { Move, Tree } from "./tree.js";

/** @import { Added, Overview } from "wire" */
/** @typedef {Overview & { id: string, yours: string[] }} Opened */

/** The most moves that one request may have, and the most of them that follow a node of the server's. */
const [BATCH, BRANCHES] = [500, 100];

export class Session {
  #id = "";
  /** @type {WeakMap<Move, number>} The server's number for each move that it has. */
  #nodes = new WeakMap();
  /** @type {Promise<void> | null} */
  #reopening = null;

  /**
   * @param {Opened} opened
   * @param {() => Promise<Opened>} reopen
   */
  constructor(opened, reopen) {
    this.about = opened;
    this.reopen = reopen;
    this.tree = new Tree(opened.moves);
    this.#adopt(opened);
  }

  /**
   * A request about the position after a move.
   *
   * @type {(route: string, move: Move, fields?: object, signal?: AbortSignal) => Promise<any>}
   */
  ask(route, move, fields, signal) {
    return this.#retrying(async () =>
      this.#post(route, { node: await this.#nodeOf(move), ...fields }, signal),
    );
  }

  /**
   * What each seat expects after the first of these moves, and after as many more as there is time for.
   *
   * @type {(moves: Move[]) => Promise<(number | null)[][]>}
   */
  prospects(moves) {
    return this.#retrying(async () => {
      const nodes = [];
      for (const move of moves) nodes.push(await this.#nodeOf(move));
      /** @type {{ points: import("wire").GraphPoint[] }} */
      const { points } = await this.#post("graph", { nodes });
      return points.map(({ prospects }) => prospects);
    });
  }

  /**
   * Adds a line to the tree, unless the rules refuse any of it, and gives its last move.
   *
   * @type {(from: Move, line: { seat: string, action: string }[]) => Promise<Move>}
   */
  async play(from, line) {
    /** @type {Move[]} */
    const moves = [];
    for (const { seat, action } of line) moves.push(new Move(moves.at(-1) ?? from, { seat, action }));
    await this.#retrying(() => this.#nodeOf(moves.at(-1) ?? from));
    return moves.reduce((parent, move) => this.tree.attach(Object.assign(move, { parent })), from);
  }

  /**
   * Adds the moves of a written tree. One that the rules refuse is left out, with all that follows it.
   *
   * @param {import("./tree.js").Written} written
   * @returns {Promise<Map<Move, Problem>>} Those that were refused.
   */
  async merge(written) {
    const fresh = this.tree.merge(written);
    const refusals = await this.#retrying(() => this.#send(fresh));
    for (const move of refusals.keys()) this.tree.remove(move);
    return refusals;
  }

  /** The game may have gone on, or been taken back, since the tree was made. @param {Opened} opened */
  #adopt({ id, moves }) {
    [this.#id, this.#nodes] = [id, new WeakMap([[this.tree.root, 0]])];
    let move = this.tree.root;
    for (const named of moves) {
      const child = move.child(named);
      if (!child) break;
      this.#nodes.set(child, child.depth);
      move = child;
    }
  }

  /** @type {<Result>(work: () => Promise<Result>) => Promise<Result>} */
  async #retrying(work) {
    const id = this.#id;
    try {
      const result = await work();
      if (id === this.#id) return result;
    } catch (error) {
      if (id === this.#id && Problem.from(error).status !== 404) throw error;
    }
    if (id === this.#id) {
      this.#reopening ??= this.reopen()
        .then((opened) => this.#adopt(opened))
        .finally(() => {
          this.#reopening = null;
        });
      await this.#reopening;
    }
    return work();
  }

  /** @type {(route: string, body: object, signal?: AbortSignal) => Promise<any>} */
  #post(route, body, signal) {
    return ask(`analyses/${this.#id}/${route}`, { body, signal });
  }

  /** @param {Move} move */
  async #nodeOf(move) {
    const missing = [];
    for (const earlier of move.ancestry()) {
      if (this.#nodes.has(earlier)) break;
      missing.push(earlier);
    }
    const [refusal] = (await this.#send(missing.reverse())).values();
    if (refusal) throw refusal;
    return this.#nodes.get(move);
  }

  /**
   * Has the server check and name some moves.
   *
   * @param {Move[]} moves Each comes after its parent.
   * @returns {Promise<Map<Move, Problem>>} The first of each line that was refused.
   */
  async #send(moves) {
    const [nodes, refusals, waiting] = [this.#nodes, new Map(), moves.toReversed()];
    while (waiting.length) {
      const [batch, tried] = /** @type {[Move[], object[]]} */ ([[], []]);
      for (let branches = 0; waiting.length && batch.length < BATCH && branches < BRANCHES; ) {
        const move = /** @type {Move & { parent: Move }} */ (waiting.pop());
        const [index, node] = [batch.lastIndexOf(move.parent), nodes.get(move.parent)];
        if (index < 0 && node === undefined) continue;
        if (index < 0) branches++;
        batch.push(move);
        tried.push({ after: index < 0 ? { node } : { move: index }, seat: move.seat, action: move.action });
      }
      /** @type {Added[]} */
      const added = (await this.#post("moves", { moves: tried })).moves;
      for (const [index, move] of batch.entries()) {
        const result = /** @type {Added} */ (added[index]);
        if ("node" in result) nodes.set(Object.assign(move, result.move), result.node);
        else if (move.parent && nodes.has(move.parent))
          refusals.set(move, new Problem(422, result.error, result.rule ?? undefined));
      }
    }
    return refusals;
  }
}
