// The second worker, which thinks while the first answers. It is sent every request that changed the first, so it has
// the same game. Nothing can interrupt a search, so one that is no longer wanted is ended with its worker.

import { serially } from "../util.js";
import { Remote } from "./remote.js";

/** @import { Reply, Request } from "./remote.js" */

/** How long an unwanted search may go on, in milliseconds. A new worker would take about as long to start. */
const GRACE = 250;

/** @type {Request[]} */
let journal = [];
/** How many of those the worker has had. */
let sent = 0;
/** @type {Remote | null} */
let worker = null;
const inTurn = serially();

/** @type {(request: Request, mirror: Reply["mirror"]) => void} */
export function note(request, mirror) {
  if (mirror === "first") [journal, sent] = [[], 0];
  if (mirror) journal.push(request);
}

function stop() {
  worker?.stop();
  [worker, sent] = [null, 0];
}

/** @type {(request: Request, hasExtras: boolean, signal?: AbortSignal | null) => Promise<Reply>} */
export function think(request, hasExtras, signal) {
  return inTurn(async () => {
    signal?.throwIfAborted();
    if (hasExtras && !worker?.hasExtras) stop();
    worker ??= new Remote(hasExtras);
    const [remote, done] = [worker, new AbortController()];
    try {
      while (sent < journal.length) await remote.call(/** @type {Request} */ (journal[sent++]));
      signal?.throwIfAborted();
      const giveUp = () => setTimeout(() => done.signal.aborted || stop(), GRACE);
      signal?.addEventListener("abort", giveUp, { signal: done.signal });
      // At the time of the last change, so that no clock runs out here alone.
      const reply = await remote.call({ ...request, now: journal.at(-1)?.now ?? request.now });
      if (reply.status === 500) stop();
      return reply;
    } catch (error) {
      if (error !== signal?.reason) stop();
      throw error;
    } finally {
      done.abort();
    }
  });
}
