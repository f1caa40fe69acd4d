// The whole chart in small, with a frame around what the board shows. A click or a drag moves the view.

import { CHART } from "../../board/chart/colours.js";
import { paintSpecks } from "../../board/chart/counters.js";
import { stacksOf } from "../../board/chart/stacks.js";
import { picturesOf } from "../../board/chart/survey.js";
import { make, part } from "../../dom.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Scene } from "../../types.js" */

/** Its longer side, in pixels of the canvas. */
const LENGTH = 248;

export class Minimap {
  #canvas = part("minimap", HTMLCanvasElement);
  /** All but the frame, which changes far more often. */
  #picture = make("canvas");
  /** @type {Scene | null} */
  #scene = null;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    const [canvas, { viewport }] = [this.#canvas, board.chart];
    /** @param {PointerEvent} event */
    const follow = ({ offsetX, offsetY, pointerId }) => {
      if (!canvas.hasPointerCapture(pointerId)) return;
      const [across, down] = [offsetX / canvas.clientWidth, offsetY / canvas.clientHeight];
      viewport.centre({ x: across * viewport.columns, y: (1 - down) * viewport.rows });
      board.redraw();
    };
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      follow(event);
    };
    canvas.onpointermove = follow;
    board.chart.onpaint = () => this.#paint();
  }

  #paint() {
    const [canvas, { scene, chart }] = [this.#canvas, this.board];
    const [{ viewport }, context] = [chart, canvas.getContext("2d")];
    if (!scene || !context) return;
    const { columns, rows, bounds } = viewport;
    canvas.hidden = bounds.east - bounds.west === columns - 1 && bounds.north - bounds.south === rows - 1;
    if (canvas.hidden) return;
    const size = LENGTH / Math.max(columns, rows);
    if (scene !== this.#scene) this.#survey(scene, size);
    context.drawImage(this.#picture, 0, 0);
    const [first, last] = [viewport.place(0, 0), viewport.place(viewport.width, viewport.height)];
    const [left, top] = [Math.max(2, first.x * size), Math.max(2, (rows - first.y) * size)];
    const right = Math.min(canvas.width - 2, last.x * size);
    const bottom = Math.min(canvas.height - 2, (rows - last.y) * size);
    Object.assign(context, { strokeStyle: CHART.attention, lineWidth: 2.5 });
    context.strokeRect(left, top, right - left, bottom - top);
  }

  /**
   * @param {Scene} scene
   * @param {number} size Of a cell.
   */
  #survey(scene, size) {
    const [{ columns, rows }, context] = [scene.board, this.#picture.getContext("2d")];
    const [width, height] = [Math.round(columns * size), Math.round(rows * size)];
    if (!context || !scene.chart) return;
    this.#scene = scene;
    for (const canvas of [this.#canvas, this.#picture]) Object.assign(canvas, { width, height });
    context.imageSmoothingEnabled = false;
    context.drawImage(picturesOf(scene.chart).ground, 0, 0, width, height);
    for (const stack of stacksOf(scene).values()) {
      const at = { x: (stack.at.x + 0.5) * size, y: (rows - stack.at.y - 0.5) * size, size };
      paintSpecks({ context, colours: scene.colours }, stack, at);
    }
  }
}
