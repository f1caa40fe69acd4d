// Panels of figures, and the sheets of the pieces that have one.

import { coloursOf } from "../art.js";
import { fill, make, part } from "../dom.js";

/** @import { Gauge, Panel, Scene } from "../types.js" */

/** @param {Panel} panel */
export function panelParts({ title, rows, gauges = [] }) {
  return [make("h2", {}, title), ...gauges.map(bar), list(rows)];
}

/**
 * A line for each piece, which opens on its whole sheet. Small pieces have one only while picked.
 *
 * @param {Scene} scene
 * @param {string | null} subject The tag of the piece that is picked.
 */
export function showSheets({ tokens, colours }, subject) {
  const holder = part("sheets", HTMLElement);
  const opened = [...holder.querySelectorAll("details[open]:not(.picked)")].map(({ id }) => id);
  const sheets = tokens.flatMap(({ sheet, tag, small, side }) => {
    if (!sheet || (small && tag !== subject)) return [];
    const [id, isPicked] = [`sheet-${tag}`, tag === subject];
    const summary = make("summary", {}, make("b", {}, sheet.title), ...(sheet.gauges ?? []).map(bar));
    const open = isPicked || opened.includes(id);
    const details = make(
      "details",
      { id, open, className: isPicked ? "picked" : "" },
      summary,
      list(sheet.rows),
    );
    details.style.setProperty("--side", coloursOf(side, colours).fill);
    return details;
  });
  fill(holder, ...sheets);
  const picked = sheets.find(({ className }) => className);
  if (picked) holder.scrollTop = picked.offsetTop;
}

/** @param {[string, string][]} rows */
function list(rows) {
  return make("dl", {}, ...rows.flatMap(([label, value]) => [make("dt", {}, label), make("dd", {}, value)]));
}

/** @param {Gauge} gauge */
function bar({ label, left, full }) {
  const words = `${label} ${left} of ${full}`;
  const meter = make("meter", {
    max: full,
    value: left,
    low: (full + 0.5) / 2,
    optimum: full,
    ariaLabel: words,
  });
  return make("span", { className: "gauge", title: words }, make("small", {}, `${label} ${left}`), meter);
}
