// The pictures of pieces and the sides' colours, which the server shares with its rulebooks.

import { ROOT } from "./api.js";
import { svg } from "./dom.js";

/** @import { Art, Icon } from "./types.js" */

/** @type {Art} */
const art = await (await fetch(new URL("web/art.json", ROOT))).json();

/** @param {Icon} icon */
export function outlineOf(icon) {
  return (typeof icon === "string" ? art.icons[icon] : icon.path) ?? art.icons.disc ?? "";
}

/**
 * @param {number | null} side
 * @param {string[]} [names] The colours that the scene gives its sides.
 */
export function coloursOf(side, names) {
  if (side === null) return art.neutral;
  const named = art.sides.find(({ name }) => name === names?.[side]);
  return named ?? art.sides[side % art.sides.length] ?? art.neutral;
}

/**
 * A small picture of a side's colours.
 *
 * @param {number} side
 * @param {string[]} [names]
 */
export function swatch(side, names) {
  const { fill, outline } = coloursOf(side, names);
  const pawn = svg("path", { d: outlineOf("pawn"), fill, stroke: outline, "stroke-width": "5" });
  return svg("svg", { class: "swatch", viewBox: "10 12 80 82", "aria-hidden": "true" }, pawn);
}
