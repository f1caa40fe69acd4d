// A worker that runs the site's module, and loads a game's module when that first asks for it.

import { fetchFile, readManifest } from "./files.js";
import { Module } from "./module.js";

/** @import { Order, Outcome } from "./remote.js" */

/** Compiled modules by path. The page passes them from worker to worker. @type {Map<string, WebAssembly.Module>} */
const compiled = new Map();
/** @type {Map<string, Module>} */
const games = new Map();
/** The games that the request under way has asked for in vain. @type {Set<string>} */
const lacking = new Set();
/** @type {Module | undefined} */
let site;

/** @param {string} path */
async function bytesOf(path) {
  return new Uint8Array(await (await fetchFile(path)).arrayBuffer());
}

/** @param {string} path */
async function compile(path) {
  if (!compiled.has(path)) {
    const { unpacker } = await readManifest();
    const [packed, code] = await Promise.all([bytesOf(path), bytesOf(unpacker).then(WebAssembly.compile)]);
    compiled.set(path, await WebAssembly.compile((await Module.start(code)).call(packed)));
  }
  return /** @type {WebAssembly.Module} */ (compiled.get(path));
}

/** @param {string} path */
async function startSite(path) {
  const [code, catalog] = await Promise.all([compile(path), bytesOf("data/catalog.json")]);
  const started = await Module.start(code, (id, request) => {
    if (!games.has(id)) lacking.add(id);
    return games.get(id)?.call(request) ?? null;
  });
  const { head, body } = split(started.call(catalog));
  if (head.status !== 204) throw new Error(JSON.parse(new TextDecoder().decode(body)).error);
  return started;
}

/** @param {Uint8Array<ArrayBuffer>} reply */
function split(reply) {
  const end = reply.indexOf(10);
  return {
    head: JSON.parse(new TextDecoder().decode(reply.subarray(0, end))),
    body: reply.subarray(end + 1),
  };
}

/** @param {Order} order */
async function answer({ request: { body, ...head }, hasExtras }) {
  const manifest = await readManifest();
  site ??= await startSite(hasExtras ? manifest.full : manifest.table);
  const line = new TextEncoder().encode(`${JSON.stringify(head)}\n`);
  const message = new Uint8Array(line.length + body.length);
  message.set(line);
  message.set(body, line.length);
  // A request fails at its first use of a game that is not loaded, so it can be made again.
  for (;;) {
    lacking.clear();
    const reply = split(site.call(message));
    const [id] = lacking;
    if (!id) return { ...reply.head, body: reply.body };
    games.set(id, await Module.start(await compile(manifest.games[id] ?? id)));
  }
}

self.onmessage = async (/** @type {MessageEvent<Order>} */ { data: order }) => {
  for (const [path, code] of order.compiled) compiled.set(path, code);
  const known = new Set(compiled.keys());
  /** @type {Outcome} */
  const outcome = await answer(order).then(
    (reply) => ({ reply, compiled: [] }),
    (error) => ({ failure: error.message, compiled: [] }),
  );
  outcome.compiled = [...compiled].filter(([path]) => !known.has(path));
  postMessage(outcome);
};
