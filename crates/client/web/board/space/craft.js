// Where each piece in space is drawn, and painting it on its stalk.

import { coloursOf } from "../../art.js";
import { clamp, isSame } from "../cells.js";
import { tint } from "../palette.js";
import { pathOf } from "../pieces.js";
import { colourOfLevel, SPACE } from "./colours.js";
import { signed } from "./hexes.js";
import { paintLabel } from "./labels.js";
import { beside, cornersOf } from "./lens.js";

/** @import { Cell, Token } from "../../types.js" */
/** @import { Lens, Point } from "../lens.js" */
/** @import { Pose } from "../motion.js" */
/** @import { Pen } from "../pen.js" */
/** @import { Labels } from "./labels.js" */

/**
 * A piece on the canvas. One that would be off it waits at the edge, and is `isAway`.
 *
 * @typedef {{ pose: Pose, cell: Cell, point: Point, width: number, isAway: boolean }} Placing
 */

/** The least width of a piece and of a small one, in pixels. */
const [LEAST, LEAST_SMALL] = [26, 14];
/** How near to the canvas's left, top, right and bottom a piece is drawn. */
const EDGES = { left: 70, top: 20, right: 20, bottom: 20 };

/**
 * Pieces that would cover each other are fanned out.
 *
 * @param {Lens} lens
 * @param {Pose[]} poses
 * @param {{ width: number, height: number }} canvas
 * @returns {Placing[]} The farthest first.
 */
export function place(lens, poses, canvas) {
  const placings = poses.map((pose) => {
    const { token, from, share } = pose;
    /** @param {keyof Cell} part */
    const mix = (part) => from[part] + (token.at[part] - from[part]) * share;
    const cell = { x: mix("x"), y: mix("y"), level: mix("level") };
    const exact = beside(lens, cell);
    const left = canvas.width > 600 ? EDGES.left : EDGES.right;
    const isAway = exact.x < 0 || exact.x > canvas.width || exact.y < 0 || exact.y > canvas.height;
    const edge = {
      x: clamp(exact.x, left, canvas.width - EDGES.right),
      y: clamp(exact.y, EDGES.top, canvas.height - EDGES.bottom),
    };
    const [least, full] = token.small ? [LEAST_SMALL, 0.5] : [LEAST, 0.95];
    return {
      pose,
      cell,
      isAway,
      point: isAway ? { ...exact, ...edge } : exact,
      width: isAway ? least : Math.max(least, full * exact.size),
    };
  });
  /** @type {Placing[]} */
  const settled = [];
  for (const placing of placings.toSorted((one, other) => other.width - one.width)) {
    const { point, pose } = placing;
    const isTogether = (/** @type {Placing} */ other) =>
      lens.isFlat
        ? isSame({ ...other.cell, level: 0 }, { ...placing.cell, level: 0 })
        : isSame(other.cell, placing.cell);
    const others = pose.share === 1 ? settled.filter(isTogether) : [];
    // Three fit around the first. More must share the circle evenly, or the fourth would hide the second.
    const around = Math.max(3, placings.filter(isTogether).length - 1);
    const [angle, apart] = [
      (2 * Math.PI * others.length) / around - 1.6,
      others.length && 0.4 * ((others[0]?.width ?? 0) + placing.width),
    ];
    placing.point = { ...point, x: point.x + apart * Math.cos(angle), y: point.y + apart * Math.sin(angle) };
    settled.push(placing);
  }
  return settled.sort((one, other) => other.point.depth - one.point.depth);
}

/**
 * The hex that a piece is over or under, and the stalk from there with a bead for each level.
 *
 * @param {Pen} pen
 * @param {Placing} placing
 */
export function paintStalk(pen, { pose: { token }, cell, isAway }) {
  const { lens } = pen;
  if (isAway) return;
  const [foot, { fill }, colour] = [
    { ...cell, level: 0 },
    coloursOf(token.side, pen.colours),
    colourOfLevel(cell.level),
  ];
  pen
    .polygon(cornersOf(lens, foot, token.small ? 0.35 : 0.85))
    .fill(`${fill}22`)
    .stroke(`${fill}88`);
  if (lens.isFlat || !cell.level) return;
  const line = [beside(lens, foot), beside(lens, cell)];
  pen
    .polygon(line)
    .stroke(tint(colour, token.small ? 0.5 : 0.9), token.small ? 1 : 1.6, cell.level < 0 ? [4, 3] : []);
  for (let level = 0; level < Math.abs(cell.level); level++) {
    const { x, y } = beside(lens, { ...cell, level: level * Math.sign(cell.level) });
    pen.context.beginPath();
    pen.context.arc(x, y, token.small ? 1.3 : 2.3, 0, 2 * Math.PI);
    pen.fill(tint(colour, 1));
  }
}

/**
 * @param {Pen} pen
 * @param {Placing} placing
 */
export function paintCraft(pen, placing) {
  const { pose, cell, point, width } = placing;
  const [{ context }, { token }] = [pen, pose];
  if (token.rising) paintRising(pen, placing, token.rising / 100);
  const { fill, outline } = coloursOf(token.side, pen.colours);
  context.save();
  context.translate(point.x, point.y);
  context.scale((pose.scale * width) / 100, (pose.scale * width) / 100);
  context.rotate(token.facing === undefined ? 0 : turnOf(pen.lens, cell, token.facing));
  context.translate(-50, -50);
  Object.assign(context, { strokeStyle: outline, lineWidth: 10, fillStyle: fill });
  context.stroke(pathOf(token));
  context.fill(pathOf(token), "evenodd");
  context.restore();
}

/**
 * What paints each piece's tag and level, at whichever of its corners is clearest of the other pieces and of
 * the tags before it.
 *
 * @param {Placing[]} placings
 * @param {Labels} labels Is told where the pieces and their tags are.
 * @returns {(pen: Pen, placing: Placing) => void}
 */
export function tagPainter(placings, labels) {
  /** @type {{ x: number, y: number }[]} */
  const written = [];
  return (pen, placing) => {
    const [{ point, width }, { tag = "", at, small, side }] = [placing, placing.pose.token];
    const [size, level] = [small ? 10 : 12, at.level ? signed(at.level) : ""];
    const half = 0.36 * size * (tag + level).length;
    const obstacles = [
      ...written,
      ...placings.filter((other) => other !== placing).map((other) => other.point),
    ];
    const spots = [
      [1, -1],
      [-1, -1],
      [1, 1],
      [-1, 1],
      [0, -1.5],
      [0, 1.5],
    ].map(([across = 0, down = 0]) => {
      const spot = { x: point.x + across * (0.36 * width + half), y: point.y + down * 0.5 * width };
      const gaps = obstacles.map(({ x, y }) => Math.hypot((x - spot.x) / 1.6, y - spot.y));
      return { ...spot, room: Math.min(18, ...gaps) };
    });
    const { x, y } = spots.reduce((best, next) => (next.room > best.room ? next : best));
    written.push({ x, y });
    labels.avoid({ x, y }, 2 * half, size);
    labels.avoid(point, 0.9 * width, 0.9 * width);
    paintLabel(pen, tag, { x: x - half, y }, size, coloursOf(side, pen.colours).fill);
    const after = { x: x - half + pen.context.measureText(tag).width + 2, y };
    paintLabel(pen, level, after, size - 1, tint(colourOfLevel(at.level), 1));
  };
}

/**
 * A ring around a piece that can take an order.
 *
 * @param {Pen} pen
 * @param {Placing} placing
 */
export function paintReady(pen, { point, width }) {
  pen.context.beginPath();
  pen.context.arc(point.x, point.y, 0.5 * width + 3, 0, 2 * Math.PI);
  pen.fill(tint(SPACE.offer, 0.18)).stroke(tint(SPACE.offer, 0.95), 1.6);
}

/**
 * An arrow to the next level, which is filled as far as the climb is paid for.
 *
 * @param {Pen} pen
 * @param {Placing} placing
 * @param {number} share Negative downwards.
 */
function paintRising(pen, { point, width }, share) {
  const [way, length] = [-Math.sign(share), Math.max(16, 0.7 * point.size)];
  const [x, start] = [point.x - 0.62 * width, point.y - (way * length) / 2];
  /** @param {number} along */
  const at = (along, across = 0) => ({ x: x + across, y: start + way * length * along });
  const colour = share > 0 ? SPACE.above : SPACE.below;
  pen.polygon([at(0), at(1)]).stroke(tint(colour, 0.35), 4);
  pen.polygon([at(0), at(Math.abs(share))]).stroke(tint(colour, 1), 4);
  pen.polygon([at(1, -5), at(1 + 7 / length), at(1, 5)]).fill(tint(colour, 1));
}

/**
 * How far to turn a picture whose bow is at the top, for it to point along a facing on the canvas.
 *
 * @param {Lens} lens
 * @param {Cell} cell
 * @param {number} degrees
 */
function turnOf(lens, cell, degrees) {
  const angle = (degrees * Math.PI) / 180;
  const [from, to] = [beside(lens, cell), beside(lens, cell, Math.sin(angle), Math.cos(angle))];
  return Math.atan2(to.x - from.x, from.y - to.y);
}
