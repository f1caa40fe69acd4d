// Where each piece is drawn, and in what form. Painting and picking both go by this.

import { clamp, distance, groupBy } from "../../util.js";
import { keyOf } from "../cells.js";
import { stacked } from "../stacks.js";
import { piled } from "./piles.js";

/** @import { Cell, Token } from "wire" */
/** @import { Pose } from "../motion.js" */
/** @import { Point, Projection } from "../projection.js" */
/** @import { Selection } from "../selection.js" */
/** @import { Stack } from "../stacks.js" */

/**
 * `figure` is a piece's own picture, and the others are counters with the picture on them.
 *
 * @typedef {"figure" | "surface" | "air" | "lower" | "upper" | "site" | "bare" | "trace"} Form
 */
/** @typedef {{ text: string, fill: string, across: number, down: number, size?: number }} Chip A label, in widths from the middle. */
/**
 * What is drawn of a stack: a piece, shifted and scaled within its cell.
 *
 * @typedef {{ token: Token, form: Form, across?: number, down?: number, scale?: number, chips: Chip[] }} Face
 */
/**
 * @typedef {object} Placing
 * @property {Point} foot Its cell's middle, or wherever it has got to.
 * @property {Point} at The middle of its picture, whose width is `size`.
 * @property {number[] | null} axes Turns the picture and lays it on its cell, as a matrix.
 * @property {boolean} isStanding
 * @property {boolean} isAway Whether it is off the canvas, and waits at the edge.
 * @property {boolean} isMoving
 * @property {boolean} [isFanned] Whether it was moved aside for others of its cell.
 * @property {number} opacity
 */
/** @typedef {Face & Placing} Figure */

/** The stock icons that lie flat. The others stand up, unless they have a facing. */
const DISCS = ["disc", "ring", "cross", "star"];
/** Where a badge goes. A plain disc has nothing else to tell it by. */
const [AT_FOOT, ON_DISC] = [
  { across: 0.3, down: 0.34 },
  { across: 0, down: 0, size: 0.46 },
];
/** How far what is aloft and what is submerged are from the surface, in cells. */
const [ALOFT, SUBMERGED] = [0.72, -0.3];
/** How near to the canvas's edge a piece that is off it waits, in pixels. */
const EDGE = 18;

/**
 * @param {Projection} view
 * @param {Pose[]} poses
 * @param {Selection} selection
 * @param {number} now
 * @returns {Figure[]} In the order of painting.
 */
export function figuresOf(view, poses, selection, now) {
  const { scene, grid } = view;
  const isNear = (/** @type {Token} */ { at }) => grid.isSparse || view.shows(view.at(at), -2 * view.scale);
  const isStill = (/** @type {Pose} */ { share, opacity }) => share === 1 && opacity === 1;
  /** @param {Stack} stack */
  const facesOf = (stack) =>
    scene.theme === "map" ? piled(stack, selection, view.isFlat, now) : spread(stack, view.isFlat);
  const tokens = poses
    .filter(isStill)
    .map(({ token }) => token)
    .filter(isNear);
  const stacks = stacked({
    tokens,
    sites: scene.sites?.filter(isNear),
    traces: scene.traces?.filter(isNear),
  });
  const still = [...stacks.values()].flatMap(facesOf).map((face) => placed(view, face));
  const moving = poses
    .filter((pose) => !isStill(pose) && !pose.token.inside)
    .flatMap((pose) =>
      [...stacked({ tokens: [pose.token] }).values()]
        .flatMap(facesOf)
        .map((face) => placed(view, face, pose)),
    );
  fan(view, still);
  queue(
    view,
    still.filter(({ isAway }) => isAway),
  );
  const rank = (/** @type {Figure} */ { token, isMoving }) =>
    isMoving && view.isFlat ? Infinity : token.at.level;
  return [...still, ...moving].sort(
    (one, other) => rank(one) - rank(other) || other.foot.depth - one.foot.depth,
  );
}

/** Every piece of a stack has its own figure. @type {(stack: Stack, isFlat: boolean) => Face[]} */
function spread({ air, surface, held, sites, traces }, isFlat) {
  /** @type {(token: Token, form: Form) => Face} */
  const face = (token, form) => {
    const cargo = held.filter(({ inside }) => inside === token.tag).length;
    const layer = isFlat && (token.aloft ? "↑" : token.submerged && "↓");
    const chips = [
      token.badge && { text: token.badge, fill: "badge", ...(token.icon === "disc" ? ON_DISC : AT_FOOT) },
      cargo && { text: String(cargo), fill: "cargo", across: -0.32, down: 0.34 },
      layer && { text: layer, fill: "air", across: 0.32, down: -0.32 },
    ];
    return { token, form, chips: chips.flatMap((chip) => chip || []), scale: form === "figure" ? 1 : 0.85 };
  };
  return [
    ...sites.map((site) => face(site, site.small ? "bare" : "site")),
    ...traces.map((trace) => face(trace, "trace")),
    ...[...air, ...surface].reverse().map((token) => face(token, "figure")),
  ];
}

/** That of a standing piece, in cells. @type {(view: Projection, token: Token) => number} */
function heightOf({ scene, grid }, { at }) {
  if (grid.isSolid) return 0.86;
  // Floating boards are seen from lower down, where a full-sized piece would hide the cell behind.
  if (at.level !== 0) return 0.74;
  return scene.land ? 1.08 : 0.92;
}

/** @type {(view: Projection, face: Face, pose?: Pose) => Figure} */
function placed(view, face, pose) {
  const [{ scene, grid, isFlat }, { token, form, across = 0, down = 0, scale = 1 }] = [view, face];
  /** @type {(lift: number, east?: number, north?: number) => Point} */
  const point = (lift, east = 0, north = 0) => {
    const [to, share] = [view.at(token.at, east, north, lift), pose?.share ?? 1];
    const from = pose && share < 1 ? view.at(pose.from, east, north, lift) : to;
    const mix = (/** @type {keyof Point} */ part) => from[part] + (to[part] - from[part]) * share;
    return { x: mix("x"), y: mix("y"), size: mix("size"), depth: mix("depth") };
  };
  const lift = form === "trace" ? 0 : token.aloft ? ALOFT : token.submerged ? SUBMERGED : 0;
  const foot = point(0);
  const middle = lift ? point(lift) : foot;
  const [isFigure, isTurned] = [form === "figure", typeof token.facing === "number"];
  const isBody = isFigure && scene.theme !== "space" && !isFlat;
  const isStanding = isBody && !isTurned && !DISCS.some((icon) => icon === token.icon);
  const share = !isFigure ? (isFlat ? 1 : 0.86) : isStanding ? heightOf(view, token) : 0.92;
  const smallest = !isFigure ? 7 : grid.isSparse ? 26 : isFlat ? 7 : 17;
  const size =
    Math.max(smallest, share * middle.size) *
    scale *
    (pose?.scale ?? 1) *
    (isFigure && token.small ? 0.54 : 1);
  const at = { ...middle, x: middle.x + across * middle.size, y: middle.y + down * middle.size, size };
  // On a solid board it stands at the front of its cell, and so leaves the one behind in sight.
  if (isStanding) at.y += (grid.isSolid ? 0.3 : 0.15) * middle.size - 0.4 * size;

  let axes = null;
  if (isFigure && (isTurned || (isBody && !isStanding))) {
    const angle = ((token.facing ?? 0) * Math.PI) / 180;
    /** @type {(east: number, north: number) => [number, number]} */
    const axis = (east, north) => {
      const { x, y } = point(lift, east / 100, north / 100);
      return [((x - middle.x) * 100) / middle.size, ((y - middle.y) * 100) / middle.size];
    };
    const [[a, b], [c, d]] = [
      axis(Math.cos(angle), -Math.sin(angle)),
      axis(-Math.sin(angle), -Math.cos(angle)),
    ];
    // Some of the foreshortening is taken out, so that a shape stays easy to know. In space, all of it.
    const [length, stretch] = [Math.hypot(c, d), Math.min(1.2, 1 / view.sin)];
    axes = isBody ? [a, b * stretch, c, d * stretch] : [d, -c, c, d].map((part) => part / length);
  }
  const isAway = grid.isSparse && !view.shows(middle);
  if (isAway)
    Object.assign(at, {
      x: clamp(at.x, EDGE, view.width - EDGE),
      y: clamp(at.y, EDGE, view.height - EDGE),
      size: Math.min(size, 26),
    });
  return { ...face, foot, at, axes, isStanding, isAway, isMoving: !!pose, opacity: pose?.opacity ?? 1 };
}

/** Moves figures that would cover each other apart. @type {(view: Projection, figures: Figure[]) => void} */
function fan({ isFlat, isLayered, grid }, figures) {
  const pieces = figures.filter(({ form }) => !["site", "bare", "trace"].includes(form));
  /** @param {Figure} figure */
  const placeOf = ({ token: { at, aloft }, form }) =>
    `${keyOf(isFlat && isLayered ? { ...at, level: 0 } : at)} ${form === "figure" && !isFlat && !!aloft}`;
  for (const crowd of groupBy(pieces, placeOf).values()) {
    // A pile of counters is laid out already, and moves as one.
    const units = [
      ...groupBy(crowd, (figure) => (figure.form === "figure" ? figure : figure.token.at.level)).values(),
    ];
    if (units.length < 2) continue;
    for (const figure of crowd) figure.isFanned = true;
    const widest = Math.max(...crowd.map(({ at }) => at.size));
    const shrink = grid.isSparse ? 1 : units.length > 4 ? 0.5 : 0.68;
    const radius = widest * shrink * (0.3 + 0.04 * units.length);
    units.forEach((unit, index) => {
      const angle = (2 * Math.PI * index) / units.length + Math.PI;
      for (const { at, isStanding } of unit) {
        at.x += radius * Math.cos(angle);
        at.y += radius * Math.sin(angle) + (isStanding ? 0.4 * at.size * (1 - shrink) : 0);
        at.size *= shrink;
      }
    });
  }
}

/**
 * Moves those that wait at an edge along it, until none covers another.
 *
 * @type {(view: Projection, away: Figure[]) => void}
 */
function queue({ width, height }, away) {
  for (const [index, { at }] of away.entries()) {
    const [axis, length] =
      at.x < 2 * EDGE || at.x > width - 2 * EDGE
        ? /** @type {const} */ (["y", height])
        : /** @type {const} */ (["x", width]);
    const way = at[axis] < length / 2 ? 1 : -1;
    while (away.slice(0, index).some((other) => distance(other.at, at) < (other.at.size + at.size) / 2))
      at[axis] += 4 * way;
  }
}
