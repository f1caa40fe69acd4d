// Panels of figures, and the sheets of the pieces that have one.

import { coloursOf } from "../art.js";
import { changeDetector, fill, make, part } from "../dom.js";

/** @import { Gauge, Panel } from "wire" */

/** @param {Panel} panel */
export function panelParts({ title, rows, gauges = [] }) {
  return [make("h2", {}, title), ...gauges.map(bar), list(rows)];
}

export class Sheets {
  #hasChanged = changeDetector();

  /** @param {import("../board/board.js").Board} board */
  constructor(board) {
    this.board = board;
  }

  /** Each piece has a line, which opens on its whole sheet. A small piece has one only while it is picked. */
  follow() {
    const [{ scene }, { subject }, holder] = [this.board, this.board.selection, part("sheets", HTMLElement)];
    if (!scene || !this.#hasChanged(scene, subject)) return;
    fill(
      part("panels", HTMLElement),
      ...scene.panels.map((panel) => make("section", {}, ...panelParts(panel))),
    );
    const opened = [...holder.querySelectorAll("details[open]:not(.picked)")].map(({ id }) => id);
    const sheets = scene.tokens.flatMap(({ sheet, tag, small, side }, index) => {
      const [id, isPicked] = [`sheet-${tag ?? index}`, !!tag && tag === subject];
      if (!sheet || (small && !isPicked)) return [];
      const summary = make("summary", {}, make("b", {}, sheet.title), ...(sheet.gauges ?? []).map(bar));
      const details = make(
        "details",
        { id, open: isPicked || opened.includes(id), className: isPicked ? "picked" : "" },
        summary,
        list(sheet.rows),
      );
      details.style.setProperty("--side", coloursOf(side, scene.colours).fill);
      return details;
    });
    fill(holder, ...sheets);
    const picked = sheets.find(({ className }) => className);
    if (picked) holder.scrollTop = picked.offsetTop;
  }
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
