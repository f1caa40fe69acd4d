// What this browser remembers: its keys, and its owner's preferences. A key that is refused stays, as
// the refusal may pass.

import { gameAddress, HAS_SERVER, ROOT } from "./addresses.js";

/** Two servers may share an origin behind a proxy. */
export const LOBBY_SLOT = `lobby.${ROOT.pathname}`;

/** @param {string} id */
const slot = (id) => `key.${id}`;

/** @param {string} id */
export function keyOf(id) {
  // On a static site, whoever has the browser holds every seat.
  if (!HAS_SERVER) return "local";
  return recall(slot(id), "sessionStorage") ?? recall(slot(id));
}

/**
 * The keys that may hold seats in a game, the likeliest first.
 *
 * @param {string} id
 */
export function seatKeys(id) {
  return present([keyOf(id), recall(slot(id)), ...(recall(`former.${id}`)?.split(" ") ?? [])]);
}

/**
 * The keys that may show a game to a spectator.
 *
 * @param {string} id
 */
export function watchKeys(id) {
  return present([recall(`watch.${id}`), recall(LOBBY_SLOT)]);
}

/**
 * Those that are set, once each.
 *
 * @param {(string | null)[]} keys
 */
export function present(keys) {
  return [...new Set(keys.flatMap((key) => (key ? [key] : [])))];
}

/**
 * A second key to one game lasts only in this tab, so that it does not displace a first that works.
 *
 * @param {string} id
 * @param {string} key
 * @param {boolean} replaces Whether the key that is held has been refused.
 * @returns {boolean} Whether the browser will keep it.
 */
export function keepKey(id, key, replaces) {
  if (!HAS_SERVER) return true;
  const held = recall(slot(id));
  if (held && held !== key) {
    if (!replaces) return remember(slot(id), key, "sessionStorage");
    remember(`former.${id}`, seatKeys(id).join(" "));
  }
  remember(slot(id), null, "sessionStorage");
  return remember(slot(id), key);
}

/** @param {string} id Of a game that has been deleted. */
export function forgetGame(id) {
  for (const name of ["key", "former", "watch", "host"]) remember(`${name}.${id}`, null);
  remember(slot(id), null, "sessionStorage");
}

/**
 * A link to a game. Browsers never send what follows `#`.
 *
 * @param {string} id
 * @param {"key" | "join" | "watch"} kind
 * @param {string | null} secret
 * @param {URL | string} [root]
 */
export function linkTo(id, kind, secret, root = ROOT) {
  return gameAddress(id, root) + (secret && HAS_SERVER ? `#${kind}=${secret}` : "");
}

/**
 * @param {string} name
 * @param {"localStorage" | "sessionStorage"} [storage]
 */
export function recall(name, storage = "localStorage") {
  try {
    return window[storage].getItem(`strata.${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string | null} value
 * @param {"localStorage" | "sessionStorage"} [storage]
 * @returns {boolean} False if storage is turned off or full.
 */
export function remember(name, value, storage = "localStorage") {
  try {
    if (value === null) window[storage].removeItem(`strata.${name}`);
    else window[storage].setItem(`strata.${name}`, value);
    return true;
  } catch {
    return false;
  }
}
