// Answers from the files that it has kept. `strata site` writes it beside the lobby, after a line that sets `SITE`.

/**
 * @typedef {Event & { waitUntil(work: Promise<unknown>): void }} Extendable
 * @typedef {object} Scope What this file uses of a service worker's globals.
 * @property {{ version: string, groups: Record<string, string[]> }} SITE The paths of the files in each group.
 * @property {() => Promise<void>} skipWaiting
 * @property {{ claim(): Promise<void> }} clients
 * @property {(event: Extendable) => void} oninstall
 * @property {(event: Extendable) => void} onactivate
 * @property {(event: Extendable & MessageEvent) => void} onmessage
 * @property {(event: { request: Request, respondWith(response: Promise<Response>): void }) => void} onfetch
 */

const scope = /** @type {Scope} */ (/** @type {unknown} */ (self));
const { version, groups } = scope.SITE;
const BASE = new URL("./", location.href).href;
const PREFIX = `strata ${BASE} `;
const CACHE = PREFIX + version;
const FILES = new Set(Object.values(groups).flat());

/** An entry that stands for a whole group. @param {string} group */
const markOf = (group) => `${BASE}kept/${encodeURIComponent(group)}`;

/** @type {(path: string, response: Response) => Promise<void>} */
async function keepFile(path, response) {
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // Some hosts redirect from `.html`, and a page cannot be given a response that says so.
  await (await caches.open(CACHE)).put(BASE + path, new Response(await response.blob()));
}

/** @param {string} group */
async function keepGroup(group) {
  const cache = await caches.open(CACHE);
  const fetchAndKeep = async (/** @type {string} */ path) =>
    (await cache.match(BASE + path)) ?? keepFile(path, await fetch(BASE + path, { cache: "no-cache" }));
  await Promise.all((groups[group] ?? []).map(fetchAndKeep));
  await cache.put(markOf(group), new Response());
}

/** What the last version had kept is kept again, before this one takes its place. */
async function install() {
  const earlier = await Promise.all(Object.keys(groups).map((group) => caches.match(markOf(group))));
  await Promise.all(
    Object.keys(groups)
      .filter((group, index) => group === "core" || earlier[index])
      .map(keepGroup),
  );
  await scope.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** A file that is not kept is fetched past the browser's own cache, which may have the last version's. @param {string} path */
async function find(path) {
  const kept = await caches.match(BASE + path, { cacheName: CACHE });
  const fetched = kept ?? (await fetch(BASE + path, { cache: "no-cache" }).catch(() => null));
  if (!fetched) {
    const lacking = "This part of the site has not been loaded yet, and there is no network.\n";
    return new Response(lacking, { status: 503 });
  }
  if (kept || !fetched.ok) return fetched;
  const content = await fetched.blob();
  await keepFile(path, new Response(content)).catch(() => {});
  return new Response(content);
}

scope.oninstall = (event) => event.waitUntil(install());
scope.onactivate = (event) => event.waitUntil(activate());

scope.onmessage = (event) => {
  /** @type {string[]} */
  const wanted = event.data.groups ?? Object.keys(groups);
  const kept = Promise.allSettled(event.data.fetches ? wanted.map(keepGroup) : []).then(() =>
    Promise.all(wanted.map((group) => caches.match(markOf(group), { cacheName: CACHE }))),
  );
  event.waitUntil(kept.then((marks) => event.ports[0]?.postMessage(marks.every(Boolean))));
};

scope.onfetch = (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const asked = (origin + pathname).startsWith(BASE) ? (origin + pathname).slice(BASE.length) : null;
  const path = [asked, `${asked}.html`, `${asked}index.html`].find((path) => path && FILES.has(path));
  if (path && event.request.method === "GET") event.respondWith(find(path));
};
