// The board when its scene is a chart: what is in view, and the order in which it is painted.

import { cellHolding, isSame } from "../cells.js";
import { stillness } from "../motion.js";
import { INK, MARKS, tint } from "../palette.js";
import { Pen } from "../pen.js";
import { Action } from "./action.js";
import { CHART, TONES } from "./colours.js";
import { paintStack } from "./counters.js";
import { paintCoordinates, paintOffer, paintRoute, paintZone, square, zonesFor } from "./marks.js";
import { stampToken } from "./sprites.js";
import { stackAt, stacksOf, tagged } from "./stacks.js";
import { Tiles } from "./tiles.js";
import { Viewport } from "./viewport.js";

/** @import { Cell, Scene, Token } from "../../types.js" */
/** @import { Board } from "../board.js" */
/** @import { Lens } from "../lens.js" */

/** How long each layer shows when they alternate, in milliseconds. */
const ALTERNATION = 1600;

export class ChartView {
  viewport = new Viewport();
  action = new Action();
  /** Whether it is only a picture, and so shows the whole chart. */
  isPicture = true;
  /** How stacks are shown: one of `DISPLAYS`. */
  display = "split";
  /** @type {Cell[]} The way that the picked piece would take to where the player points. */
  plan = [];
  /** @type {Cell[]} The way that its orders take it. */
  course = [];
  /** @type {Cell | null} The cell in the close-up. */
  inspected = null;
  /** @type {Cell[]} Where something awaits the player's decision. */
  due = [];
  onpaint = () => {};

  #tiles = new Tiles();
  #timer = 0;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** The viewport, fitted to the element as it is now. */
  get measured() {
    const { scene, clientWidth, clientHeight } = this.board;
    if (scene) this.viewport.measure(scene.board, clientWidth, clientHeight);
    if (this.isPicture) this.viewport.fit();
    return this.viewport;
  }

  /** Goes back to the opening view: the viewer's own things, or else everything. */
  home() {
    const { scene, attention } = this.board;
    const own = [...(scene?.chart?.sites ?? []), ...(scene?.tokens ?? [])].find(({ tag }) => tag);
    const cell = attention.picked[0] ?? scene?.focus?.[0] ?? own?.at;
    if (cell) this.measured.openOn(cell);
    else this.measured.fit();
    this.board.redraw();
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  cellAt(across, down) {
    const { x, y } = this.measured.place(across, down);
    return this.board.scene && cellHolding(this.board.scene.board, x, y, 0);
  }

  /** The zones that are drawn: the picked thing's, and those of the sites that the player looks at. */
  get zones() {
    const { scene, attention } = this.board;
    if (!scene) return [];
    const sites = [attention.aim, this.inspected].flatMap((cell) => (cell ? stackAt(scene, cell).sites : []));
    return zonesFor(scene, [attention.subject, ...sites.map(({ tag }) => tag)], attention.extras);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Scene} scene
   * @param {number} now
   * @param {number} elapsed Milliseconds since the last painting.
   * @returns {boolean} Whether all is drawn where it will stay.
   */
  paint(context, scene, now, elapsed) {
    if (!scene.chart) return true;
    const [viewport, { attention }] = [this.measured, this.board];
    const hasArrived = viewport.advance(stillness.matches ? 1 : 1 - Math.exp(-Math.min(elapsed, 40) / 55));
    const isWhole = this.#tiles.paint(context, viewport, scene.chart);
    // A chart is traced through its viewport, so the pen needs no lens.
    const pen = new Pen(context, /** @type {Lens} */ ({}), scene.colours);
    const [from, to] = [viewport.point(0, viewport.rows), viewport.point(viewport.columns, 0)];
    Object.assign(context, { strokeStyle: "#3c4a62", lineWidth: 1 });
    if (!this.isPicture) context.strokeRect(from.x, from.y, to.x - from.x, to.y - from.y);

    // A yellow wash over the sea would pass for land, so these are outlines.
    for (const { tone, cells, optional } of scene.overlays)
      for (const cell of optional && !attention.extras ? [] : cells)
        square(pen, viewport, cell, 0.14).stroke(tint(TONES[tone] ?? MARKS.note, 0.6), 1.5);
    for (const zone of this.zones) paintZone(pen, viewport, zone, zone.of === attention.subject);
    paintRoute(pen, viewport, [...attention.picked.slice(0, 1), ...this.course], true);
    paintRoute(pen, viewport, [...attention.picked.slice(0, 1), ...this.plan], false);
    for (const cell of this.due) square(pen, viewport, cell, 0.02).fill("#ffe98a");
    // The frames lie under the counters, whose labels reach over the edge.
    if (this.inspected)
      square(pen, viewport, this.inspected, this.#frameInset).stroke(INK, 4).stroke("#fff", 2);
    for (const cell of attention.picked)
      square(pen, viewport, cell, this.#frameInset).stroke(INK, 6.5).stroke(CHART.attention, 4);
    this.#paintStacks(pen, scene, now);
    this.#paintAttention(pen, scene);
    this.action.paint(pen, viewport, now);
    if (!this.isPicture) paintCoordinates(pen, viewport, attention.aim);

    clearTimeout(this.#timer);
    if (this.display === "alternating")
      this.#timer = setTimeout(this.board.redraw, ALTERNATION - (now % ALTERNATION));
    this.onpaint();
    return hasArrived && isWhole && now >= this.action.end;
  }

  /** However far out the view is, a frame stays large enough to find. */
  get #frameInset() {
    return Math.min(-0.06, 0.5 - 9 / this.viewport.size);
  }

  /**
   * @param {Pen} pen
   * @param {Scene} scene
   * @param {number} now
   */
  #paintStacks(pen, scene, now) {
    const [{ viewport, display }, moving] = [this, this.action.places(now)];
    const { west, south, east, north } = viewport.bounds;
    const picked = tagged(scene, this.board.attention.subject);
    const isAirUp = display === "alternating" ? Math.floor(now / ALTERNATION) % 2 === 0 : !!picked?.aloft;
    const showing = { display, isAirUp, picked };
    /** @param {Token[]} tokens */
    const still = (tokens) => tokens.filter((token) => !moving.has(token));
    for (const stack of stacksOf(scene).values()) {
      const { at, air, surface, held } = stack;
      if (at.x < west || at.x > east || at.y < south || at.y > north) continue;
      const shown = moving.size
        ? { ...stack, air: still(air), surface: still(surface), held: still(held) }
        : stack;
      paintStack(pen, shown, viewport.middleOf(at), showing);
    }
    for (const [token, place] of moving)
      stampToken(pen, token, token.aloft ? "air" : "surface", viewport.middleOf(place));
    const { carried } = this.board.attention;
    if (!carried || !picked || !scene.tokens.includes(picked)) return;
    pen.context.globalAlpha = 0.7;
    stampToken(pen, picked, picked.aloft ? "air" : "surface", { ...carried, size: viewport.size });
    pen.context.globalAlpha = 1;
  }

  /**
   * @param {Pen} pen
   * @param {Scene} scene
   */
  #paintAttention(pen, scene) {
    const [{ viewport }, { attention }] = [this, this.board];
    const { offered, cues, aim, hint, losses } = attention;
    for (const cell of losses) {
      const { x, y, size } = viewport.middleOf(cell);
      const arm = Math.max(4, size * 0.2);
      pen.context.beginPath();
      for (const lean of [-arm, arm]) {
        pen.context.moveTo(x - lean, y - arm);
        pen.context.lineTo(x + lean, y + arm);
      }
      pen.stroke("#fff", 5.5).stroke("#e22c24", 3);
    }
    for (const cell of attention.isUnderWay ? offered : []) {
      const { air, surface, sites } = stackAt(scene, cell);
      const cue = cues.find((step) => isSame(step.cell, cell))?.cue;
      paintOffer(pen, viewport, cell, cue, air.length + surface.length + sites.length > 0);
    }
    for (const cell of hint)
      square(pen, viewport, cell, this.#frameInset).stroke("#fff", 6).stroke(tint(MARKS.hint, 1), 3.5);
    if (aim) square(pen, viewport, aim).stroke("rgb(255 255 255 / 0.85)", attention.isCursor ? 3 : 1.5);
  }
}
