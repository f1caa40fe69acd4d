// The keys of a chart. They are heard first, so that a step's letter comes before the table's own.

import { part } from "../../dom.js";

/** @import { ChartPicker } from "./picker.js" */

/** @type {Record<string, number>} Each as the digit in its place on a number pad. */
const PAD = {
  End: 1,
  ArrowDown: 2,
  PageDown: 3,
  ArrowLeft: 4,
  ArrowRight: 6,
  Home: 7,
  ArrowUp: 8,
  PageUp: 9,
};
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.25, "=": 1.25, "-": 0.8 };

export const CHART_HELP = [
  ["Click a square of yours", "pick a piece there; again for the next in the stack, or what it stands on"],
  ["Click a dot, a red ring, a triangle", "move, attack, unload"],
  ["Click a farther square", "go there by the route shown; a finger taps twice"],
  ["Right click, or drag the piece", "go there, even if you have pieces there"],
  ["Shift and click", "pick or look at a square, and never move"],
  ["Drag the map; Shift and arrows", "slide it; the small map jumps"],
  ["Wheel, pinch, + and −, 0", "zoom; back to the opening view"],
  ["Number pad; arrows, Home, End, Page Up, Page Down", "step or attack in one of eight directions"],
  ["The letter on a button", "press it; this comes before the letters below"],
  ["N, Shift and N", "the next that awaits a decision, or the one before"],
  ["Enter", "when nothing is due, press the highlighted button"],
  ["Escape", "go back, or let the piece go"],
  ["B", "put a cursor on the map: arrows move it, Enter picks"],
  ["T, R", "show every structure's reach; replay the other side's turn"],
  ["← →, Home, End", "step through the game, once a line of the log is clicked"],
  ["H, U, M", "hint, undo, type a move"],
];

/** @param {ChartPicker} picker */
export function listenToChartKeys(picker) {
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    const { target, ctrlKey, metaKey, altKey } = event;
    const isTyping = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
    if (isTyping || ctrlKey || metaKey || altKey || document.querySelector("dialog[open]")) return;
    document.body.dataset.input = "keyboard";
    if (!obey(picker, event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener("keydown", listener, true);
}

/**
 * @param {ChartPicker} picker
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key is used up.
 */
function obey(picker, { key, code, shiftKey, repeat, target }) {
  const [{ board }, zoom, letter] = [picker, ZOOMS[key], key.toLowerCase()];
  const digit = /^Numpad[1-46-9]$/.test(code) ? Number(code.at(-1)) : PAD[key];
  if (zoom) {
    board.chart.viewport.magnify(zoom);
    board.redraw();
  } else if (digit) {
    const [east, north] = [((digit - 1) % 3) - 1, Math.floor((digit - 1) / 3) - 1];
    const isCursor = target === board && key.startsWith("Arrow");
    if (!shiftKey && (isCursor || !part("past", HTMLElement).hidden)) return false;
    // A step too many must not lead into the past, so with nothing picked they slide the map.
    if (shiftKey || (!picker.path.length && !picker.isBusy)) {
      board.chart.viewport.slide(-80 * east, 80 * north);
      board.redraw();
    } else if (!repeat) {
      // A held key would run on into the next piece.
      picker.stride(east, north);
    }
  } else if ((key === "Enter" || key === " ") && target !== document.body) {
    return false;
  } else if (key === "Escape") {
    if (!picker.path.length) return false;
    picker.back();
  } else if (letter === "n") {
    picker.next(shiftKey);
  } else if (key === "Enter") {
    if (!repeat) picker.close();
  } else {
    return key.length === 1 && (repeat || picker.press(letter));
  }
  return true;
}
