// Opening a file as a draft, and passing its link on.

import { openDialog } from "../dialog.js";
import { button, make } from "../dom.js";
import { textOf } from "../lobby/fields.js";

/** The largest file that is opened, in bytes. A request could not carry more. */
const LARGEST = 250_000;

/**
 * A file that is not UTF-8 or UTF-16 is refused, since saving it would change more than was painted.
 *
 * @param {File} file
 */
export async function readFile(file) {
  const text = `${await textOf(file.slice(0, 4 * LARGEST))}\n`;
  if (text.length > LARGEST) throw new Error(`it is over ${LARGEST / 1000} kB`);
  const bad = text.split("\n").findIndex((line) => line.includes("\uFFFD") || line.includes("\0"));
  if (bad >= 0) throw new Error(`line ${bad + 1} is not text; save it as UTF-8`);
  return text;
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
