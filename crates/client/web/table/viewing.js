// How the board is looked at: the camera's buttons, one level at a time, and the name of a cell.

import { cellName, clamp, isSame, levelsOf } from "../board/cells.js";
import { reliefOf } from "../board/land/relief.js";
import { compass, isSpace } from "../board/space/hexes.js";
import { placesOf, workingLevel } from "../board/space/offers.js";
import { button, fill, part } from "../dom.js";
import { recall, remember } from "../keys.js";
import { titled } from "../wording.js";
import { showSheets } from "./sheets.js";

/** @import { Board } from "../board/board.js" */
/** @import { Cell, Game, Scene } from "../types.js" */
/** @import { Measuring } from "./measuring.js" */
/** @import { Picker } from "./picker.js" */

export class Viewing {
  #flat = part("flat", HTMLButtonElement);
  #levels = part("levels", HTMLElement);
  /** @type {string[]} */
  #seats = [];

  /**
   * @param {Board} board
   * @param {Picker} picker
   * @param {Measuring} measuring
   */
  constructor(board, picker, measuring) {
    this.board = board;
    const { camera } = board;
    this.#flatten(recall("view") === "flat");
    this.#flat.onclick = () => {
      this.#flatten(!camera.isFlat);
      remember("view", camera.isFlat ? "flat" : "3d");
    };
    part("flip", HTMLButtonElement).onclick = () => this.face(!camera.isFlipped);
    part("reset", HTMLButtonElement).onclick = () => this.face(camera.isFlipped);
    board.onoffer = () => this.#followOffer();
    board.onaim = (cell) => {
      measuring.show(cell);
      const steps = picker.stepsAt(cell);
      board.classList.toggle("pointing", steps.length > 0);
      const readout = part("readout", HTMLElement);
      readout.ariaLive = board.attention.isCursor ? "polite" : "off";
      fill(
        readout,
        cell && [this.#describe(cell), ...steps.flatMap(({ preview }) => preview ?? [])].join(" · "),
      );
    };
  }

  /** @param {boolean} isFlipped */
  face(isFlipped) {
    this.board.camera.isFlipped = isFlipped;
    this.board.camera.reset();
    this.board.redraw();
  }

  /** @param {Game} game */
  show({ scene, seats }) {
    this.#seats = seats.map(({ seat }) => seat);
    part("stage", HTMLElement).classList.toggle("space", isSpace(scene.board));
    part("ruler", HTMLElement).hidden = !isSpace(scene.board);
    this.#levels.hidden = this.board.camera.isFlat && !isSpace(scene.board);
    if (this.#levels.childElementCount === 0 && scene.levels.length > 1) this.#listLevels(scene);
  }

  /**
   * In space, moves the level that the pointer picks on.
   *
   * @param {number} levels
   */
  climb(levels) {
    const { scene, attention } = this.board;
    if (!scene || !isSpace(scene.board)) return false;
    this.board.attend({
      level: clamp(workingLevel(attention) + levels, scene.board.bottom, scene.board.top),
      aim: null,
    });
    return true;
  }

  /** In space, marks the levels that the picked piece can reach, and opens its sheet. */
  #followOffer() {
    const { scene, attention } = this.board;
    if (!scene || !isSpace(scene.board)) return;
    const reached = new Set(placesOf(attention).map(({ level }) => level));
    for (const [index, chip] of [...this.#levels.children].entries()) {
      chip.classList.toggle("offered", reached.has(scene.board.bottom + index));
      chip.ariaPressed = String(scene.board.bottom + index === workingLevel(attention));
    }
    showSheets(scene, attention.subject);
    this.board.onaim(attention.aim);
  }

  /** @param {boolean} isFlat */
  #flatten(isFlat) {
    this.board.camera.isFlat = isFlat;
    this.#flat.ariaPressed = String(isFlat);
    this.#levels.hidden = isFlat && !this.board.matches(".space");
    this.face(this.board.camera.isFlipped);
  }

  /** @param {Scene} scene */
  #listLevels({ board, levels }) {
    const chips = levelsOf(board).map((level, index) => {
      const chip = button(levels[index] ?? String(level), () => {
        if (isSpace(board)) return this.board.attend({ level });
        const isOn = this.board.attention.level !== level;
        this.board.attend({ level: isOn ? level : null });
        for (const other of chips) other.ariaPressed = String(isOn && other === chip);
      });
      return Object.assign(chip, {
        ariaPressed: "false",
        title: isSpace(board) ? "Pick on this level ([ and ])" : "Zoom in on this level",
      });
    });
    fill(this.#levels, ...chips);
  }

  /** @param {Cell} cell */
  #describe(cell) {
    const { scene } = this.board;
    if (!scene) return "";
    /** @param {import("../types.js").Thing} thing */
    const owned = ({ side, name }) => `${titled(this.#seats[side ?? -1] ?? "")} ${name}`.trim();
    const pieces = scene.tokens.filter(({ at }) => isSame(at, cell));
    const names = pieces.map(({ tag, facing, detail, spent, ...thing }) => {
      const heading = isSpace(scene.board) && facing !== undefined && `facing ${compass(facing)}`;
      return [`${owned(thing)} ${tag ?? ""}`.trim(), heading, detail, spent && !tag && "spent"]
        .filter(Boolean)
        .join(", ");
    });
    const relief = cell.level === 0 ? reliefOf(scene) : null;
    const plot = relief?.at(cell);
    const ground =
      plot && `${plot.building ? owned(plot.building) : plot.terrain.name}, level ${relief?.levelName(cell)}`;
    return [cellName(cell, scene.board), ...names, ground].filter(Boolean).join(" · ");
  }
}
