// The marks on what may be picked next. Painting and picking both go by these.

import { groupBy } from "../../util.js";
import { cellsOf, isSame, keyOf } from "../cells.js";
import { INK, PLATES, tint } from "../palette.js";
import { paintChip } from "../pieces/pictures.js";
import { litLevels, workingLevel } from "../selection.js";

/** @import { Cell, Token } from "wire" */
/** @import { Pen } from "../pen.js" */
/** @import { Figure } from "../pieces/figures.js" */
/** @import { Projection, Spot } from "../projection.js" */
/** @import { Selection } from "../selection.js" */

/**
 * Besides the cues, `ready` rings a piece that can act, `taken` lies around what stands on a cell, and
 * `tile` is the cell itself. A mark with a `radius` is picked within so many pixels of `at`.
 *
 * @typedef {{ shape: string, cell: Cell, token?: Token, at: Spot, radius: number }} Offer
 */

/** Of more places than this on a large board, only those of the working level are marked. */
const MANY = 16;

/** These are painted over the pieces, so that none is hidden. */
export const ON_TOP = ["dot", "halt", "unload", "face"];

/** @type {(view: Projection, selection: Selection, figures: Figure[]) => Offer[]} */
export function offersOf(view, selection, figures) {
  const [{ path, choices, openings }, { grid }] = [selection, view];
  if (!path.length) {
    const words = new Set(grid.isSparse ? openings.map(({ word }) => word) : []);
    const ready = figures.filter(({ token }) => words.has(token.tag ?? ""));
    return ready.map(({ token, at }) => ({
      shape: "ready",
      cell: token.at,
      token,
      at,
      radius: 0.5 * at.size + 3,
    }));
  }
  const [working, lit, standing] = [
    workingLevel(view, selection),
    litLevels(view, selection),
    groupBy(figures, ({ token }) => keyOf(token.at)),
  ];
  const isCrowded = view.isLayered && (view.isFlat || selection.offered.length > MANY);
  const last = cellsOf(path).at(-1);
  return choices.flatMap(({ cell, cue, word }) => {
    if (!cell || (lit.size && !lit.has(cell.level))) return [];
    const [at, here] = [view.at(cell), standing.get(keyOf(cell)) ?? []];
    if (cue === "shot") {
      const figure = here.find(({ token }) => token.tag === word) ?? here.at(-1);
      const ring = figure?.at ?? at;
      return {
        shape: cue,
        cell,
        token: figure?.token,
        at: ring,
        radius: Math.max(grid.isSparse && !figure?.isAway ? 18 : 9, 0.56 * ring.size),
      };
    }
    if (cue === "face" && last && !isSame(cell, last))
      return { shape: cue, cell, at, radius: 0.33 * at.size };
    if (isCrowded && cell.level !== working) return [];
    const plain = view.isLayered || grid.isSparse ? "tile" : here.length ? "taken" : "dot";
    const shape = cue === "halt" || cue === "unload" ? cue : plain;
    return { shape, cell, at, radius: ON_TOP.includes(shape) ? Math.max(3, 0.16 * at.size) : 0 };
  });
}

/**
 * What lies on the cells of one level, under the pieces.
 *
 * @type {(pen: Pen, offers: Offer[], level: number) => void}
 */
export function paintOffersUnder(pen, offers, level) {
  const [{ view }, { offer: colour }] = [pen, pen.palette];
  const here = offers.filter(({ cell }) => cell.level === level);
  const tiles = here.filter(({ shape }) => shape === "tile").map(({ cell }) => cell);
  pen.begin();
  for (const cell of tiles) pen.add(pen.spots(cell, view.grid.corners, 0.86));
  pen.fill(colour, 0.28).region(view.grid.loops(tiles)).stroke(colour, 1.6);
  for (const { shape, cell, at, radius } of here) {
    if (shape === "ready") pen.disc(at, radius).fill(colour, 0.18).stroke(colour, 1.6);
    else if (isInAir(view, cell))
      pen.tile(cell, 0.88).fill(pen.colourOf(level), 0.42).stroke(pen.colourOf(level));
    if (shape !== "taken") continue;
    if (view.scene.theme === "map")
      pen.tile(cell, 0.96).stroke(tint(INK, 0.6), 3.5).stroke(colour, 1.5, [4, 3]);
    else pen.ring(cell, 0.46).fill(colour, 0.3).stroke(colour, 3);
  }
}

/**
 * Whether `cell` is on one of several small boards that overlap.
 *
 * @type {(view: Projection, cell: Cell) => boolean}
 */
function isInAir({ grid, isFlat }, { level }) {
  return !grid.isLarge && !grid.isSolid && !isFlat && level !== 0;
}

/** @type {(pen: Pen, offers: Offer[], selection: Selection) => void} */
export function paintOffersOver(pen, offers, { path, aim }) {
  const [{ view }, { offer: colour, alarm }, last] = [pen, pen.palette, cellsOf(path).at(-1)];
  const isPale = colour === "#ffffff";
  for (const { shape, cell, at, radius } of offers.filter(({ at }) => view.shows(at, -20))) {
    if (shape === "shot") pen.disc(at, radius).stroke("#ffffffb0", 4.5).stroke(alarm, 2.8, [7, 4]);
    else if (shape === "halt")
      pen
        .tile(cell, 0.4)
        .fill("#ffffff")
        .stroke(isPale ? "#582cc8" : colour, 2.5);
    else if (shape === "unload") {
      const corners = [-1, 1, 0].map((across) => ({
        x: at.x + across * radius,
        y: at.y + (across ? -radius : radius),
      }));
      pen.polygon(corners).stroke(tint(INK, 0.6), 3).fill(PLATES.cargo);
    } else if (shape === "face" && last) {
      const { east, north } = view.grid.place({ x: cell.x - last.x, y: cell.y - last.y });
      /** @type {(along: number, across: number) => Spot} */
      const point = (along, across) =>
        view.at(last, along * east + across * north, along * north - across * east);
      pen.polygon([point(1.35, 0), point(0.7, 0.36), point(0.85, 0), point(0.7, -0.36)]);
      pen.fill(isSame(cell, aim?.cell) ? pen.palette.ink : colour).stroke(INK);
    } else if (shape === "dot" && isInAir(view, cell) && view.grid.isGrounded) {
      paintChip(pen, String(cell.level), colour, { ...at, size: Math.max(12, 2 * radius) });
    } else if (shape === "dot") {
      pen
        .ring(cell, isPale ? 0.1 : 0.15)
        .stroke(isPale ? tint(INK, 0.6) : "#ffffffcc", 2)
        .fill(colour);
    }
  }
}
