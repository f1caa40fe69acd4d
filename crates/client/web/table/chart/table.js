// The table when its scene is a chart: joins the picker to the board and to all that stands around it.

import { DISPLAYS } from "../../board/chart/counters.js";
import { stackAt } from "../../board/chart/stacks.js";
import { fill, part } from "../../dom.js";
import { recall, remember } from "../../keys.js";
import { tell } from "../message.js";
import { showCloseUp } from "./close-up.js";
import { showDock } from "./dock.js";
import { listenToChartKeys } from "./keys.js";
import { cellOf, showReport, showSites, theirLines } from "./lists.js";
import { Minimap } from "./minimap.js";
import { ChartPicker } from "./picker.js";
import { showLegend, showReadout } from "./readout.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Cell, Game, Line } from "../../types.js" */
/** @import { Connection } from "../connection.js" */

/** Two presses within so many milliseconds and pixels are a double click. */
const [PAIR, SLOP] = [400, 7];

export class ChartTable {
  /** @type {Game | null} */
  #game = null;
  /** Whether it was a key that put the cursor on the board, for one order. */
  #hasLentCursor = false;

  /**
   * @param {Board} board
   * @param {Connection} connection
   */
  constructor(board, connection) {
    this.board = board;
    this.picker = new ChartPicker(board, connection);
    this.minimap = new Minimap(board);
    const { picker } = this;
    document.body.classList.add("charted");
    board.ariaLabel = "The map. Arrows move the cursor, N finds the next piece, and Enter picks.";
    picker.onchange = () => this.#refresh();
    picker.onplan = () => showReadout(picker, this.#game?.seats.map(({ seat }) => seat) ?? []);
    board.onaim = (cell) => {
      // A finger's plan outlasts its lifting.
      if (document.body.dataset.input !== "touch") picker.aim(cell);
      picker.onplan();
      showLegend(board);
    };
    this.#listenToBoard();
    this.#listenToButtons();
    listenToChartKeys(picker);
  }

  /**
   * Follows the board, once that has its scene.
   *
   * @param {Game} game
   * @param {Line[]} lines
   * @param {number | null} count How many lines are behind the board, if it shows the past.
   */
  show(game, lines, count) {
    const [{ board, picker }, isNewView] = [this, game.viewer !== this.#game?.viewer];
    this.#game = game;
    const seen = count === null ? theirLines(game, lines) : [];
    const losses = seen.flatMap(({ effects }) =>
      effects.flatMap((one) => (one.kind === "remove" ? one.at : [])),
    );
    board.attend({ losses });
    showReport(seen, (cell) => this.#look(cell));
    if (isNewView) {
      picker.offer(null);
      board.chart.inspected = null;
    }
    picker.offer(count === null ? game : null);
    if (isNewView) board.chart.home();
    const cell = count !== null && cellOf(lines[count - 1]);
    if (cell) board.reveal(cell);
    if (board.scene) {
      const { zones = [], chart, overlays } = board.scene;
      const hasReach = chart?.sites.some(({ tag }) => tag && zones.some(({ of }) => of === tag));
      part("extras", HTMLElement).hidden = !hasReach && !overlays.some(({ optional }) => optional);
      showSites(board.scene, picker.game, (tag, at) => {
        this.#look(at);
        if (picker.game?.steps.some(({ word }) => word === tag)) picker.pickTagged(tag);
      });
    }
    showLegend(board);
  }

  /** @param {Line[]} fresh Says what came of the player's own action, since the log may be out of sight. */
  announce(fresh) {
    const news = fresh.filter(
      ({ seat, effects }) => seat === this.#game?.viewer && effects.some(({ kind }) => kind !== "move"),
    );
    const words = news.slice(-3).map(({ text, detail }) => `${text}${detail ? ` (${detail})` : ""}.`);
    if (words.length) tell(words.join(" "), news.length > 3 && ` The log has ${news.length - 3} more.`);
  }

  #refresh() {
    const { board, picker } = this;
    showDock(picker);
    if (board.scene) showCloseUp(board.scene, board.chart.inspected, picker);
    showLegend(board);
    board.redraw();
    const wantsCursor = picker.isAiming && document.body.dataset.input === "keyboard";
    if (wantsCursor && !board.matches(":focus")) {
      this.#hasLentCursor = true;
      board.focus();
    } else if (!picker.isAiming && this.#hasLentCursor) {
      this.#hasLentCursor = false;
      board.blur();
    }
  }

  /** @param {Cell} cell */
  #look(cell) {
    this.board.chart.inspected = cell;
    this.board.chart.action.ping(cell);
    this.board.reveal(cell);
    this.#refresh();
  }

  #listenToBoard() {
    const { board, picker } = this;
    /** @type {{ event: PointerEvent, wasOrder: boolean } | null} */
    let press = null;
    let isEcho = false;
    // The second click of a pair would send off whichever piece is picked next.
    const notice = (/** @type {PointerEvent} */ event) => {
      const isNear = !!press && Math.hypot(event.x - press.event.x, event.y - press.event.y) < SLOP;
      isEcho = isNear && !!press?.wasOrder && event.timeStamp - press.event.timeStamp < PAIR;
      press = { event, wasOrder: false };
    };
    board.addEventListener("pointerdown", notice, true);
    board.onpick = (meant, isOrder) => {
      const [cell, { input }] = [meant(), document.body.dataset];
      if (!cell || (isEcho && input !== "keyboard")) return;
      const isGlance = input === "touch" && !picker.stepsAt(cell).length;
      if (press) press.wasOrder = picker.path.length > 0 && !picker.wouldPick(cell) && !isGlance;
      picker.pickCell(cell, isOrder);
    };
    board.oninspect = (cell) => picker.inspect(cell);
    board.canGrip = (cell) => {
      const stack = board.scene && stackAt(board.scene, cell);
      const hasPiece = !!stack && stack.air.length + stack.surface.length + stack.held.length > 0;
      return hasPiece && !isEcho && picker.wouldPick(cell);
    };
  }

  #listenToButtons() {
    const { board, picker } = this;
    // The buttons change after each, so the second click of a pair would hit another.
    part("dock", HTMLElement).addEventListener(
      "click",
      (event) => event.detail > 1 && event.stopPropagation(),
      true,
    );
    // A clicked button would keep Enter and the space bar to itself.
    document.querySelector("main")?.addEventListener("mousedown", (event) => {
      if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
    });
    const next = part("next", HTMLButtonElement);
    next.onclick = () => picker.next();
    part("reset", HTMLButtonElement).onclick = () => board.chart.home();
    part("aids", HTMLElement).addEventListener("click", () => showLegend(board));

    const display = part("display", HTMLSelectElement);
    fill(display, ...Object.entries(DISPLAYS).map(([value, label]) => new Option(label, value)));
    const kept = recall("stacks") ?? "";
    display.value = board.chart.display = kept in DISPLAYS ? kept : "split";
    display.onchange = () => {
      board.chart.display = display.value;
      remember("stacks", display.value);
      if (document.body.dataset.input !== "keyboard") display.blur();
      board.redraw();
    };

    /** @param {string} list */
    const open = (list) => {
      document.body.dataset.list = list;
      for (const name of ["sites", "log"])
        part(`open-${name}`, HTMLElement).ariaPressed = String(name === list);
      remember("list", list);
    };
    for (const list of ["sites", "log"]) part(`open-${list}`, HTMLElement).onclick = () => open(list);
    open(recall("list") === "log" ? "log" : "sites");
  }
}
