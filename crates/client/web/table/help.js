// The list of the controls, which are the same in every game.

import { openDialog } from "../dialog.js";
import { button, make } from "../dom.js";

const TOUCH = {
  Tap: "pick a piece, and then a marked cell; tap again if you are shown what it would do",
  "Tap the picked piece": "the next in its stack",
  "Long press": "pick or read what is there, and never move",
  Drag: "slide the board, or turn it if it is all in sight; on a small board, carry a piece",
  "Pinch, twist, double tap": "zoom and slide, turn, zoom in",
};
const MOUSE = {
  Click: "pick a piece, and then a marked cell; click the piece again for the next in its stack",
  Point: "read what is there, what going there would do, and the odds against a piece",
  "Drag a piece, or right click": "go there, even if you have a piece there",
  "Shift and click": "pick or read what is there, and never move",
  Drag: "slide the board, or turn it if it is all in sight; with Shift slide, with the right button turn",
  Wheel: "zoom",
};
const KEYS = {
  "The letter on a button": "press it; this comes before the letters below",
  "N, Shift and N": "pick the next piece that can act, or the one before",
  Escape: "go back, cancel a move in advance, or skip the showing of a turn",
  B: "put a cursor on the board: arrows, Page Up and Page Down move it, N finds a choice, Enter picks",
  "Number pad": "step the picked piece in one of eight directions",
  "Arrows, Enter": "where the table picks pieces for you, step; press the highlighted button",
  "← →, Home, End": "otherwise, step through the game",
  "[ and ]": "on a large board, choose the level that the pointer picks on",
  "Shift and arrows, + and −": "slide or turn, zoom",
  "V, F, 0": "flat view, the other side, the opening view",
  "T, D, R": "more marks, the ruler, replay the other side's turn",
  "H, U, M": "hint, undo, type a move",
};

export function openHelp() {
  /** @type {[string, Record<string, string>][]} */
  const parts = Object.entries({ Mouse: MOUSE, Keys: KEYS });
  parts.splice(document.body.dataset.input === "touch" ? 0 : 2, 0, ["Touch", TOUCH]);
  const lists = parts.flatMap(([title, rows]) => [
    make("h3", {}, title),
    make(
      "dl",
      {},
      ...Object.entries(rows).flatMap(([keys, meaning]) => [make("dt", {}, keys), make("dd", {}, meaning)]),
    ),
  ]);
  const dialog = openDialog(
    "Controls",
    ...lists,
    make(
      "footer",
      {},
      button("Close", () => dialog.close()),
    ),
  );
  dialog.scrollTop = 0;
}
