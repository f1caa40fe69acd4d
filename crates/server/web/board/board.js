// `<strata-board>`: draws any scene, and says which cell the player points at. It knows no rules.

import { make } from "../dom.js";
import { Camera } from "./camera.js";
import { isSame } from "./cells.js";
import { listenToKeys } from "./cursor.js";
import { listenToPointers } from "./gestures.js";
import { anchorOf, hit } from "./hit.js";
import { lensFor } from "./lens.js";
import { Motion } from "./motion.js";
import { paint } from "./paint.js";
import { darkness } from "./palette.js";
import { Pen } from "./pen.js";

/** @import { Cell, Effect, Scene } from "../types.js" */
/** @import { Attention } from "./paint.js" */

export class Board extends HTMLElement {
  camera = new Camera();
  /** @type {Scene | null} */
  scene = null;
  /** @type {Attention} */
  attention = {
    picked: [],
    offered: [],
    isUnderWay: false,
    hint: [],
    aim: null,
    isCursor: false,
    level: null,
    carried: null,
  };

  /** @type {(cell: Cell | null, isDropped: boolean) => void} The player chose a cell, or a place off the board. */
  onpick = () => {};
  /** @type {(cell: Cell | null) => void} The pointer or the cursor has come to another cell. */
  onaim = () => {};
  /** @type {(cell: Cell) => boolean} Whether the piece on a cell may be dragged. */
  canGrip = () => false;

  #canvas = make("canvas");
  #motion = new Motion();
  #frame = 0;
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

  /** Makes it a board to play on, and not only a picture. */
  listen() {
    listenToPointers(this);
    listenToKeys(this);
  }

  /**
   * @param {Scene} scene
   * @param {Effect[][]} [events] What led to it from the scene before.
   */
  show(scene, events = []) {
    if (this.scene) this.#motion.add(this.scene, events);
    this.scene = scene;
    this.redraw();
  }

  /** @param {Partial<Attention>} changes */
  attend(changes) {
    const { aim } = this.attention;
    this.attention = { ...this.attention, ...changes };
    if (changes.aim !== undefined && changes.aim !== aim && !isSame(changes.aim, aim))
      this.onaim(changes.aim);
    this.redraw();
  }

  /** How long pieces will still be moving, in milliseconds. */
  get unrest() {
    return Math.max(0, this.#motion.end - performance.now());
  }

  /**
   * The cell that a click at this place in the element would pick.
   *
   * @param {number} x
   * @param {number} y
   */
  cellAt(x, y) {
    return this.scene && hit(this.#lens(this.scene), this.scene, this.attention, x, y);
  }

  /**
   * The place in the element where a cell, or the piece on it, is drawn.
   *
   * @param {Cell} cell
   */
  locate(cell) {
    return this.scene && anchorOf(this.#lens(this.scene), this.scene, cell);
  }

  redraw = () => {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paint();
    });
  };

  /** @param {Scene} scene */
  #lens(scene) {
    this.camera.tether(this.clientWidth, this.clientHeight);
    return lensFor(scene.board, this.camera, this.clientWidth, this.clientHeight);
  }

  #paint() {
    const [canvas, context, now] = [this.#canvas, this.#canvas.getContext("2d"), performance.now()];
    const [width, height] = [
      Math.round(this.clientWidth * devicePixelRatio),
      Math.round(this.clientHeight * devicePixelRatio),
    ];
    if (!this.scene || !context || !width || !height) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, this.clientWidth + 1, this.clientHeight + 1);
    context.lineJoin = "round";
    paint(
      new Pen(context, this.#lens(this.scene)),
      this.scene,
      this.#motion.poses(this.scene, now),
      this.attention,
    );
    if (now < this.#motion.end) this.redraw();
  }
}

customElements.define("strata-board", Board);
