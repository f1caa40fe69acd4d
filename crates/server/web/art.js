// The pictures of pieces and the sides' colours, which the server shares with its rulebooks.

import { ask } from "./api.js";
import { svg } from "./dom.js";

/** @import { Icon, Server } from "./types.js" */

/** @type {Server} */
export const server = await ask("server");

/** @param {Icon} icon */
export function outlineOf(icon) {
  return (typeof icon === "string" ? server.icons[icon] : icon.path) ?? server.icons.disc ?? "";
}

/**
 * @param {number | null} side
 * @param {string[]} [names] The colours that the scene gives its sides.
 */
export function coloursOf(side, names) {
  if (side === null) return server.neutral;
  const named = server.sides.find(({ name }) => name === names?.[side]);
  return named ?? server.sides[side % server.sides.length] ?? server.neutral;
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
