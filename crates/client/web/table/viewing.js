// The buttons for looking at the board: the camera's, the levels', and the one for more marks.

import { workingLevel } from "../board/selection.js";
import { button, fill, part } from "../dom.js";
import { recall, remember } from "../keys.js";
import { clamp } from "../util.js";

export class Viewing {
  #flat = part("flat", HTMLButtonElement);
  #levels = part("levels", HTMLElement);
  #extras = part("extras", HTMLButtonElement);

  /** @param {import("../board/board.js").Board} board */
  constructor(board) {
    this.board = board;
    const { camera, selection } = board;
    camera.isFlat = recall("view") === "flat";
    this.#flat.onclick = () => {
      remember("view", camera.isFlat ? "3d" : "flat");
      this.#turn({ isFlat: !camera.isFlat });
    };
    part("flip", HTMLButtonElement).onclick = () => this.#turn({ isFlipped: !camera.isFlipped });
    part("reset", HTMLButtonElement).onclick = () => this.face(camera.isFlipped);
    // The reach of a piece that was tapped would hide the marks.
    this.#extras.onclick = () =>
      board.select({ extras: !selection.extras, aim: selection.isCursor ? selection.aim : null });
  }

  /** Goes to the opening view. @param {boolean} isFlipped */
  face(isFlipped) {
    this.board.camera.isFlipped = isFlipped;
    this.board.home();
    this.board.reveal(this.board.selection.path.slice(0, 1).flatMap(({ cell }) => cell ?? []));
  }

  /**
   * Moves the level that the pointer picks on, and says whether the board has such a thing.
   *
   * @param {number} levels
   */
  climb(levels) {
    const { view, selection } = this.board;
    if (view?.isLayered)
      this.board.select({
        level: clamp(workingLevel(view, selection) + levels, view.grid.bottom, view.grid.top),
        aim: null,
      });
    return !!view?.isLayered;
  }

  follow() {
    const { view, selection, camera } = this.board;
    if (!view) return;
    const { grid, scene } = view;
    this.#flat.ariaPressed = String(camera.isFlat);
    if (!this.#levels.childElementCount && grid.levels.length > 1) {
      const chips = grid.levels.map((level, index) =>
        button(scene.levels[index] ?? String(level), () => this.#choose(level)),
      );
      for (const chip of chips)
        chip.title = grid.isLarge ? "Pick on this level ([ and ])" : "Zoom in on this level";
      fill(this.#levels, ...chips);
    }
    const [reached, chosen] = [
      new Set(selection.offered.map(({ level }) => level)),
      grid.isLarge ? workingLevel(view, selection) : selection.level,
    ];
    for (const [index, chip] of [...this.#levels.children].entries()) {
      chip.classList.toggle("offered", reached.has(grid.bottom + index));
      chip.ariaPressed = String(grid.bottom + index === chosen);
    }
    const labels = scene.overlays.filter(({ optional }) => optional).map(({ label }) => label);
    if ([...(scene.zones ?? []), ...(scene.routes ?? [])].some(({ of }) => of))
      labels.push("every arc, reach and route");
    // Once there, it stays, so that the buttons beside it do not shift.
    this.#extras.hidden &&= labels.length === 0;
    Object.assign(this.#extras, {
      title: `Show ${labels.join(", ") || "more marks"} (T)`,
      ariaPressed: String(selection.extras),
    });
  }

  /** @param {number} level */
  #choose(level) {
    const { board } = this;
    const isLarge = board.view?.grid.isLarge;
    if (!isLarge) board.camera.mode = "home";
    board.select({ level: !isLarge && board.selection.level === level ? null : level });
  }

  /** Keeps a large board on the same place. @param {{ isFlat?: boolean, isFlipped?: boolean }} changes */
  #turn(changes) {
    const [{ board }, { camera, view }] = [this, this.board];
    const middle =
      view?.grid.isLarge &&
      camera.mode !== "home" &&
      view.placeAt({ x: view.width / 2, y: view.height / 2 }, view.grid.floor);
    Object.assign(camera, changes, { turned: 0, tilted: 0 });
    const at = middle && board.view?.point(middle.east, middle.north, view.grid.floor);
    if (at) board.slide(view.width / 2 - at.x, view.height / 2 - at.y);
    else board.home();
    board.select({});
  }
}
