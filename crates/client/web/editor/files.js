// Opening and saving a draft, and passing its link on.

import { openDialog } from "../dialog.js";
import { button, make } from "../dom.js";

/** The largest file that is opened, in bytes. A request could not carry more. */
const LARGEST = 250_000;

/**
 * A file's text as it is, but for its encoding and its line ends. Anything but UTF-8, or UTF-16 with a
 * byte-order mark, is refused, since saving would then change it.
 *
 * @param {File} file
 */
export async function readFile(file) {
  const bytes = new Uint8Array(await file.slice(0, 2 * LARGEST + 4).arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0] ?? "utf-8";
  const text = new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n");
  if (text.length > LARGEST) throw new Error(`it is over ${LARGEST / 1000} kB`);
  const bad = [...text].findIndex((sign) => sign === "\uFFFD" || sign === "\0");
  if (bad < 0) return text;
  throw new Error(`line ${text.slice(0, bad).split("\n").length} is not text; save it as UTF-8`);
}

/** @type {(content: Blob, name: string) => void} */
export function saveFile(content, name) {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Says whether `link` is on the clipboard. If not, it is shown for copying by hand. @param {string} link */
export async function copyLink(link) {
  try {
    await navigator.clipboard.writeText(link);
    return true;
  } catch {
    // Browsers lend the clipboard only to secure pages, which one on a home network is not.
    const field = make("input", { readOnly: true, value: link });
    const close = button("Close", () => dialog.close());
    const dialog = openDialog("Copy this link", make("label", {}, "Link", field), make("footer", {}, close));
    field.select();
    return false;
  }
}
