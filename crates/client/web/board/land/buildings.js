// Keeps, greens and bridges.

import { coloursOf } from "../../art.js";
import { ROOFS } from "./relief.js";
import { footprint, outline, paintBlock, paintFace } from "./solids.js";

/** @import { Building } from "../../types.js" */
/** @import { Pen } from "../pen.js" */
/** @import { Plot } from "./relief.js" */
/** @import { Footprint, Paint } from "./solids.js" */

/** @type {Paint} */
const STONE = [40, 10, 82];
/** @type {Paint} */
const TIMBER = [30, 52, 52];

/**
 * @param {Pen} pen
 * @param {Plot} plot
 * @param {Building} building
 */
export function paintBuilding(pen, plot, building) {
  const livery = coloursOf(building.side, pen.colours).fill;
  if (building.shape in ROOFS) paintKeep(pen, plot, building, livery);
  else if (building.shape.endsWith("bridge")) paintBridge(pen, plot, building);
  else {
    const lawn = outline(pen, footprint(plot.x + 0.5, plot.y + 0.5, 0.88), plot.floor);
    pen.polygon(lawn).fill("#35b04a").stroke("#ffffff", 4).stroke(livery, 2.5);
  }
}

/**
 * Paints blocks that stand side by side, the farthest first.
 *
 * @param {Pen} pen
 * @param {{ base: Footprint, lifts: [number, number] }[]} blocks
 * @param {Paint} paint
 */
function paintBlocks(pen, blocks, paint) {
  /** @param {Footprint} base */
  const depth = ({ west, east, south, north }) =>
    pen.lens.point((west + east) / 2, (south + north) / 2, 0).depth;
  for (const { base, lifts } of blocks.toSorted((one, other) => depth(other.base) - depth(one.base)))
    paintBlock(pen, base, lifts, paint);
}

/**
 * @param {Pen} pen
 * @param {Plot} plot
 * @param {Building} building
 * @param {string} livery
 */
function paintKeep(pen, { x: column, y: row, floor, perch }, { shape, facing }, livery) {
  const [x, y, isRuin] = [column + 0.5, row + 0.5, shape === "ruin"];
  /** @type {Paint} */
  const stone = isRuin ? [40, 5, 58] : STONE;
  paintBlock(pen, footprint(x, y, 0.92), [floor, perch], stone);
  const gateSide = [2, 1, 0, 3][Math.round(facing / 90) % 4] ?? 0;
  const gate = gateSide % 2 ? footprint(x, y, 0.93, 0.36) : footprint(x, y, 0.36, 0.93);
  paintFace(pen, gate, gateSide, [floor, floor + Math.min(0.5, perch - floor)], [25, 40, 18]);
  if (!isRuin) pen.polygon(outline(pen, footprint(x, y, 0.62), perch)).fill(livery);

  const turrets = [-1, 1].flatMap((across) =>
    [-1, 1].map((up) => {
      const rise = isRuin ? 0.08 + 0.2 * Number(across === up) : 0.24;
      return {
        base: footprint(x + across * 0.35, y + up * 0.35, 0.26),
        lifts: /** @type {[number, number]} */ ([perch, perch + rise]),
      };
    }),
  );
  paintBlocks(pen, turrets, stone);
  if (isRuin || pen.lens.isFlat) return;

  const foot = pen.lens.point(x + 0.35, y + 0.35, 0, perch + 0.24);
  /** @type {(across: number, up: number) => { x: number, y: number }} */
  const at = (across, up) => ({ x: foot.x + across * foot.size, y: foot.y - up * foot.size });
  pen.polygon([foot, at(0, 0.75)]).stroke("#2a2119", 1.4);
  const flag =
    shape === "castle"
      ? [at(0, 0.75), at(0.6, 0.75), at(0.45, 0.56), at(0.6, 0.37), at(0, 0.37)]
      : [at(0, 0.75), at(0.45, 0.6), at(0, 0.45)];
  pen.polygon(flag).fill(livery).stroke("#2a2119");
}

/**
 * @param {Pen} pen
 * @param {Plot} plot
 * @param {Building} building
 */
function paintBridge(pen, { x, y, floor }, { shape, facing }) {
  /** @type {(aside: number, along: number, width: number, length: number) => Footprint} */
  const part = (aside, along, width, length) =>
    facing % 180
      ? footprint(x + 0.5 + along, y + 0.5 + aside, length, width)
      : footprint(x + 0.5 + aside, y + 0.5 + along, width, length);
  /** @type {[number, number]} */
  const deck = [floor - 0.12, floor + 0.01];
  if (shape !== "bridge") {
    const stumps = [
      part(-0.22, -0.36, 0.44, 0.28),
      part(0.22, -0.42, 0.44, 0.16),
      part(0.22, 0.35, 0.44, 0.3),
      part(-0.22, 0.42, 0.44, 0.16),
    ];
    return paintBlocks(
      pen,
      stumps.map((base) => ({ base, lifts: [floor - 0.2, floor + 0.1] })),
      [25, 35, 36],
    );
  }
  paintBlocks(
    pen,
    [-0.4, -0.2, 0, 0.2, 0.4].map((along) => ({ base: part(0, along, 0.86, 0.2), lifts: deck })),
    TIMBER,
  );
  paintBlocks(
    pen,
    [-0.43, 0.43].map((aside) => ({ base: part(aside, 0, 0.09, 1), lifts: [floor, floor + 0.2] })),
    [25, 50, 36],
  );
}
