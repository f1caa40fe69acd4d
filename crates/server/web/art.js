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
  const disc = svg("circle", { cx: "10", cy: "10", r: "8", fill, stroke: outline, "stroke-width": "1.5" });
  return svg("svg", { class: "swatch", viewBox: "0 0 20 20", "aria-hidden": "true" }, disc);
}
