// What stands on each cell of a chart.

/** @import { Cell, Scene, Token } from "../../types.js" */

/**
 * The layers are listed from the top down. `held` is what is carried or sheltered.
 *
 * @typedef {{ at: Cell, air: Token[], surface: Token[], held: Token[], sites: Token[], traces: Token[] }} Stack
 */

/** @type {WeakMap<Scene, Map<number, Stack>>} */
const known = new WeakMap();

/** @param {Cell} cell */
const keyOf = ({ x, y }) => y * 65_536 + x;

/**
 * @param {Cell} at
 * @returns {Stack}
 */
const bare = (at) => ({ at, air: [], surface: [], held: [], sites: [], traces: [] });

/** @param {Scene} scene */
export function stacksOf(scene) {
  const stacks = known.get(scene) ?? new Map();
  if (known.has(scene)) return /** @type {Map<number, Stack>} */ (stacks);
  /** @type {(token: Token) => Stack} */
  const under = ({ at }) => stacks.get(keyOf(at)) ?? stacks.set(keyOf(at), bare(at)).get(keyOf(at));
  for (const site of scene.chart?.sites ?? []) under(site).sites.push(site);
  for (const trace of scene.chart?.traces ?? []) under(trace).traces.push(trace);
  for (const token of scene.tokens)
    under(token)[token.inside ? "held" : token.aloft ? "air" : "surface"].unshift(token);
  known.set(scene, stacks);
  return /** @type {Map<number, Stack>} */ (stacks);
}

/**
 * @param {Scene} scene
 * @param {Cell} cell
 */
export function stackAt(scene, cell) {
  return stacksOf(scene).get(keyOf(cell)) ?? bare(cell);
}

/**
 * The piece or the site that has this tag.
 *
 * @param {Scene} scene
 * @param {string | null | undefined} tag
 */
export function tagged({ tokens, chart }, tag) {
  const has = (/** @type {Token} */ token) => token.tag === tag;
  return tag ? (tokens.find(has) ?? chart?.sites.find(has)) : undefined;
}
