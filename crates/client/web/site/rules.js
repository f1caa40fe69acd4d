// A rulebook that the site has no file for: a game's own, or a variant's under other options.

import { ask, Problem } from "../api.js";
import { part } from "../dom.js";
import { showRulebook } from "../rulebook-page.js";

const query = new URLSearchParams(location.search);
const [game, variant] = ["game", "variant"].map((name) => encodeURIComponent(query.get(name) ?? ""));
try {
  const page = await (game
    ? ask(`games/${game}/rules`)
    : ask(`variants/${variant}/rules`, { query: { options: query.get("options") } }));
  showRulebook(await page.text());
} catch (error) {
  part("refusal", HTMLElement).textContent = `There is no rulebook to show: ${Problem.from(error).message}.`;
}
