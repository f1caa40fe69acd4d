// The words over a chart: what is under the pointer, and the key to the marks.

import { cellName, isSame } from "../../board/cells.js";
import { TONES } from "../../board/chart/colours.js";
import { stackAt } from "../../board/chart/stacks.js";
import { groundAt } from "../../board/chart/survey.js";
import { tint } from "../../board/palette.js";
import { fill, make, part } from "../../dom.js";
import { titled } from "../../wording.js";

/** @import { Token } from "../../types.js" */
/** @import { ChartPicker } from "./picker.js" */

/**
 * @param {ChartPicker} picker
 * @param {string[]} seats
 */
export function showReadout(picker, seats) {
  const [{ board, plan }, readout] = [picker, part("readout", HTMLElement)];
  const [{ scene }, { aim, isCursor }] = [board, board.attention];
  const steps = [...picker.stepsAt(aim), ...(plan && isSame(plan.cell, aim) ? [plan] : [])];
  board.classList.toggle("pointing", steps.length > 0 || (!!aim && picker.wouldPick(aim)));
  readout.ariaLive = isCursor ? "polite" : "off";
  if (!scene?.chart || !aim) return void fill(readout);
  const { air, surface, sites, traces } = stackAt(scene, aim);
  /** @param {Token[]} tokens */
  const named = ([top, ...rest]) => {
    if (!top) return "";
    const name = `${titled(seats[top.side ?? -1] ?? "")} ${top.name}`.trim();
    return rest.length ? `${name} and ${rest.length} more` : [name, top.detail].filter(Boolean).join(", ");
  };
  const ground = sites.some(({ small }) => !small)
    ? ""
    : (groundAt(scene.chart, aim)?.terrain.name ?? "unexplored");
  const things = [air, surface, ...[...sites, ...traces].map((one) => [one])].map(named);
  const deeds = steps
    .map(({ label, preview }) => [label, preview].filter(Boolean).join(": "))
    .filter(Boolean);
  fill(
    readout,
    [cellName(aim, scene.board), ...things, ground].filter(Boolean).join(" · "),
    ...deeds.map((deed) => make("b", {}, ` · ${deed}`)),
  );
}

/** @param {import("../../board/board.js").Board} board */
export function showLegend({ scene, chart, attention }) {
  const overlays = scene?.overlays.filter(
    ({ cells, optional }) => cells.length && (!optional || attention.extras),
  );
  const own = chart.zones.filter(({ of }) => of === attention.subject);
  const tones = new Map(
    [...(overlays ?? []), ...chart.zones, ...own].map(({ label, tone }) => [label, tone]),
  );
  const keys = [...tones].map(([label, tone]) => {
    const isDashed = own.some((zone) => zone.label === label);
    const key = make("li", { className: isDashed ? "zone dashed" : "zone" }, label);
    key.style.setProperty("--tone", tint(TONES[tone] ?? "255 255 255", 1));
    return key;
  });
  /** @param {string} name */
  const isCued = (name) => attention.cues.some(({ cue }) => cue === name);
  const halts = part("halts", HTMLElement);
  halts.hidden = !isCued("halt");
  fill(
    part("legend", HTMLElement),
    ...keys,
    isCued("unload") && make("li", { className: "unload" }, "unload here"),
    attention.losses.length > 0 && make("li", { className: "loss" }, "lost here"),
    halts,
  );
}
