// What stands on each cell.

import { memoized } from "../util.js";
import { keyOf } from "./cells.js";

/** @import { Cell, Scene, Token } from "wire" */

/**
 * The layers are listed from the top down. `held` is what is carried or sheltered.
 *
 * @typedef {{ at: Cell, air: Token[], surface: Token[], held: Token[], sites: Token[], traces: Token[] }} Stack
 */

/** @type {(at: Cell) => Stack} */
const empty = (at) => ({ at, air: [], surface: [], held: [], sites: [], traces: [] });

/** @param {Pick<Scene, "tokens" | "sites" | "traces">} scene */
export function stacked({ tokens, sites = [], traces = [] }) {
  /** @type {Map<number, Stack>} */
  const stacks = new Map();
  /** @param {Token} token */
  const under = ({ at }) => {
    const stack = stacks.get(keyOf(at)) ?? empty(at);
    stacks.set(keyOf(at), stack);
    return stack;
  };
  for (const site of sites) under(site).sites.push(site);
  for (const trace of traces) under(trace).traces.push(trace);
  for (const token of tokens)
    under(token)[token.inside ? "held" : token.aloft ? "air" : "surface"].unshift(token);
  return stacks;
}

export const stacksOf = memoized(stacked);

/** @type {(scene: Scene, cell: Cell) => Stack} */
export function stackAt(scene, cell) {
  return stacksOf(scene).get(keyOf(cell)) ?? empty(cell);
}

/** All but the traces, from the top down. @type {(scene: Scene, cell: Cell) => Token[]} */
export function thingsAt(scene, cell) {
  const { air, surface, sites, held } = stackAt(scene, cell);
  return [...air, ...surface, ...sites, ...held];
}

/**
 * The piece or site with this tag.
 *
 * @type {(scene: Scene, tag: string | null | undefined) => Token | undefined}
 */
export function tagged({ tokens, sites }, tag) {
  const has = (/** @type {Token} */ token) => token.tag === tag;
  return tag ? (tokens.find(has) ?? sites?.find(has)) : undefined;
}
