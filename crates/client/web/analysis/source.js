// What the page's address says to analyse: a game, a position, or the tree that this tab holds.

import { ask, Problem } from "../api.js";
import { readOptions } from "../handover.js";
import { present, remember, seatKeys, watchKeys } from "../keys.js";
import { askLobby } from "../lobby/access.js";
import { keepTree, keptTree, setTabTree, tabTree } from "./storage.js";

/** @import { Opened } from "./session.js" */
/** @import { Written } from "./tree.js" */

/**
 * @typedef {object} Source
 * @property {string} name Tells it from other sources.
 * @property {() => Promise<Opened>} open
 * @property {Written | null} tree What has been tried from it before.
 * @property {(tree: Written) => boolean} keep Says whether the browser had room for the tree.
 * @property {[string, string][]} tags
 * @property {{ id: string, key: string | null }} [game]
 * @property {number} [depth] The move of the main line to open at.
 */

/** @returns {Source} */
export function readSource() {
  const link = new URLSearchParams(location.hash.slice(1));
  const [game, variant] = [new URLSearchParams(location.search).get("game"), link.get("variant")];
  if (game) return gameSource(game, link);
  if (link.get("tree") === "session") return tabSource();
  if (!variant) throw new Problem(-1, "the link names no game and no variant to analyse");
  const body = { variant, options: readOptions(link.get("options")), position: link.get("position") || null };
  return { ...kept(JSON.stringify(body)), open: () => askLobby("analyses", { body }) };
}

/** @param {string} name */
function kept(name) {
  return {
    name,
    tags: [],
    tree: keptTree(name),
    keep: (/** @type {Written} */ tree) => keepTree(name, tree),
  };
}

/** @type {(id: string, link: URLSearchParams) => Source} */
function gameSource(id, link) {
  const [game, watch] = [{ id, key: /** @type {string | null} */ (null) }, link.get("watch")];
  /** @type {(keys: string[]) => Promise<Opened>} With no key left it tries without one. */
  const open = async ([key, ...others]) => {
    try {
      const opened = await ask(`games/${encodeURIComponent(id)}/analysis`, { body: {}, key });
      game.key = key ?? null;
      if (watch && key === watch) remember(`watch.${id}`, watch);
      return opened;
    } catch (error) {
      if (key && Problem.from(error).status === 401) return open(others);
      throw error;
    }
  };
  const depth = Number.parseInt(link.get("at") ?? "", 10);
  return {
    ...kept(`game ${id}`),
    game,
    depth: depth >= 0 ? depth : undefined,
    open: () => open(present([...seatKeys(id), watch, ...watchKeys(id)])),
  };
}

/** @returns {Source} */
function tabSource() {
  const tree = tabTree();
  if (!tree) throw new Problem(-1, "this tab holds no game to analyse; open its file again");
  const { variant, options, position, tags = [] } = tree;
  return {
    name: JSON.stringify([variant, position, tags]),
    tree,
    tags,
    depth: 0,
    keep: (changed) => setTabTree({ ...tree, ...changed }),
    open: () => askLobby("analyses", { body: { variant, options: options ?? {}, position } }),
  };
}
