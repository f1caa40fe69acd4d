// Painting a landscape. That takes thousands of shapes, so the picture is kept until the view changes.

import { make } from "../../dom.js";
import { paintCoordinates } from "../levels.js";
import { palette } from "../palette.js";
import { Pen } from "../pen.js";
import { paintBuilding } from "./buildings.js";
import { FEATURES, paintRoads } from "./features.js";
import { footprint, outline, paintFace, scatter, shade } from "./solids.js";

/** @import { Scene } from "../../types.js" */
/** @import { Plot, Relief } from "./relief.js" */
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
};
/** @type {Paint[]} Open ground pales as it rises, from the main level up. */
const GRASS = [
  [104, 36, 50],
  [78, 44, 62],
  [58, 48, 69],
  [44, 46, 77],
  [38, 34, 86],
  [40, 20, 90],
];
/** @type {Paint[]} The bands of a cliff, a level each, so that its height can be counted. */
const STRATA = [
  [28, 38, 52],
  [24, 36, 43],
];
/** The neighbour beyond each side of a cell. */
const BEYOND = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

export class Landscape {
  #canvas = make("canvas");
  #drawn = "";

  /**
   * @param {Pen} pen
   * @param {Scene} scene
   * @param {Relief} relief
   */
  paint({ context, lens, colours }, scene, relief) {
    const { width, height } = context.canvas;
    const view = [lens.point(0, 0, 0), lens.point(1, 9, 0, 1), width, height, palette().ink];
    const wanted = JSON.stringify(view) + relief.signature;
    const kept = this.#canvas.getContext("2d");
    if (kept && wanted !== this.#drawn) {
      this.#drawn = wanted;
      Object.assign(this.#canvas, { width, height });
      kept.setTransform(context.getTransform());
      kept.lineJoin = "round";
      paintLand(new Pen(kept, lens, colours), scene, relief);
    }
    context.save();
    context.resetTransform();
    context.drawImage(this.#canvas, 0, 0);
    context.restore();
  }
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Relief} relief
 */
function paintLand(pen, scene, relief) {
  const { lens, context } = pen;
  const [width, height] = [context.canvas.width / devicePixelRatio, context.canvas.height / devicePixelRatio];
  /** @param {Plot} plot */
  const isInSight = (plot) => {
    const { x, y, size } = lens.point(plot.x + 0.5, plot.y + 0.5, 0, plot.ground);
    return x > -2 * size && x < width + 2 * size && y > -5 * size && y < height + 3 * size;
  };
  /** @param {Plot} plot A cell can hide only those that are farther by this measure. */
  const remoteness = ({ x, y }) => Math.abs(x + 0.5 - lens.eye.x) + Math.abs(y + 0.5 - lens.eye.y);
  const plots = relief.plots.filter(isInSight).sort((one, other) => remoteness(other) - remoteness(one));
  for (const plot of plots) {
    paintGround(pen, plot, relief);
    FEATURES[plot.terrain.look]?.(pen, plot);
    if (plot.building) paintBuilding(pen, plot, plot.building);
    paintRoads(pen, plot);
  }
  if (lens.isFlat) for (const plot of plots) paintContour(pen, plot, relief);
  paintCoordinates(pen, scene, 0, palette().ink, relief);
}

/**
 * @param {Pen} pen
 * @param {Plot} plot
 * @param {Relief} relief
 */
function paintGround(pen, plot, relief) {
  const { x, y, ground, level, terrain } = plot;
  const cell = footprint(x + 0.5, y + 0.5, 1);
  const paint = GROUNDS[terrain.look] ??
    GRASS[Math.min(Math.max(Math.floor(level), 0), GRASS.length - 1)] ?? [0, 0, 50];
  const neighbours = BEYOND.map(([across = 0, up = 0]) => relief.at({ x: x + across, y: y + up }));
  neighbours.forEach((neighbour, side) => {
    const foot = neighbour?.ground ?? relief.lowest - 0.3;
    for (let top = ground; top > foot + 0.001; ) {
      const band = Math.ceil(top * 2 - 0.001);
      const [bottom, isSurface] = [
        Math.max(foot, (band - 1) / 2),
        top === ground && ["water", "paved"].includes(terrain.look),
      ];
      paintFace(pen, cell, side, [bottom, top], isSurface ? paint : (STRATA.at(band % 2) ?? paint));
      top = bottom;
    }
  });

  // Ground is darker at the foot of a rise, and the lower it lies.
  const sheltered = neighbours.filter((neighbour) => neighbour && neighbour.ground > ground + 0.3).length;
  const light =
    1 + 0.03 * ((x + y) % 2) + 0.03 * scatter(plot) - 0.045 * sheltered + 0.07 * Math.min(level, 0);
  const corners = outline(pen, cell, ground);
  pen
    .polygon(corners)
    .fill(shade(paint, light))
    .stroke(shade(paint, terrain.look === "water" ? light : light * 0.88), 0.8);
  // The far side of a drop shows no face, so its edge is drawn.
  neighbours.forEach((neighbour, side) => {
    const drop = ground - (neighbour?.ground ?? ground);
    const edge = [corners[side], corners[(side + 1) % 4]].flatMap((corner) => corner ?? []);
    if (drop > 0.1) pen.polygon(edge).stroke("rgb(58 38 18 / 0.75)", drop > 0.8 ? 2.4 : 1.1);
  });
}

/**
 * From above, heights are shown by numbers, and by lines that are heavy along a cliff.
 *
 * @param {Pen} pen
 * @param {Plot} plot
 * @param {Relief} relief
 */
function paintContour(pen, plot, relief) {
  const corners = outline(pen, footprint(plot.x + 0.5, plot.y + 0.5, 1), 0);
  BEYOND.forEach(([across = 0, up = 0], side) => {
    const drop = plot.level - (relief.at({ x: plot.x + across, y: plot.y + up })?.level ?? plot.level);
    const edge = [corners[side], corners[(side + 1) % 4]].flatMap((corner) => corner ?? []);
    if (drop > 0) pen.polygon(edge).stroke("#3a2612", drop > 1 ? 3 : 1.2);
  });
  const { x, y, size } = pen.lens.point(plot.x + 0.5, plot.y + 0.5, 0);
  if (size > 13 && plot.level !== 0 && !plot.building) {
    const name = relief.levelName({ x: plot.x, y: plot.y, level: 0 });
    pen.text(
      name,
      { x: x - size * 0.42, y: y - size * 0.3 },
      Math.min(12, Math.max(7, size * 0.28)),
      "#3a2612",
      "left",
    );
  }
}
