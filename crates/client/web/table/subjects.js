// Which piece or site to pick, out of the first steps on offer.

import { isSame } from "../board/cells.js";
import { thingsAt } from "../board/stacks.js";
import { distance, least } from "../util.js";

/** @import { Game, Step } from "wire" */
/** @import { Target } from "../board/selection.js" */

/** @param {Step[]} steps */
export function subjectsOf(steps) {
  return steps.filter(({ cell, more }) => cell && more);
}

/**
 * The one to pick unasked: the same while it is due, else a site, else the nearest.
 *
 * @type {(game: Game, latest: Step | null) => Step | undefined}
 */
export function mostDue({ steps, scene }, latest) {
  const sites = new Set(scene.sites?.map(({ tag }) => tag));
  return least(
    subjectsOf(steps).filter(({ due }) => due),
    ({ word, cell }) => {
      if (word === latest?.word) return -1;
      return (cell && latest?.cell ? distance(cell, latest.cell) : 0) + (sites.has(word) ? 0 : 1e6);
    },
  );
}

/**
 * The next that is due, or the next of all if none is.
 *
 * @type {(steps: Step[], latest: Step | null, isBackwards: boolean) => Step | undefined}
 */
export function following(steps, latest, isBackwards) {
  const [all, way] = isBackwards ? [subjectsOf(steps).reverse(), -1] : [subjectsOf(steps), 1];
  const index = all.findIndex(({ word }) => word === latest?.word);
  // A piece that has no name of its own has another word once it has moved, so the next is found by rows.
  const isLater = (/** @type {Step} */ { cell }) =>
    cell && latest?.cell && way * (cell.y - latest.cell.y || cell.x - latest.cell.x) > 0;
  const start = index >= 0 ? index + 1 : Math.max(0, all.findIndex(isLater));
  const order = [...all.slice(start), ...all.slice(0, start)];
  return order.find(({ due }) => due) ?? order[0];
}

/**
 * The one that a click picks: that of the piece under the pointer or, if that is picked already, the next
 * in its stack.
 *
 * @type {(game: Game, target: Target, picked: string | undefined) => Step | undefined}
 */
export function subjectAt({ steps, scene }, { cell, token }, picked) {
  const tags = thingsAt(scene, cell).map(({ tag }) => tag);
  const rank = (/** @type {Step} */ { word }) => (tags.includes(word) ? tags.indexOf(word) : tags.length);
  const here = subjectsOf(steps)
    .filter((step) => isSame(step.cell, cell))
    .sort((one, other) => rank(one) - rank(other));
  const [own, index] = [
    here.find(({ word }) => word === token?.tag),
    here.findIndex(({ word }) => word === picked),
  ];
  if (own && own.word !== picked) return own;
  // Another side's piece on the same cell is not a way to pick one's own.
  if (
    token &&
    !own &&
    here.some(({ word }) => scene.tokens.some(({ tag, side }) => tag === word && side !== token.side))
  )
    return undefined;
  return index >= 0 ? here[(index + 1) % here.length] : (here.find(({ due }) => due) ?? here[0]);
}
