// Painting a piece, with the shadow and the stalk that tell its column.

import { coloursOf, outlineOf } from "../art.js";
import { centreOf } from "./lens.js";
import { BADGE, darkness, INK, levelTint, palette } from "./palette.js";

/** @import { Cell, Token } from "../types.js" */
/** @import { Lens, Point } from "./lens.js" */
/** @import { Pen } from "./pen.js" */

/** The stock icons that are counters. The others stand up, unless they have a facing. */
const COUNTERS = ["disc", "ring", "cross", "star"];

/** The least height of a piece on a landscape, in pixels, at which its kind can be told. */
const LEAST = 17;

/** @type {Map<string, Path2D>} */
const paths = new Map();

/** @param {Token} token */
export function pathOf(token) {
  const outline = outlineOf(token.icon);
  const path = paths.get(outline) ?? new Path2D(outline);
  paths.set(outline, path);
  return path;
}

/**
 * @param {Lens} lens
 * @param {Token} token
 */
function stands(lens, { icon, facing }) {
  return !lens.isFlat && facing === undefined && !(typeof icon === "string" && COUNTERS.includes(icon));
}

/**
 * The middle of a piece as it is drawn, which is above its cell if it stands.
 *
 * @param {Lens} lens
 * @param {Token} token
 */
export function heartOf(lens, token) {
  const centre = centreOf(lens, token.at);
  const rise = token.at.level === 0 ? 0.24 : 0.14;
  return stands(lens, token) ? { ...centre, y: centre.y - rise * centre.size } : centre;
}

/**
 * Maps an icon's box to the plane of a cell, at `at` on the canvas.
 *
 * @param {Pen} pen
 * @param {Token} token
 * @param {Cell} cell
 * @param {Point} at
 * @param {number} width In cells.
 * @param {number} stretch Takes out some of the foreshortening, so that a shape stays easy to know.
 */
function layFlat({ context, lens }, token, cell, at, width, stretch = 1) {
  const centre = centreOf(lens, cell);
  const [east, south] = [
    centreOf(lens, { ...cell, x: cell.x + 0.01 }),
    centreOf(lens, { ...cell, y: cell.y - 0.01 }),
  ];
  context.translate(at.x, at.y);
  if (lens.isFlat && token.facing === undefined) {
    context.scale((width * at.size) / 100, (width * at.size) / 100);
  } else {
    context.scale(width, width * stretch);
    context.transform(east.x - centre.x, east.y - centre.y, south.x - centre.x, south.y - centre.y, 0, 0);
    context.rotate(((token.facing ?? 0) * Math.PI) / 180);
  }
  context.translate(-50, -50);
}

/**
 * @param {Pen} pen
 * @param {Token} token
 * @param {Point} at The middle of its cell, or wherever it has got to.
 */
export function paintPiece(pen, token, at, scale = 1) {
  const { context, lens } = pen;
  const [path, { fill, outline }] = [pathOf(token), coloursOf(token.side, pen.colours)];
  // A piece that lies flat is given a thickness by a darker copy beneath it.
  const layers = lens.isFlat || stands(lens, token) ? [0] : [0.055, 0];
  // Against a night sky or a landscape, a dark piece needs its pale edge outermost.
  const edge = lens.relief || (darkness.matches && token.at.level !== 0) ? outline : INK;
  for (const drop of layers) {
    context.save();
    if (stands(lens, token)) {
      context.translate(at.x, at.y + 0.15 * at.size);
      // Floating boards are seen from lower down, where a full-sized piece would hide the cell behind.
      const height =
        scale *
        (lens.relief ? Math.max(at.size * 1.08, LEAST) : at.size * (token.at.level === 0 ? 0.92 : 0.72));
      context.scale(height / 100, height / 100);
      context.translate(-50, -90);
    } else {
      const stretch = lens.isFlat ? 1 : 1.2;
      layFlat(pen, token, token.at, { ...at, y: at.y + drop * at.size }, 0.92 * scale, stretch);
    }
    Object.assign(context, {
      strokeStyle: drop ? INK : edge,
      lineWidth: lens.relief ? 10 : 5.5,
      fillStyle: drop ? INK : fill,
    });
    context.stroke(path);
    context.fill(path, "evenodd");
    if (!drop) {
      const sheen = context.createLinearGradient(20, 20, 85, 70);
      sheen.addColorStop(0, "rgb(255 255 255 / 0.24)");
      sheen.addColorStop(0.5, "rgb(128 128 128 / 0)");
      sheen.addColorStop(1, "rgb(20 16 8 / 0.24)");
      Object.assign(context, { fillStyle: sheen, strokeStyle: `${outline}d0`, lineWidth: 2 });
      context.fill(path, "evenodd");
      if (!lens.relief) context.stroke(path);
    }
    context.restore();
  }
  if (token.badge) paintBadge(pen, token.badge, at);
}

/**
 * @param {Pen} pen
 * @param {string} badge
 * @param {Point} at
 */
function paintBadge(pen, badge, { x, y, size }) {
  const [radius, middle] = [size * 0.17, { x: x + size * 0.3, y: y + size * (pen.lens.isFlat ? 0.3 : 0.08) }];
  pen.context.beginPath();
  pen.context.arc(middle.x, middle.y, radius, 0, 2 * Math.PI);
  pen.fill(BADGE).stroke(INK, 0.8);
  if (radius > 3) pen.text(badge, { x: middle.x, y: middle.y + radius * 0.1 }, radius * 1.55, INK);
}

/**
 * The shadow that a piece casts on the ground, straight beneath it.
 *
 * @param {Pen} pen
 * @param {Token} token
 * @param {Point} foot
 */
export function paintShadow(pen, token, foot) {
  const { context, lens } = pen;
  const ground = { ...token.at, level: 0 };
  context.save();
  if (token.at.level > 0) {
    layFlat(pen, token, ground, foot, 0.95);
    context.fillStyle = "rgb(16 40 84 / 0.4)";
    context.fill(pathOf(token));
  } else if (stands(lens, token)) {
    layFlat(pen, token, ground, { ...foot, y: foot.y + 0.1 * foot.size }, 0.74);
    context.beginPath();
    context.arc(50, 50, 50, 0, 2 * Math.PI);
    pen.fill("rgb(30 18 6 / 0.24)");
  }
  context.restore();
}

/**
 * The part of a piece's stalk that rises from one level to the next.
 *
 * @param {Pen} pen
 * @param {Point} lower
 * @param {Point} upper
 * @param {Cell | null} crossing The cell where it passes through the lower level, if that is in the air.
 */
export function paintStalk(pen, lower, upper, crossing) {
  pen.polygon([lower, upper]).stroke(`${palette().stalk}a8`, Math.min(1.4, upper.size / 30));
  // A bead on each level lets the height be counted.
  if (crossing) pen.circle(crossing, 0.1).fill(levelTint(crossing.level, 1));
}
