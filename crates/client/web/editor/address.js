// The page's address, which holds the whole draft. So a reload keeps it, and a link shares it.

import { addressOf } from "../handover.js";

/** @import { Start } from "../handover.js" */

/** @returns {Start} */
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

let timer = 0;

/** @param {Start} address */
export function showAddress(address) {
  clearTimeout(timer);
  try {
    history.replaceState(null, "", addressOf("editor", address));
  } catch {
    // Safari allows only so many changes in a while.
    timer = setTimeout(() => showAddress(address), 1000);
  }
}
