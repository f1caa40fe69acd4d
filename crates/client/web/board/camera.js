// Where the player is looking from.

import { clamp, isGrounded } from "./cells.js";
import { isSpace } from "./space/hexes.js";

/** @typedef {Pick<import("../types.js").Scene, "board" | "land">} Setting */

const DEGREE = Math.PI / 180;

export class Camera {
  isFlat = false;
  /** Whether the player sits at the far edge. */
  isFlipped = false;
  /** What the player has added to the opening angles, in radians. */
  turned = 0;
  tilted = 0;
  zoom = 1;
  /** The pixels at each side that the unzoomed board leaves free for buttons. */
  margin = 0;
  /** The same above a landscape, whose far edge the buttons would cover. */
  headroom = 0;
  /** In pixels. */
  pan = { x: 0, y: 0 };

  /** @type {{ bottom: number, top: number } | null} The levels that fill the canvas, which need not be whole. */
  framed = null;

  /**
   * Moves the frame some of the way towards these levels.
   *
   * @param {number} bottom
   * @param {number} top
   * @param {number} share
   * @returns {boolean} Whether it has arrived.
   */
  frame(bottom, top, share) {
    const from = this.framed ?? { bottom, top };
    const [lower, upper] = [(bottom - from.bottom) * (1 - share), (top - from.top) * (1 - share)];
    const hasArrived = Math.abs(lower) + Math.abs(upper) < 0.005;
    this.framed = hasArrived ? { bottom, top } : { bottom: bottom - lower, top: top - upper };
    return hasArrived;
  }

  /** A little off the axis, so that a column's levels do not hide one another. */
  get yaw() {
    return this.turned - 5 * DEGREE + (this.isFlipped ? Math.PI : 0);
  }

  /** @param {Setting} scene */
  pitch(scene) {
    return clamp(Camera.openingPitch(scene) + this.tilted, 16 * DEGREE, 88 * DEGREE);
  }

  /** @param {Setting} scene */
  static openingPitch({ board: grid, land }) {
    if (land) return 46 * DEGREE;
    if (isSpace(grid)) return 40 * DEGREE;
    if (grid.top === grid.bottom) return 55 * DEGREE;
    return (isGrounded(grid) ? 36 : 30) * DEGREE;
  }

  /**
   * @param {Setting} scene
   * @param {number} across In pixels.
   * @param {number} down
   */
  orbit(scene, across, down) {
    this.turned += across * 0.4 * DEGREE;
    this.tilted += down * 0.3 * DEGREE;
    this.tilted = this.pitch(scene) - Camera.openingPitch(scene);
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

  /** Whether the player has zoomed or slid the board, and so wants it left there. */
  get isHeld() {
    return this.zoom !== 1 || this.pan.x !== 0 || this.pan.y !== 0;
  }

  reset() {
    Object.assign(this, { turned: 0, tilted: 0, zoom: 1, pan: { x: 0, y: 0 } });
  }
}
