// What this browser keeps of analyses: their trees, and each tab's place in one.

import { recall, remember } from "../keys.js";

/** @import { Path, Written } from "./tree.js" */
/** @typedef {Written & { variant: string, options?: object, position?: string | null, tags?: [string, string][] }} Whole */

const [TREES, PLACE, TAB_TREE] = ["analyses", "analysis-place", "strata-tree"];
/** The oldest trees are dropped beyond this many, or this many characters. The rest of the storage is for keys. */
const [MOST_TREES, MOST_TEXT] = [50, 1_800_000];

/** @param {string | null} text */
function parse(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** @returns {[string, Written][]} By the names of their sources, newest first. */
function keptTrees() {
  const kept = parse(recall(TREES));
  return Array.isArray(kept) ? kept.filter((entry) => Array.isArray(entry?.[1]?.moves)) : [];
}

/** @param {string} name */
export function keptTree(name) {
  return keptTrees().find(([other]) => other === name)?.[1] ?? null;
}

/** @type {(name: string, tree: Written) => boolean} */
export function keepTree(name, tree) {
  const all = [[name, tree], ...keptTrees().filter(([other]) => other !== name)].slice(0, MOST_TREES);
  const texts = all.map((entry) => JSON.stringify(entry));
  if ((texts[0]?.length ?? 0) > MOST_TEXT) return false;
  while (texts.reduce((length, text) => length + text.length, 0) > MOST_TEXT) texts.pop();
  return remember(TREES, `[${texts.join()}]`);
}

/** @returns {Whole | null} */
export function tabTree() {
  const tree = parse(sessionStorage.getItem(TAB_TREE));
  return Array.isArray(tree?.moves) ? tree : null;
}

/** @param {Whole} tree */
export function setTabTree(tree) {
  try {
    sessionStorage.setItem(TAB_TREE, JSON.stringify(tree));
    return true;
  } catch {
    return false;
  }
}

/**
 * Where the tab was in this source, if the page has been reloaded or come back to.
 *
 * @type {(name: string) => Path | null}
 */
export function keptPlace(name) {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const place = parse(recall(PLACE, "sessionStorage"));
  return arrival?.type !== "navigate" && place?.name === name ? place.path : null;
}

/** @type {(place: { name: string, path: Path } | null) => void} */
export function keepPlace(place) {
  remember(PLACE, JSON.stringify(place), "sessionStorage");
}
