// What is under the pointer, in words, and the key to the marks.

import { isSame } from "../board/cells.js";
import { gridOf } from "../board/grid.js";
import { plotsOf, sightOf } from "../board/ground/plots.js";
import { marksShown } from "../board/marks/scene.js";
import { paletteOf } from "../board/palette.js";
import { stackAt } from "../board/stacks.js";
import { fill, make, part } from "../dom.js";
import { titled } from "../wording.js";

/** @import { Cell, Game, Scene, Token } from "wire" */

const COMPASS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
/** @type {Record<string, string>} */
const CUES = { halt: "must halt", unload: "unload here" };

/**
 * The ground of a cell, if there is anything to say of it.
 *
 * @type {(scene: Scene, cell: Cell) => string | undefined}
 */
export function groundName(scene, cell) {
  if (sightOf(scene, cell) === "?") return "unexplored";
  const [plots, isFloor] = [plotsOf(scene), cell.level === gridOf(scene).floor];
  const plot = isFloor ? plots.at(cell) : undefined;
  const name = plot?.building?.name ?? plot?.terrain?.name;
  return plot && name && plots.hasHeights ? `${name}, level ${plots.heightName(plot)}` : name;
}

/** @type {(clicks: import("./clicks.js").Clicks, game: Game | undefined) => void} */
export function showReadout(clicks, game) {
  const [{ board }, readout] = [clicks, part("readout", HTMLElement)];
  const [{ scene }, { aim, plan, isCursor, path }] = [board, board.selection];
  const steps = aim
    ? new Set([...clicks.stepsAt(aim), ...(plan && isSame(plan.cell, aim.cell) ? [plan] : [])])
    : new Set();
  board.classList.toggle("pointing", steps.size > 0 || !!(aim && clicks.otherAt(aim)));
  readout.ariaLive = isCursor ? "polite" : "off";
  if (!scene || !aim) return void fill(readout);
  const [{ cell, token, rivals = [] }, grid] = [aim, gridOf(scene)];
  /** @param {Token} token */
  const described = ({ side, name, tag, facing, detail, spent }) => {
    const whose =
      `${titled(game?.seats[side ?? -1]?.seat ?? "")} ${name} ${tag === grid.name(cell) ? "" : (tag ?? "")}`.trim();
    const heading = typeof facing === "number" && tag && `facing ${COMPASS[Math.round(facing / 45) % 8]}`;
    return [whose, heading, detail, spent && !tag && "spent"].filter(Boolean).join(", ");
  };
  const { air, surface, sites, traces } = stackAt(scene, cell);
  const pieces = [...air, ...surface];
  const first = token ?? pieces[0];
  const more = pieces.filter((piece) => piece !== first).length;
  const things = [
    first && described(first) + (more ? ` and ${more} more` : ""),
    ...[...sites, ...traces].filter((one) => one !== first).map(described),
  ];
  const names = [cell, ...rivals].map((one) => grid.name(one)).join(" or ");
  const deeds = [...steps]
    .map(({ label, preview }) => [path.length && label, preview].filter(Boolean).join(": "))
    .filter(Boolean);
  const ground = !sites.some(({ small }) => !small) && groundName(scene, cell);
  // What a click would do comes first, as the end of a long line may not fit.
  fill(
    readout,
    names,
    ...deeds.flatMap((deed) => [" · ", make("b", {}, deed)]),
    ...[...things, ground].map((text) => text && ` · ${text}`),
  );
}

/** @param {import("../board/board.js").Board} board */
export function showLegend({ scene, selection }) {
  if (!scene) return;
  const { overlays, zones, routes } = marksShown(scene, selection);
  /** @type {(className: string, label: string, tone?: import("wire").Tone) => HTMLElement} */
  const key = (className, label, tone) => {
    const item = make("li", { className }, label);
    if (tone) item.style.setProperty("--tone", paletteOf(scene)[tone]);
    return item;
  };
  // On a sparse board the zones are named where they lie.
  const lines = new Map(
    [...(gridOf(scene).isSparse ? [] : zones), ...routes].map(({ label, tone }) => [label, tone]),
  );
  fill(
    part("legend", HTMLElement),
    ...overlays.map(({ label, tone }) => key(tone, label, tone)),
    ...[...lines].map(([label, tone]) => key("line", label, tone)),
    ...Object.entries(CUES).map(
      ([name, label]) => selection.choices.some(({ cue }) => cue === name) && key(name, label),
    ),
    selection.losses.length > 0 && key("loss", "lost here"),
  );
}
