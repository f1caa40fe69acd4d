// The editor's keys, and the list of its controls.

import { ARROWS, CLIMBS } from "../board/cursor.js";
import { openDialog } from "../dialog.js";
import { button, make, part } from "../dom.js";
import { ERASER } from "./palette.js";

/** @import { Editor } from "./editor.js" */

const CONTROLS = {
  "Click or drag": "Paint with the brush. A path takes a drag, or a click at each end.",
  "Move (M)": "Drag a piece, or click it and then a cell. Drag it off the board to remove it.",
  "Right click, Delete": "Erase. E takes the eraser.",
  ", and .": "The brush before, and the next.",
  "Ctrl+Z, Ctrl+Y": "Undo and redo.",
  "B, arrows, Enter": "Go to the board, move the cursor, and use the brush there.",
  "[ and ]": "The level below, and above.",
  "Shift and a drag, two fingers": "Slide the board. A drag with the right button turns it.",
  "Wheel, pinch, + and -": "Zoom.",
  "V, F, 0": "Flat view, the other side, and the opening view.",
};

/** @type {Record<string, string>} The id of the button that each key presses. */
const BUTTONS = { v: "flat", f: "flip", t: "extras", 0: "reset", "?": "help" };

function openHelp() {
  const rows = Object.entries(CONTROLS).flatMap(([how, what]) => [make("dt", {}, how), make("dd", {}, what)]);
  const close = button("Close", () => dialog.close());
  const dialog = openDialog("Controls", make("dl", {}, ...rows), make("footer", {}, close));
}

/** @param {Pick<Editor, "board" | "palette" | "painting" | "viewing">} editor */
export function listenToShortcuts({ board, palette, painting, viewing }) {
  part("help", HTMLButtonElement).onclick = openHelp;
  const erase = () => {
    const cell = board.selection.isCursor ? board.selection.aim?.cell : board.selection.inspected;
    if (cell) painting.erase(cell);
  };
  /** @type {Record<string, () => unknown>} */
  const actions = {
    m: () => palette.choose(),
    e: () => palette.choose(ERASER),
    ",": () => palette.cycle(-1),
    ".": () => palette.cycle(1),
    b: () => board.focus(),
    "+": () => board.magnify(1.25),
    "=": () => board.magnify(1.25),
    "-": () => board.magnify(0.8),
    escape: () => painting.cancel() || palette.choose(),
    delete: erase,
    backspace: erase,
  };
  document.addEventListener("keydown", (event) => {
    const [{ target, shiftKey }, key] = [event, event.key.toLowerCase()];
    const isTyping =
      target instanceof Element && target.matches("input:not([type=checkbox]), select, textarea");
    if (isTyping || event.defaultPrevented || event.altKey || document.querySelector("dialog[open]")) return;
    const [arrow, climb] = [shiftKey && ARROWS[event.key], CLIMBS[event.key]];
    if (event.ctrlKey || event.metaKey) {
      const id = { z: shiftKey ? "redo" : "undo", y: "redo", s: "save" }[key];
      if (!id) return;
      part(id, HTMLButtonElement).click();
    } else if (arrow) board.slide(-60 * arrow[0], 60 * arrow[1]);
    else if (climb) viewing.climb(climb);
    else if (BUTTONS[key]) part(BUTTONS[key], HTMLButtonElement).click();
    else if (actions[key]) actions[key]();
    else return;
    event.preventDefault();
  });
}
