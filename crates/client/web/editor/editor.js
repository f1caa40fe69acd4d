// The board, the brushes and the fields of the draft that is being edited.

import { Board } from "../board/board.js";
import { isSame } from "../board/cells.js";
import { thingsAt } from "../board/stacks.js";
import { button, changeDetector, fill, make, part, prose } from "../dom.js";
import { Viewing } from "../table/viewing.js";
import { capitalized, sentence, titled } from "../wording.js";
import { showFaults } from "./faults.js";
import { Form } from "./form.js";
import { Painting } from "./painting.js";
import { Palette } from "./palette.js";

/** @import { Scene } from "wire" */
/** @import { Change, Draft } from "./draft.js" */

export class Editor {
  board = part("board", Board);
  viewing = new Viewing(this.board);
  palette = new Palette();
  painting = new Painting(this.board, part("surface", HTMLElement), this.palette);

  /** @type {Draft | null} */
  #draft = null;
  /** @type {string[]} The stock files that the draft may start from. */
  #stock = [];
  #text = part("text", HTMLTextAreaElement);
  /** The run of the present spell of typing. */
  #typing = {};
  #hasNewShape = changeDetector();
  #hasNewCommands = changeDetector();
  /** @type {(field: string, value: string) => void} */
  #set = (field, value) => this.change({ edit: { type: "set", field, value } });
  #fields = new Form(part("fields", HTMLElement), this.#set);
  #picked = new Form(part("picked", HTMLElement), this.#set);

  constructor() {
    const { board, painting } = this;
    board.isPicture = false;
    board.addEventListener("select", () => this.#follow());
    painting.onedit = (edit, run) => this.change({ edit, run });
    painting.onlinechange = () => this.#draw();
    this.palette.onchoose = () => {
      painting.cancel();
      board.classList.toggle("painting", !!this.palette.brush);
      this.tell(this.palette.brush?.token ? this.palette.brush.label : "");
    };
    this.#text.oninput = () => this.change({ text: this.#text.value, run: this.#typing });
    this.#text.onblur = () => {
      this.#typing = {};
    };
    part("undo", HTMLButtonElement).onclick = () => this.change({ steps: -1 });
    part("redo", HTMLButtonElement).onclick = () => this.change({ steps: 1 });
  }

  /** @type {(draft: Draft, stock: string[]) => void} */
  open(draft, stock) {
    [this.#draft, this.#stock] = [draft, stock];
    this.palette.choose();
    this.change({});
  }

  /** @param {Change} change */
  change(change) {
    this.tell("");
    part("editor", HTMLElement).ariaBusy = "true";
    this.#draft?.change(change);
  }

  /** Puts words under the board, or else the scene's advice. @param {string} words */
  tell(words, isRefusal = false) {
    const line = words || this.#draft?.view?.scene?.advice;
    const message = fill(part("message", HTMLElement), line && make("span", {}, ...prose(sentence(line))));
    message.className = isRefusal ? "refusal" : "";
  }

  /** Shows the draft as it is after `change`. @param {Change} change */
  show({ run }) {
    const draft = this.#draft;
    if (!draft) return;
    const { view } = draft;
    // Whoever is typing is ahead of the server, and needs the last board to look at.
    const isTyped = run === this.#typing;
    if (!isTyped && !draft.isBusy) this.#text.value = view?.text ?? draft.text ?? "";
    // The rows of a drawing must not wrap.
    this.#text.wrap = this.#text.value.trim().includes("\n") ? "off" : "soft";
    if (view?.scene || !isTyped) this.palette.show(view?.brushes ?? [], view?.scene);
    if (!view?.brushes.length) part("source", HTMLDetailsElement).open = true;
    part("surface", HTMLElement).inert = !view?.scene;
    part("brushes", HTMLElement).inert = !view?.scene;
    if (view?.scene || !isTyped) this.#fields.show(view?.fields.filter(({ at }) => !at) ?? []);
    this.#draw();
    this.#showCommands(draft);
    showFaults(draft, this.board);
    if (!part("message", HTMLElement).textContent) this.tell("");
    part("undo", HTMLButtonElement).disabled = !draft.canUndo;
    part("redo", HTMLButtonElement).disabled = !draft.canRedo;
    part("editor", HTMLElement).ariaBusy = String(draft.isBusy);
  }

  /** Draws the scene, with its faults and the line that is being drawn. */
  #draw() {
    const [{ board }, view, { line }] = [this, this.#draft?.view, this.painting];
    if (!view?.scene) return;
    /** @type {Scene["overlays"]} */
    const marks = [
      { tone: "alarm", label: "fault", cells: view.faults.flatMap(({ cells }) => cells) },
      { tone: "note", label: "warning", cells: view.warnings.flatMap(({ cells }) => cells) },
      { tone: "note", label: "line", cells: line },
    ];
    const { board: shape, levels, overlays } = view.scene;
    if (this.#hasNewShape(JSON.stringify([shape, levels.length > 1 && levels]))) {
      fill(part("levels", HTMLElement));
      Object.assign(board.selection, { level: null, aim: null, inspected: null });
      board.home();
    }
    board.show({ ...view.scene, focus: undefined, overlays: [...overlays, ...marks] });
  }

  /** @param {Draft} draft */
  #showCommands({ view, file }) {
    const commands = view?.commands ?? [];
    if (!this.#hasNewCommands(JSON.stringify([commands, file]))) return;
    const buttons = commands.map(({ id, label }) =>
      button(label, () => this.change({ edit: { type: "run", command: id, seed: randomSeed() } })),
    );
    const names = this.#stock.map((name) => new Option(titled(name), name));
    const stock = make("select", { ariaLabel: "Start from" }, new Option("Start from…", ""), ...names);
    stock.onchange = () => {
      this.change({ text: stock.value });
      stock.value = "";
    };
    const opening = button("Opening position", () => this.change({ text: null }));
    fill(part("commands", HTMLElement), ...buttons, file ? names.length > 0 && stock : opening);
  }

  /** Follows the board's selection. */
  #follow() {
    const { view, selection } = this.board;
    this.viewing.follow();
    const fields = this.#draft?.view?.fields ?? [];
    this.#picked.show(fields.filter(({ at }) => isSame(at, selection.inspected)));
    const cell = selection.aim?.cell;
    if (!view || !cell) return void fill(part("readout", HTMLElement));
    const things = thingsAt(view.scene, cell).map(({ name, detail }) =>
      detail ? `${name} (${detail})` : name,
    );
    const ground = cell.level === view.grid.floor ? view.plots.at(cell)?.terrain?.name : undefined;
    const faults = this.#draft?.view?.faults.filter(({ cells }) => cells.some((it) => isSame(it, cell)));
    const isNamed = thingsAt(view.scene, cell).some(({ name }) => name === ground);
    const words = faults?.[0]?.message ?? [...things, !isNamed && ground].filter(Boolean).join(", ");
    fill(
      part("readout", HTMLElement),
      make("b", {}, view.grid.name(cell)),
      " ",
      ...prose(capitalized(words)),
    );
  }
}

function randomSeed() {
  return Math.floor(Math.random() * 2 ** 32);
}
