// Painting what follows the player and the play: picks, the aim, the ruler, losses, shots and bursts.

import { cellsOf, isSame } from "../cells.js";
import { INK, PLATES, tint } from "../palette.js";
import { paintArrow } from "./scene.js";

/** @import { Cell } from "wire" */
/** @import { Labels } from "../labels.js" */
/** @import { Motion } from "../motion.js" */
/** @import { Pen } from "../pen.js" */
/** @import { Selection } from "../selection.js" */

/**
 * What lies under the pieces of one level.
 *
 * @type {(pen: Pen, selection: Selection, level: number) => void}
 */
export function paintPicks(pen, { path, openings, inspected, losses, plan }, level) {
  const [{ view }, { offer, alarm }] = [pen, pen.palette];
  const here = (/** @type {Cell[]} */ cells) => cells.filter((cell) => cell.level === level);
  // However far out the view is, a frame stays large enough to find.
  const frame = Math.max(1.06, 18 / view.scale);
  for (const cell of here(cellsOf(openings.filter(({ due }) => due)))) pen.tile(cell, 0.96).fill("#ffe98a");
  for (const cell of here(losses)) pen.tile(cell, 0.94).fill(alarm, 0.3).stroke(alarm, 1.5);
  if (plan?.cell?.level === level && !plan.route) pen.tile(plan.cell).fill(PLATES.due, 0.85).stroke(INK, 1.5);
  if (inspected?.level === level) pen.tile(inspected, frame).stroke(INK, 4).stroke("#ffffff", 2);
  for (const cell of here(cellsOf(path))) {
    if (view.scene.theme === "map") pen.tile(cell, frame).stroke(INK, 6.5).stroke(PLATES.due, 4);
    else pen.tile(cell).fill(offer, 0.5).stroke(offer, 2);
  }
}

/**
 * The way that the picked piece would take, and the way that its orders take it.
 *
 * @type {(pen: Pen, selection: Selection) => void}
 */
export function paintWays(pen, { path, choices, plan }) {
  const picked = cellsOf(path);
  // The route of a button that has no preview is the present order's.
  const course = choices.find(({ route, preview, cell }) => route && !preview && !cell)?.route;
  if (course) paintArrow(pen, [...picked.slice(0, 1), ...course], PLATES.due, true);
  if (plan)
    paintArrow(
      pen,
      [...picked.slice(plan.route ? 0 : -1).slice(0, 1), ...(plan.route ?? cellsOf([plan]))],
      "#ffffff",
    );
  if (picked.length > 1)
    pen.line(...picked.map((cell) => pen.view.at(cell))).stroke(tint(pen.palette.offer, 0.8), 1.5, [5, 4]);
}

/** Outlines a suggested cell. A ring on an empty one would look like a piece. @type {(pen: Pen, cell: Cell) => Pen} */
function outline(pen, cell) {
  return pen.tile(cell, Math.max(0.9, 18 / pen.view.scale));
}

/** The computer's moves, the weightiest on top. @type {(pen: Pen, selection: Selection) => void} */
export function paintAdvice(pen, { arrows }) {
  const { context, palette } = pen;
  for (const { cells, weight } of arrows.toSorted((one, other) => one.weight - other.weight)) {
    const [from, to] = cells;
    context.globalAlpha = 0.35 + 0.6 * weight;
    if (from && to && !isSame(from, to)) paintArrow(pen, [from, to], palette.hint, false, 1 + weight);
    else if (from)
      outline(pen, from)
        .fill(palette.hint, 0.3)
        .stroke(palette.hint, 2 + 2 * weight);
  }
  context.globalAlpha = 1;
}

/** What lies over the pieces. @type {(pen: Pen, selection: Selection, labels: Labels) => void} */
export function paintPointers(pen, { aim, isCursor, hint, losses, measured, plan }, labels) {
  const [{ view }, { stalk, ink, halo, alarm, hint: violet }] = [pen, pen.palette];
  for (const cell of losses) {
    const { x, y, size } = view.at(cell, -0.42, -0.2);
    const arm = Math.max(3, size * 0.13);
    pen.begin();
    for (const lean of [-arm, arm]) pen.add([-1, 1].map((end) => ({ x: x + end * lean, y: y + end * arm })));
    pen.stroke("#ffffff", 4.5).stroke(alarm, 2.2);
  }
  for (const cell of hint)
    (hint.length === 1 ? outline(pen, cell) : pen.ring(cell, Math.max(0.5, 9 / view.scale)))
      .stroke("#ffffff", 5)
      .stroke(violet, 3);
  paintArrow(pen, hint.slice(0, 2), violet);
  const cell = aim?.cell ?? plan?.cell;
  if (cell) {
    // Its column on the other levels.
    const { grid, isFlat } = view;
    const echoes = grid.isLarge || (grid.isGrounded && !isFlat) ? [grid.floor] : grid.levels;
    for (const level of echoes.filter((level) => level !== cell.level))
      pen.tile({ ...cell, level }, 0.92).stroke(stalk, 1.2, [3, 3]);
    if (!isFlat && !grid.isSolid)
      pen.line(view.at(cell), view.at({ ...cell, level: echoes[0] ?? 0 })).stroke(stalk, 1.2, [3, 3]);
    pen
      .tile(cell, 0.96)
      .stroke(tint(halo, 0.6), isCursor ? 5 : 3)
      .stroke(isCursor ? ink : stalk, isCursor ? 3 : 1.5);
  }
  if (!measured) return;
  const [from, to] = [view.at(measured[0]), view.at(measured[1])];
  for (const end of measured) pen.tile(end, 0.5).stroke(ink);
  pen.line(from, to).stroke(tint(ink, 0.7), 1.2, [8, 4]);
  const spots = [-9, 9, -27, 27].flatMap((down) =>
    [0.5, 0.35, 0.65].map((share) => ({
      x: from.x + share * (to.x - from.x),
      y: from.y + share * (to.y - from.y) + down,
    })),
  );
  if (!isSame(...measured)) labels.add(`range ${view.grid.range(...measured)}`, () => spots, 12, ink);
}

/**
 * Wakes, shots and bursts, each fading with its age.
 *
 * @type {(pen: Pen, motion: Motion, now: number) => void}
 */
export function paintAction(pen, motion, now) {
  const { context, view, palette } = pen;
  for (const { from, to, share, age, isShot } of motion.trails(now)) {
    const [start, end] = [view.at(from), view.at(to)];
    pen.line(start, { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share });
    if (isShot) pen.stroke(tint(palette.alarm, 0.8 * (1 - age)), 6).stroke(tint("#fff3b0", 1 - age), 2);
    else pen.stroke(tint(palette.recent, 0.9 * (1 - age)), 3);
  }
  for (const { at, age } of motion.bursts(now)) {
    const { x, y, size } = view.at(at);
    const radius = Math.max(24, size) * (0.3 + Math.sqrt(age));
    const glow = context.createRadialGradient(x, y, 0, x, y, radius);
    glow.addColorStop(0, tint("#fffadc", 1 - age));
    glow.addColorStop(0.45, tint("#ffaa46", 0.8 * (1 - age)));
    glow.addColorStop(1, tint(palette.alarm, 0));
    pen.disc({ x, y }, radius);
    Object.assign(context, { fillStyle: glow }).fill();
  }
}
