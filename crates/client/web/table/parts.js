// The parts that every page with a board to play on has. A page marks the place of each with a `<slot>`.

import { ROOT } from "../addresses.js";
import { Board } from "../board/board.js";
import { make, svg } from "../dom.js";

const BOARD =
  "The board. Arrows and Page Up or Down move the cursor, N finds the next choice, and Enter picks.";

/** @type {(id: string, name: string, key: string) => HTMLElement} */
function tool(id, name, key) {
  const glyph = svg("use", { href: new URL(`web/glyphs.svg#${id}`, ROOT).href });
  const properties = { id, ariaLabel: name, title: `${name} (${key})` };
  return make("button", { type: "button", ...properties }, svg("svg", { "aria-hidden": "true" }, glyph));
}

/** @type {(id: string, label: string, properties: Partial<HTMLButtonElement>) => HTMLElement} */
function hiddenButton(id, label, properties) {
  return make("button", { id, type: "button", hidden: true, ...properties }, label);
}

/** @type {Record<string, () => HTMLElement[]>} */
const PARTS = {
  board: () => [
    make(
      "div",
      { id: "rail" },
      make(
        "div",
        { id: "tools" },
        tool("flat", "Flat view", "V"),
        tool("flip", "Look from the other side", "F"),
        tool("reset", "Reset the view", "0"),
        tool("help", "Controls", "?"),
        hiddenButton("next", "Next", { title: "Pick the next piece that can act (N)" }),
        hiddenButton("extras", "Marks", { ariaPressed: "false" }),
        hiddenButton("ruler", "Ruler", { ariaPressed: "false", title: "Measure between any two places (D)" }),
      ),
      make("div", { id: "levels" }),
      make("ul", { id: "legend" }),
    ),
    // The role makes screen readers pass the arrows on.
    Object.assign(new Board(), { id: "board", tabIndex: 0, role: "application", ariaLabel: BOARD }),
    make("div", { id: "notes" }, make("p", { id: "message", role: "alert" }), make("p", { id: "readout" })),
  ],
  picking: () => [
    make("p", { id: "subject", ariaLive: "polite" }),
    hiddenButton("cancel", "", { className: "quiet" }),
    ...["orders", "closers", "passing"].map((id) => make("div", { id })),
  ],
  panels: () => [
    make("div", { id: "sheets" }),
    make(
      "div",
      { id: "overview" },
      make("div", { id: "panels" }),
      make("canvas", { id: "minimap", title: "The whole map: click or drag to move the view", hidden: true }),
    ),
    make(
      "section",
      { id: "close-up", ariaLabel: "Close-up", hidden: true },
      make(
        "header",
        {},
        make("h2", { id: "place" }, "Close-up"),
        make("select", {
          id: "display",
          ariaLabel: "Show stacks as",
          title: "How the flat view shows a stack",
        }),
      ),
      make("div", { id: "stack" }),
    ),
  ],
};

/** Puts the parts in their places. @param {HTMLElement} table */
export function fillSlots(table) {
  for (const slot of table.querySelectorAll("slot")) slot.replaceWith(...(PARTS[slot.name]?.() ?? []));
  // A clicked button would keep Enter and the space bar to itself.
  table.onmousedown = ({ target }) => !(target instanceof Element && target.closest("button"));
}

/** Keeps the kind of input that was last used in the body's `data-input`. */
export function noteInput() {
  /** @param {string} input */
  const note = (input) => Object.assign(document.body.dataset, { input });
  document.addEventListener(
    "pointerdown",
    ({ pointerType }) => note(pointerType === "touch" ? "touch" : "pointer"),
    true,
  );
  document.addEventListener("keydown", () => note("keyboard"), true);
}
