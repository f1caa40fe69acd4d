// The page's address, which holds the whole draft. So a reload keeps it, and a link shares it.

import { ROOT } from "../api.js";

/**
 * @typedef {object} Address
 * @property {string} variant
 * @property {Record<string, unknown>} options Those that are not as configured, files among them.
 * @property {string | null} position
 * @property {string | null} [file] The option whose file is being edited.
 */

/** @returns {Address} */
export function readAddress() {
  const parts = new URLSearchParams(location.hash.slice(1));
  let options;
  try {
    options = JSON.parse(parts.get("options") ?? "{}");
  } catch {
    options = null;
  }
  if (options?.constructor !== Object)
    throw new Error("the link's `options` are not a JSON object; it may have been cut short");
  const [variant, position, file] = [parts.get("variant") ?? "", parts.get("position"), parts.get("file")];
  return { variant, options, position, file };
}

/** @type {(page: string, address: Address) => string} */
export function linkTo(page, { variant, options, position, file }) {
  const parts = new URLSearchParams({ variant });
  if (file) parts.set("file", file);
  if (Object.keys(options).length) parts.set("options", JSON.stringify(options));
  if (position !== null) parts.set("position", position);
  return new URL(`${page}#${parts}`, ROOT).href;
}

let timer = 0;

/** @param {Address} address */
export function showAddress(address) {
  clearTimeout(timer);
  try {
    history.replaceState(null, "", linkTo("editor", address));
  } catch {
    // Safari allows only so many changes in a while.
    timer = setTimeout(() => showAddress(address), 1000);
  }
}
