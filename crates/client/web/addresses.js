// Where the pages are. A server has a route for each, and a static site only files.

/** Where the lobby is. It may be under any path. */
export const ROOT = new URL("../", import.meta.url);

/** `strata site` marks each page that it writes. */
export const HAS_SERVER = !document.querySelector("meta[name=strata-site]");

/** Options that are longer, such as a whole map, would not fit in an address. */
export const LONGEST_QUERY = 4000;

/** @param {"analysis" | "editor" | "learn"} name */
export function pageAddress(name) {
  return new URL(HAS_SERVER ? name : `${name}.html`, ROOT).href;
}

/** @type {(id: string, root?: URL | string) => string} */
export function gameAddress(id, root = ROOT) {
  return new URL(HAS_SERVER ? `games/${id}` : `games/table.html?id=${id}`, root).href;
}

/** The id of the game whose table this page is. */
export function gameHere() {
  const id = HAS_SERVER
    ? location.pathname.split("/").at(-1)
    : new URLSearchParams(location.search).get("id");
  return HAS_SERVER ? (id ?? "") : encodeURIComponent(id ?? "");
}

/** The rulebook under a game's own options. @param {string} id */
export function gameRulesAddress(id) {
  return new URL(HAS_SERVER ? `games/${id}/rules` : `games/rules.html?game=${id}`, ROOT).href;
}

/** @type {(variant: string, options?: Record<string, unknown>) => string} */
export function rulesAddress(variant, options = {}) {
  if (!Object.keys(options).length) return new URL(`rules/${variant}${HAS_SERVER ? "" : ".html"}`, ROOT).href;
  const query = new URLSearchParams({ ...(HAS_SERVER ? {} : { variant }), options: JSON.stringify(options) });
  return new URL(`${HAS_SERVER ? `rules/${variant}` : "games/rules.html"}?${query}`, ROOT).href;
}
