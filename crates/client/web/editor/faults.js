// The list of what is wrong with a draft.

import { fill, make, part, prose } from "../dom.js";
import { sentence } from "../wording.js";

/** @import { Fault } from "wire" */
/** @import { Board } from "../board/board.js" */
/** @import { Draft } from "./draft.js" */

/** A fault's line names no more cells than this. */
const MOST_NAMED = 3;

/** @type {(draft: Draft, board: Board) => void} */
export function showFaults({ view, problem }, board) {
  /** @type {(fault: Fault, className: string) => HTMLElement} */
  const item = (fault, className) => {
    const { message, cells, place } = fault;
    const names = [...new Set(cells.map((cell) => board.view?.grid.name(cell) ?? ""))];
    const unnamed = names.filter((name) => !message.includes(name));
    const more = unnamed.length > MOST_NAMED ? ` and ${unnamed.length - MOST_NAMED} more` : "";
    const where = cells.length ? unnamed.slice(0, MOST_NAMED).join(", ") + more : place && `line ${place[0]}`;
    const words = make("span", {}, ...prose(sentence(message)), where && make("small", {}, ` ${where}`));
    const go = make(
      "button",
      { type: "button", className: "quiet", onclick: () => goTo(fault, board) },
      words,
    );
    return make("li", { className }, cells.length || place ? go : words);
  };
  const faults = problem ? [{ message: problem.message, cells: [], place: null }] : (view?.faults ?? []);
  const verdict = view?.ending ? `The game is already over: ${view.ending}.` : "Nothing is wrong.";
  const items = [
    ...faults.map((fault) => item(fault, "fault")),
    ...(view?.warnings ?? []).map((warning) => item(warning, "fault warning")),
  ];
  fill(part("faults", HTMLElement), ...items, !items.length && make("li", {}, verdict));
}

/** Shows the fault's cell, or else its place in the text. @type {(fault: Fault, board: Board) => void} */
function goTo({ cells: [cell], place }, board) {
  if (cell) {
    board.select({ inspected: cell });
    return board.reveal([cell], 24);
  }
  const [area, [line, column]] = [part("text", HTMLTextAreaElement), place ?? [1, 1]];
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  part("source", HTMLDetailsElement).open = true;
  area.setSelectionRange(start + column - 1, start + (lines[line - 1]?.length ?? 0));
  area.scrollTop = ((line - 2) * area.scrollHeight) / lines.length;
  area.focus();
}
