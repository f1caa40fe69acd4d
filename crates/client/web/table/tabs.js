// A browser has only six connections to a server, so only the tabs that were used last may hold one open.

/** How many may. */
const WAITING = 3;

const [channel, name] = [new BroadcastChannel("strata.tabs"), Math.random()];
/** The tabs in sight that have been used since this one. */
const newer = new Set();

/** It sends `change` when this tab comes to be allowed to wait, or ceases to be. */
export const tabs = new EventTarget();

export function mayWait() {
  return !document.hidden && newer.size < WAITING;
}

/** @param {() => unknown} change */
function noting(change) {
  const before = mayWait();
  change();
  if (before !== mayWait()) tabs.dispatchEvent(new Event("change"));
}

function announce(isInUse = !document.hidden) {
  channel.postMessage({ name, isInUse });
  if (isInUse) noting(() => newer.clear());
}

channel.onmessage = ({ data }) =>
  noting(() => (data.isInUse ? newer.add(data.name) : newer.delete(data.name)));
document.addEventListener("visibilitychange", () => {
  announce();
  tabs.dispatchEvent(new Event("change"));
});
document.addEventListener("pointerdown", () => announce());
window.addEventListener("pagehide", () => announce(false));
announce();
