// Where the player is looking from.

import { clamp, distance } from "../util.js";

/**
 * What is in the middle of the canvas, as a projection at one pixel to the cell has it, and the pixels
 * to a cell.
 *
 * @typedef {{ x: number, y: number, scale: number }} Shot
 */

export class Camera {
  isFlat = false;
  /** Whether the player sits at the far edge. */
  isFlipped = false;
  /** What the player has added to the opening angles, in radians. */
  turned = 0;
  tilted = 0;
  /** @type {Shot} */
  shot = { x: 0, y: 0, scale: 40 };
  /** @type {Shot | null} Where it is gliding to. */
  goal = null;
  /**
   * At `home` it follows the play. Otherwise it stays where a pick or the player put it.
   *
   * @type {"home" | "revealed" | "held"}
   */
  mode = "home";

  /** @type {(across: number, down: number) => void} In pixels. */
  slide(across, down) {
    const { x, y, scale } = this.shot;
    this.hold({ x: x - across / scale, y: y - down / scale, scale });
  }

  /** Zooms about a point, in pixels from the middle of the canvas. @param {number} scale */
  zoom(scale, across = 0, down = 0) {
    const shift = 1 / this.shot.scale - 1 / scale;
    this.hold({ x: this.shot.x + across * shift, y: this.shot.y + down * shift, scale });
  }

  /** @param {Shot} shot */
  hold(shot) {
    Object.assign(this, { shot, goal: null, mode: "held" });
  }

  /** Goes `share` of the way to its goal. @param {number} share */
  glide(share) {
    const { shot, goal } = this;
    // A goal that is worked out afresh for each frame differs by rounding.
    const isThere =
      goal && distance(goal, shot) * shot.scale < 0.01 && Math.abs(goal.scale - shot.scale) < 1e-4;
    if (isThere) this.goal = null;
    if (!goal || isThere) return;
    const scale = shot.scale * (goal.scale / shot.scale) ** share;
    // In step with the zoom, so that nothing swings out of sight on the way.
    const zoomed = (1 / scale - 1 / shot.scale) / (1 / goal.scale - 1 / shot.scale);
    const part = Math.abs(goal.scale / shot.scale - 1) > 0.05 ? clamp(zoomed, 0, 1) : share;
    this.shot = { x: shot.x + (goal.x - shot.x) * part, y: shot.y + (goal.y - shot.y) * part, scale };
    const left = distance(goal, this.shot) * scale;
    if (left < 1 && Math.abs(goal.scale / scale - 1) < 0.004) [this.shot, this.goal] = [goal, null];
  }
}
