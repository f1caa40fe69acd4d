// `<strata-board>`: draws any scene, and says what is drawn where. It knows no rules.

import { make } from "../dom.js";
import { clamp } from "../util.js";
import { Camera } from "./camera.js";
import { isSame } from "./cells.js";
import { areaOf, boxOf, centredOn, fitted, homeShot, outline, revealing, startOf } from "./framing.js";
import { Tiles } from "./ground/tiles.js";
import { hit } from "./hit.js";
import { offersOf } from "./marks/offers.js";
import { paintAction } from "./marks/pointers.js";
import { Motion, stillness } from "./motion.js";
import { paint } from "./paint.js";
import { darkness } from "./palette.js";
import { Pen } from "./pen.js";
import { figuresOf } from "./pieces/figures.js";
import { middleOf } from "./pieces/pictures.js";
import { ALTERNATION } from "./pieces/piles.js";
import { HIGHEST_PITCH, LOWEST_PITCH, Projection, TILT, TURN } from "./projection.js";
import { Selection } from "./selection.js";

/** @import { Cell, Effect, Scene } from "wire" */
/** @import { Spot } from "./projection.js" */

/** The widest that a cell can be zoomed to, in pixels. */
const WIDEST = 200;

/** It sends `select` when its selection changes, and `paint` after each frame. */
export class Board extends HTMLElement {
  camera = new Camera();
  selection = new Selection();
  motion = new Motion();
  /** @type {Scene | null} */
  scene = null;
  /** Whether it is only a picture, and so shows the whole of the play. */
  isPicture = true;
  /** While a pointer is down, the camera keeps still. */
  isPressed = false;

  #canvas = make("canvas");
  #tiles = new Tiles();
  #frame = 0;
  #timer = 0;
  #paintedAt = 0;
  /** The highest level that has mattered so far. */
  #ceiling = 3;
  /** Whether the camera has yet to go to its opening shot. */
  #isNew = true;
  #resizing = new ResizeObserver(() => this.#paint());

  connectedCallback() {
    this.replaceChildren(this.#canvas);
    this.#resizing.observe(this);
    darkness.addEventListener("change", this.redraw);
  }

  disconnectedCallback() {
    this.#resizing.disconnect();
    darkness.removeEventListener("change", this.redraw);
  }

  /**
   * @param {Scene} scene
   * @param {Effect[][]} [events] What led to it from the scene before.
   * @param {boolean} isOwn Whether that was the player's own action.
   */
  show(scene, events = [], isOwn = false) {
    const before = this.scene;
    // News with nothing to show, such as the end of a turn, lets the rest play on.
    const goesOn = this.unrest > 0 && events.length > 0 && events.every((effects) => !effects.length);
    if (before && !goesOn) this.motion.start(before, events, scene, isOwn);
    this.scene = scene;
    this.dataset.theme = scene.theme;
    if (this.isPicture) this.home();
    else if (before && JSON.stringify(areaOf(scene)) !== JSON.stringify(areaOf(before)))
      this.camera.mode = "home";
    this.select({});
  }

  /** @param {Partial<Selection>} changes */
  select(changes) {
    Object.assign(this.selection, changes);
    this.dispatchEvent(new Event("select"));
    this.redraw();
  }

  /** Skips the rest of a long turn that is being shown, and says whether there was one. */
  hurry() {
    const wasShowing = this.isReplaying;
    if (wasShowing) this.motion.end = 0;
    this.redraw();
    return wasShowing;
  }

  /** Whether another seat's long turn is being shown. */
  get isReplaying() {
    return this.motion.isLong && this.unrest > 0;
  }

  /** How long pieces will still be moving, in milliseconds. */
  get unrest() {
    return Math.max(0, this.motion.end - performance.now());
  }

  /** Whether all is drawn where it will stay. */
  get isAtRest() {
    return this.#frame === 0;
  }

  /** The projection as the camera now has it. */
  get view() {
    return this.scene && new Projection(this.scene, this.camera, this.clientWidth, this.clientHeight);
  }

  /** Whether all of the board is on the canvas. */
  get isWhole() {
    const { view } = this;
    return (
      !!view &&
      ((this.camera.mode === "home" && !view.grid.isLarge) ||
        outline(view).every((spot) => view.shows(spot, -view.scale)))
    );
  }

  /** Goes back to the opening view. */
  home() {
    Object.assign(this.camera, { turned: 0, tilted: 0, mode: "home" });
    this.#isNew = true;
    this.redraw();
  }

  /**
   * Moves the camera, if need be, so that these cells are well in sight.
   *
   * @param {Cell[]} cells The first matters most.
   * @param {number} width The pixels to a cell that are wanted, as far as the cells then fit.
   */
  reveal(cells, width = 0) {
    if (this.#isNew) this.#aim();
    const { view, camera } = this;
    const goal = view?.width && !this.#isNew && revealing(view, camera.goal ?? camera.shot, cells, width);
    // A small board at home makes room for whatever is on offer.
    if (!goal || (camera.mode === "home" && !view.grid.isLarge)) return;
    Object.assign(camera, { goal, mode: camera.mode === "held" ? "held" : "revealed" });
    this.redraw();
  }

  /** @type {(across: number, down: number) => void} In pixels. */
  slide(across, down) {
    this.camera.slide(across, down);
    const { view, camera } = this;
    if (!view) return;
    const { left, top, right, bottom } = boxOf(view, outline(view));
    camera.shot = {
      ...camera.shot,
      x: clamp(camera.shot.x, left, right),
      y: clamp(camera.shot.y, top, bottom),
    };
    this.redraw();
  }

  /** @type {(factor: number, about?: Spot) => void} */
  magnify(factor, about) {
    const { view, camera } = this;
    if (!view) return;
    const least = Math.min(view.scale, 0.8 * fitted(view, outline(view)).scale);
    const [across, down] = about ? [about.x - view.width / 2, about.y - view.height / 2] : [];
    camera.zoom(clamp(view.scale * factor, least, WIDEST), across, down);
    this.slide(0, 0);
  }

  /**
   * Turns the board about what is in the middle of the canvas.
   *
   * @type {(across: number, down: number) => void}
   */
  orbit(across, down) {
    const { view, camera } = this;
    if (!view) return;
    const { grid } = view;
    const middle = view.cellAt({ x: view.width / 2, y: view.height / 2 }, this.selection.level ?? grid.floor);
    const pivot = {
      ...middle,
      x: clamp(middle.x, 0, grid.columns - 1),
      y: clamp(middle.y, 0, grid.rows - 1),
    };
    camera.turned += across * TURN;
    camera.tilted = clamp(view.pitch + down * TILT, LOWEST_PITCH, HIGHEST_PITCH) - view.openingPitch;
    const [from, turned] = [view.at(pivot), this.view ?? view];
    if (camera.mode === "home") camera.shot = homeShot(turned, this.selection, this.#ceiling);
    else camera.slide(from.x - turned.at(pivot).x, from.y - turned.at(pivot).y);
    camera.goal = null;
    this.redraw();
  }

  /** What a click at this spot would pick. @param {Spot} spot */
  targetAt(spot, isDropping = false) {
    const { view } = this;
    return view && hit(view, this.#layout(view, Infinity), this.selection, spot, isDropping);
  }

  /**
   * Where a cell is drawn or, given a tag or not, a piece on it.
   *
   * @type {(cell: Cell, tag?: string) => Spot & { size: number } | null}
   */
  locate(cell, tag) {
    const { view } = this;
    if (!view) return null;
    const isIt = (/** @type {import("./pieces/figures.js").Figure} */ { token }) =>
      isSame(token.at, cell) && (!tag || token.tag === tag);
    const figure = this.#layout(view, Infinity).figures.findLast(isIt);
    return figure ? middleOf(figure) : view.at(cell);
  }

  redraw = () => {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paint();
    });
  };

  /** @type {(view: Projection, now: number) => Parameters<typeof hit>[1]} At infinity, all has come to rest. */
  #layout(view, now) {
    const figures = figuresOf(view, this.motion.poses(view.scene, now), this.selection, performance.now());
    return { figures, offers: offersOf(view, this.selection, figures) };
  }

  /** Gives the camera its goal, if it is following the play. */
  #aim() {
    const { view, camera, selection } = this;
    if (!view?.width || !view.height) return;
    if (
      camera.mode === "revealed" &&
      view.grid.isSparse &&
      !selection.path.length &&
      !selection.hint.length &&
      !selection.isCursor
    )
      camera.mode = "home";
    const used = [
      ...view.scene.tokens.map(({ at }) => at.level + 1),
      ...selection.offered.map(({ level }) => level),
    ];
    this.#ceiling = this.isPicture
      ? Infinity
      : Math.max(this.#ceiling, ...new Set(used), selection.aim?.cell.level ?? 0);
    const start = camera.mode === "home" && !this.isPicture && startOf(view);
    if (camera.mode === "home")
      camera.goal = start ? centredOn(view, start) : homeShot(view, selection, this.#ceiling);
    if (start) camera.mode = "held";
    if (this.#isNew || this.isPicture) camera.glide(1);
    this.#isNew = false;
  }

  #paint() {
    const [{ camera, motion }, canvas, now] = [this, this.#canvas, performance.now()];
    const [width, height] = [this.clientWidth, this.clientHeight].map((length) =>
      Math.round(length * devicePixelRatio),
    );
    const context = canvas.getContext("2d");
    if (!this.scene || !context || !width || !height) return;
    if (canvas.width !== width || canvas.height !== height) {
      // What is on the canvas stays where it is when the room below changes.
      const { shot } = camera;
      if (camera.mode !== "home" && canvas.width === width)
        shot.y += (height - canvas.height) / devicePixelRatio / 2 / shot.scale;
      Object.assign(canvas, { width, height });
      this.dispatchEvent(new Event("resize"));
    }
    this.#aim();
    const isEarly = motion.isLong && now < motion.end;
    const newest = isEarly && motion.trails(now).sort((one, other) => one.age - other.age)[0];
    if (newest) this.reveal([newest.to]);
    if (!this.isPressed)
      camera.glide(stillness.matches ? 1 : 1 - Math.exp(-Math.min(now - this.#paintedAt, 40) / 55));
    this.#paintedAt = now;

    const { view } = this;
    if (!view) return;
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, view.width + 1, view.height + 1);
    const pen = new Pen(context, view);
    const isFinished = !view.grid.isLarge || this.#tiles.paint(pen, now);
    paint(pen, this.#layout(view, now), this.selection, isEarly);
    paintAction(pen, motion, now);
    if (now < motion.end || (camera.goal && !this.isPressed) || !isFinished) this.redraw();
    clearTimeout(this.#timer);
    if (this.selection.display === "alternating" && view.isFlat)
      this.#timer = setTimeout(this.redraw, ALTERNATION - (now % ALTERNATION));
    this.dispatchEvent(new Event("paint"));
  }
}

customElements.define("strata-board", Board);
