// The HTTP API with no server. The lobby's requests need no module, so the first page loads none.

import { announce, answer, Missing } from "./answerer.js";
import { fetchFile } from "./files.js";
import { requestOf } from "./remote.js";
import { heads, remove, Stale } from "./store.js";
import { think } from "./thinker.js";
import { change, watch } from "./watching.js";

/** @import { Reply, Request } from "./remote.js" */

/** Games in one page of the list. */
const PAGE = 100;
/** What the table's own module answers. The rest takes the larger one. */
const TABLE = /^(games(?!\/[^/]+\/(pgn|rules|analysis|lessons)$)|variants\/[^/]+\/(seats|opening)$)/;

/**
 * As `fetch`.
 *
 * @param {URL} url
 * @param {{ method: string, body?: string | Blob, signal?: AbortSignal }} init
 * @returns {Promise<Response>}
 */
export async function send(url, { method, body = "", signal }) {
  const path = url.pathname.slice(url.pathname.lastIndexOf("api/v1/") + "api/v1/".length);
  try {
    const bytes =
      typeof body === "string" ? new TextEncoder().encode(body) : new Uint8Array(await body.arrayBuffer());
    const response =
      (await direct(method, path, url.searchParams)) ??
      respond(await route(requestOf(method, path, bytes, url.search.slice(1)), signal));
    signal?.throwIfAborted();
    return response;
  } catch (error) {
    if (signal?.aborted || !(error instanceof Error)) throw error;
    const status = error instanceof Missing ? 404 : error instanceof Stale ? 409 : 503;
    return json({ error: error.message }, status);
  }
}

/** @type {(content: unknown, status?: number) => Response} */
function json(content, status = 200) {
  return new Response(JSON.stringify(content), { status, headers: { "content-type": "application/json" } });
}

/** @param {Reply} reply */
function respond({ status, media_type, body }) {
  return new Response(media_type && body, {
    status,
    headers: media_type ? { "content-type": media_type } : {},
  });
}

/** @type {(method: string, path: string, query: URLSearchParams) => Promise<Response | undefined>} */
async function direct(method, path, query) {
  const [kind, id, rest] = path.split("/");
  const written = async (/** @type {string} */ file) =>
    json(await (await fetchFile(`data/${file}.json`)).json());
  if (path === "server") return json({});
  if (path === "variants") return written("variants");
  if (kind === "variants" && rest === "opening" && (query.get("options") ?? "{}") === "{}")
    return written(`openings/${id}`);
  if (path === "games" && method === "GET") {
    const wanted = (await heads()).filter(({ is_over }) => is_over === (query.get("over") === "true"));
    const skip = Number(query.get("skip"));
    const games = wanted
      .slice(skip, skip + PAGE)
      .map(({ summary, started }) => ({ ...JSON.parse(summary), started: Math.floor(started / 1000) }));
    return json({ games, more: wanted.length > skip + PAGE });
  }
  if (kind === "games" && id && method === "DELETE") {
    await remove(id).then(announce);
    return new Response(null, { status: 204 });
  }
}

/** @type {(request: Request, signal?: AbortSignal) => Promise<Reply>} */
function route(request, signal) {
  const [kind, id, rest] = request.path.split("/");
  if (kind === "analyses" && (rest === "lines" || rest === "graph")) return think(request, true, signal);
  if (!TABLE.test(request.path)) return answer(request, true);
  if (kind !== "games" || !id) return answer(request, false);
  if (rest === "hint") return think(request, false, signal);
  return rest ? change(request) : watch(request, signal);
}
