// Fetches a rulebook that takes a key, with those that this browser has kept.

import { keyHeaders } from "./api.js";
import { part } from "./dom.js";
import { seatKeys, watchKeys } from "./keys.js";

const id = location.pathname.match(/\/games\/([^/]+)\/rules$/)?.[1] ?? "";

async function fetchRulebook() {
  for (const key of [...seatKeys(id), ...watchKeys(id)]) {
    const response = await fetch(location.href, { headers: keyHeaders(key) });
    if (![401, 403].includes(response.status)) return response;
  }
  return null;
}

const response = await fetchRulebook();
if (response?.ok) {
  // This is the server's own page, in which it has escaped every text.
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  document.title = page.title;
  document.body.replaceWith(page.body);
  // Going to the anchor again scrolls to it, and makes it the `:target`.
  if (location.hash) location.replace(location.hash);
} else {
  const refusal = part("refusal", HTMLElement);
  if (response) refusal.textContent = await response.text();
  refusal.hidden = false;
}
