// The keys that work anywhere on the table, and the help that lists all the controls.

import { openDialog } from "../dialog.js";
import { button, make, part } from "../dom.js";
import { CHART_HELP } from "./chart/keys.js";
import { hush } from "./message.js";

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

/** @type {Record<string, number>} */
const CLIMBS = { PageUp: 1, "]": 1, PageDown: -1, "[": -1 };

const HELP = [
  ["Click or drag a piece", "see where it can go, and move it"],
  ["Drag the board", "turn it; with Shift or two fingers, slide it"],
  ["Wheel or pinch", "zoom"],
  ["Point at a cell", "read its ground and level, and what moving there would do"],
  ["A dashed white cell", "lies behind a hill"],
  ["[ and ], in space", "choose the level that the pointer picks on"],
  ["Point at a contact; D", "measure from the picked or the nearest ship; between any two places"],
  ["B", "put the keyboard's cursor on the board"],
  ["Arrows, Page Up, Page Down", "move the cursor; [ and ] change level too"],
  ["N, Enter, Escape", "go to the next cell on offer, pick it, start again"],
  ["Shift and arrows, + and −", "turn and zoom, from the board"],
  ["N, Shift and N", "from off the board, pick the next piece that can move, or the one before"],
  ["M", "type a move"],
  ["R, T", "replay the other side's turn; show further marks, such as the enemy's reach"],
  ["← →, Home, End", "step through the game, from off the board"],
  ["H, U", "hint, undo"],
  ["V, F, 0", "flat view, the other side, the opening view"],
];

/**
 * @param {import("./picker.js").Picker} picker
 * @param {import("./viewing.js").Viewing} viewing
 * @param {import("./measuring.js").Measuring} measuring
 */
export function listenToShortcuts(picker, viewing, measuring) {
  part("help", HTMLButtonElement).onclick = () => {
    const rows = (picker.board.scene?.chart ? CHART_HELP : HELP).flatMap(([keys, meaning]) => [
      make("dt", {}, keys),
      make("dd", {}, meaning),
    ]);
    const dialog = openDialog(
      "Controls",
      make("dl", {}, ...rows),
      make(
        "footer",
        {},
        button("Close", () => dialog.close()),
      ),
    );
  };
  document.addEventListener(
    "pointerdown",
    ({ pointerType }) =>
      Object.assign(document.body.dataset, { input: pointerType === "touch" ? "touch" : "pointer" }),
    true,
  );
  document.addEventListener("keydown", (event) => {
    document.body.dataset.input = "keyboard";
    const { target } = event;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
    if (isTaken || document.querySelector("dialog[open]")) return;
    if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) {
      if (key === "Escape") target.blur();
      return;
    }
    if (key === "End") picker.board.hurry();
    const pressed = BUTTONS[key];
    if (picker.board.scene?.chart && (pressed === "flat" || pressed === "flip")) return;
    if (pressed) document.getElementById(pressed)?.click();
    else if (key === "b" || key === "m") part(key === "b" ? "board" : "typed", HTMLElement).focus();
    else if (key in CLIMBS) {
      if (!viewing.climb(CLIMBS[key] ?? 0)) return;
    } else if (key === "n") picker.next(event.shiftKey);
    else if (key === "Escape") {
      picker.board.hurry();
      measuring.stop();
      if (!picker.board.scene?.chart) picker.cancel();
      hush();
    } else if (!picker.press(key)) return;
    event.preventDefault();
  });
}
