// What is drawn on a chart besides the things on it: zones, offers, routes and coordinates.

import { columnName } from "../cells.js";
import { MARKS, tint } from "../palette.js";
import { CHART, TONES } from "./colours.js";

/** @import { Cell, Scene, Zone } from "../../types.js" */
/** @import { Pen } from "../pen.js" */
/** @import { Viewport } from "./viewport.js" */

const SHADOW = "rgb(10 16 28 / 0.6)";

/**
 * The zones that belong to nothing, to one of `tags`, or with `extras` to any site.
 *
 * @param {Scene} scene
 * @param {(string | null | undefined)[]} tags
 * @param {boolean} extras
 */
export function zonesFor({ zones = [], chart }, tags, extras) {
  const wanted = new Set([...tags, ...(extras && chart ? chart.sites.map(({ tag }) => tag) : [])]);
  return zones.filter(({ of }) => !of || wanted.has(of));
}

/** @type {(pen: Pen, viewport: Viewport, cell: Cell, inset?: number) => Pen} */
export function square(pen, viewport, cell, inset = 0) {
  const { x, y, size } = viewport.middleOf(cell);
  const width = size * (1 - 2 * inset);
  pen.context.beginPath();
  pen.context.roundRect(x - width / 2, y - width / 2, width, width, size * 0.12);
  return pen;
}

/**
 * @param {Pen} pen
 * @param {Viewport} viewport
 * @param {Zone} zone
 * @param {boolean} isPicked Whether it is the picked thing's, and so is dashed.
 */
export function paintZone(pen, viewport, { centre, range, arc, tone }, isPicked) {
  const [{ context }, { size, columns, rows }, colour] = [pen, viewport, TONES[tone] ?? "255 255 255"];
  context.beginPath();
  if (arc) {
    /** @type {(x: number, y: number) => boolean} */
    const has = (x, y) => {
      const [east, north] = [x - centre.x, y - centre.y];
      const bearing = Math.round((Math.atan2(east, north) * 180) / Math.PI);
      const distance = Math.max(Math.abs(east), Math.abs(north));
      const isOnChart = x >= 0 && y >= 0 && x < columns && y < rows;
      return isOnChart && distance > 0 && distance <= range && (bearing - arc[0] + 720) % 360 <= arc[1];
    };
    context.fillStyle = tint(colour, 0.22);
    for (let y = centre.y - range; y <= centre.y + range + 1; y++) {
      for (let x = centre.x - range; x <= centre.x + range + 1; x++) {
        const at = viewport.point(x, y);
        if (has(x, y)) context.fillRect(at.x, at.y - size, size, size);
        if (has(x, y) !== has(x - 1, y)) context.rect(at.x, at.y - size, 0, size);
        if (has(x, y) !== has(x, y - 1)) context.rect(at.x, at.y, size, 0);
      }
    }
  } else {
    const from = viewport.point(Math.max(0, centre.x - range), Math.min(rows, centre.y + range + 1));
    const to = viewport.point(Math.min(columns, centre.x + range + 1), Math.max(0, centre.y - range));
    context.rect(from.x, from.y, to.x - from.x, to.y - from.y);
    // A wide zone would only tint the whole view.
    if (range <= 6) pen.fill(tint(colour, 0.08));
    // The edge of the chart is no edge of the zone.
    context.beginPath();
    /** @type {(x: number, y: number, toX: number, toY: number) => void} */
    const edge = (x, y, toX, toY) => {
      context.moveTo(x, y);
      context.lineTo(toX, toY);
    };
    if (centre.x - range >= 0) edge(from.x, from.y, from.x, to.y);
    if (centre.x + range < columns) edge(to.x, from.y, to.x, to.y);
    if (centre.y + range < rows) edge(from.x, from.y, to.x, from.y);
    if (centre.y - range >= 0) edge(from.x, to.y, to.x, to.y);
  }
  pen.stroke(SHADOW, 4).stroke(tint(colour, 1), 2, isPicked ? [9, 5] : []);
}

/**
 * @param {Pen} pen
 * @param {Viewport} viewport
 * @param {Cell} cell
 * @param {string | undefined} cue
 * @param {boolean} isTaken Whether something stands there, which a dot would hide.
 */
export function paintOffer(pen, viewport, cell, cue, isTaken) {
  const { x, y, size } = viewport.middleOf(cell);
  if (cue === "halt") {
    pen.context.beginPath();
    pen.context.rect(x - size * 0.14, y - size * 0.14, size * 0.28, size * 0.28);
    pen.fill("#fff").stroke(tint(MARKS.offerOnLand, 1), 2.5);
  } else if (cue === "unload") {
    const [half, drop] = [size * 0.17, size * 0.15];
    pen.polygon([
      { x: x - half, y: y - drop },
      { x: x + half, y: y - drop },
      { x, y: y + drop },
    ]);
    pen.stroke(SHADOW, 3).fill(CHART.cargo);
  } else if (cue === "shot") {
    pen.context.beginPath();
    pen.context.arc(x, y, size * 0.5, 0, 2 * Math.PI);
    pen.stroke("#fff", size * 0.07 + 2.5).stroke("#e8261c", size * 0.07, [size * 0.55, size * 0.235]);
  } else if (isTaken) {
    square(pen, viewport, cell, 0.03).stroke(SHADOW, 3.5).stroke("#fff", 1.5, [4, 3]);
  } else {
    pen.context.beginPath();
    pen.context.arc(x, y, size * 0.09, 0, 2 * Math.PI);
    pen.stroke(SHADOW, 2.5).fill("#fff");
  }
}

/**
 * @param {Pen} pen
 * @param {Viewport} viewport
 * @param {Cell[]} cells From where the piece is.
 * @param {boolean} isStanding Whether it is an order already, and not only a plan.
 */
export function paintRoute(pen, viewport, cells, isStanding) {
  const [{ context }, end, colour] = [pen, cells.at(-1), isStanding ? CHART.attention : "#fff"];
  if (!end || cells.length < 2) return;
  const width = Math.max(2, viewport.size * 0.06);
  context.beginPath();
  for (const { x, y } of cells.map((cell) => viewport.middleOf(cell))) context.lineTo(x, y);
  pen.stroke(SHADOW, width + 3).stroke(colour, width, isStanding ? [2 * width, 2 * width] : []);
  const { x, y, size } = viewport.middleOf(end);
  context.beginPath();
  context.arc(x, y, Math.max(4, size * 0.17), 0, 2 * Math.PI);
  pen.fill(SHADOW).stroke(colour, width);
}

/**
 * The columns' letters along the top, and the rows' numbers down the left.
 *
 * @param {Pen} pen
 * @param {Viewport} viewport
 * @param {Cell | null} aim
 */
export function paintCoordinates(pen, viewport, aim) {
  const [{ context }, { size, width, height, bounds }, corner] = [
    pen,
    viewport,
    viewport.point(0, viewport.rows),
  ];
  const [left, top, far] = [
    Math.max(0, corner.x - 22),
    Math.max(0, corner.y - 16),
    viewport.point(viewport.columns, 0),
  ];
  context.fillStyle = "rgb(12 17 26 / 0.66)";
  context.fillRect(left, top, Math.min(width, far.x) - left, 16);
  context.fillRect(left, top + 16, 22, Math.min(height, far.y) - top - 16);
  const every = [1, 2, 5, 10].find((count) => count * size >= 22) ?? 20;
  Object.assign(context, {
    font: "600 11px system-ui, sans-serif",
    textAlign: "center",
    textBaseline: "middle",
  });
  for (let x = bounds.west; x <= bounds.east; x++) {
    const across = viewport.point(x + 0.5, 0).x;
    if (x % every || across < left + 24) continue;
    context.fillStyle = x === aim?.x ? CHART.attention : "#c4cfdf";
    context.fillText(columnName(x), across, top + 8);
  }
  for (let y = bounds.south; y <= bounds.north; y++) {
    const down = viewport.point(0, y + 0.5).y;
    if ((y + 1) % every || down < top + 20) continue;
    context.fillStyle = y === aim?.y ? CHART.attention : "#c4cfdf";
    context.fillText(String(y + 1), left + 11, down);
  }
}
