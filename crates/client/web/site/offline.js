// Keeping the site's files for when there is no network. The service worker has them in groups: `core`, which is
// always kept, `extras`, and for each game its code and its rulebooks.

import { ROOT } from "../addresses.js";
import { readManifest } from "./files.js";

/** Whoever has stayed this long at a game gets the extras too, in milliseconds. */
const STAY = 30_000;

/** Browsers offer it only over HTTPS and on `localhost`. */
export const CAN_KEEP = "serviceWorker" in navigator;

if (CAN_KEEP) {
  const { serviceWorker } = navigator;
  // This page is of the site's last version. All that it holds is stored.
  if (serviceWorker.controller) serviceWorker.oncontrollerchange = () => location.reload();
  serviceWorker.register(new URL("service-worker.js", ROOT)).catch(() => {});
}

/**
 * @param {string[] | null} groups Null for all.
 * @param {boolean} [fetches] Whether to fetch those that are not yet kept.
 * @returns {Promise<boolean>} Whether they are all kept.
 */
export async function keep(groups, fetches = true) {
  if (!CAN_KEEP) return false;
  const [{ active }, { port1, port2 }] = [await navigator.serviceWorker.ready, new MessageChannel()];
  active?.postMessage({ groups, fetches }, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** The groups to keep once the extras are wanted. */
const extras = ["extras"];
let wantsExtras = false;

/** Keeps the group of a module that has been used. @param {string} path */
export async function keepModule(path) {
  const { games, full } = await readManifest();
  const ids = Object.keys(games).filter((id) => games[id] === path);
  keep(ids.map((id) => `game ${id}`));
  extras.push(...ids.map((id) => `rules ${id}`));
  wantsExtras ||= path === full;
  if (wantsExtras) keep(extras);
  else if (ids.length) setTimeout(keep, STAY, extras);
}
