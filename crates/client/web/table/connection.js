// Keeping up with one game on the server, as one viewer sees it.

import { ask, Problem } from "../api.js";

/** @import { Game, Line, Sight } from "../types.js" */

/** How long the server may hold a request for news, in seconds. */
const WAIT = 25;
/** How often a change is sent before giving up. */
const TRIES = 6;

export class Connection {
  /** @type {(game: Game, lines: Line[], fresh: Line[]) => void} `fresh` are the lines that have just happened. */
  onsight = () => {};
  /** @type {(problem: Problem | null) => void} The game has gone out of reach, or has come back. */
  ontrouble = () => {};
  /** @type {() => number} How long to hold news back, in milliseconds, while the last is being shown. */
  lull = () => 0;

  /** @type {string | null} */
  #seat = null;
  /** @type {string | null} */
  #tag = null;
  /** @type {Line[]} */
  #lines = [];
  #watch = new AbortController();

  /**
   * @param {string} id
   * @param {string | null} key
   */
  constructor(id, key) {
    this.id = id;
    this.key = key;
    const renew = () => this.#watch.signal.aborted || this.#follow();
    document.addEventListener("visibilitychange", renew);
    window.addEventListener("online", renew);
  }

  /** @param {string | null} seat Null for a spectator. */
  watchAs(seat) {
    [this.#seat, this.#tag] = [seat, null];
    this.#follow();
  }

  /**
   * A request about this game that changes nothing.
   *
   * @param {string} path
   * @param {import("../api.js").Asking} [asking]
   */
  ask(path, asking) {
    return ask(`games/${this.id}${path}`, { ...asking, key: this.key });
  }

  /**
   * Changes the game. If no answer comes it asks again, which the server never acts on twice.
   *
   * @param {string} path
   * @param {Record<string, unknown>} fields
   */
  async change(path, fields) {
    // With the watch stopped, two replies cannot cross.
    this.#watch.abort();
    const body = { seat: this.#seat, since: this.#tag, ...fields };
    try {
      for (let tries = 1; ; tries++) {
        try {
          const sight = await this.ask(path, { body });
          this.ontrouble(null);
          if (sight.game.viewer === this.#seat) this.#accept(sight);
          return;
        } catch (error) {
          const problem = Problem.from(error);
          if (problem.status !== 0) this.ontrouble(null);
          // The try before may have got through.
          if (tries > 1 && problem.status === (path === "/resign" ? 422 : 409)) return;
          if (problem.status !== 0 || tries === TRIES) throw problem;
          this.ontrouble(problem);
          await pause(500 * tries);
        }
      }
    } finally {
      if (this.#watch.signal.aborted) this.#follow();
    }
  }

  async #follow() {
    this.#watch.abort();
    this.#watch = new AbortController();
    const { signal } = this.#watch;
    let failures = 0;
    while (!signal.aborted) {
      try {
        // A browser has only six connections to a server, so a tab that is out of sight holds none.
        const wait = document.hidden || failures ? 0 : WAIT;
        const query = { seat: this.#seat, since: this.#tag, wait };
        const patience = AbortSignal.any([signal, AbortSignal.timeout((wait + 10) * 1000)]);
        /** @type {Sight | null} */
        const sight = await this.ask("", { query, signal: patience });
        // The player may cut the lull short.
        while (this.#tag && !document.hidden && this.lull() > 0) await pause(Math.min(60, this.lull()));
        if (signal.aborted) return;
        failures = 0;
        this.ontrouble(null);
        if (sight) this.#accept(sight);
        else if (document.hidden) await pause(4000);
      } catch (error) {
        if (signal.aborted) return;
        const problem = Problem.from(error);
        this.ontrouble(problem);
        if ([401, 403, 404].includes(problem.status)) return;
        await pause(Math.min(4000, 400 * ++failures));
      }
    }
  }

  /** @param {Sight} sight */
  #accept({ tag, game, log }) {
    const goesOn = this.#tag !== null && log.from === this.#lines.length;
    [this.#tag, this.#lines] = [tag, this.#lines.slice(0, log.from).concat(log.lines)];
    this.onsight(game, this.#lines, goesOn ? log.lines : []);
  }
}

/** @param {number} milliseconds */
function pause(milliseconds) {
  return milliseconds > 0 ? new Promise((resolve) => setTimeout(resolve, milliseconds)) : undefined;
}
