// One cell of a chart, laid open: both layers, what is carried, and the site with what it shelters.

import { cellName } from "../../board/cells.js";
import { stackAt } from "../../board/chart/stacks.js";
import { groundAt } from "../../board/chart/survey.js";
import { fill, make, part } from "../../dom.js";
import { capitalized } from "../../wording.js";
import { picture } from "./picture.js";

/** @import { Cell, Scene, Token } from "../../types.js" */
/** @import { ChartPicker } from "./picker.js" */

/** The colours of the bars that tell the groups of a cell apart. */
const BONDS = ["#e0a100", "#14a38b", "#a45ee5", "#e06aa0"];

/** @param {Token} token */
const nameOf = ({ name, tag }) => capitalized(`${name} ${tag ?? ""}`.trim());

/**
 * @param {Scene} scene
 * @param {Cell | null} cell
 * @param {ChartPicker} picker
 */
export function showCloseUp(scene, cell, picker) {
  const { air, surface, held, sites, traces } = stackAt(scene, cell ?? { x: -1, y: -1, level: 0 });
  const ground = cell && scene.chart && groundAt(scene.chart, cell);
  fill(
    part("place", HTMLElement),
    cell ? cellName(cell, scene.board) : "Close-up",
    cell && make("small", {}, ground?.terrain.name ?? "unexplored"),
  );
  const pieces = [...air, ...surface, ...held];
  const groups = [...new Set(pieces.flatMap(({ group }) => group ?? []))];
  /** @param {Token} holder */
  const cargoOf = (holder) => held.filter(({ inside }) => inside === holder.tag);

  /** @param {Token} token */
  const slot = (token) => {
    const { tag, detail, badge, group } = token;
    const step = picker.game?.steps.find(({ word }) => word === tag);
    const choice = make(
      "button",
      {
        type: "button",
        className: step?.due ? "slot due" : "slot",
        ariaLabel: nameOf(token),
        ariaCurrent: String(!!tag && tag === picker.path[0]?.word),
        title: [nameOf(token), detail].filter(Boolean).join(": "),
        onclick: () => tag && picker.pickTagged(tag),
      },
      picture(token, scene.colours),
      badge && make("i", { className: "badge" }, badge),
      cargoOf(token).length > 0 && make("i", { className: "load" }, String(cargoOf(token).length)),
      tag && !sites.includes(token) && make("i", { className: "tag" }, tag),
    );
    if (group) choice.style.setProperty("--bond", BONDS[groups.indexOf(group) % BONDS.length] ?? "");
    return choice;
  };
  /** @type {(name: string, tokens: Token[]) => HTMLElement} */
  const layer = (name, tokens) => {
    const side = Math.max(3, Math.ceil(Math.sqrt(Math.max(air.length, surface.length))));
    const gaps = Array.from({ length: side * side - tokens.length }, () => make("span"));
    const grid = make("div", { role: "group", ariaLabel: name }, ...tokens.map(slot), ...gaps);
    grid.style.setProperty("--across", String(side));
    return make("figure", { className: name.toLowerCase() }, make("figcaption", {}, name), grid);
  };
  /** @type {(holder: Token, words: string, ...first: HTMLElement[]) => HTMLElement} */
  const hold = (holder, words, ...first) =>
    make(
      "div",
      { className: "hold", role: "group", ariaLabel: `In ${nameOf(holder)}` },
      ...first,
      make("p", {}, words),
      ...cargoOf(holder).map(slot),
    );
  /** @param {Token} token */
  const described = (token) => [nameOf(token), token.detail].filter(Boolean).join(": ");
  const strangers = [...pieces.filter(({ tag, detail }) => !tag && detail), ...traces];
  fill(
    part("stack", HTMLElement),
    layer("Air", air),
    layer("Surface", surface),
    ...sites.map((site) => hold(site, described(site), slot(site))),
    ...pieces
      .filter((piece) => cargoOf(piece).length)
      .map((piece) => hold(piece, `In ${piece.name} ${piece.tag}`)),
    ...strangers.map((token) => make("p", {}, described(token))),
  );
}
