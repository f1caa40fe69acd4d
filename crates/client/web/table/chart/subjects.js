// Which piece or site to pick, out of the first steps on offer.

import { stackAt } from "../../board/chart/stacks.js";

/** @import { Cell, Game, Step } from "../../types.js" */

/** @param {Game} game */
function subjectsOf({ steps }) {
  return steps.filter(({ cell, more }) => cell && more);
}

/**
 * The one to pick unasked: the same while it is due, else a site, else the nearest.
 *
 * @param {Game} game
 * @param {Step | null} latest
 */
export function mostDue(game, latest) {
  const sites = new Set(game.scene.chart?.sites.map(({ tag }) => tag));
  /** @param {Step} step */
  const rank = ({ word, cell }) => {
    if (word === latest?.word) return -1;
    const distance = cell && latest?.cell ? Math.hypot(cell.x - latest.cell.x, cell.y - latest.cell.y) : 0;
    return distance + (sites.has(word) ? 0 : 1e6);
  };
  const due = subjectsOf(game).filter((step) => step.due);
  return due.sort((one, other) => rank(one) - rank(other))[0];
}

/**
 * The next that is due, or the next of all if none is.
 *
 * @param {Game} game
 * @param {Step | null} latest
 * @param {boolean} isBackwards
 */
export function following(game, latest, isBackwards) {
  const all = isBackwards ? subjectsOf(game).reverse() : subjectsOf(game);
  const start = all.findIndex(({ word }) => word === latest?.word) + 1;
  const order = [...all.slice(start), ...all.slice(0, start)];
  return order.find(({ due }) => due) ?? order[0];
}

/**
 * The one that a click on `cell` picks: the next after `picked` if that is there, else a due or the top one.
 *
 * @param {Game} game
 * @param {Cell} cell
 * @param {string | undefined} picked
 */
export function subjectAt(game, cell, picked) {
  const { air, surface, sites, held } = stackAt(game.scene, cell);
  const here = [...air, ...surface, ...sites, ...held].flatMap(
    ({ tag }) => subjectsOf(game).find(({ word }) => word === tag) ?? [],
  );
  const index = here.findIndex(({ word }) => word === picked);
  return index >= 0 ? here[(index + 1) % here.length] : (here.find(({ due }) => due) ?? here[0]);
}
