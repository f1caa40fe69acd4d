// The first worker, which answers one request at a time. What a request changes is stored before anyone hears of it.

import { ROOT } from "../addresses.js";
import { serially } from "../util.js";
import { Remote, requestOf } from "./remote.js";
import { read, revisionOf, write } from "./store.js";
import { note } from "./thinker.js";

/** @import { Reply, Request } from "./remote.js" */

/** There is no such game in the store. */
export class Missing extends Error {}

/** Sends `change` when this tab or another has changed a game. */
export const changes = new EventTarget();
const tabs = new BroadcastChannel(`strata.changes ${ROOT.pathname}`);
tabs.onmessage = () => changes.dispatchEvent(new Event("change"));

export function announce() {
  tabs.postMessage(null);
  changes.dispatchEvent(new Event("change"));
}

/** @type {Remote | null} */
let worker = null;
/** The game that the worker has, while that is as stored. @type {{ id: string, revision: string } | null} */
let loaded = null;
const inTurn = serially();

function stop() {
  worker?.stop();
  [worker, loaded] = [null, null];
}

/** @type {(request: Request, hasExtras: boolean) => Promise<Reply>} */
export function answer(request, hasExtras) {
  return inTurn(async () => {
    if (hasExtras && !worker?.hasExtras) stop();
    worker ??= new Remote(hasExtras);
    const [, id] = request.path.match(/^games\/([^/]+)/) ?? [];
    try {
      const refusal = id ? await load(worker, id) : null;
      return refusal ?? (await run(worker, request));
    } catch (error) {
      if (!(error instanceof Missing)) stop();
      throw error;
    }
  });
}

/** Gives the worker the game as it is stored, or else says why that cannot be played. @type {(remote: Remote, id: string) => Promise<Reply | null>} */
async function load(remote, id) {
  if (loaded?.id === id && loaded.revision === (await revisionOf(id))) return null;
  const stored = await read(id);
  if (!stored) throw new Missing(`this browser has no game \`${id}\``);
  loaded = { id, revision: stored.revision };
  const reply = await run(remote, requestOf("PUT", `games/${id}`, stored));
  if (reply.status < 400) return null;
  loaded = null;
  return reply;
}

/** @type {(remote: Remote, request: Request) => Promise<Reply>} */
async function run(remote, request) {
  const reply = await remote.call(request);
  if (reply.changes.length) {
    const revision = await write(reply.changes, loaded);
    if (loaded && reply.changes.some(({ id }) => id === loaded?.id)) loaded.revision = revision;
    announce();
  }
  note(request, reply.mirror);
  // A panic may have left anything half done.
  if (reply.status === 500) stop();
  return reply;
}
