// The lists beside a chart: the viewer's sites, and what was seen of the other side's last turn.

import { fill, make, part } from "../../dom.js";
import { capitalized, titled } from "../../wording.js";

/** @import { Cell, Game, Line, Scene } from "../../types.js" */

/** The most lines that a report shows. */
const LONGEST = 200;

/**
 * @param {Scene} scene
 * @param {Game | null} game
 * @param {(tag: string, cell: Cell) => void} onchoose
 */
export function showSites({ chart }, game, onchoose) {
  const due = new Set(game?.steps.filter((step) => step.due).map(({ word }) => word));
  const sites = (chart?.sites ?? []).filter(({ tag, detail }) => tag && detail);
  const rows = sites
    .sort((one, other) => Number(!!one.small) - Number(!!other.small))
    .map(({ name, tag = "", detail, at }) => {
      const properties = { className: due.has(tag) ? "due" : "", onclick: () => onchoose(tag, at) };
      const title = make("b", {}, `${capitalized(name)} ${tag}`);
      return make("li", {}, make("button", properties, title, " ", make("span", {}, detail)));
    });
  part("open-sites", HTMLElement).textContent = chart?.sites_title ?? "Sites";
  fill(part("sites", HTMLElement), ...rows);
}

/**
 * The lines of the other side's turn: the one under way, or else the one just before the viewer's.
 *
 * @param {Game} game
 * @param {Line[]} lines
 */
export function theirLines({ seats, viewer, turn, to_act }, lines) {
  const order = seats.map(({ seat }) => seat);
  const acting = order.indexOf(to_act[0] ?? viewer ?? "");
  /** @param {Line} line */
  const isLatest = (line) => line.turn === (order.indexOf(line.seat) <= acting ? turn : turn - 1);
  const recent = lines.slice(lines.findLastIndex((line) => line.turn < turn - 1) + 1);
  return viewer ? recent.filter((line) => line.seat !== viewer && isLatest(line) && cellOf(line)) : [];
}

/** @param {Line} line */
function isLoss({ effects }) {
  return effects.some(({ kind }) => kind === "remove");
}

/** @param {Line | undefined} line */
export function cellOf(line) {
  const effect = line?.effects[0];
  return effect && ("at" in effect ? effect.at : effect.to);
}

/**
 * @param {Line[]} lines
 * @param {(cell: Cell) => void} onchoose
 */
export function showReport(lines, onchoose) {
  const rows = lines.slice(-LONGEST).map((line) => {
    const cell = cellOf(line);
    const properties = { className: isLoss(line) ? "loss" : "", onclick: () => cell && onchoose(cell) };
    return make(
      "li",
      {},
      make("button", properties, line.text, " ", line.detail && make("small", {}, line.detail)),
    );
  });
  const [report, last] = [part("report", HTMLElement), lines.at(-1)];
  const losses = lines.filter(isLoss).length;
  const tally = `${lines.length}${losses ? `, ${losses} lost` : ""}`;
  report.hidden = !last;
  fill(
    part("reported", HTMLElement),
    last && `Seen of ${titled(last.seat)}'s last turn `,
    make("small", {}, tally),
  );
  fill(part("sightings", HTMLElement), ...rows);
}
