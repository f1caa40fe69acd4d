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

/** @param {number | null} side */
export function coloursOf(side) {
  return (side === null ? undefined : server.sides[side % server.sides.length]) ?? server.neutral;
}

/**
 * A small picture of a side's colours.
 *
 * @param {number} side
 */
export function swatch(side) {
  const { fill, outline } = coloursOf(side);
  const pawn = svg("path", { d: outlineOf("pawn"), fill, stroke: outline, "stroke-width": "5" });
  return svg("svg", { class: "swatch", viewBox: "10 12 80 82", "aria-hidden": "true" }, pawn);
}
