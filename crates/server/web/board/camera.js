// Where the player is looking from.

import { clamp, isGrounded } from "./cells.js";

/** @import { Grid } from "../types.js" */

const DEGREE = Math.PI / 180;

export class Camera {
  isFlat = false;
  /** Whether the player sits at the far edge. */
  isFlipped = false;
  /** What the player has added to the opening angles, in radians. */
  turned = 0;
  tilted = 0;
  zoom = 1;
  /** In pixels. */
  pan = { x: 0, y: 0 };

  /** A little off the axis, so that a column's levels do not hide one another. */
  get yaw() {
    return this.turned - 8 * DEGREE + (this.isFlipped ? Math.PI : 0);
  }

  /** @param {Grid} grid */
  pitch(grid) {
    return clamp(Camera.openingPitch(grid) + this.tilted, 16 * DEGREE, 88 * DEGREE);
  }

  /** @param {Grid} grid */
  static openingPitch(grid) {
    if (grid.top === grid.bottom) return 55 * DEGREE;
    return (isGrounded(grid) ? 41 : 30) * DEGREE;
  }

  /**
   * @param {Grid} grid
   * @param {number} across In pixels.
   * @param {number} down
   */
  orbit(grid, across, down) {
    this.turned += across * 0.4 * DEGREE;
    this.tilted += down * 0.3 * DEGREE;
    this.tilted = this.pitch(grid) - Camera.openingPitch(grid);
  }

  /**
   * @param {number} across In pixels.
   * @param {number} down
   */
  slide(across, down) {
    this.pan = { x: this.pan.x + across, y: this.pan.y + down };
  }

  /**
   * Zooms about a point, which is measured from the middle of the canvas.
   *
   * @param {number} factor
   */
  magnify(factor, x = 0, y = 0) {
    const zoom = clamp(this.zoom * factor, 0.6, 8);
    const grown = zoom / this.zoom;
    this.pan = { x: x + (this.pan.x - x) * grown, y: y + (this.pan.y - y) * grown };
    this.zoom = zoom;
  }

  /**
   * Keeps the board from being panned out of sight.
   *
   * @param {number} width
   * @param {number} height
   */
  tether(width, height) {
    const [across, down] = [(width * this.zoom) / 2, (height * this.zoom) / 2];
    this.pan = { x: clamp(this.pan.x, -across, across), y: clamp(this.pan.y, -down, down) };
  }

  reset() {
    Object.assign(this, { turned: 0, tilted: 0, zoom: 1, pan: { x: 0, y: 0 } });
  }
}
