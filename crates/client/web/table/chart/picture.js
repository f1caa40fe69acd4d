// A piece or a site as it looks on a chart, for the page around it.

import { coloursOf, outlineOf } from "../../art.js";
import { inkOn } from "../../board/chart/sprites.js";
import { make, svg } from "../../dom.js";

/**
 * @param {import("../../types.js").Token} token
 * @param {string[]} [colours]
 */
export function picture({ icon, side, aloft, spent }, colours) {
  const { fill } = coloursOf(side, colours);
  const path = svg("path", { d: outlineOf(icon), "fill-rule": "evenodd" });
  const className = ["counter", aloft && "aloft", spent && "spent"].filter(Boolean).join(" ");
  const counter = make(
    "span",
    { className, ariaHidden: "true" },
    svg("svg", { viewBox: "0 0 100 100" }, path),
  );
  counter.style.setProperty("--side", fill);
  counter.style.setProperty("--on-side", inkOn(fill));
  return counter;
}
