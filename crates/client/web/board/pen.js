// Shapes that lie on a level, traced through a lens.

import { liftOf } from "./lens.js";

/** @import { Cell } from "../types.js" */
/** @import { Lens } from "./lens.js" */

export class Pen {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Lens} lens
   * @param {string[]} [colours] Those that the scene gives its sides.
   */
  constructor(context, lens, colours) {
    this.colours = colours;
    this.context = context;
    this.lens = lens;
  }

  /** @param {{ x: number, y: number }[]} points */
  polygon(points) {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(x, y);
    if (points.length > 2) this.context.closePath();
    return this;
  }

  /**
   * The corners of a block of cells, anticlockwise from above, drawn in by `inset`.
   *
   * @param {Cell} first
   */
  corners({ x, y, level }, inset = 0, columns = 1, rows = 1, lift = 0) {
    const [west, east, south, north] = [x + inset, x + columns - inset, y + inset, y + rows - inset];
    /** @type {[number, number][]} */
    const corners = [
      [west, south],
      [east, south],
      [east, north],
      [west, north],
    ];
    return corners.map(([x, y]) => this.lens.point(x, y, level, lift));
  }

  /** @param {Cell} cell */
  square(cell, inset = 0) {
    return this.polygon(this.corners(cell, inset, 1, 1, liftOf(this.lens, cell)));
  }

  /**
   * @param {Cell} cell
   * @param {number} radius In cells.
   */
  circle(cell, radius) {
    const [{ x, y, level }, lift] = [cell, liftOf(this.lens, cell)];
    const angles = Array.from({ length: 28 }, (_, step) => (step * Math.PI) / 14);
    return this.polygon(
      angles.map((angle) =>
        this.lens.point(x + 0.5 + radius * Math.cos(angle), y + 0.5 + radius * Math.sin(angle), level, lift),
      ),
    );
  }

  /** @param {string} colour */
  fill(colour) {
    this.context.fillStyle = colour;
    this.context.fill();
    return this;
  }

  /**
   * @param {string} colour
   * @param {number[]} [dashes]
   */
  stroke(colour, width = 1, dashes = []) {
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width });
    this.context.setLineDash(dashes);
    this.context.stroke();
    this.context.setLineDash([]);
    return this;
  }

  /**
   * @param {string} text
   * @param {{ x: number, y: number }} at
   * @param {number} size In pixels.
   * @param {string} colour
   * @param {CanvasTextAlign} [textAlign]
   */
  text(text, { x, y }, size, colour, textAlign = "center") {
    const font = `600 ${size}px system-ui, sans-serif`;
    Object.assign(this.context, { font, fillStyle: colour, textAlign, textBaseline: "middle" });
    this.context.fillText(text, x, y);
  }
}
