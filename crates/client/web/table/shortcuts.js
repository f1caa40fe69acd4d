// The keys that work anywhere on the table. A step's own letter comes before these.

import { ARROWS, CLIMBS, towards } from "../board/cursor.js";
import { part } from "../dom.js";
import { openHelp } from "./help.js";
import { hush } from "./message.js";

/** @import { Table } from "./table.js" */

/** @type {Record<string, string>} The id of the button that each key presses. */
const BUTTONS = {
  ArrowLeft: "back",
  ArrowRight: "forward",
  Home: "first",
  End: "last",
  h: "hint",
  u: "undo",
  v: "flat",
  f: "flip",
  t: "extras",
  r: "replay",
  d: "ruler",
  0: "reset",
  "?": "help",
};
/** The keys of a number pad from 1 to 9, with Num Lock off. */
const PAD = ["End", "ArrowDown", "PageDown", "ArrowLeft", "", "ArrowRight", "Home", "ArrowUp", "PageUp"];
/** The longest pause within a run of keys, in milliseconds. */
const RUN = 1200;
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.25, "=": 1.25, "-": 0.8 };

/**
 * @param {Pick<Table, "board" | "picker" | "clicks" | "viewing" | "measuring">
 *   & { review: { count: number | null }, premove: { cancel(): void } }} table
 * @param {AbortSignal} signal
 */
export function listenToShortcuts({ board, picker, clicks, viewing, measuring, review, premove }, signal) {
  part("help", HTMLButtonElement).onclick = openHelp;
  let reviewedAt = -Infinity;

  /** Says whether the key is used up. @param {KeyboardEvent} event */
  const obey = ({ key: typed, code, shiftKey, repeat, target }) => {
    const key = typed.length === 1 ? typed.toLowerCase() : typed;
    const [arrow, zoom, { path }] = [ARROWS[key], ZOOMS[key], board.selection];
    // A run of keys that steps through the game must stop at the present, and not go on to play.
    const isReviewing = review.count !== null || performance.now() < reviewedAt + RUN;
    if (isReviewing && PAD.includes(key)) reviewedAt = performance.now();
    // Where the table picks the pieces, the arrows steer them, and a step too many must not lead into the past.
    const digit = /^Numpad[1-46-9]$/.test(code)
      ? Number(code.at(-1))
      : picker.isLed && !isReviewing
        ? PAD.indexOf(key) + 1
        : 0;
    if (zoom) board.magnify(zoom);
    else if (arrow && shiftKey && board.isWhole && !board.camera.isFlat)
      board.orbit(25 * arrow[0], -20 * arrow[1]);
    else if (arrow && shiftKey) board.slide(-60 * arrow[0], 60 * arrow[1]);
    else if (digit) {
      const [right, up] = [((digit - 1) % 3) - 1, Math.floor((digit - 1) / 3) - 1];
      const next = () => {
        const [{ view }, from] = [board, board.selection.path[0]?.cell];
        const cell = view && from && towards(view, from, [right, up]);
        return cell && view.grid.has(cell) ? { cell } : null;
      };
      if (!path.length && !picker.isBusy) board.slide(-80 * right, 80 * up);
      // A held key would run on into the next piece.
      else if (!repeat) clicks.click({ target: next, intent: "order", isRepeat: false });
    } else if (key === "Enter" || key === " ") {
      if (target !== document.body || !picker.isLed) return false;
      if (!repeat) key === " " ? picker.press(key) : picker.close();
    } else if (key === "Escape") {
      if (!board.hurry()) picker.back();
      premove.cancel();
      measuring.stop();
      hush();
    } else if (key === "n") picker.next(shiftKey);
    else if (key.length === 1 && (repeat || picker.press(key))) return true;
    else if (key === "b" || key === "m") document.getElementById(key === "b" ? "board" : "typed")?.focus();
    else if (key in CLIMBS) return viewing.climb(CLIMBS[key] ?? 0);
    else if (BUTTONS[key] && document.getElementById(BUTTONS[key])) {
      if (key === "End") board.hurry();
      part(BUTTONS[key], HTMLElement).click();
    } else return false;
    return true;
  };
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    const { target, defaultPrevented, ctrlKey, metaKey, altKey } = event;
    if (defaultPrevented || ctrlKey || metaKey || altKey || document.querySelector("dialog[open]")) return;
    if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) {
      if (event.key === "Escape") target.blur();
    } else if (obey(event)) event.preventDefault();
  };
  document.addEventListener("keydown", listener, { signal });
}
