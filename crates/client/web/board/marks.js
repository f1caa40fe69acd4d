// Painting what draws attention to a cell. Each mark has its own shape as well as its own colour.

import { centreOf } from "./lens.js";
import { levelTint, MARKS, palette, tint } from "./palette.js";

/** @import { Cell } from "../types.js" */
/** @import { Pen } from "./pen.js" */

/** Where two overlays meet, the later of these shows. */
export const TONES = ["note", "recent", "threat", "alarm"];

/**
 * @param {Pen} pen
 * @param {Cell} cell
 * @param {string} tone
 */
export function paintTone(pen, cell, tone) {
  // On a landscape these two cover whole districts, and must let the ground show.
  const isLand = !!pen.lens.relief;
  if (tone === "recent") pen.square(cell, isLand ? 0.14 : 0).fill(tint(MARKS.recent, isLand ? 0.55 : 0.5));
  else if (tone === "threat" && isLand)
    pen.square(cell, 0.12).fill(tint(MARKS.reach, 0.6)).stroke(tint(MARKS.alarm, 0.9), 1.2, [3, 2]);
  else if (tone === "threat")
    pen.square(cell, 0.05).fill(tint(MARKS.threat, 0.4)).stroke(tint(MARKS.threat, 1), 2, [5, 4]);
  else if (tone === "alarm")
    pen.square(cell, 0.03).fill(tint(MARKS.alarm, 0.68)).stroke(tint(MARKS.alarm, 1), 2.5);
  else pen.circle(cell, 0.3).fill(tint(MARKS.note, 0.35)).stroke(tint(MARKS.note, 0.9));
}

/**
 * @param {Pen} pen
 * @param {Cell} cell
 */
export function paintPicked(pen, cell) {
  const offer = pen.lens.relief ? MARKS.offerOnLand : MARKS.offer;
  pen.square(cell).fill(tint(offer, 0.55)).stroke(tint(offer, 1), 1.5);
}

/**
 * A cell that may be picked next: a dot, or a ring around what stands there. Where levels overlap, one
 * in the air has a tile and its level's number.
 *
 * @param {Pen} pen
 * @param {Cell} cell
 * @param {boolean} isOccupied
 * @param {string} [cue] A halt is a square, and a shot a broken red ring.
 */
export function paintTarget(pen, cell, isOccupied, cue) {
  const offer = pen.lens.relief ? MARKS.offerOnLand : MARKS.offer;
  if (cue === "halt") return void pen.square(cell, 0.24).fill("#ffffff").stroke(tint(offer, 1), 2.5);
  if (cue === "shot")
    return void pen.circle(cell, 0.5).fill(tint(MARKS.alarm, 0.35)).stroke(tint(MARKS.alarm, 1), 3, [6, 3]);
  const isAloft = cell.level !== 0 && !pen.lens.isFlat;
  if (isAloft) pen.square(cell, 0.06).fill(levelTint(cell.level, 0.42)).stroke(levelTint(cell.level, 1));
  if (isOccupied) pen.circle(cell, 0.44).fill(tint(offer, 0.3)).stroke(tint(offer, 1), 3);
  else if (isAloft) paintNumber(pen, centreOf(pen.lens, cell), cell.level, tint(MARKS.offer, 1), "#ffffff");
  else pen.circle(cell, 0.16).fill(tint(offer, 0.95)).stroke("rgb(255 255 255 / 0.8)");
}

/**
 * A level's number on a small disc.
 *
 * @param {Pen} pen
 * @param {import("./lens.js").Point} at
 * @param {number} level
 */
export function paintNumber(pen, at, level, colour = levelTint(level, 1), ink = palette().onGlass) {
  const radius = Math.max(6, at.size * 0.14);
  pen.context.beginPath();
  pen.context.arc(at.x, at.y, radius, 0, 2 * Math.PI);
  pen.fill(colour).text(String(level), { x: at.x, y: at.y + radius * 0.08 }, radius * 1.35, ink);
}

/**
 * The cell under the pointer or the keyboard's cursor, and its column on the other levels.
 *
 * @param {Pen} pen
 * @param {Cell} cell
 * @param {number[]} levels
 * @param {boolean} isCursor
 */
export function paintAim(pen, cell, levels, isCursor) {
  const { stalk, cursor } = palette();
  const foot = { ...cell, level: levels[0] ?? 0 };
  const echoes = pen.lens.isFlat || foot.level !== 0 ? levels : [0];
  for (const level of echoes.filter((level) => level !== cell.level)) {
    pen.square({ ...cell, level }, 0.04).stroke(stalk, 1.5, [3, 3]);
  }
  if (!pen.lens.isFlat)
    pen.polygon([centreOf(pen.lens, cell), centreOf(pen.lens, foot)]).stroke(stalk, 1.5, [3, 3]);
  pen.square(cell, 0.02).stroke(isCursor ? cursor : stalk, isCursor ? 3 : 1.5);
}

/**
 * A cross beside a cell where a piece has just been lost, clear of the piece that took it.
 *
 * @param {Pen} pen
 * @param {Cell} cell
 */
export function paintLoss(pen, cell) {
  pen.square(cell, 0.03).fill(tint(MARKS.alarm, 0.3)).stroke(tint(MARKS.alarm, 0.95), 1.5);
  const centre = centreOf(pen.lens, cell);
  const [x, y, arm] = [
    centre.x - centre.size * 0.52,
    centre.y + centre.size * 0.1,
    Math.max(3, centre.size * 0.13),
  ];
  for (const [colour, width] of /** @type {const} */ ([
    ["#ffffff", 4.5],
    [tint(MARKS.alarm, 1), 2.2],
  ])) {
    for (const slope of [-arm, arm])
      pen
        .polygon([
          { x: x - arm, y: y - slope },
          { x: x + arm, y: y + slope },
        ])
        .stroke(colour, width);
  }
}

/**
 * The line of a move or a shot, as far as it has got, fading with its age.
 *
 * @param {Pen} pen
 * @param {{ from: Cell, to: Cell, share: number, age: number, isShot: boolean }} trail
 */
export function paintTrail(pen, { from, to, share, age, isShot }) {
  const [start, end] = [centreOf(pen.lens, from), centreOf(pen.lens, to)];
  const head = { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share };
  pen
    .polygon([start, head])
    .stroke(tint(isShot ? MARKS.alarm : MARKS.recent, 1 - age), 3.5, isShot ? [7, 4] : []);
}

/**
 * Rings on the cells of a suggested action, and an arrow from the first to the last.
 *
 * @param {Pen} pen
 * @param {Cell[]} cells
 */
export function paintHint(pen, cells) {
  const colour = tint(MARKS.hint, 0.9);
  for (const cell of cells) pen.circle(cell, 0.42).stroke(colour, 3);
  const [first, last] = [cells[0], cells.at(-1)];
  if (!first || !last || first === last) return;
  const [from, to] = [centreOf(pen.lens, first), centreOf(pen.lens, last)];
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  /** @type {(length: number, turn: number) => { x: number, y: number }} */
  const back = (length, turn) => ({
    x: to.x - length * to.size * Math.cos(angle + turn),
    y: to.y - length * to.size * Math.sin(angle + turn),
  });
  pen.polygon([from, back(0.3, 0)]).stroke(colour, to.size * 0.11);
  pen.polygon([to, back(0.4, 0.5), back(0.4, -0.5)]).fill(colour);
}
