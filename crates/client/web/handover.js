// Handing a position on: to another page, to the lobby's form, or to a file.

import { pageAddress, ROOT } from "./addresses.js";
import { Problem } from "./api.js";
import { make } from "./dom.js";
import { remember } from "./keys.js";

/**
 * @typedef {object} Start
 * @property {string} variant
 * @property {Record<string, unknown>} options Those that are not as configured, files among them.
 * @property {string | null} position
 * @property {string | null} [file] In the editor, the option whose file is being edited.
 */

/** @type {(page: "analysis" | "editor" | "learn", start: Start) => string} */
export function addressOf(page, { variant, options, position, file }) {
  const parts = new URLSearchParams({ variant });
  if (file) parts.set("file", file);
  if (Object.keys(options).length) parts.set("options", JSON.stringify(options));
  if (position !== null) parts.set("position", position);
  return `${pageAddress(page)}#${parts}`;
}

/** The options in a link. @type {(text: string | null) => Start["options"]} */
export function readOptions(text) {
  try {
    return JSON.parse(text || "{}");
  } catch {
    throw new Problem(-1, "the link's `options` are not JSON; it may have been cut short");
  }
}

/**
 * Goes to the lobby's form for a new game, with these terms filled in.
 *
 * @param {Start & { players?: Record<string, string> }} terms
 */
export function openForm(terms) {
  if (!remember("terms", JSON.stringify(terms), "sessionStorage"))
    throw new Problem(-1, "this browser has no room to take the position to the lobby");
  location.assign(new URL(`?${new URLSearchParams({ play: terms.variant })}`, ROOT));
}

/** @type {(content: Blob, name: string) => void} */
export function saveFile(content, name) {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
