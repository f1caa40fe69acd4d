// Someone who knows nothing of a game, and does what a lesson points at.

import { expect } from "./fixtures.js";

export class Learner {
  constructor(person) {
    this.person = person;
    this.page = person.page;
    this.coach = person.page.locator("#coach");
    this.task = person.page.locator("#task");
  }

  /** Does the lesson in the page to its end. `onstep` is told of each thing that is asked for. */
  async complete(onstep) {
    for (;;) {
      const { kind, words, spot, state } = await this.#asked();
      await onstep?.(words);
      if (kind === "done") return;
      expect(kind, words).not.toBe("missed");
      await (kind === "watch" ? this.person.press("Show me") : this.person.pointAt(spot));
      const answered = async () => {
        if (await this.person.button("Go ahead").isVisible()) await this.person.press("Go ahead");
        return this.page.evaluate(stateOfLesson);
      };
      await expect.poll(answered, { message: words, intervals: [30] }).not.toBe(state);
    }
  }

  /** What the lesson asks for, and where on the screen, once the board is still. */
  async #asked() {
    const asked = await this.page.waitForFunction(() => {
      const [board, coach] = ["board", "coach"].map((id) => document.getElementById(id));
      const kind = coach?.dataset.task;
      if (!kind || !board.isAtRest || coach.querySelector("button:disabled, [aria-busy=true]")) return null;
      const { hint, choices, openings } = board.selection;
      const words = document.getElementById("task").textContent;
      const box = document.querySelector(".pointed-at")?.getBoundingClientRect();
      if (box) return { kind, words, spot: [box.x + box.width / 2, box.y + box.height / 2] };
      const named = hint.findLast((cell) => words.split(/[ .]/).includes(board.view.grid.name(cell)));
      const cell = words.includes("Choose any")
        ? choices.findLast((step) => step.cell)?.cell
        : (named ?? hint[0]);
      const tag = [...choices, ...openings].find(({ label }) => label && words.includes(label))?.word;
      const [at, { left, top }] = [cell && board.locate(cell, tag), board.getBoundingClientRect()];
      return { kind, words, spot: at && [left + at.x, top + at.y] };
    });
    return { ...(await asked.jsonValue()), state: await this.page.evaluate(stateOfLesson) };
  }
}

function stateOfLesson() {
  const { path } = document.getElementById("board").selection;
  return `${document.getElementById("coach").textContent} ${path.map(({ word }) => word)}`;
}
