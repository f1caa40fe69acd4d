// The pictures of pieces and the sides' colours, which the server shares with its rulebooks.

import { ROOT } from "./addresses.js";
import { inkOn } from "./board/palette.js";
import { make, svg } from "./dom.js";

/** @import { Icon, Token } from "wire" */
/** @typedef {{ name?: string, fill: string, outline: string }} Colours */

/** @type {{ icons: Record<string, string>, sides: Colours[], neutral: Colours }} */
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
  const disc = svg("circle", { r: "38", fill, stroke: outline, "stroke-width": "8" });
  return svg("svg", { class: "swatch", viewBox: "-50 -50 100 100", "aria-hidden": "true" }, disc);
}

/** A small picture of a piece or a site. @type {(token: Pick<Token, "icon" | "side" | "aloft" | "spent">, colours?: string[]) => HTMLElement} */
export function counter({ icon, side, aloft, spent }, colours) {
  const { fill } = coloursOf(side, colours);
  const path = svg("path", { d: outlineOf(icon), "fill-rule": "evenodd" });
  const className = ["counter", aloft && "aloft", spent && "spent"].filter(Boolean).join(" ");
  const picture = make(
    "span",
    { className, ariaHidden: "true" },
    svg("svg", { viewBox: "0 0 100 100" }, path),
  );
  picture.style.setProperty("--side", fill);
  picture.style.setProperty("--on-side", inkOn(fill));
  return picture;
}
