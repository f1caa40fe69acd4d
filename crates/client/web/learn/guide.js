// Points at the learner's next pick, on the board or among the buttons, and says it in words.

import { cellsOf, isSame } from "../board/cells.js";
import { gridOf } from "../board/grid.js";
import { workingLevel } from "../board/selection.js";
import { tagged, thingsAt } from "../board/stacks.js";
import { part } from "../dom.js";
import { capitalized } from "../wording.js";

/** @import { Cell, Scene, Step } from "wire" */
/** @import { Picker } from "../table/picker.js" */
/** @typedef {{ words: string, cells?: Cell[], button?: Element, isAstray?: boolean }} Advice */

/**
 * What to do next on the way through `picks`, or nothing once they have all been made.
 *
 * @type {(picker: Picker, picks: Step[]) => Advice | null}
 */
export function advise(picker, picks) {
  const { board, question, selection } = picker;
  const { path, plan } = selection;
  const verb = isTouch() ? "Tap" : "Click";
  const stray = path.findIndex(({ word }, index) => word !== picks[index]?.word);
  const next = picks[stray < 0 ? path.length : stray];
  if (!board.scene || !next) return null;
  // Another piece is left by picking the right one, and a closing button is always there.
  const isReachable = stray === 0 && path.length === 1 && (next.cell || picker.closers.some(has(next)));
  const cancel = part("cancel", HTMLElement);
  const back = {
    words: `That leads elsewhere. Press “${cancel.textContent}”.`,
    button: cancel,
    isAstray: true,
  };
  if (stray >= 0 && !isReachable) return back;

  const name = next.cell ? gridOf(board.scene).name(next.cell) : "";
  if (question) {
    const labels = [next.label, `Pick ${next.label}`, `To ${next.word}`, `Play ${next.word}`, next.word];
    const button = labels.map(buttonCalled).find(Boolean);
    if (plan?.word === next.word)
      return { words: `${verb} it again to confirm.`, cells: cellsOf([next]), button };
    return button ? press(button) : back;
  }
  if (!next.cell) {
    const label = next.label ?? capitalized(next.word);
    return { words: `Press “${label}”.`, button: buttonCalled(label) };
  }
  // What is carried is not drawn, and is picked by a button of its carrier's.
  const [piece, carried] = [tagged(board.scene, next.word), stray === 0 && buttonCalled(next.label)];
  if (piece?.inside && carried) return press(carried);

  const from = stray < 0 ? cellsOf(path).slice(-1) : [];
  const cells = [...from.filter((cell) => !isSame(cell, next.cell)), next.cell];
  const chip = from.length > 0 && !next.cue && !piece && levelChip(picker, next.cell);
  if (chip)
    return { words: `${name} is on another level. Press “${chip.textContent}”.`, cells, button: chip };
  const isFirst = !from.length && next.more;
  if (!isFirst) return { words: `${verb} ${target(board.scene, next, name)}.`, cells };
  const isCovered = !!piece?.inside || isSame(path[0]?.cell, next.cell);
  const subject = piece?.tag && next.label ? next.label : thing(board.scene, next.cell, name);
  return {
    words: isCovered ? `${verb} ${name} until ${subject} is picked.` : `${verb} ${subject}.`,
    cells: cellsOf(picks.slice(picks.indexOf(next)).slice(0, 2)).filter(
      (cell, index) => !index || !isSame(cell, next.cell),
    ),
  };
}

function isTouch() {
  const { input } = document.body.dataset;
  return input ? input === "touch" : matchMedia("(hover: none)").matches;
}

/** @param {Step} step */
function has({ word }) {
  return (/** @type {Step} */ other) => other.word === word;
}

/** @type {(button: Element) => Advice} */
function press(button) {
  return { words: `Press “${button.firstChild?.textContent}”.`, button };
}

/** @param {string | null | undefined} label */
function buttonCalled(label) {
  const buttons = [...part("dock", HTMLElement).querySelectorAll("button")];
  return buttons.find(({ firstChild }) => label && firstChild?.textContent === label);
}

/** The button of a cell's level, if the pointer now picks on another. @type {(picker: Picker, cell: Cell) => Element | undefined} */
function levelChip({ board: { view }, selection }, { level }) {
  if (!view?.isLayered || workingLevel(view, selection) === level) return undefined;
  return part("levels", HTMLElement).children[level - view.grid.bottom];
}

/** @type {(scene: Scene, cell: Cell, name: string) => string} */
function thing(scene, cell, name) {
  const [token] = thingsAt(scene, cell);
  return token ? `the ${token.name} on ${name}` : name;
}

/** @type {(scene: Scene, step: Step, name: string) => string} */
function target(scene, { cell, cue, label }, name) {
  const place = cue === "face" ? "the ringed arrow" : cell ? thing(scene, cell, name) : name;
  return label && !label.includes(name) ? `${place} (${label})` : place;
}
