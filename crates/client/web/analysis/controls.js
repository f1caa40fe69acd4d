// Moving about the tree and changing it, by buttons and keys.

import { confirmed, openDialog } from "../dialog.js";
import { button, make, part } from "../dom.js";
import { openHelp } from "../table/help.js";
import { complain, hush } from "../table/message.js";
import { listenToShortcuts } from "../table/shortcuts.js";
import { endOf, turnsOf } from "./tree.js";

/** @import { Screen } from "./screen.js" */
/** @import { Move } from "./tree.js" */

/** @type {Record<string, (move: Move) => Move | null | undefined>} Where each button leads. */
const STEPS = {
  first: (move) => [...move.ancestry()].at(-1),
  "turn-back": (move) => move.turnStart,
  back: (move) => move.parent,
  forward: (move) => move.children[0],
  "turn-forward": (move) => turnsOf(move.children[0]?.line() ?? []).map(endOf)[0],
  last: (move) => [...move.line()].at(-1),
};
/** @type {Record<string, string>} The id of the button that each key presses, besides the table's keys. */
const BUTTONS = { ",": "turn-back", ".": "turn-forward", p: "promote", c: "comment", Delete: "undo" };
/** @type {Record<string, number>} */
const SIBLINGS = { ArrowUp: -1, ArrowDown: 1 };
const HELP = {
  "↑ ↓": "another variation from the same position",
  ", and .": "a whole turn back or forward",
  "H, Space": "the computer's lines on or off, play its best move",
  "P, U or Delete, C": "promote, delete, comment",
};

/** @param {Screen} screen */
export function listenToControls(screen) {
  const { picker, session } = screen;
  const { tree } = session;
  /** @type {Record<string, (move: Move) => (() => unknown) | false | null | undefined>} What each button would do. */
  const deeds = {
    replay: (move) => move.parent && (() => screen.go(move.turnStart).then(() => screen.go(move))),
    promote: (move) =>
      move.branch &&
      (() => {
        tree.promote(move.branch ?? move);
        screen.go(move);
      }),
    undo: (move) => (move.parent ? !move.isPlayed : true) && (() => remove(screen, move)),
    comment: (move) => () => editComment(screen, move),
  };
  for (const [id, step] of Object.entries(STEPS))
    deeds[id] = (move) => {
      const target = step(move);
      return target && target !== move && (() => screen.go(target));
    };
  for (const [id, deed] of Object.entries(deeds)) {
    const control = part(id, HTMLButtonElement);
    control.onclick = () => void (deed(screen.current) || (() => {}))();
    // It is never `disabled`, which would drop the keyboard's focus.
    screen.addEventListener("move", () => {
      control.ariaDisabled = String(!deed(screen.current));
    });
  }
  screen.addEventListener("move", () => {
    part("undo", HTMLElement).textContent = screen.current.parent ? "Delete" : "Clear";
  });

  const typed = part("typed", HTMLInputElement);
  part("typing", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    const text = typed.value.trim();
    hush();
    const play = async () => {
      if (!picker.game) throw new Error("nobody is to act in this view");
      await picker.play(text);
      if (typed.value.trim() === text) typed.value = "";
    };
    if (text) picker.enqueue(play).catch(complain);
  };
  listenToKeys(screen);
}

/** @param {Screen} screen */
function listenToKeys(screen) {
  const review = {
    /** Where the table picks pieces, the arrows steer them only at the end of a line that the player is making. */
    get count() {
      const { isPlayed, children, depth } = screen.current;
      return isPlayed || children.length ? depth : null;
    },
  };
  // It comes before the table's listener, which uses up every key while the picker waits for its steps.
  document.addEventListener("keydown", (event) => {
    const { key: typed, target, defaultPrevented, ctrlKey, metaKey, altKey, shiftKey } = event;
    const isTaken = defaultPrevented || ctrlKey || metaKey || altKey || shiftKey;
    if (isTaken || document.querySelector("dialog[open], input:focus, select:focus")) return;
    const key = typed.length === 1 ? typed.toLowerCase() : typed;
    const [id, way, { isLed }] = [BUTTONS[key], SIBLINGS[key], screen.picker];
    if (id) (/^[a-z]$/.test(key) && screen.picker.press(key)) || part(id, HTMLElement).click();
    else if (way && !(isLed && review.count === null)) switchVariation(screen, way);
    else if (key === " " && target === document.body && !isLed) screen.lines.playBest(event.repeat);
    else return;
    event.preventDefault();
  });
  // No move is entered in advance here.
  listenToShortcuts({ ...screen, review, premove: { cancel() {} } }, new AbortController().signal);
  part("help", HTMLButtonElement).onclick = openAnalysisHelp;
}

function openAnalysisHelp() {
  openHelp();
  const rows = Object.entries(HELP).flatMap(([keys, meaning]) => [
    make("dt", {}, keys),
    make("dd", {}, meaning),
  ]);
  document.querySelector("dialog[open] h2")?.after(make("h3", {}, "Analysis"), make("dl", {}, ...rows));
}

/** Goes to the next variation at the nearest move, from this one back, that has others. @type {(screen: Screen, way: number) => void} */
function switchVariation(screen, way) {
  const { current } = screen;
  const fork = (current.parent?.children.length ?? 0) > 1 ? current : current.branch;
  const siblings = fork?.parent?.children ?? [];
  const next = fork && siblings.at((siblings.indexOf(fork) + way) % siblings.length);
  if (next) screen.go(next);
}

/** At the first position it removes every variation. @type {(screen: Screen, move: Move) => Promise<void>} */
async function remove(screen, move) {
  const doomed = [move, ...move.descendants()].filter(({ parent, isPlayed }) => parent && !isPlayed);
  const detail = `That is ${doomed.length} moves${screen.session.tree.played.length ? ". The game's own stay" : ""}.`;
  if (
    doomed.length > 1 &&
    !(await confirmed(move.parent ? "Delete from here?" : "Clear the analysis?", detail, "Delete"))
  )
    return;
  for (const one of doomed) screen.session.tree.remove(one);
  screen.go(move.parent ?? move);
}

/** @type {(screen: Screen, move: Move) => void} */
function editComment(screen, move) {
  const field = make("textarea", {
    rows: 4,
    value: move.notes.comment ?? "",
    maxLength: 10_000,
    ariaLabel: "Comment",
  });
  const footer = make(
    "footer",
    {},
    button("Cancel", () => dialog.close()),
    make("button", { className: "primary" }, "Save"),
  );
  const form = make("form", { method: "dialog" }, field, footer);
  const dialog = openDialog(move.parent ? `Comment on ${move.name}` : "Comment on the start", form);
  form.onsubmit = () => {
    screen.session.tree.comment(move, field.value.trim());
    screen.go(move);
  };
}
