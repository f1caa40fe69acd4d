// Keeping up with one game on the server, as one viewer sees it.

import { ask, Problem } from "../api.js";
import { pause } from "../util.js";
import { mayWait, tabs } from "./tabs.js";

/** @import { Game, Line, Sight } from "wire" */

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

  /** @type {string | null} Null for a spectator. */
  seat = null;

  /** @type {string | null} */
  #tag = null;
  /** @type {Line[]} */
  #lines = [];
  #watch = new AbortController();

  /**
   * @param {string} id
   * @param {string | null} key
   * @param {AbortSignal} signal Ends it for good. No request under way is answered after that.
   */
  constructor(id, key, signal) {
    this.id = id;
    this.key = key;
    this.signal = signal;
    const renew = () => this.#watch.signal.aborted || this.#follow();
    tabs.addEventListener("change", renew, { signal });
    window.addEventListener("online", renew, { signal });
    signal.addEventListener("abort", () => this.stop());
  }

  stop() {
    this.#watch.abort();
  }

  /** @param {string | null} seat Null for a spectator. */
  watchAs(seat) {
    [this.seat, this.#tag] = [seat, null];
    this.#follow();
  }

  /**
   * A request about this game that changes nothing.
   *
   * @param {string} path
   * @param {import("../api.js").Asking} [asking]
   */
  ask(path, asking) {
    const answer = ask(`games/${this.id}${path}`, { ...asking, key: this.key });
    return answer.finally(() => this.signal.aborted && new Promise(() => {}));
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
    const body = { seat: this.seat, since: this.#tag, ...fields };
    try {
      for (let tries = 1; ; tries++) {
        try {
          const sight = await this.ask(path, { body });
          this.ontrouble(null);
          if (sight.game.viewer === this.seat) this.#accept(sight);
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
    if (this.signal.aborted) return;
    this.#watch = new AbortController();
    const { signal } = this.#watch;
    let failures = 0;
    while (!signal.aborted) {
      try {
        const wait = mayWait() && !failures ? WAIT : 0;
        const query = { seat: this.seat, since: this.#tag, wait };
        const request = new AbortController();
        const abort = () => request.abort();
        const timer = setTimeout(abort, (wait + 10) * 1000);
        signal.addEventListener("abort", abort, { signal: request.signal });
        /** @type {Sight | null} */
        const sight = await this.ask("", { query, signal: request.signal }).finally(() => {
          clearTimeout(timer);
          abort();
        });
        // The player may cut the lull short.
        while (this.#tag && !document.hidden && this.lull() > 0) await pause(Math.min(60, this.lull()));
        if (signal.aborted) return;
        failures = 0;
        this.ontrouble(null);
        if (sight) this.#accept(sight);
        else if (!mayWait()) await pause(document.hidden ? 4000 : 1000);
      } catch (error) {
        if (signal.aborted) return;
        const problem = Problem.from(error);
        // One lost request is not yet trouble: Firefox drops them as soon as the player follows a link.
        if (problem.status !== 0 || failures) this.ontrouble(problem);
        if ([401, 404].includes(problem.status)) return;
        await pause(problem.status === 403 ? 2000 : Math.min(4000, 400 * ++failures));
        // A finished game that was taken back is no longer open to every view.
        if (problem.status === 403 && this.seat && !signal.aborted) return this.watchAs(null);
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
