// Keeps, greens and bridges.

import { coloursOf } from "../../art.js";
import { ROOFS } from "./plots.js";
import { cornersOf, faceUnder, paintBlocks, traceTop } from "./solids.js";

/** @import { Building } from "wire" */
/** @import { Pen } from "../pen.js" */
/** @import { Plot } from "./plots.js" */
/** @import { Block, Paint } from "./solids.js" */

/** @type {(pen: Pen, plot: Plot, building: Building) => void} */
export function paintBuilding(pen, plot, { side, shape, facing }) {
  const [{ view }, { base, top }] = [pen, plot];
  const [livery, fit] = [coloursOf(side, view.scene.colours).fill, view.grid.isHex ? 0.8 : 1];
  /**
   * A block that is turned with the building.
   *
   * @type {(aside: number, along: number, width: number, length: number, foot: number, top: number) => Block}
   */
  const block = (aside, along, width, length, foot, top) => {
    const isAcross = Math.round(facing / 90) % 2;
    const [east, north, wide, deep] = isAcross
      ? [along, aside, length, width]
      : [aside, along, width, length];
    return {
      east: plot.east + east * fit,
      north: plot.north + north * fit,
      wide: wide * fit,
      deep: deep * fit,
      foot,
      top,
    };
  };
  if (shape === "bridge") {
    const planks = [-0.4, -0.2, 0, 0.2, 0.4].map((along) =>
      block(0, along, 0.86, 0.2, base - 0.12, base + 0.01),
    );
    const rails = [-0.43, 0.43].map((aside) => block(aside, 0, 0.09, 1, base, base + 0.2));
    paintBlocks(pen, planks, [30, 52, 52]);
    paintBlocks(pen, rails, [25, 50, 36]);
  } else if (shape === "broken_bridge") {
    const stumps = [-0.36, -0.42, 0.42, 0.35].map((along, index) =>
      block(index % 2 ? 0.22 : -0.22, along, 0.44, 1 - 2 * Math.abs(along), base - 0.2, base + 0.1),
    );
    paintBlocks(pen, stumps, [25, 35, 36]);
  } else if (shape in ROOFS) {
    const isRuin = shape === "ruin";
    /** @type {Paint} */
    const stone = isRuin ? [40, 5, 58] : [40, 10, 82];
    paintBlocks(pen, [block(0, 0, 0.92, 0.92, base, top)], stone);
    const [gate, front] = [cornersOf(block(0, 0, 0.36, 0.93, 0, 0)), (6 - Math.round(facing / 90)) % 4];
    const [from, to] = [gate[front], gate[(front + 1) % 4]];
    const door = from && to && faceUnder(pen, from, to, base, Math.min(base + 0.5, top));
    if (door) pen.polygon(door.spots).fill("#34231a");
    if (!isRuin) traceTop(pen, block(0, 0, 0.62, 0.62, top, top)).fill(livery);
    const turrets = [-0.35, 0.35].flatMap((aside, _, both) =>
      both.map((along) =>
        block(aside, along, 0.26, 0.26, top, top + (isRuin && aside !== along ? 0.08 : 0.24)),
      ),
    );
    paintBlocks(pen, turrets, stone);
    if (!isRuin && !view.isFlat) paintFlag(pen, plot, shape === "castle", livery);
  } else {
    traceTop(pen, block(0, 0, 0.88, 0.88, base, base))
      .fill("#35b04a")
      .stroke("#ffffff", 4)
      .stroke(livery, 2.5);
  }
}

/** @type {(pen: Pen, plot: Plot, isForked: boolean, livery: string) => void} */
function paintFlag(pen, plot, isForked, livery) {
  const foot = pen.view.at(plot, 0.33, 0.33, 0.24);
  /** @type {(across: number, up: number) => { x: number, y: number }} */
  const at = (across, up) => ({ x: foot.x + across * foot.size, y: foot.y - up * foot.size });
  pen.line(foot, at(0, 0.75)).stroke("#2a2119", 1.4);
  const fly = isForked
    ? [at(0.6, 0.75), at(0.45, 0.56), at(0.6, 0.37), at(0, 0.37)]
    : [at(0.45, 0.6), at(0, 0.45)];
  pen
    .polygon([at(0, 0.75), ...fly])
    .fill(livery)
    .stroke("#2a2119");
}
