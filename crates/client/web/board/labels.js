// Words on the board, each set where it covers no piece and no other word.

/** @import { Pen } from "./pen.js" */
/** @import { Spot } from "./projection.js" */

export class Labels {
  /** @type {(Spot & { width: number, height: number })[]} Each by its middle. */
  #taken = [];
  /** @type {{ text: string, spots: (width: number) => Spot[], size: number, colour: string, isNeeded: boolean }[]} */
  #wanted = [];

  /** @type {(middle: Spot, width: number, height: number) => void} */
  avoid({ x, y }, width, height) {
    this.#taken.push({ x, y, width, height });
  }

  /**
   * @param {string} text
   * @param {(width: number) => Spot[]} spots Where the middle of a text so wide may be, the best first.
   * @param {number} size
   * @param {string} colour
   * @param {boolean} isNeeded Whether it is written even with no clear spot.
   */
  add(text, spots, size, colour, isNeeded = false) {
    this.#wanted.push({ text, spots, size, colour, isNeeded });
  }

  /** What was added last chooses first. @param {Pen} pen */
  paint(pen) {
    for (const { text, spots, size, colour, isNeeded } of this.#wanted.toReversed()) {
      const [width, height] = [0.62 * size * text.length + 4, size + 2];
      const onCanvas = spots(width).filter(
        ({ x, y }) => pen.view.shows({ x, y }, 8) && x > width / 2 && x < pen.view.width - width / 2,
      );
      const isClear = (/** @type {Spot} */ { x, y }) =>
        this.#taken.every(
          (other) =>
            2 * Math.abs(other.x - x) >= other.width + width ||
            2 * Math.abs(other.y - y) >= other.height + height,
        );
      const spot = onCanvas.find(isClear) ?? (isNeeded && onCanvas[0]);
      if (!spot) continue;
      this.avoid(spot, width, height);
      pen.text(text, spot, size, colour, pen.palette.halo);
    }
  }
}
