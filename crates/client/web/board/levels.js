// Painting one level of the board, with nothing on it.

import { clamp, columnName, isGrounded } from "./cells.js";
import { levelTint, palette } from "./palette.js";

/** @import { Scene } from "../types.js" */
/** @import { Pen } from "./pen.js" */

/** The width and the thickness of the ground's rim, in cells. */
const RIM = 0.42;
const SLAB = 0.36;

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {number} level
 * @param {boolean} isLit Whether the player's attention is on this level.
 */
export function paintLevel(pen, scene, level, isLit) {
  const { board } = scene;
  const isGround = level === 0 && isGrounded(board);
  if (isGround) paintGround(pen, scene);
  // Levels of air overlap, so each is hardly there until it matters.
  else if (isGrounded(board) && !pen.lens.isFlat) paintGlass(pen, scene, level, isLit ? 0.5 : 0);
  else paintGlass(pen, scene, level, 1);

  if (pen.lens.isFlat || level === board.bottom) {
    paintCoordinates(pen, scene, level, isGround && !pen.lens.isFlat ? palette().rimInk : palette().ink);
  }
  if (board.top > board.bottom && (pen.lens.isFlat || !isGround)) paintName(pen, scene, level);
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 */
function paintGround(pen, scene) {
  const { ground, rim, rimSides } = palette();
  const { columns, rows } = scene.board;
  const first = { x: 0, y: 0, level: 0 };
  if (!pen.lens.isFlat) {
    const [upper, lower] = [
      pen.corners(first, -RIM, columns, rows),
      pen.corners(first, -RIM, columns, rows, -SLAB),
    ];
    pen.context.save();
    Object.assign(pen.context, { shadowColor: "rgb(8 16 30 / 0.4)", shadowBlur: 30, shadowOffsetY: 12 });
    pen.polygon(lower).fill(rim);
    pen.context.restore();
    upper.forEach((from, side) => {
      const [to, belowTo, belowFrom] = [upper[(side + 1) % 4], lower[(side + 1) % 4], lower[side]];
      // A side that runs from left to right on the canvas faces the eye.
      if (to && belowTo && belowFrom && to.x > from.x)
        pen.polygon([from, to, belowTo, belowFrom]).fill(rimSides[side % 2] ?? rim);
    });
    pen.polygon(upper).fill(rim).stroke("rgb(255 255 255 / 0.18)");
  }
  const [light = "", dark = ""] = ground;
  pen.polygon(pen.corners(first, 0, columns, rows)).fill(light);
  if (scene.chequered) chequer(pen, scene, 0, dark);
  else rule(pen, scene, 0, dark);
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {number} level
 * @param {number} body From 0, a mere haze, to 1.
 */
function paintGlass(pen, scene, level, body) {
  pen.polygon(pen.corners({ x: 0, y: 0, level }, 0, scene.board.columns, scene.board.rows));
  pen.fill(levelTint(level, 0.04 + 0.18 * body)).stroke(levelTint(level, 0.42 + 0.5 * body), 1.25 + body / 2);
  if (scene.chequered) chequer(pen, scene, level, levelTint(level, 0.055 + 0.15 * body));
  else if (body > 0) rule(pen, scene, level, levelTint(level, 0.15 + 0.4 * body));
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {number} level
 * @param {string} colour
 */
function chequer(pen, { board }, level, colour) {
  for (let y = 0; y < board.rows; y++) {
    for (let x = y % 2; x < board.columns; x += 2) pen.square({ x, y, level }).fill(colour);
  }
}

/**
 * The lines between cells.
 *
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {number} level
 * @param {string} colour
 */
function rule(pen, { board: { columns, rows } }, level, colour) {
  const { point } = pen.lens;
  for (let x = 1; x < columns; x++) pen.polygon([point(x, 0, level), point(x, rows, level)]).stroke(colour);
  for (let y = 1; y < rows; y++) pen.polygon([point(0, y, level), point(columns, y, level)]).stroke(colour);
}

/**
 * Letters and numbers, along whichever edges are in view.
 *
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {number} level
 * @param {string} colour
 * @param {import("./land/relief.js").Relief} [relief] A name stands at the foot of a side that shows, or else at its top.
 */
export function paintCoordinates(pen, { board: { columns, rows } }, level, colour, relief) {
  /** @type {typeof pen.lens.point} */
  const point = (x, y, level) => {
    const edge = relief?.at({
      x: clamp(Math.floor(x), 0, columns - 1),
      y: clamp(Math.floor(y), 0, rows - 1),
    });
    const isNear =
      Math.abs(pen.lens.eye.x - x) + Math.abs(pen.lens.eye.y - y) <
      Math.abs(pen.lens.eye.x - (edge?.x ?? 0) - 0.5) + Math.abs(pen.lens.eye.y - (edge?.y ?? 0) - 0.5);
    return pen.lens.point(
      x,
      y,
      level,
      !relief ? 0 : isNear ? relief.lowest - 0.3 : Math.max(0, edge?.ground ?? 0),
    );
  };
  const margin = colour === palette().rimInk ? RIM / 2 : relief ? 0.55 : 0.3;
  const y = point(0, 0, level).y > point(0, rows, level).y ? -margin : rows + margin;
  const x = point(0, 0, level).x < point(columns, 0, level).x ? -margin : columns + margin;
  const size = clamp(point(0, y, level).size * 0.24, 9, 14);
  const names = [
    ...Array.from({ length: columns }, (_, column) => ({
      name: columnName(column),
      at: point(column + 0.5, y, level),
    })),
    ...Array.from({ length: rows }, (_, row) => ({ name: String(row + 1), at: point(x, row + 0.5, level) })),
  ];
  let last = { x: Infinity, y: Infinity };
  for (const { name, at } of names) {
    // Where they would overprint, some are left out.
    if (Math.abs(at.x - last.x) < size * 0.65 * name.length && Math.abs(at.y - last.y) < size) continue;
    pen.text(name, at, size, colour);
    last = at;
  }
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {number} level
 */
function paintName(pen, { board, levels }, level) {
  const corners = pen.corners({ x: 0, y: 0, level }, 0, board.columns, board.rows);
  const name = levels[level - board.bottom] ?? "";
  // The far right corner is the one that other levels hide least.
  const rightwards = pen.lens.isFlat ? -1 : 1;
  const corner = corners.reduce((best, next) =>
    rightwards * next.x - next.y > rightwards * best.x - best.y ? next : best,
  );
  const size = clamp(corner.size * 0.3, 10, 14);
  const colour = level === 0 ? palette().ink : levelTint(level, 1);
  const above = { x: corner.x, y: corner.y - size * 0.85 };
  // Above its corner a name lies over the next level's cells, so it goes there only for want of room.
  const hasRoom = corner.x + 0.7 * size * (name.length + 1) < pen.context.canvas.clientWidth;
  if (pen.lens.isFlat) pen.text(name, above, size, colour, "left");
  else if (isGrounded(board) && !hasRoom) pen.text(name, above, size, colour, "right");
  else pen.text(name, { x: corner.x + size / 2, y: corner.y + size / 2 }, size, colour, "left");
}
