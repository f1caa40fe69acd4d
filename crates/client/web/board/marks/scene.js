// Painting the scene's own marks: overlays, zones and routes.

import { distance, memoized } from "../../util.js";
import { cellsOf, isSame } from "../cells.js";
import { tint } from "../palette.js";
import { stackAt, tagged, thingsAt } from "../stacks.js";

/** @import { Cell, Overlay, Route, Scene, Zone } from "wire" */
/** @import { Grid } from "../grid.js" */
/** @import { Labels } from "../labels.js" */
/** @import { Pen } from "../pen.js" */
/** @import { Selection } from "../selection.js" */

/** Where two overlays meet, the later of these shows. */
const TONES = ["note", "recent", "threat", "alarm"];
const SHADOW = "#0a101c80";

/**
 * The marks that are shown: those that belong to nothing, to what is picked or looked at, and on request the rest.
 *
 * @type {(scene: Scene, selection: Selection) => { overlays: Overlay[], zones: Zone[], routes: Route[] }}
 */
export function marksShown(scene, { aim, inspected, subject, extras, path, offered }) {
  const sites = [aim?.cell, inspected].flatMap((cell) => (cell ? stackAt(scene, cell).sites : []));
  const tags = [subject, aim?.token?.tag, ...sites.map(({ tag }) => tag)];
  // Every piece's reach at once is of use only while they are few.
  const isAsked = (/** @type {string} */ of) =>
    extras && (scene.tokens.length <= 30 || !!scene.sites?.some(({ tag }) => tag === of));
  /** @param {Zone | Route} mark */
  const isWanted = ({ of }) => !of || tags.includes(of) || isAsked(of);
  /** @param {Zone} zone A picked piece's arcs make way for the cells that it can go to. */
  const isInTheWay = ({ arc, of }) => !extras && arc && of === subject && offered.length > 12;
  // One piece's reach would be lost among all of theirs, so it takes their place.
  const reach = !path.length && aim && (aim.token ?? thingsAt(scene, aim.cell)[0])?.reach;
  const overlays = scene.overlays
    .filter(({ optional, cells }) => cells.length && (!optional || (extras && !reach)))
    .concat(reach ? { tone: "threat", label: "its reach", cells: reach } : [])
    .sort((one, other) => TONES.indexOf(one.tone) - TONES.indexOf(other.tone));
  const zones = (scene.zones ?? []).filter(
    (zone) =>
      isWanted(zone) &&
      !isInTheWay(zone) &&
      (!zone.optional || (extras && (!zone.of || tags.includes(zone.of)))),
  );
  return { overlays, zones, routes: (scene.routes ?? []).filter(isWanted) };
}

/**
 * Each tone has its own shape as well as its own colour.
 *
 * @type {(pen: Pen, overlay: Overlay, level: number) => void}
 */
export function paintOverlay(pen, { tone, cells }, level) {
  const [{ view }, colour] = [pen, pen.palette[tone]];
  const { grid, scene } = view;
  const here = cells.filter((cell) => cell.level === level && view.shows(view.at(cell), -view.scale));
  if (tone === "note") {
    for (const cell of here) pen.ring(cell, 0.3).fill(colour, 0.35).stroke(tint(colour, 0.9));
    return;
  }
  // On land these cover whole districts, and must let the ground show.
  const share =
    tone === "alarm" ? 0.94 : grid.isSparse ? 0.55 : scene.land ? 0.74 : tone === "recent" ? 1 : 0.9;
  pen.begin();
  for (const cell of here) pen.add(pen.spots(cell, grid.corners, share));
  if (tone === "alarm") pen.fill(colour, 0.68).stroke(colour, 2.5);
  else if (tone === "threat") pen.fill(colour, 0.4).stroke(colour, scene.land ? 1 : 2, [4, 3]);
  // A yellow wash over the sea would pass for land.
  else if (["map", "space"].includes(scene.theme))
    pen.stroke(tint(colour, grid.isSparse ? 0.35 : 0.6), grid.isSparse ? 1 : 1.5);
  else pen.fill(colour, 0.52);
}

const outlines = memoized((/** @type {Grid} */ grid) =>
  memoized((/** @type {Zone} */ zone) => grid.loops(grid.zone(zone))),
);

/** @type {(pen: Pen, zone: Zone, selection: Selection, labels: Labels) => void} */
export function paintZone(pen, shown, { subject, path, aim, choices }, labels) {
  const { view } = pen;
  const [{ grid, scene }, colour] = [view, pen.palette[shown.tone]];
  // With a facing under the pointer, the picked piece's arcs show as they would then lie.
  const end =
    choices.some(({ cell, cue }) => cue === "face" && isSame(cell, aim?.cell)) && cellsOf(path).at(-1);
  const turn =
    end && aim && shown.of === subject
      ? grid.bearing(end, aim.cell) - (tagged(scene, subject)?.facing ?? 0)
      : null;
  /** @type {Zone} */
  const zone =
    end && shown.arc && turn !== null
      ? { ...shown, centre: end, arc: [(shown.arc[0] + turn + 360) % 360, shown.arc[1]] }
      : shown;
  const [{ centre, range, arc, of, label }, loops] = [zone, outlines(grid)(zone)];
  pen.region(loops);
  // A wide zone would only tint the whole view.
  if (range <= 6 || !of) pen.fill(colour, arc ? 0.16 : 0.1);
  if (scene.land) pen.stroke(SHADOW, 3.5);
  pen.stroke(tint(colour, scene.land ? 1 : 0.7), scene.land ? 2 : 1.3, of && !arc ? [8, 5] : undefined);
  if (!of && !arc && view.isLayered) {
    const foot = { ...centre, level: grid.floor };
    pen.line(view.at(foot), view.at(centre)).stroke(tint(colour, 0.6), 1, [2, 3]);
    pen.tile(centre, 0.35).fill(colour, 0.9);
  }
  const middle = view.at(centre);
  if (arc) {
    const angle = ((arc[0] + arc[1] / 2) * Math.PI) / 180;
    const spots = [0.75, 1, 1.3].map((out) =>
      view.at(centre, out * range * Math.sin(angle), out * range * Math.cos(angle)),
    );
    if (middle.size > 24) labels.add(label, () => spots, 10, colour);
    return;
  }
  const rim = loops
    .flat()
    .map(({ east, north }) => view.point(east, north, centre.level))
    .sort((one, other) => one.y - other.y || distance(one, middle) - distance(other, middle));
  labels.add(label, () => rim.map(({ x, y }) => ({ x, y: y - 8 })), of ? 10 : 12, colour);
}

/**
 * A line with an arrowhead.
 *
 * @type {(pen: Pen, cells: Cell[], colour: string, isDashed?: boolean, thickness?: number) => void}
 */
export function paintArrow(pen, cells, colour, isDashed = false, thickness = 1) {
  const spots = cells.map((cell) => pen.view.at(cell));
  const [from, to] = spots.slice(-2);
  if (!from || !to || distance(from, to) < 1) return;
  const [angle, size] = [Math.atan2(to.y - from.y, to.x - from.x), Math.max(22, to.size)];
  /** @type {(length: number, turn: number) => { x: number, y: number }} */
  const back = (length, turn) => ({
    x: to.x - length * size * Math.cos(angle + turn),
    y: to.y - length * size * Math.sin(angle + turn),
  });
  const width = size * 0.07 * thickness;
  pen
    .line(...spots.slice(0, -1), back(0.25, 0))
    .stroke(SHADOW, width + 2)
    .stroke(colour, width, isDashed ? [2 * width, 2 * width] : undefined);
  pen
    .polygon([to, back(0.38, 0.5), back(0.38, -0.5)])
    .stroke(SHADOW, 2)
    .fill(colour);
}
