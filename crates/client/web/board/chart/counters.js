// Painting what stands on one cell of a chart.

import { coloursOf } from "../../art.js";
import { BADGE, INK } from "../palette.js";
import { CHART } from "./colours.js";
import { stampLabel, stampToken } from "./sprites.js";

/** @import { Token } from "../../types.js" */
/** @import { Pen } from "../pen.js" */
/** @import { Form } from "./sprites.js" */
/** @import { Stack } from "./stacks.js" */
/** @typedef {{ x: number, y: number, size: number }} Spot */

/**
 * How a cell with both layers in use is shown.
 *
 * @typedef {object} Showing
 * @property {string} display One of `DISPLAYS`.
 * @property {boolean} isAirUp Whether it is the air that shows, when only one layer does.
 * @property {Token | undefined} picked It is shown on top, wherever it lies.
 */

export const DISPLAYS = {
  split: "Split square",
  fraction: "Fraction",
  selected: "Selected layer",
  alternating: "Alternating",
};

/** The least widths of a cell, in pixels, at which pictures and then labels can be made out. */
const [PICTURES, LABELS] = [13, 24];

/**
 * @param {Pen} pen
 * @param {Stack} stack
 * @param {Spot} at
 * @param {Showing} showing
 */
export function paintStack(pen, stack, at, showing) {
  if (at.size < PICTURES) return paintSpecks(pen, stack, at);
  const { sites, traces, held } = stack;
  const [air, surface] = [stack.air, stack.surface];
  const picked = [...air, ...surface, ...held].find((token) => token === showing.picked);
  const isBare = !air.length && !surface.length && !picked;
  const mainSite = sites.find(({ small }) => !small);
  if (mainSite) stampToken(pen, mainSite, "site", at);
  if (isBare) paintLesser(pen, sites, at, true);
  pen.context.globalAlpha = 0.72;
  for (const trace of traces) {
    const isAside = !isBare || mainSite || trace.small || (trace.aloft && traces.length > 1);
    stampToken(pen, trace, "trace", isAside ? shifted(at, trace.small ? -0.26 : 0.26, -0.26, 0.6) : at);
  }
  pen.context.globalAlpha = 1;
  if (!isBare) {
    paintLayers(pen, stack, mainSite ? shifted(at, 0.12, 0.12, 0.8) : at, { ...showing, picked });
    paintLesser(pen, sites, at, false);
  }
  const sheltered = held.filter(({ inside }) => sites.some(({ tag }) => tag === inside));
  if (mainSite?.badge) label(pen, mainSite.badge, BADGE, at, -0.33, -0.33);
  if (sheltered.length) label(pen, String(sheltered.length), CHART.cargo, at, -0.33, 0.33);
}

/**
 * @param {Pen} pen
 * @param {Token[]} sites
 * @param {Spot} at
 * @param {boolean} hasRoom
 */
function paintLesser(pen, sites, at, hasRoom) {
  sites
    .filter(({ small }) => small)
    .forEach((site, index, all) => {
      const isMain = hasRoom && index === all.length - 1;
      stampToken(pen, site, "bare", isMain ? at : shifted(at, -0.3, index ? 0 : -0.3, 0.52));
      if (site.facing === undefined) return;
      /** @type {(turn: number, reach: number) => Spot} */
      const towards = (turn, reach) => {
        const angle = ((site.facing ?? 0) * Math.PI) / 180 + turn;
        return shifted(at, reach * Math.sin(angle), -reach * Math.cos(angle), 1);
      };
      pen.polygon([towards(-0.26, 0.42), towards(0, 0.58), towards(0.26, 0.42)]);
      pen.fill(coloursOf(site.side, pen.colours).fill).stroke("#fff", 1);
    });
}

/**
 * @param {Pen} pen
 * @param {Stack} stack
 * @param {Spot} at
 * @param {Showing} showing
 */
function paintLayers(pen, { air, surface, held }, at, { display, isAirUp, picked }) {
  const upper = picked?.aloft ? picked : air[0];
  const lower = picked && !picked.aloft ? picked : surface[0];
  /** @type {(face: Token, layer: Token[], form: Form, down: number, isCounted?: boolean) => void} */
  const paintFace = (face, layer, form, down, isCounted = true) => {
    stampToken(pen, face, form, at);
    const cargo = held.filter(({ inside }) => layer.some(({ tag }) => tag === inside)).length;
    const isHalf = form === "upper" || form === "lower";
    const side = isHalf ? 0.41 : 0.35;
    if (isCounted && layer.length > 1) label(pen, String(layer.length), INK, at, side, down);
    if (cargo) label(pen, String(cargo), CHART.cargo, at, -side, isHalf ? down : 0.33);
    const hasRoom = isHalf ? layer.length < 2 : isCounted;
    if (face.badge && hasRoom)
      label(pen, face.badge, face.badge === "!" ? CHART.attention : BADGE, at, side, isHalf ? down : -0.33);
  };
  if (upper && lower && display === "split") {
    paintFace(upper, air, "upper", -0.23);
    paintFace(lower, surface, "lower", 0.23);
    return;
  }
  const wantsAir = display === "fraction" ? !picked || picked === upper : isAirUp;
  const face = upper && (!lower || wantsAir) ? upper : lower;
  if (!face) return;
  const isFraction = display === "fraction" && air.length + surface.length > 1;
  // The edge of the other layer shows that there is more.
  const other = upper && lower && (face === upper ? lower : upper);
  if (other)
    stampToken(
      pen,
      other,
      other.aloft ? "air" : "surface",
      shifted(at, -0.08, other.aloft ? -0.12 : 0.08, 0.92),
    );
  paintFace(face, face.aloft ? air : surface, face.aloft ? "air" : "surface", 0.33, !isFraction);
  if (!isFraction) return;
  label(pen, String(air.length), CHART.air, at, 0.35, -0.19);
  label(pen, String(surface.length), INK, at, 0.35, 0.19);
}

/**
 * From far off: a block for a main site, and a smaller one for a stack.
 *
 * @param {Pick<Pen, "context" | "colours">} pen
 * @param {Stack} stack
 * @param {Spot} at
 */
export function paintSpecks({ context, colours }, { air, surface, sites, traces }, { x, y, size }) {
  const mainSite = sites.find(({ small }) => !small);
  const token = mainSite ?? air[0] ?? surface[0] ?? sites[0] ?? traces[0];
  if (!token) return;
  const width = mainSite ? Math.max(size, 3) : Math.max(size * 0.62, 2);
  const rim = size > 3 || mainSite ? 1 : 0;
  context.globalAlpha = token === traces[0] || token.small ? 0.55 : 1;
  context.fillStyle = mainSite && mainSite.side === null ? INK : "#fff";
  if (rim) context.fillRect(x - width / 2 - rim, y - width / 2 - rim, width + 2 * rim, width + 2 * rim);
  context.fillStyle = token.side === null ? CHART.site : coloursOf(token.side, colours).fill;
  context.fillRect(x - width / 2, y - width / 2, width, width);
  context.globalAlpha = 1;
}

/** @type {(pen: Pen, text: string, fill: string, at: Spot, across: number, down: number) => void} */
function label({ context }, text, fill, at, across, down) {
  if (at.size < LABELS) return;
  stampLabel(context, text, fill, { ...shifted(at, across, down, 1), size: Math.max(12, at.size * 0.33) });
}

/** @type {(at: Spot, across: number, down: number, scale: number) => Spot} */
function shifted({ x, y, size }, across, down, scale) {
  return { x: x + across * size, y: y + down * size, size: size * scale };
}
