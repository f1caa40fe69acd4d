// Painting land. Cells of one colour are filled together, since each call to the canvas is slow.

import { clamp, groupBy } from "../../util.js";
import { FOG } from "../palette.js";
import { paintFog, traceMesh } from "./bare.js";
import { paintBuilding } from "./buildings.js";
import { isUpright, paintFeature } from "./features.js";
import { STEP } from "./plots.js";
import { faceUnder, shade } from "./solids.js";

/** @import { Place } from "../grid.js" */
/** @import { Pen } from "../pen.js" */
/** @import { Spot } from "../projection.js" */
/** @import { Plot } from "./plots.js" */
/** @import { Paint } from "./solids.js" */

/** @type {Record<string, Paint>} */
const GROUNDS = {
  basin: [44, 56, 68],
  rough: [52, 26, 52],
  forest: [112, 32, 35],
  mountain: [230, 6, 50],
  water: [205, 66, 55],
  rock: [20, 40, 50],
  paved: [38, 34, 79],
  swamp: [121, 17, 52],
};
/** @type {Record<string, Paint>} A map has quieter colours. */
const MAP = {
  ...GROUNDS,
  water: [206, 50, 46],
  grass: [88, 36, 58],
  mountain: [88, 36, 58],
  paved: [44, 16, 77],
};
/** Open ground pales as it rises. */
const GRASS = {
  hues: [104, 78, 58, 44, 38],
  saturations: [36, 44, 48, 46, 34],
  lightnesses: [50, 62, 69, 77, 86],
};
/** From the deep to the beach: how much lighter than the water each band is, and its width in cells. */
const SHALLOWS = [
  [1.1, 0.9],
  [1.26, 0.46],
  [1.65, 0.2],
];
/** How far the water lies below land that has no heights, in cells. */
const BANK = 0.2;
/** The least width of a cell, in pixels, at which lines between cells and small things are drawn. */
const FINE = 13;

/** @type {(theme: string, look: string | undefined, height?: number) => string} */
export function groundColour(theme, look, height = 0) {
  return look ? shade(paintOf(theme, look, height), 1 + 0.07 * Math.min(height, 0)) : FOG;
}

/** @type {(theme: string, look: string, height: number) => Paint} */
function paintOf(theme, look, height) {
  const rank = clamp(Math.floor(height), 0, 4);
  const own = (theme === "map" && !(look === "grass" && rank) ? MAP : GROUNDS)[look];
  return own ?? [GRASS.hues[rank] ?? 0, GRASS.saturations[rank] ?? 0, GRASS.lightnesses[rank] ?? 0];
}

/**
 * @param {Pen} pen
 * @param {Plot[]} plots They reach some cells past what will show.
 * @param {boolean} isDraft Whether to leave out the details, for a view that is moving.
 */
export function paintLand(pen, plots, isDraft) {
  const { view } = pen;
  const isFine = !isDraft && view.scale >= FINE;
  if (view.plots.hasHeights) paintTerraces(pen, plots, !isDraft);
  else paintCoasts(pen, plots, isDraft);
  if (isFine) for (const plot of plots) if (!isUpright(plot) && !plot.roads.length) paintFeature(pen, plot);
  const unbuilt = plots.filter(({ building }) => !building);
  paintRoads(pen, unbuilt);
  if (!view.plots.hasHeights) paintFog(pen, plots, "?");
  // These lead the eye across the dark to the columns' names.
  if (isFine)
    traceMesh(
      pen,
      plots.filter(({ sight }) => sight === "?"),
    ).stroke("#ffffff12");
  const upright = plots.filter(isUpright).map((plot) => ({ plot, depth: view.at(plot).depth }));
  for (const { plot } of upright.sort((one, other) => other.depth - one.depth)) {
    if (!plot.building) paintFeature(pen, plot);
    else paintBuilding(pen, plot, plot.building);
    if (plot.building) paintRoads(pen, [plot]);
  }
  if (!view.plots.hasHeights) paintFog(pen, plots, "-");
  // From above, heights are shown by numbers.
  for (const plot of view.isFlat && isFine ? unbuilt.filter(({ height }) => height) : []) {
    const [{ x, y, size }, name] = [view.at(plot), view.plots.heightName(plot)];
    const at = { x: x - size * Math.max(0, 0.36 - 0.08 * name.length), y: y - size * 0.28 };
    pen.text(
      name,
      at,
      clamp(size * 0.28, 7, 12),
      isUpright(plot) ? "#ffffff" : "#3a2612",
      isUpright(plot) ? FOG : undefined,
    );
  }
}

/** Land with no heights has rounded patches, and a beach where it meets water. @type {typeof paintLand} */
function paintCoasts(pen, plots, isDraft) {
  const { grid, scene, scale } = pen.view;
  /** @param {Plot} plot The unseen goes on as its neighbour does, so that no coast is made up. */
  const lookOf = ({ terrain, x, y }) =>
    terrain?.look ??
    grid.sides.map((side) => pen.view.plots.at({ x: x + side.x, y: y + side.y })?.terrain).find(Boolean)
      ?.look;
  const patches = groupBy(plots, lookOf);
  const dry = [...patches].flatMap(([look, patch]) => (look && look !== "water" ? patch : []));
  const [water, grass] = [paintOf(scene.theme, "water", 0), groundColour(scene.theme, "grass")];
  const { context } = pen.region(grid.loops(plots), 0).fill(patches.has("water") ? shade(water) : grass);
  context.save();
  context.clip();
  const [coasts, hasCoast] = [grid.loops(dry), !isDraft && patches.has("water")];
  pen.region(coasts, -BANK, true);
  for (const [light = 1, width = 0] of hasCoast ? SHALLOWS : [])
    pen.stroke(shade(water, light), width * scale);
  if (hasCoast && !pen.view.isFlat) pen.fill("#b39a62").stroke("#b39a62", 0.13 * scale);
  pen.region(coasts, 0, true);
  if (hasCoast) pen.stroke("#e6d7a4", 0.13 * scale);
  pen.fill(grass);
  context.restore();
  for (const [look, patch] of patches) {
    const colour = groundColour(scene.theme, look);
    if (look && look !== "water" && colour !== grass) pen.region(grid.loops(patch), 0, true).fill(colour);
  }
  if (!isDraft && scale >= FINE) traceMesh(pen, plots).stroke("#10243821");
}

/**
 * Goes up from the lowest ground, since along any line of sight what is higher is nearer.
 *
 * @type {(pen: Pen, plots: Plot[], hasMesh: boolean) => void}
 */
function paintTerraces(pen, plots, hasMesh) {
  const { grid, scene, isFlat, plots: all } = pen.view;
  /** @type {{ top: number, colour: string, spots: Spot[] }[]} */
  const walls = [];
  /** @type {{ top: number, isSteep: boolean, spots: Spot[] }[]} */
  const edges = [];
  for (const plot of plots) {
    /** @type {(index: number) => Place} */
    const corner = (index) => {
      const { east, north } = grid.corners[index % grid.corners.length] ?? plot;
      return { east: plot.east + east, north: plot.north + north };
    };
    grid.sides.forEach(({ x, y }, side) => {
      const neighbour = all.at({ x: plot.x + x, y: plot.y + y });
      const foot = neighbour?.ground ?? all.lowest - 0.3;
      if (foot >= plot.ground) return;
      const [from, to] = [corner(side), corner(side + 1)];
      // The far side of a drop shows no face, so its edge is drawn.
      const spots = [from, to].map(({ east, north }) => pen.view.point(east, north, plot.level, plot.ground));
      if (neighbour && (!isFlat || neighbour.height < plot.height))
        edges.push({ top: plot.ground, isSteep: plot.ground - foot > 0.8, spots });
      // A cliff has a band for each level, so that its height can be counted.
      for (let top = plot.ground; top > foot + 0.001; ) {
        const band = Math.ceil(top / STEP - 0.001);
        const bottom = Math.max(foot, (band - 1) * STEP);
        const face = faceUnder(pen, from, to, bottom, top);
        if (!face) break;
        const surface = top === plot.ground && ["water", "paved"].find((look) => look === plot.terrain?.look);
        const colour = shade(
          surface ? paintOf(scene.theme, surface, 0) : band % 2 ? [24, 36, 43] : [28, 38, 52],
          face.light * (plot.sight === "-" ? 0.72 : 1),
        );
        walls.push({ top, colour, spots: face.spots });
        top = bottom;
      }
    });
  }
  const [terraces, wallsAt, edgesAt] = [
    groupBy(plots, ({ ground }) => ground),
    groupBy(walls, ({ top }) => top),
    groupBy(edges, ({ top }) => top),
  ];
  for (const lift of [...new Set([...terraces.keys(), ...wallsAt.keys()])].sort(
    (one, other) => one - other,
  )) {
    for (const [colour, faces] of groupBy(wallsAt.get(lift) ?? [], ({ colour }) => colour)) {
      pen.begin();
      for (const { spots } of faces) pen.add(spots);
      pen.fill(colour);
    }
    const terrace = terraces.get(lift) ?? [];
    for (const [look, patch] of groupBy(terrace, ({ terrain }) => terrain?.look)) {
      // The stroke closes the hairline between patches.
      const colour = groundColour(scene.theme, look, patch[0]?.height);
      pen.region(grid.loops(patch), lift).fill(colour);
      if (hasMesh) pen.stroke(colour, 0.7);
    }
    const open = hasMesh ? terrace.filter(({ terrain, building }) => terrain && !building) : [];
    pen.begin();
    for (const plot of grid.isHex ? [] : open)
      if ((plot.x + plot.y) % 2) pen.add(pen.spots(plot, grid.corners));
    pen.fill("#ffffff0d");
    traceMesh(pen, open).stroke("#1c2c1426", 0.8);
    paintFog(pen, terrace, "-", lift);
    for (const [isSteep, lines] of groupBy(edgesAt.get(lift) ?? [], (edge) => edge.isSteep && hasMesh)) {
      pen.begin();
      for (const { spots } of lines) pen.add(spots);
      pen.stroke("#3a2612c0", isSteep ? 2.4 : 1 / Math.max(1, hasMesh ? 1 : devicePixelRatio));
    }
  }
}

/**
 * A road has treads where it climbs, and a deck over water or swamp.
 *
 * @type {(pen: Pen, plots: Plot[]) => void}
 */
function paintRoads(pen, plots) {
  const { view, context } = pen;
  const stretches = plots.flatMap((plot) => plot.roads.map((way) => ({ plot, way })));
  /** @type {(plot: Plot, east: number, north: number) => Spot} */
  const at = (plot, east, north) => view.point(plot.east + east, plot.north + north, plot.level, plot.base);
  /** @param {(stretch: (typeof stretches)[number]) => unknown} isWanted */
  const trace = (isWanted) => {
    pen.begin();
    for (const { plot, way } of stretches.filter(isWanted))
      pen.add([at(plot, 0, 0), at(plot, way.east, way.north)]);
    return pen;
  };
  if (!stretches.length) return;
  pen.begin();
  for (const { plot, way } of stretches.filter(({ plot, way }) => plot.height % 1 && way === plot.roads[0])) {
    for (const offset of [-0.25, 0, 0.25])
      pen.add([-0.5, 0.5].map((end) => (way.east ? at(plot, offset, end) : at(plot, end, offset))));
  }
  pen.stroke("#46321980");
  trace(({ plot }) => !plot.building && ["water", "swamp"].includes(plot.terrain?.look ?? ""));
  pen.stroke("#4d3622", 0.46 * view.scale).stroke("#c9a56e", 0.36 * view.scale);
  context.lineCap = "round";
  trace(({ way }) => !way.isGolden);
  if (view.scene.theme === "map")
    pen.stroke("#86704a", 0.22 * view.scale).stroke("#e8d9b0", 0.15 * view.scale);
  else pen.stroke("#a8603a", 0.09 * view.scale);
  trace(({ way }) => way.isGolden).stroke("#f0b000", 0.22 * view.scale);
  context.lineCap = "butt";
}
