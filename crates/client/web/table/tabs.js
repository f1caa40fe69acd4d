// A browser has only six connections to a server, so only the tabs that were used last may hold one open.

/** How many may. */
const WAITING = 3;

const [channel, name] = [new BroadcastChannel("strata.tabs"), Math.random()];
/** The tabs that have been used since this one. A hidden one counts too, as its title tells whose turn it is. */
const newer = new Set();

/** It sends `change` when this tab comes to be allowed to wait, or ceases to be. */
export const tabs = new EventTarget();

export function mayWait() {
  return newer.size < WAITING;
}

/** @param {() => unknown} change */
function noting(change) {
  const before = mayWait();
  change();
  if (before !== mayWait()) tabs.dispatchEvent(new Event("change"));
}

function announce(isInUse = true) {
  channel.postMessage({ name, isInUse });
  if (isInUse) noting(() => newer.clear());
}

channel.onmessage = ({ data }) =>
  noting(() => (data.isInUse ? newer.add(data.name) : newer.delete(data.name)));
document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  announce();
  tabs.dispatchEvent(new Event("change"));
});
document.addEventListener("pointerdown", () => announce());
window.addEventListener("pagehide", () => announce(false));
announce();
