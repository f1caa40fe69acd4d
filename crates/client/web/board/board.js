// `<strata-board>`: draws any scene, and says which cell the player points at. It knows no rules.

import { make } from "../dom.js";
import { Camera } from "./camera.js";
import { isGrounded, isSame } from "./cells.js";
import { ChartView } from "./chart/view.js";
import { listenToKeys } from "./cursor.js";
import { listenToPointers } from "./gestures.js";
import { anchorOf, hit } from "./hit.js";
import { Landscape } from "./land/landscape.js";
import { centreOf, lensFor } from "./lens.js";
import { paintTrail } from "./marks.js";
import { Motion, stillness } from "./motion.js";
import { litLevels, paint } from "./paint.js";
import { darkness } from "./palette.js";
import { Pen } from "./pen.js";
import { Framing } from "./space/framing.js";
import { isSpace } from "./space/hexes.js";
import { anchorInSpace, hitInSpace } from "./space/hit.js";
import { spaceLens } from "./space/lens.js";
import { paintSpace } from "./space/paint.js";

/** @import { Cell, Effect, Scene } from "../types.js" */
/** @import { Attention } from "./paint.js" */

/** The least width of a cell, in pixels, that a finger hits surely. */
const FINGER = 34;

export class Board extends HTMLElement {
  camera = new Camera();
  chart = new ChartView(this);
  /** @type {Scene | null} */
  scene = null;
  /** @type {Attention} */
  attention = {
    picked: [],
    offered: [],
    ready: [],
    cues: [],
    isUnderWay: false,
    hint: [],
    losses: [],
    extras: false,
    aim: null,
    isCursor: false,
    level: null,
    subject: null,
    anchor: null,
    measured: null,
    carried: null,
  };

  /**
   * The player chose a cell, or a place off the board. Which cell is meant depends on what is on offer,
   * so it is asked for only when the pick's turn comes.
   *
   * @type {(meant: () => Cell | null, isDropped: boolean) => void}
   */
  onpick = () => {};
  /** @type {(cell: Cell | null) => void} The pointer or the cursor has come to another cell. */
  onaim = () => {};
  /** @type {(cell: Cell) => void} The player wants a look at a cell of a chart, and no move. */
  oninspect = () => {};
  /** What is picked or on offer has changed, or the level that the player wants. */
  onoffer = () => {};
  /** @type {(cell: Cell) => boolean} Whether the piece on a cell may be dragged. */
  canGrip = () => false;

  #canvas = make("canvas");
  #motion = new Motion();
  #landscape = new Landscape();
  #framing = new Framing();
  #frame = 0;
  #painted = 0;
  /** The highest level that has mattered so far. A tall sky is framed only that far; a picture, whole. */
  #ceiling = Infinity;
  #resizing = new ResizeObserver(() => {
    this.camera.margin = Number.parseFloat(getComputedStyle(this).paddingLeft) || 0;
    this.#paint();
  });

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
    this.#ceiling = 3;
    this.chart.isPicture = false;
    this.camera.headroom = 44;
    listenToPointers(this);
    listenToKeys(this);
  }

  /**
   * @param {Scene} scene
   * @param {Effect[][]} [events] What led to it from the scene before.
   */
  show(scene, events = []) {
    // News with nothing to show, such as the end of a turn, lets the rest play on.
    const goesOn = this.unrest > 0 && events.length > 0 && events.every((effects) => !effects.length);
    if (this.scene && scene.chart) this.chart.action.start(this.scene, events, scene);
    else if (this.scene && !goesOn) this.#motion.start(this.scene, events, scene);
    if (JSON.stringify(scene.focus) !== JSON.stringify(this.scene?.focus)) this.camera.reset();
    this.scene = scene;
    this.classList.toggle("chart", !!scene.chart);
    this.classList.toggle("land", !!scene.land);
    this.classList.toggle("space", isSpace(scene.board));
    this.redraw();
  }

  /** Skips the rest of a long turn that is being shown. */
  hurry() {
    if (this.#motion.isLong) this.#motion.stop();
    this.redraw();
  }

  /**
   * Slides the board, if need be, so that `cell` is well in sight.
   *
   * @param {Cell} cell
   */
  reveal(cell, share = 1) {
    if (!this.scene) return;
    if (this.scene.chart) {
      this.chart.measured.reveal(cell);
      return this.redraw();
    }
    const { x, y, size } = centreOf(this.#lens(this.scene), cell);
    /** @type {(at: number, length: number) => number} */
    const shortfall = (at, length) =>
      at < size / 2 || at > length - size / 2 ? (length / 2 - at) * share : 0;
    this.camera.slide(shortfall(x, this.clientWidth), shortfall(y, this.clientHeight));
    this.redraw();
  }

  /**
   * Zooms in on `cell` of a landscape, if it is too small for a finger.
   *
   * @param {Cell} cell
   */
  enlarge(cell) {
    if (!this.scene?.land) return;
    const { x, y, size } = centreOf(this.#lens(this.scene), cell);
    if (size < FINGER)
      this.camera.magnify(FINGER / size, x - this.clientWidth / 2, y - this.clientHeight / 2);
    this.redraw();
  }

  /** @param {Partial<Attention>} changes */
  attend(changes) {
    const { aim } = this.attention;
    this.attention = { ...this.attention, ...changes };
    if (changes.aim !== undefined && changes.aim !== aim && !isSame(changes.aim, aim))
      this.onaim(changes.aim);
    if (this.scene?.chart && changes.hint?.[0]) this.reveal(changes.hint[0]);
    if ("offered" in changes || "level" in changes) this.onoffer();
    this.redraw();
  }

  /** What slides and zooms. */
  get eye() {
    return this.scene?.chart ? this.chart.viewport : this.camera;
  }

  /** How long pieces will still be moving, in milliseconds. */
  get unrest() {
    return Math.max(0, this.#motion.end - performance.now());
  }

  /** Whether all is drawn where it will stay. */
  get isAtRest() {
    return this.#frame === 0;
  }

  /**
   * The cell that a click at this place in the element would pick.
   *
   * @param {number} x
   * @param {number} y
   */
  cellAt(x, y, isDropping = false) {
    const { scene, attention } = this;
    if (scene?.chart) return this.chart.cellAt(x, y);
    if (scene && isSpace(scene.board))
      return hitInSpace(this.#lens(scene), scene, attention, { x, y }, this.#size);
    return scene && hit(this.#lens(scene), scene, attention, { x, y }, isDropping);
  }

  /**
   * The place in the element where a cell, or the piece on it, is drawn.
   *
   * @param {Cell} cell
   */
  locate(cell) {
    const { scene } = this;
    if (scene?.chart) return this.chart.measured.middleOf(cell);
    if (scene && isSpace(scene.board)) return anchorInSpace(this.#lens(scene), scene, cell, this.#size);
    return scene && anchorOf(this.#lens(scene), scene, cell);
  }

  redraw = () => {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paint();
    });
  };

  get #size() {
    return { width: this.clientWidth, height: this.clientHeight };
  }

  /** @param {Scene} scene */
  #lens(scene) {
    const [{ camera }, { width, height }] = [this, this.#size];
    camera.tether(width, height);
    if (isSpace(scene.board)) return spaceLens(scene, camera, width, height, this.#framing.box(scene));
    return lensFor(scene, camera, width, height);
  }

  /**
   * @param {Scene} scene
   * @param {number} elapsed Milliseconds since the last painting.
   * @returns {boolean} Whether the camera has come to rest.
   */
  #reframe(scene, elapsed) {
    const [{ board, tokens }, { level, aim, offered }] = [scene, this.attention];
    const share = stillness.matches ? 1 : 1 - Math.exp(-Math.min(elapsed, 40) / 60);
    if (isSpace(board)) {
      /** @param {import("./space/lens.js").Box} box */
      const hexWidth = (box) => {
        const lens = spaceLens(scene, this.camera, this.clientWidth, this.clientHeight, box);
        return centreOf(lens, tokens[0]?.at ?? { x: 0, y: 0, level: 0 }).size;
      };
      return this.camera.isHeld || this.#framing.advance(scene, this.attention, hexWidth, share);
    }
    const used = [...tokens.map(({ at }) => at.level + 1), ...offered.map((cell) => cell.level)];
    this.#ceiling = Math.max(this.#ceiling, ...used, aim?.level ?? 0);
    const whole = [board.bottom, isGrounded(board) ? Math.min(board.top, this.#ceiling) : board.top];
    const levels = level === null ? whole : [...litLevels(this.attention)];
    return this.camera.frame(Math.min(...levels), Math.max(...levels), share);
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
    const elapsed = now - this.#painted;
    this.#painted = now;
    if (this.scene.chart) {
      if (!this.chart.paint(context, this.scene, now, elapsed)) this.redraw();
      return;
    }
    const isSteady = this.#reframe(this.scene, elapsed);
    const pen = new Pen(context, this.#lens(this.scene), this.scene.colours);
    if (isSpace(this.scene.board)) paintSpace(pen, this.scene, this.#motion, this.attention, this.#size);
    else this.#paintSquares(pen, this.scene, now);
    if (now < this.#motion.end || !isSteady) this.redraw();
  }

  /**
   * @param {Pen} pen
   * @param {Scene} whole
   * @param {number} now
   */
  #paintSquares(pen, whole, now) {
    const trails = this.#motion.trails(now);
    if (pen.lens.relief) this.#landscape.paint(pen, whole, pen.lens.relief);
    // The marks are those of the turn's end, so they wait for it.
    const isEarly = this.#motion.isLong && now < this.#motion.end;
    const [scene, attention] = isEarly
      ? [
          { ...whole, overlays: [] },
          { ...this.attention, losses: [] },
        ]
      : [whole, this.attention];
    paint(pen, scene, this.#motion.poses(whole, now), attention);
    for (const trail of trails) paintTrail(pen, trail);
    const newest = trails.sort((one, other) => one.age - other.age)[0];
    if (newest && isEarly) this.reveal(newest.to, 0.15);
  }
}

customElements.define("strata-board", Board);
