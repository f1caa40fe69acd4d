// Shapes on the board, traced through a projection.

import { paletteOf, tint } from "./palette.js";

/** @import { Cell } from "wire" */
/** @import { Loop, Place } from "./grid.js" */
/** @import { Projection, Spot } from "./projection.js" */

const CIRCLE = Array.from({ length: 24 }, (_, step) => ({
  east: Math.cos((step * Math.PI) / 12),
  north: Math.sin((step * Math.PI) / 12),
}));

export class Pen {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Projection} view
   */
  constructor(context, view) {
    this.context = context;
    this.view = view;
    this.palette = paletteOf(view.scene);
    context.lineJoin = "round";
  }

  /**
   * The colour that tells a level: its glass or, on a large board, warm above the floor and cool below.
   *
   * @param {number} level
   */
  colourOf(level) {
    const [{ grid }, { glass, ink }] = [this.view, this.palette];
    if (grid.isLarge) return level > grid.floor ? "#ff9a62" : level < grid.floor ? "#968cff" : ink;
    return glass.at((level - 1) % glass.length) ?? ink;
  }

  begin() {
    this.context.beginPath();
    return this;
  }

  /** Adds a line to the path. @param {Spot[]} spots */
  add(spots, isClosed = spots.length > 2) {
    const { context } = this;
    for (const [index, { x, y }] of spots.entries()) index ? context.lineTo(x, y) : context.moveTo(x, y);
    // `closePath` takes time in proportion to the whole path.
    if (isClosed && spots[0]) context.lineTo(spots[0].x, spots[0].y);
    return this;
  }

  /** @param {Spot[]} spots */
  polygon(spots) {
    this.begin().add(spots, false).context.closePath();
    return this;
  }

  /** @param {Spot[]} spots */
  line(...spots) {
    return this.begin().add(spots, false);
  }

  /**
   * A shape around the middle of a cell, on the canvas.
   *
   * @type {(cell: Cell, shape: Place[], share?: number) => Spot[]}
   */
  spots(cell, shape, share = 1) {
    return shape.map(({ east, north }) => this.view.at(cell, east * share, north * share));
  }

  /** The cell's own shape, at `share` of its size. @param {Cell} cell */
  tile(cell, share = 1) {
    return this.polygon(this.spots(cell, this.view.grid.corners, share));
  }

  /** A circle that lies on a cell. @type {(cell: Cell, radius: number) => Pen} */
  ring(cell, radius) {
    return this.polygon(this.spots(cell, CIRCLE, radius));
  }

  /** A circle that faces the eye. @type {(middle: Spot, pixels: number) => Pen} */
  disc({ x, y }, pixels) {
    this.begin().context.arc(x, y, pixels, 0, 2 * Math.PI);
    return this;
  }

  /**
   * @param {Loop[]} loops
   * @param {number} [lift] By default they follow the ground.
   */
  region(loops, lift, isRounded = false) {
    const { context, view } = this.begin();
    for (const loop of loops) {
      const spots = loop.map(({ east, north, cell }) =>
        view.point(east, north, cell.level, lift ?? view.liftOf(cell)),
      );
      if (!isRounded) this.add(spots);
      for (let index = 0; isRounded && index <= spots.length; index++) {
        const [corner, next] = [spots[index % spots.length], spots[(index + 1) % spots.length]];
        if (!corner || !next) break;
        const [x, y] = [(corner.x + next.x) / 2, (corner.y + next.y) / 2];
        index ? context.quadraticCurveTo(corner.x, corner.y, x, y) : context.moveTo(x, y);
      }
    }
    return this;
  }

  /** @param {string} colour */
  fill(colour, opacity = 1) {
    this.context.fillStyle = opacity < 1 ? tint(colour, opacity) : colour;
    this.context.fill();
    return this;
  }

  /** @type {(colour: string, width?: number, dashes?: number[]) => Pen} */
  stroke(colour, width = 1, dashes) {
    const { context } = this;
    [context.strokeStyle, context.lineWidth] = [colour, width];
    if (dashes) context.setLineDash(dashes);
    context.stroke();
    if (dashes) context.setLineDash([]);
    return this;
  }

  /** @type {(text: string, middle: Spot, pixels: number, colour: string, halo?: string) => void} */
  text(text, { x, y }, pixels, colour, halo) {
    const { context } = this;
    const font = `600 ${Math.round(pixels)}px system-ui, sans-serif`;
    if (context.font !== font) Object.assign(context, { font, textAlign: "center", textBaseline: "middle" });
    if (halo)
      Object.assign(context, { strokeStyle: tint(halo, 0.85), lineWidth: 3.5 }).strokeText(text, x, y);
    context.fillStyle = colour;
    context.fillText(text, x, y);
  }
}
