// The card that says what a lesson shows, what to do now, and how it went.

import { swatch } from "../art.js";
import { cellsOf } from "../board/cells.js";
import { button, fill, make, part, prose } from "../dom.js";
import { FINGER, POINTER } from "../table/picker.js";
import { sentence, settings, titled, verdict } from "../wording.js";
import { advise } from "./guide.js";
import { blocks } from "./markup.js";

/** @import { LessonPosition, LessonTask } from "wire" */
/** @import { Advice } from "./guide.js" */
/** @import { Lesson } from "./lesson.js" */

export class Coach {
  #card = part("coach", HTMLElement);
  #about = make("p", { className: "about" });
  #caption = make("div", { className: "caption" });
  #task = make("p", { id: "task", role: "status" });
  #buttons = make("footer");
  /** @type {Element | undefined} */
  #pointedAt;
  #isAnswer = false;
  /** Whether the learner may choose any move. A game that this happens to end has taught nothing by it. */
  #isFree = false;

  /** @param {Lesson} lesson */
  constructor(lesson) {
    this.lesson = lesson;
    fill(this.#card, this.#about, this.#caption, this.#task, this.#buttons);
    const { board, picker } = lesson;
    board.addEventListener("select", () => this.#follow(), { signal: picker.connection.signal });
  }

  /**
   * @param {LessonPosition} position
   * @param {boolean} isAnswer Whether another seat is about to act unasked.
   */
  show({ caption, viewer, seats, scene, options, task, length }, isAnswer) {
    const [{ lesson }, { onward, exits = [] }] = [this, this.lesson.terms];
    const [made, isDone] = [lesson.actions.length, task.kind === "done"];
    this.#isAnswer = isAnswer;
    this.#isFree ||= task.kind === "choose";
    const side = seats.findIndex(({ seat }) => seat === viewer);
    const notes = [
      viewer ? `You are ${titled(viewer)}` : "You look on",
      length > 1 && !isDone && task.kind !== "missed" && `move ${made + 1} of ${length}`,
      settings(Object.entries(options)),
    ];
    fill(this.#about, side >= 0 && swatch(side, scene.colours), notes.filter(Boolean).join(" · "));
    fill(this.#caption, ...blocks(caption));
    this.#card.dataset.task = task.kind;

    const isWatched = task.kind === "watch";
    const show = button("Show me", () => lesson.show(), isWatched ? "primary" : "");
    const retry = button("Try again", () => lesson.retry(), "primary");
    const again = button(isDone ? "Again" : "Restart", () => lesson.restart());
    const hadFocus = this.#buttons.contains(document.activeElement);
    const main = isDone
      ? Object.assign(button(onward.label, onward.run, "primary"), { id: "forward" })
      : task.kind === "missed"
        ? Object.assign(retry, { id: "undo" })
        : Object.assign(show, { id: "hint", disabled: isAnswer });
    const others = exits.filter(({ label }) => !isDone || ![onward.label, "Skip"].includes(label));
    fill(
      this.#buttons,
      main,
      made > (task.kind === "missed" ? 1 : 0) && again,
      ...others.map(({ label, run }) => button(label, run, "quiet")),
    );
    if (hadFocus || (isDone && document.body.dataset.input === "keyboard"))
      main.focus({ preventScroll: true });
    lesson.board.select({});
  }

  /** Says why there is no lesson. @param {string} cause */
  fail(cause) {
    const { lesson } = this;
    this.#card.dataset.task = "missed";
    fill(this.#task, ...prose(sentence(cause)));
    const exits = (lesson.terms.exits ?? []).map(({ label, run }) => button(label, run, "quiet"));
    fill(
      this.#buttons,
      button("Try again", () => lesson.restart(), "primary"),
      ...exits,
    );
  }

  #follow() {
    const { position, picker, board } = this.lesson;
    if (!position) return;
    const { words, cells = [], button } = this.#advice(position);
    board.selection.hint = cells;
    this.#task.ariaBusy = String(picker.isLoading);
    if (picker.isLoading && "picks" in position.task) return;
    // It is read aloud whenever it is rewritten.
    if (this.#task.textContent !== words.replaceAll("`", "")) {
      fill(this.#task, ...prose(words));
      // The picker is about to bring all its choices into sight, which leaves one cell too small to hit.
      const width = document.body.dataset.input === "touch" ? FINGER : POINTER;
      if (picker.words.length && cells.length) queueMicrotask(() => board.reveal(cells, width));
    }
    if (button === this.#pointedAt) return;
    this.#pointedAt?.classList.remove("pointed-at");
    button?.classList.add("pointed-at");
    button?.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.#pointedAt = button;
  }

  /** @type {(position: LessonPosition) => Advice} */
  #advice(position) {
    const [{ task, viewer }, { picker }] = [position, this.lesson];
    switch (task.kind) {
      case "act": {
        const done = part("orders", HTMLElement).querySelector("button.primary") ?? undefined;
        return (
          advise(picker, task.picks) ?? { words: "Press “Done” to make the move as it is.", button: done }
        );
      }
      case "attempt": {
        /** @type {Advice} */
        const advice = advise(picker, task.picks) ?? { words: "" };
        return advice.isAstray ? advice : { ...advice, words: `Try it, and see why not. ${advice.words}` };
      }
      case "choose": {
        if (picker.question && picker.words[0] === task.picks[0]?.word)
          return {
            words: "Confirm it with a button.",
            button: part("orders", HTMLElement).querySelector("button") ?? undefined,
          };
        const isOnBoard = cellsOf(picker.selection.choices).length > 0;
        const words = isOnBoard
          ? "The marks show where it can go. Choose any of them."
          : "Choose any button.";
        return advise(picker, task.picks) ?? { words };
      }
      case "watch":
        return { words: watching(task, viewer, this.#isAnswer), cells: task.cells };
      case "missed":
        return { words: "That is allowed, but it is not what this example shows." };
      case "done":
        return {
          words: outcome(
            this.#isFree ? { ...position, result: null } : position,
            task.refusal,
            this.lesson.actions,
          ),
          cells: task.cells,
        };
    }
  }
}

/** @type {(task: Extract<LessonTask, { kind: "watch" }>, viewer: string | null, isAnswer: boolean) => string} */
function watching({ seat, name, refused }, viewer, isAnswer) {
  const action = name && `\`${name}\``;
  if (refused && seat === viewer) return "The table does not even offer this. Press “Show me” to see why.";
  if (refused)
    return `${titled(seat)} tries ${action ?? "something"}. Press “Show me” to see why it is refused.`;
  if (name === "(resigns)") return `${titled(seat)} resigns.`;
  return `${titled(seat)} ${action ? `plays ${action}` : "moves"}${isAnswer ? "…" : ". Press “Show me” to see it."}`;
}

/** @type {(position: LessonPosition, refusal: string | null, actions: Lesson["actions"]) => string} */
function outcome({ result, seats }, refusal, actions) {
  if (refusal) return `Refused: ${refusal}.`;
  if (!actions.length) return "There is nothing to play here. Look at the board.";
  const praise = actions.some(Boolean) ? "Well done." : "That is how it goes.";
  const holders = seats.map((seat) => ({ ...seat, player: "human", name: null, vacant: false }));
  return result ? `${praise} ${verdict(result, holders)}: ${result.reason}.` : praise;
}
