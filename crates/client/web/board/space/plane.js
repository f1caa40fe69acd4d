// Painting the stars, the plane of hexes, and the zones that lie in and around it.

import { tint } from "../palette.js";
import { SPACE } from "./colours.js";
import { isInSpace, ROW } from "./hexes.js";
import { beside, cornersOf } from "./lens.js";

/** @import { Cell, Grid, Zone } from "../../types.js" */
/** @import { Pen } from "../pen.js" */
/** @import { Labels } from "./labels.js" */

const STARS = 140;

/**
 * @param {Pen} pen
 * @param {Grid} grid
 * @param {{ width: number, height: number }} canvas
 */
export function paintPlane(pen, grid, { width, height }) {
  const { context, lens } = pen;
  const sky = context.createRadialGradient(
    width / 2,
    0.4 * height,
    0,
    width / 2,
    0.4 * height,
    0.6 * Math.max(width, height),
  );
  sky.addColorStop(0, "#15233f");
  sky.addColorStop(1, tint(SPACE.night, 1));
  context.fillStyle = sky;
  context.fillRect(0, 0, width + 1, height + 1);
  for (let star = 1; star <= STARS; star++) {
    context.fillStyle = tint(SPACE.ink, 0.12 + ((star * 7) % 10) / 30);
    context.fillRect(((star * star * 0.137) % 1) * width, ((star * 0.618) % 1) * height, 1.3, 1.3);
  }
  const radius = grid.radius ?? 0;
  const origin = { x: radius, y: radius, level: 0 };
  pen
    .polygon(rim(pen, origin, radius + 0.6))
    .fill(tint(SPACE.grid, 0.07))
    .stroke(tint(SPACE.grid, 0.5), 1.5);

  context.beginPath();
  for (let y = 0; y <= 2 * radius; y++) {
    for (let x = 0; x <= 2 * radius; x++) {
      const { x: across, y: down, size } = beside(lens, { x, y, level: 0 });
      const isSeen = across > -size && across < width + size && down > -size && down < height + size;
      if (!isSeen || !isInSpace(grid, { x, y })) continue;
      // Three sides of each make the whole mesh.
      for (const [index, corner] of cornersOf(lens, { x, y, level: 0 }).slice(0, 4).entries()) {
        context[index ? "lineTo" : "moveTo"](corner.x, corner.y);
      }
    }
  }
  pen.stroke(tint(SPACE.grid, 0.2));
  pen.polygon(cornersOf(lens, origin, 0.25)).fill(tint(SPACE.grid, 0.5));
}

/**
 * The hexagon through all that is `reach` hexes from a cell, or the part of it within an arc.
 *
 * @param {Pen} pen
 * @param {Cell} cell
 * @param {number} reach
 * @param {[number, number]} [arc]
 */
function rim({ lens }, cell, reach, [start, width] = [30, 330]) {
  return Array.from({ length: Math.floor(width / 30) + 1 }, (_, step) => {
    const degrees = start + 30 * step;
    const [angle, length] = [(degrees * Math.PI) / 180, degrees % 60 ? reach : reach * ROW];
    return beside(lens, cell, length * Math.sin(angle), length * Math.cos(angle));
  });
}

/**
 * An objective is drawn as a ring on each level that it reaches. A piece's own zone is drawn on its level.
 *
 * @param {Pen} pen
 * @param {Zone} zone
 * @param {Labels | null} labels Null leaves it unnamed.
 */
export function paintZone(pen, { tone, label, centre, range, arc, of }, labels) {
  const colour = tone === "threat" ? SPACE.threat : tone === "alarm" ? SPACE.alarm : SPACE.note;
  const edge = rim(pen, centre, range + 0.5, arc);
  if (arc) {
    pen
      .polygon([beside(pen.lens, centre), ...edge])
      .fill(tint(colour, 0.09))
      .stroke(tint(colour, 0.6));
    const spots = [0.5, 0.25, 0.75].flatMap((share) => {
      const angle = ((arc[0] + share * arc[1]) * Math.PI) / 180;
      return [0.75 * range, range, range + 0.75].map((out) =>
        beside(pen.lens, centre, out * Math.sin(angle), out * Math.cos(angle)),
      );
    });
    if (beside(pen.lens, centre).size > 24) labels?.add(label, () => spots, 10, tint(colour, 1));
    return;
  }
  if (of) pen.polygon(edge).stroke(tint(colour, 0.55), 1, [6, 5]);
  else paintBall(pen, centre, range, colour);
  // The buttons lie over the top of the board, which a wide ring would reach.
  const heights = edge.map(({ y }) => y);
  const middle = {
    x: beside(pen.lens, centre).x,
    y: of ? Math.max(...heights) - 8 : Math.min(...heights) - 8,
  };
  labels?.add(
    label,
    (width) => [0, -0.5, 0.5, -1, 1].map((along) => ({ ...middle, x: middle.x + along * width })),
    of ? 10 : 12,
    tint(colour, 0.95),
  );
}

/**
 * @param {Pen} pen
 * @param {Cell} centre
 * @param {number} range
 * @param {string} colour
 */
function paintBall(pen, centre, range, colour) {
  const [heart, foot] = [beside(pen.lens, centre), beside(pen.lens, { ...centre, level: 0 })];
  if (centre.level && !pen.lens.isFlat) {
    pen.polygon([foot, heart]).stroke(tint(colour, 0.6), 1, [2, 3]);
    pen.polygon(cornersOf(pen.lens, { ...centre, level: 0 }, 0.5)).stroke(tint(colour, 0.6));
  }
  for (let rise = -range; rise <= range; rise++) {
    if (rise && pen.lens.isFlat) continue;
    const reach = Math.floor(Math.sqrt(range * range + range - rise * rise));
    pen.polygon(rim(pen, { ...centre, level: centre.level + rise }, reach + 0.5));
    if (rise) pen.stroke(tint(colour, 0.2));
    else pen.fill(tint(colour, 0.14)).stroke(tint(colour, 0.85), 1.5);
  }
  pen.polygon(cornersOf(pen.lens, centre, 0.35)).fill(tint(colour, 0.9));
}
