// How the board is looked at: the camera's buttons, one level at a time, and the name of a cell.

import { cellName, isSame, levelsOf } from "../board/cells.js";
import { reliefOf } from "../board/land/relief.js";
import { button, fill, part } from "../dom.js";
import { recall, remember } from "../keys.js";
import { titled } from "../wording.js";

/** @import { Board } from "../board/board.js" */
/** @import { Cell, Game, Scene } from "../types.js" */
/** @import { Picker } from "./picker.js" */

export class Viewing {
  #flat = part("flat", HTMLButtonElement);
  #levels = part("levels", HTMLElement);
  /** @type {string[]} */
  #seats = [];

  /**
   * @param {Board} board
   * @param {Picker} picker
   */
  constructor(board, picker) {
    this.board = board;
    const { camera } = board;
    this.#flatten(recall("view") === "flat");
    this.#flat.onclick = () => {
      this.#flatten(!camera.isFlat);
      remember("view", camera.isFlat ? "flat" : "3d");
    };
    part("flip", HTMLButtonElement).onclick = () => this.face(!camera.isFlipped);
    part("reset", HTMLButtonElement).onclick = () => this.face(camera.isFlipped);
    board.onaim = (cell) => {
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
    if (this.#levels.childElementCount === 0 && scene.levels.length > 1) this.#listLevels(scene);
  }

  /** @param {boolean} isFlat */
  #flatten(isFlat) {
    this.board.camera.isFlat = isFlat;
    this.#flat.ariaPressed = String(isFlat);
    this.#levels.hidden = isFlat;
    this.face(this.board.camera.isFlipped);
  }

  /** @param {Scene} scene */
  #listLevels({ board, levels }) {
    const chips = levelsOf(board).map((level, index) => {
      const chip = button(levels[index] ?? String(level), () => {
        const isOn = this.board.attention.level !== level;
        this.board.attend({ level: isOn ? level : null });
        for (const other of chips) other.ariaPressed = String(isOn && other === chip);
      });
      return Object.assign(chip, { ariaPressed: "false", title: "Zoom in on this level" });
    });
    fill(this.#levels, ...chips);
  }

  /** @param {Cell} cell */
  #describe(cell) {
    const { scene } = this.board;
    /** @param {import("../types.js").Thing} thing */
    const owned = ({ side, name }) => `${titled(this.#seats[side ?? -1] ?? "")} ${name}`.trim();
    const pieces = (scene?.tokens ?? []).filter(({ at }) => isSame(at, cell));
    const names = pieces.map((token) =>
      [owned(token), token.detail, token.spent && "spent"].filter(Boolean).join(", "),
    );
    const relief = scene && cell.level === 0 ? reliefOf(scene) : null;
    const plot = relief?.at(cell);
    const ground =
      plot && `${plot.building ? owned(plot.building) : plot.terrain.name}, level ${relief?.levelName(cell)}`;
    return [cellName(cell), ...names, ground].filter(Boolean).join(" · ");
  }
}
