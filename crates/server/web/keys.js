// What this browser remembers: its key to each game, and its owner's preferences.

/** @param {string} id */
const slot = (id) => `key.${id}`;

/** @param {string} id */
export function keyOf(id) {
  return recall(slot(id), "sessionStorage") ?? recall(slot(id));
}

/**
 * A second key to one game lasts only in this tab, so that it does not displace the first.
 *
 * @param {string} id
 * @param {string} key
 * @returns {boolean} Whether the browser will keep it.
 */
export function keepKey(id, key) {
  const held = recall(slot(id));
  return remember(slot(id), key, held && held !== key ? "sessionStorage" : "localStorage");
}

/** @param {string} id */
export function forgetKey(id) {
  remember(`host.${id}`, null);
  remember(slot(id), null, recall(slot(id), "sessionStorage") ? "sessionStorage" : "localStorage");
}

/**
 * The address that gives a browser this key. Browsers never send what follows `#`.
 *
 * @param {string} id
 * @param {string} key
 */
export function linkWithKey(id, key) {
  return `/games/${id}#key=${key}`;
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
