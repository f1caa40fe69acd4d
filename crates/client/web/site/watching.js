// While a table is open: waiting for its game to change, making the computers' moves, and ending the game on time.

import { pause } from "../util.js";
import { announce, answer, changes } from "./answerer.js";
import { contentOf, requestOf } from "./remote.js";
import { Stale } from "./store.js";
import { think } from "./thinker.js";

/** @import { Reply, Request } from "./remote.js" */

/** How long a computer that has failed waits before it tries again, in milliseconds. */
const RETRY = 30_000;

/** Names the position in which a computer is to act. @type {string | null} */
let position = null;
let thought = new AbortController();
let isPlaying = false;

/** Resolves at the next change, or after so many milliseconds. @type {(most: number, signal?: AbortSignal | null) => Promise<void>} */
function nextChange(most, signal) {
  return new Promise((resolve) => {
    const done = new AbortController();
    const timer = setTimeout(() => done.abort(), most);
    changes.addEventListener("change", () => done.abort(), { signal: done.signal });
    signal?.addEventListener("abort", () => done.abort(), { signal: done.signal });
    done.signal.onabort = () => resolve(clearTimeout(timer));
  });
}

/**
 * Answers a request for a sight, as soon as there is a new one.
 *
 * @type {(request: Request, signal?: AbortSignal | null) => Promise<Reply>}
 */
export async function watch(request, signal) {
  const end = Date.now() + 1000 * Number(new URLSearchParams(request.query).get("wait"));
  for (;;) {
    const looked = new AbortController();
    const changed = nextChange(end - Date.now(), looked.signal);
    try {
      const reply = await change({ ...request, now: Date.now() });
      if (reply.status !== 204 || Date.now() >= end) return reply;
      // A look after the deadline ends the game.
      const most = Math.min(end, (reply.deadline ?? end) + 1) - Date.now();
      await Promise.race([changed, nextChange(most, signal)]);
      signal?.throwIfAborted();
    } finally {
      looked.abort();
    }
  }
}

/** Answers a request about the table's game, and has the computers follow. @param {Request} request */
export async function change(request) {
  const reply = await answer(request, false);
  if (reply.status >= 400 || reply.computer === position) return reply;
  position = reply.computer;
  thought.abort();
  if (!isPlaying) play(request.path.split("/", 2).join("/"));
  return reply;
}

/** @param {string} game Its path. */
async function play(game) {
  isPlaying = true;
  while (position) {
    thought = new AbortController();
    const { signal } = thought;
    try {
      const decision = await think(requestOf("POST", `${game}/thought`), false, signal);
      if (signal.aborted) continue;
      if (!contentOf(decision)) throw new Error("it found that it is not to act");
      await pause(contentOf(await change(requestOf("POST", `${game}/decision`, decision.body))).pause);
    } catch (error) {
      if (signal.aborted || error instanceof Stale) continue;
      const cause = error instanceof Error ? error.message : String(error);
      // If even this fails, the game is gone or the storage is, and the table's own requests say so.
      await change(requestOf("POST", `${game}/trouble`, { cause })).then(announce, () => {});
      await nextChange(RETRY);
    }
  }
  isPlaying = false;
}
