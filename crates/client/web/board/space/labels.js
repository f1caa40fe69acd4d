// Words on the board in open space, each set where it covers no piece and no other word.

import { tint } from "../palette.js";
import { SPACE } from "./colours.js";

/** @import { Pen } from "../pen.js" */
/** @typedef {{ x: number, y: number }} Spot */

export class Labels {
  /** @type {(Spot & { width: number, height: number })[]} Each by its middle. */
  #taken = [];
  /** @type {{ text: string, spots: (width: number) => Spot[], size: number, colour: string }[]} */
  #wanted = [];

  /**
   * @param {Spot} middle
   * @param {number} width
   * @param {number} height
   */
  avoid({ x, y }, width, height) {
    this.#taken.push({ x, y, width, height });
  }

  /**
   * @param {string} text
   * @param {(width: number) => Spot[]} spots Where the middle of a text so wide may be, the best first.
   * @param {number} size
   * @param {string} colour
   */
  add(text, spots, size, colour) {
    this.#wanted.push({ text, spots, size, colour });
  }

  /**
   * What was added last lies on top, so it chooses first. A label with no clear spot is left out.
   *
   * @param {Pen} pen
   */
  paint(pen) {
    for (const { text, spots, size, colour } of this.#wanted.toReversed()) {
      pen.text("", { x: 0, y: 0 }, size, colour);
      const [width, height] = [pen.context.measureText(text).width + 6, size + 2];
      const spot = spots(width).find(({ x, y }) =>
        this.#taken.every(
          (other) =>
            2 * Math.abs(other.x - x) >= other.width + width ||
            2 * Math.abs(other.y - y) >= other.height + height,
        ),
      );
      if (!spot) continue;
      this.avoid(spot, width, height);
      paintLabel(pen, text, spot, size, colour, "center");
    }
  }
}

/**
 * Text that can be read over anything.
 *
 * @param {Pen} pen
 * @param {string} text
 * @param {{ x: number, y: number }} at
 * @param {number} size
 * @param {string} colour
 * @param {CanvasTextAlign} [align]
 */
export function paintLabel(pen, text, at, size, colour, align = "left") {
  pen.text("", at, size, colour, align);
  Object.assign(pen.context, { strokeStyle: tint(SPACE.night, 0.9), lineWidth: 3.5 });
  pen.context.strokeText(text, at.x, at.y);
  pen.text(text, at, size, colour, align);
}
