// Painting open space and all that is in it.

import { isSame } from "../cells.js";
import { tint } from "../palette.js";
import { SPACE } from "./colours.js";
import { paintCraft, paintReady, paintStalk, place, tagPainter } from "./craft.js";
import { bearing, rangeBetween } from "./hexes.js";
import { anchorInSpace } from "./hit.js";
import { Labels } from "./labels.js";
import { beside, cornersOf } from "./lens.js";
import { paintChoices, paintReach, placesOf } from "./offers.js";
import { paintPlane, paintZone } from "./plane.js";

/** @import { Cell, Scene } from "../../types.js" */
/** @import { Motion } from "../motion.js" */
/** @import { Attention } from "../paint.js" */
/** @import { Pen } from "../pen.js" */
/** @import { Size } from "./hit.js" */

const SPENT = 0.7;

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Motion} motion
 * @param {Attention} attention
 * @param {Size} canvas
 */
export function paintSpace(pen, scene, motion, attention, canvas) {
  const [{ context, lens }, { aim, extras, hint }, now] = [pen, attention, performance.now()];
  paintPlane(pen, scene.board, canvas);
  const labels = new Labels();
  paintZones(pen, scene, attention, labels);
  for (const { tone, cells, optional } of now < motion.end ? [] : scene.overlays) {
    const colour = tone === "recent" ? SPACE.recent : tone === "note" ? SPACE.note : SPACE.alarm;
    for (const cell of optional && !extras ? [] : cells)
      pen.polygon(cornersOf(lens, cell, 0.6)).stroke(tint(colour, 0.45));
  }
  paintReach(pen, attention, labels);

  const placings = place(lens, motion.poses(scene, now), canvas);
  for (const placing of now < motion.end ? [] : placings)
    if (attention.ready.includes(placing.pose.token.tag ?? "")) paintReady(pen, placing);
  for (const paintPart of [paintStalk, paintCraft, tagPainter(placings, labels)]) {
    for (const placing of placings) {
      const { opacity, token } = placing.pose;
      context.globalAlpha = opacity * (token.spent || placing.isAway ? SPENT : 1);
      paintPart(pen, placing);
    }
  }
  context.globalAlpha = 1;
  paintChoices(pen, attention, (cell) => anchorInSpace(lens, scene, cell, canvas));
  if (aim) paintAim(pen, aim, attention.isCursor);
  if (attention.measured) paintRange(pen, ...attention.measured, labels);
  labels.paint(pen);
  for (const cell of hint) pen.polygon(cornersOf(lens, cell)).stroke(tint(SPACE.hint, 1), 3);
  pen.polygon(hint.slice(0, 2).map((cell) => beside(lens, cell))).stroke(tint(SPACE.hint, 0.9), 2.5);
  paintFire(pen, motion, now);
}

/**
 * The standing zones, and those of the pieces that are picked or pointed at. A picked piece's arcs make way
 * for the hexes that it can reach, and then show as they would lie with the facing under the pointer.
 *
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Attention} attention
 * @param {Labels} labels
 */
function paintZones(pen, { zones = [], tokens }, attention, labels) {
  const { aim, subject, extras, picked, cues } = attention;
  const attended = [subject, ...tokens.filter(({ at }) => isSame(at, aim)).map(({ tag }) => tag)];
  const isMoving = placesOf(attention).length > 0 || cues.some(({ cue }) => cue === "face");
  const end = cues.some(({ cell, cue }) => cue === "face" && isSame(cell, aim)) && picked.at(-1);
  for (const zone of zones) {
    const isAttended = !zone.of || attended.includes(zone.of);
    if (zone.arc && zone.of === subject && end && aim) {
      const turn = bearing(end, aim) - (tokens.find(({ tag }) => tag === subject)?.facing ?? 0);
      paintZone(pen, { ...zone, centre: end, arc: [(zone.arc[0] + turn + 360) % 360, zone.arc[1]] }, labels);
    } else if (extras || (isAttended && !(zone.arc && zone.of === subject && isMoving))) {
      paintZone(pen, zone, isAttended ? labels : null);
    }
  }
}

/**
 * The cell under the pointer with a line down to the plane.
 *
 * @param {Pen} pen
 * @param {Cell} aim
 * @param {boolean} isCursor
 */
function paintAim(pen, aim, isCursor) {
  const [{ lens }, foot, ink] = [pen, { ...aim, level: 0 }, tint(SPACE.ink, 0.9)];
  pen.polygon(cornersOf(lens, aim)).stroke(ink, isCursor ? 3 : 1.5);
  if (aim.level && !lens.isFlat) {
    pen.polygon([beside(lens, foot), beside(lens, aim)]).stroke(ink, 1, [2, 3]);
    pen.polygon(cornersOf(lens, foot, 0.7)).stroke(ink, 1, [2, 3]);
  }
}

/**
 * @param {Pen} pen
 * @param {Cell} start
 * @param {Cell} end
 * @param {Labels} labels
 */
function paintRange(pen, start, end, labels) {
  const [from, to, ink] = [beside(pen.lens, start), beside(pen.lens, end), tint(SPACE.ink, 0.9)];
  for (const cell of [start, end]) pen.polygon(cornersOf(pen.lens, cell, 0.5)).stroke(ink);
  pen.polygon([from, to]).stroke(tint(SPACE.ink, 0.7), 1.2, [8, 4]);
  const spots = [-9, 9, -27, 27].flatMap((down) =>
    [0.5, 0.35, 0.65].map((share) => ({
      x: from.x + share * (to.x - from.x),
      y: from.y + share * (to.y - from.y) + down,
    })),
  );
  if (!isSame(start, end)) labels.add(`range ${rangeBetween(start, end)}`, () => spots, 12, ink);
}

/**
 * Wakes, beams and bursts, each fading with its age.
 *
 * @param {Pen} pen
 * @param {Motion} motion
 * @param {number} now
 */
function paintFire(pen, motion, now) {
  const { context, lens } = pen;
  for (const { from, to, share, age, isShot } of motion.trails(now)) {
    const [start, end] = [beside(lens, from), beside(lens, to)];
    pen.polygon([start, { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share }]);
    if (isShot) pen.stroke(tint(SPACE.alarm, 0.55 * (1 - age)), 7).stroke(tint(SPACE.ink, 1 - age), 2);
    else pen.stroke(tint(SPACE.grid, 0.7 * (1 - age)), 2);
  }
  for (const { at, age } of motion.bursts(now)) {
    const { x, y, size } = beside(lens, at);
    const radius = Math.max(24, size) * (0.3 + Math.sqrt(age));
    const glow = context.createRadialGradient(x, y, 0, x, y, radius);
    glow.addColorStop(0, tint("255 250 220", 1 - age));
    glow.addColorStop(0.45, tint(SPACE.threat, 0.8 * (1 - age)));
    glow.addColorStop(1, tint(SPACE.alarm, 0));
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fillStyle = glow;
    context.fill();
  }
}
