// The whole of a large map in small, with a frame around what the board shows. A click or a drag moves the view.

import { coloursOf } from "../art.js";
import { groundColour } from "../board/ground/land.js";
import { PLATES } from "../board/palette.js";
import { make, part } from "../dom.js";

/** @import { Scene } from "wire" */
/** @import { Place } from "../board/grid.js" */
/** @import { Projection } from "../board/projection.js" */

/** Its longer side, in pixels of the canvas. */
const LENGTH = 248;

export class Minimap {
  #canvas = part("minimap", HTMLCanvasElement);
  /** All but the frame, which changes far more often. */
  #picture = make("canvas");
  /** @type {Scene | null} */
  #scene = null;

  /** @param {import("../board/board.js").Board} board */
  constructor(board) {
    this.board = board;
    const canvas = this.#canvas;
    /** @param {PointerEvent} event */
    const follow = ({ offsetX, offsetY, pointerId }) => {
      const { view } = board;
      if (!view || !canvas.hasPointerCapture(pointerId)) return;
      const { middle, columns, depth, floor } = view.grid;
      const way = board.camera.isFlipped ? -1 : 1;
      const [east, north] = [
        (offsetX / canvas.clientWidth - 0.5) * columns,
        (0.5 - offsetY / canvas.clientHeight) * depth,
      ];
      const { x, y } = view.point(middle.east + way * east, middle.north + way * north, floor);
      board.slide(view.width / 2 - x, view.height / 2 - y);
    };
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      follow(event);
    };
    canvas.onpointermove = follow;
  }

  paint() {
    const [canvas, { view, camera }] = [this.#canvas, this.board];
    const context = canvas.getContext("2d");
    canvas.hidden = !view?.grid.isLarge || !view.scene.fog;
    if (!view || !context || canvas.hidden) return;
    if (view.scene !== this.#scene) this.#survey(view);
    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.beginPath();
    if (camera.isFlipped) context.setTransform(-1, 0, 0, -1, canvas.width, canvas.height);
    context.drawImage(this.#picture, 0, 0);
    for (const corner of [0, 1, 3, 2]) {
      const { x, y } = spotOf(
        view,
        view.placeAt({ x: (corner % 2) * view.width, y: (corner >> 1) * view.height }, view.grid.floor),
      );
      context.lineTo(x, y);
    }
    context.closePath();
    Object.assign(context, { strokeStyle: PLATES.due, lineWidth: 3 }).stroke();
  }

  /** @param {Projection} view */
  #survey(view) {
    const [{ scene, grid, plots }, context] = [view, this.#picture.getContext("2d")];
    const size = LENGTH / Math.max(grid.columns, grid.depth);
    this.#scene = scene;
    for (const canvas of [this.#canvas, this.#picture])
      Object.assign(canvas, { width: grid.columns * size, height: grid.depth * size });
    /** @type {(place: Place, colour: string, width: number) => void} */
    const dot = (place, colour, width) => {
      const { x, y } = spotOf(view, place);
      if (context) context.fillStyle = colour;
      context?.fillRect(
        Math.round(x - width / 2),
        Math.round(y - width / 2),
        Math.ceil(width),
        Math.ceil(width),
      );
    };
    for (const plot of plots.all)
      if (plot.sight !== "?")
        dot(plot, groundColour(scene.theme, plot.terrain?.look ?? "paved", plot.height), size);
    for (const site of scene.sites?.filter(({ small }) => !small) ?? [])
      dot(grid.place(site.at), "#ffffff", Math.max(size, 4) + 3);
    for (const { at, side } of [...(scene.sites ?? []), ...scene.tokens])
      dot(grid.place(at), coloursOf(side, scene.colours).fill, Math.max(0.8 * size, 4));
  }
}

/** @type {(view: Projection, place: Place) => { x: number, y: number }} */
function spotOf({ grid: { middle, columns, depth } }, { east, north }) {
  const size = LENGTH / Math.max(columns, depth);
  return { x: (east - middle.east + columns / 2) * size, y: (middle.north - north + depth / 2) * size };
}
