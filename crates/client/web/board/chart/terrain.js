// Painting a block of a chart's ground. A unit is a cell, and y runs down from the first row's far edge.

import { groundAt } from "./survey.js";

/** @import { Chart } from "../../types.js" */
/** @typedef {{ x: number, y: number, look: string }} Plot */
/** @typedef {(x: number, y: number) => string | undefined} Looks */

const WET = ["water", "bridge"];
const BOGGY = ["swamp", "causeway"];
const ROADS = ["road", "bridge", "causeway"];
/** @type {[number, number][]} Clockwise from the top left. */
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];
/** @type {[number, number][]} */
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const AROUND = [...SIDES, ...CORNERS];

/**
 * From 0 to 1, and always the same for the same cell.
 *
 * @type {(x: number, y: number, salt: number) => number}
 */
const noise = (x, y, salt) => Math.abs(Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5453) % 1;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Chart} chart
 * @param {{ left: number, top: number, span: number }} block
 * @param {number} grain Pixels to the cell.
 */
export function paintTerrain(context, chart, { left, top, span }, grain) {
  /** @type {Looks} */
  const known = (x, y) => groundAt(chart, { x, y: chart.rows.length - 1 - y })?.terrain.look;
  /** @type {Looks} The unknown goes on as its neighbour does, so that no coast is made up. */
  const looks = (x, y) => {
    const look = known(x, y);
    if (look) return look;
    const near = AROUND.map(([across, down]) => known(x + across, y + down)).find(Boolean);
    return near && (WET.includes(near) ? "water" : "grass");
  };
  /** @type {Plot[]} */
  const plots = [];
  for (let y = top - 1; y <= top + span; y++) {
    for (let x = left - 1; x <= left + span; x++) {
      const look = looks(x, y);
      if (look) plots.push({ x, y, look });
    }
  }
  Object.assign(context, { lineJoin: "round", lineCap: "round", fillStyle: "#3a7cb0" });
  context.fillRect(left, top, span, span);
  paintLand(context, plots, looks);
  for (const plot of plots) paintCover(context, plot, looks, grain >= 16);
  if (grain >= 16) {
    context.fillStyle = "rgb(16 36 56 / 0.13)";
    for (let line = 0; line < span; line++) {
      context.fillRect(left + line, top, Math.max(1 / grain, 0.02), span);
      context.fillRect(left, top + line, span, Math.max(1 / grain, 0.02));
    }
  }
  paintRoads(context, plots, looks);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Path2D} path
 * @param {string} strokeStyle
 * @param {number} lineWidth
 */
function stroke(context, path, strokeStyle, lineWidth) {
  Object.assign(context, { strokeStyle, lineWidth }).stroke(path);
}

/**
 * Shallows, beach and grass: each is the one before, a little narrower.
 *
 * @param {CanvasRenderingContext2D} context
 * @param {Plot[]} plots
 * @param {Looks} looks
 */
function paintLand(context, plots, looks) {
  /** @type {(x: number, y: number) => boolean} */
  const isWet = (x, y) => WET.includes(looks(x, y) ?? "");
  const [inland, shore, coves] = [new Path2D(), new Path2D(), new Path2D()];
  for (const { x, y, look } of plots) {
    if (WET.includes(look)) {
      for (const [across, down] of CORNERS) {
        if (isWet(x + across, y) || isWet(x, y + down) || isWet(x + across, y + down)) continue;
        const [east, south] = [x + (across + 1) / 2, y + (down + 1) / 2];
        coves.moveTo(east - across * 0.4, south);
        coves.quadraticCurveTo(east, south, east, south - down * 0.4);
        coves.lineTo(east + across * 0.1, south + down * 0.1);
        coves.closePath();
      }
    } else if (SIDES.some(([across, down]) => isWet(x + across, y + down))) {
      const radii = CORNERS.map(([across, down], index) =>
        isWet(x + across, y) && isWet(x, y + down) ? 0.34 + 0.16 * noise(x, y, index) : 0,
      );
      shore.roundRect(x, y, 1, 1, radii);
      SIDES.forEach(([across, down], index) => {
        if (!isWet(x + across, y + down) || radii[index] || radii[(index + 1) % 4]) return;
        const [along, bulge] = [0.3 * noise(x, y, index) - 0.15, 0.08 + 0.1 * noise(y, x, index)];
        const middle = { x: x + 0.5 + (across * bulge || along), y: y + 0.5 + (down * bulge || along) };
        shore.moveTo(middle.x + 0.42, middle.y);
        shore.arc(middle.x, middle.y, 0.42, 0, 2 * Math.PI);
      });
    } else inland.rect(x, y, 1, 1);
  }
  /** @type {[string, number][]} */
  const bands = [
    ["#448bbc", 0.9],
    ["#5aa3c9", 0.46],
    ["#a5d3e0", 0.2],
    ["#e6d7a4", 0.13],
  ];
  for (const [colour, width] of bands)
    for (const path of [shore, coves]) stroke(context, path, colour, width);
  context.fillStyle = "#96ba6c";
  for (const path of [inland, shore, coves]) context.fill(path);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Plot} plot
 * @param {Looks} looks
 * @param {boolean} isFine Whether small things would show.
 */
function paintCover(context, { x, y, look }, looks, isFine) {
  /** @param {number} salt */
  const spot = (salt) => ({ x: x + 0.22 + 0.56 * noise(x, y, salt), y: y + 0.28 + 0.5 * noise(y, x, salt) });
  /** @type {(colour: string, ...points: [number, number][]) => void} */
  const shape = (colour, ...points) => {
    context.beginPath();
    for (const [across, down] of points) context.lineTo(x + across, y + down);
    Object.assign(context, { fillStyle: colour }).fill();
  };
  /** @type {(colour: string, at: { x: number, y: number }, height: number) => void} */
  const tuft = (colour, at, height) => {
    const blades = new Path2D();
    for (const lean of [-0.5, 0, 0.5]) {
      blades.moveTo(at.x + lean * 0.05, at.y);
      blades.lineTo(at.x + lean * height, at.y - height * (lean ? 0.75 : 1));
    }
    stroke(context, blades, colour, 0.025);
  };
  if (look === "mountain") {
    const [peak, tip] = [0.4 + 0.14 * noise(x, y, 1), 0.08 + 0.1 * noise(x, y, 2)];
    shape("#7d7566", [0.48, 0.78], [0.76, 0.3], [1, 0.78]);
    shape("#b3a892", [0.02, 0.88], [peak, tip], [0.9, 0.88]);
    shape("#857b69", [peak + 0.1, 0.88], [peak - 0.03, 0.5], [peak, tip], [0.9, 0.88]);
    shape("#f6f5ef", [peak - 0.13, tip + 0.24], [peak, tip], [peak + 0.14, tip + 0.25], [peak, tip + 0.19]);
  } else if (BOGGY.includes(look) || look === "paved") {
    /** @type {(x: number, y: number) => boolean} */
    const goesOn = (x, y) => look !== "paved" && BOGGY.includes(looks(x, y) ?? "");
    const radii = CORNERS.map(([across, down]) => (goesOn(x + across, y) || goesOn(x, y + down) ? 0 : 0.42));
    context.beginPath();
    context.roundRect(x, y, 1, 1, radii);
    Object.assign(context, { fillStyle: look === "paved" ? "#cdc8ba" : "#6f9870" }).fill();
    for (const salt of isFine && look !== "paved" ? [1, 2, 3] : []) {
      context.beginPath();
      context.ellipse(spot(salt).x, spot(salt).y, 0.16, 0.06, 0, 0, 2 * Math.PI);
      Object.assign(context, { fillStyle: "#6aa6b0" }).fill();
      tuft("#3c5c3a", spot(salt + 3), 0.18);
    }
  } else if (isFine && look === "water" && noise(x, y, 9) < 0.22) {
    const [wave, at] = [new Path2D(), spot(1)];
    for (const shift of [-0.08, 0.08]) wave.arc(at.x + shift, at.y - 0.1, 0.1, 2.5, 0.64, true);
    stroke(context, wave, "rgb(255 255 255 / 0.2)", 0.025);
  } else if (isFine && !WET.includes(look)) {
    for (const salt of [1, 2]) if (noise(x, y, salt + 5) < 0.45) tuft("#7da257", spot(salt), 0.1);
  }
}

/**
 * Each stretch runs from the middle of a cell to its edge, where the neighbour's takes over.
 *
 * @param {CanvasRenderingContext2D} context
 * @param {Plot[]} plots
 * @param {Looks} looks
 */
function paintRoads(context, plots, looks) {
  /** @type {(x: number, y: number) => boolean} */
  const joins = (x, y) => [...ROADS, "paved"].includes(looks(x, y) ?? "");
  const [roads, decks] = [new Path2D(), new Path2D()];
  for (const { x, y, look } of plots.filter(({ look }) => ROADS.includes(look))) {
    const ways = AROUND.filter(
      ([across, down]) =>
        joins(x + across, y + down) && !(across && down && (joins(x + across, y) || joins(x, y + down))),
    );
    // A bridge reaches for the banks, whether or not a road meets it there.
    const banks = SIDES.filter(([across, down]) => !WET.includes(looks(x + across, y + down) ?? "water"));
    if (look === "bridge" && ways.length < 2) ways.push(...banks);
    if (!ways.length) ways.push([-0.5, 0], [0.5, 0]);
    for (const path of look === "road" ? [roads] : [roads, decks]) {
      for (const [across, down] of ways) {
        const reach = looks(x + across, y + down) === "paved" && path === roads ? 0.7 : 0.5;
        path.moveTo(x + 0.5, y + 0.5);
        path.lineTo(x + 0.5 + across * reach, y + 0.5 + down * reach);
      }
    }
  }
  context.lineCap = "butt";
  stroke(context, decks, "#4d3622", 0.46);
  stroke(context, decks, "#c9a56e", 0.36);
  context.lineCap = "round";
  stroke(context, roads, "#86704a", 0.22);
  stroke(context, roads, "#e8d9b0", 0.15);
}
