// The script of a served rulebook. If the page is not the rulebook yet, because that takes a key, it fetches
// it with those that this browser has kept.

import { keyHeaders } from "./api.js";
import { seatKeys, watchKeys } from "./keys.js";
import { enliven, gameOfRulebook, showRulebook } from "./rulebook-page.js";

const game = gameOfRulebook() ?? "";

async function fetchRulebook() {
  for (const key of [...seatKeys(game), ...watchKeys(game)]) {
    const response = await fetch(location.href, { headers: keyHeaders(key) });
    if (![401, 403].includes(response.status)) return response;
  }
  return null;
}

const refusal = document.querySelector("p#refusal");
if (refusal instanceof HTMLElement) {
  const response = await fetchRulebook();
  if (response?.ok) showRulebook(await response.text());
  else {
    if (response) refusal.textContent = await response.text();
    refusal.hidden = false;
  }
} else enliven();
