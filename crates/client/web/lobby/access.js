// The lobby's key, which a server on a network asks for. It comes in the link that the server prints.

import { ask, Problem } from "../api.js";
import { LOBBY_SLOT, recall, remember } from "../keys.js";

const key = await findKey();
window.addEventListener("hashchange", () => location.reload());

/**
 * @param {string} path
 * @param {import("../api.js").Asking} [asking]
 */
export function askLobby(path, asking) {
  return ask(path, { ...asking, key });
}

/** A key in the address replaces the one that is kept only if the server takes it. */
async function findKey() {
  const [given, held] = [new URLSearchParams(location.hash.slice(1)).get("key"), recall(LOBBY_SLOT)];
  if (!given) return held;
  try {
    await ask("server", { key: given });
  } catch (error) {
    return (Problem.from(error).status === 401 && held) || given;
  }
  // It leaves the address bar, unless that is the only place for it.
  if (remember(LOBBY_SLOT, given)) history.replaceState(null, "", location.pathname + location.search);
  return given;
}
