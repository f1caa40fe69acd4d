// The strip under the board: what is picked, its buttons, and those that close the turn.

import { counter } from "../art.js";
import { stackAt, tagged, thingsAt } from "../board/stacks.js";
import { button, changeDetector, fill, make, part } from "../dom.js";
import { capitalized } from "../wording.js";
import { subjectsOf } from "./subjects.js";

/** @import { Step } from "wire" */
/** @import { Picker } from "./picker.js" */

/** The least time between two presses of one button that both count, in milliseconds. */
const BOUNCE = 250;

export class Dock {
  #dock = part("dock", HTMLElement);
  #orders = part("orders", HTMLElement);
  #next = part("next", HTMLButtonElement);
  #hasChanged = changeDetector();
  /** Whether it was a key that put the cursor on the board, for one order. */
  #hasLentCursor = false;

  /** @param {Picker} picker */
  constructor(picker) {
    this.picker = picker;
    this.#next.onclick = () => picker.next();
    part("cancel", HTMLElement).onclick = () => picker.back();
    let last = { label: "", time: 0 };
    // The buttons change after each, so the second click of a pair might hit another.
    const guard = (/** @type {MouseEvent} */ event) => {
      const label =
        (event.target instanceof Element && event.target.closest("button")?.firstChild?.textContent) || "";
      if (event.detail > 1 && (label !== last.label || event.timeStamp < last.time + BOUNCE))
        event.stopPropagation();
      else last = { label, time: event.timeStamp };
    };
    for (const id of ["orders", "closers", "passing"])
      part(id, HTMLElement).addEventListener("click", guard, true);
    // It grows to what it has had to hold and never shrinks, so that the board seldom shifts.
    window.addEventListener("resize", () => this.#dock.style.removeProperty("--held"), {
      signal: picker.connection.signal,
    });
  }

  follow() {
    const { picker } = this;
    const { game, question, closers, isLoading, selection, board } = picker;
    const { path, choices, openings } = selection;
    if (!this.#hasChanged(game?.at, path, choices, question, board.isReplaying)) return;
    const [subject, last, due] = [path[0], path.at(-1), openings.filter((step) => step.due).length];
    fill(this.#next, "Next", due > 0 && make("small", { title: "Awaiting your decision" }, String(due)));
    this.#next.hidden = !board.view?.grid.isLarge;
    this.#next.disabled = !subjectsOf(openings).length;
    const token =
      game &&
      subject?.cell &&
      (tagged(game.scene, subject.word) ??
        (subject.label ? undefined : thingsAt(game.scene, subject.cell)[0]));
    const name = subject?.label ?? [token?.name, subject?.word].filter(Boolean).join(" on ");
    const trail = path
      .slice(1)
      .filter(({ cell }) => !cell)
      .map(({ label }) => label);
    fill(
      part("subject", HTMLElement),
      token && counter(token, game.scene.colours),
      subject && make("b", {}, [capitalized(name), ...trail].join(" › ")),
      " ",
      make(
        "span",
        { className: subject && !last?.prompt && token?.detail ? "detail" : "" },
        subject && !board.isReplaying
          ? (last?.prompt?.replace(`${name}: `, "").replace(`${name} `, "") ?? token?.detail)
          : this.#idle(),
      ),
    );
    // The buttons stay until the new ones come, so that they do not blink.
    if (isLoading) return;

    const main = !due && (closers.length ? closers : choices).findLast(({ cell, more }) => !cell && !more);
    /** @param {Step} step */
    const buttonFor = (step) => {
      // A key that two steps have belongs to the first.
      const key = [...choices, ...closers].find(({ key }) => key === step.key) === step && step.key;
      const isMain = step === main && openings.includes(step);
      const choice = button(
        step.label ?? capitalized(step.word),
        () => picker.choose(step),
        isMain ? "primary" : "",
      );
      if (key) choice.ariaKeyShortcuts = key === " " ? "Space" : key.toUpperCase();
      choice.append(...small(step.preview), ...keycap(choice.ariaKeyShortcuts));
      return choice;
    };
    const answers = question?.answers.map(({ label, preview, run }, _, all) => {
      const choice = button(
        label,
        () => picker.enqueue(() => picker.question === question && run()),
        all.length > 1 ? "" : "primary",
      );
      choice.append(...small(preview));
      return choice;
    });
    const buttons = answers ?? choices.filter((step) => !step.cell && !closers.includes(step)).map(buttonFor);
    if (last?.action && !question)
      buttons.push(
        button("Done", () => picker.enqueue(() => picker.finish(last, picker.words.slice(0, -1))), "primary"),
      );
    const back = fill(
      part("cancel", HTMLButtonElement),
      question || path.length > 1 ? "Back" : "Cancel",
      ...keycap("Esc"),
    );
    back.hidden = !subject && !question;
    const isAsking =
      !question &&
      !last?.prompt &&
      !!last?.cell &&
      buttons.length > 1 &&
      choices.every(({ cell }) => !cell) &&
      !picker.isLed;
    const hadFocus = this.#orders.contains(document.activeElement);
    fill(
      this.#orders,
      (question || isAsking) && make("p", {}, question?.text ?? "Which?"),
      ...buttons,
      ...(question || path.length > 1 ? [] : this.#cargo()),
    );
    // The first is outermost, so that it keeps its place when another comes and goes.
    fill(part("closers", HTMLElement), ...closers.map(buttonFor).reverse());
    this.#dock.style.setProperty("--held", `${this.#dock.offsetHeight}px`);
    this.#dock.scrollTop = 0;
    if (document.body.dataset.input === "keyboard") this.#moveFocus(buttons[0], hadFocus);
  }

  /** What to say while nothing is picked. */
  #idle() {
    const [{ game, isLed, board }, { openings }] = [this.picker, this.picker.selection];
    if (board.isReplaying) return "Showing the last turn. A click on the board skips it.";
    if (!game) return "";
    if (this.picker.isAhead) return "You can enter your next move in advance.";
    if (isLed)
      return openings.some(({ due }) => due) ? "Nothing is picked." : "Nothing awaits your decision.";
    return subjectsOf(openings).length
      ? "Pick a piece."
      : openings.some(({ cell }) => cell) && "Pick a cell.";
  }

  /**
   * The keyboard follows the choices between the board and the buttons.
   *
   * @type {(first: HTMLElement | undefined, hadFocus: boolean) => void}
   */
  #moveFocus(first, hadFocus) {
    const { board, question, selection } = this.picker;
    const [isOnBoard, isAiming] = [board.matches(":focus"), !!selection.path.at(-1)?.anywhere];
    if (
      first &&
      (question || ((isOnBoard || hadFocus) && selection.path.length && !selection.offered.length))
    )
      first.focus();
    else if (!isOnBoard && (isAiming || hadFocus)) board.focus();
    else if (this.#hasLentCursor && !isAiming) board.blur();
    this.#hasLentCursor = isAiming && (this.#hasLentCursor || !isOnBoard);
  }

  /** What the picked piece carries is not drawn, so each that can act has a button that picks it. */
  #cargo() {
    const [{ picker }, { game, selection }] = [this, this.picker];
    const holder = game?.scene.tokens.find(({ tag }) => tag && tag === selection.subject);
    if (!game || !holder) return [];
    return stackAt(game.scene, holder.at).held.flatMap((token) => {
      const step = token.inside === holder.tag && game.steps.find(({ word }) => word === token.tag);
      if (!step) return [];
      const choice = button(capitalized(step.label ?? step.word), () =>
        picker.enqueue(() => picker.begin(step)),
      );
      choice.append(counter(token, game.scene.colours), ...small("aboard"));
      return choice;
    });
  }
}

/** @param {string | null | undefined} text */
function small(text) {
  return text ? [make("small", {}, text)] : [];
}

/** @param {string | null} name */
function keycap(name) {
  return name ? [make("kbd", { ariaHidden: "true" }, name)] : [];
}
