// The lobby's page: the variants to start, the games to go back to, and import.

import { Problem } from "../api.js";
import { Board } from "../board/board.js";
import { button, fill, make, part, prose } from "../dom.js";
import { sentence, settings } from "../wording.js";
import { askLobby } from "./access.js";
import { GameList } from "./games.js";
import { openImport } from "./import.js";
import { openNewGame } from "./new-game.js";

/** @import { Variant } from "wire" */

/**
 * @param {unknown} error
 * @param {string} [doing] What was being tried.
 */
function complain(error, doing = "") {
  const box = part("trouble", HTMLElement);
  const close = Object.assign(
    button("×", () => fill(box), "quiet"),
    { ariaLabel: "Dismiss" },
  );
  fill(box, doing, ...prose(sentence(Problem.from(error).message)), close);
}

/** @param {Variant} variant */
function card(variant) {
  const picture = Object.assign(new Board(), { ariaHidden: "true" });
  askLobby(`variants/${variant.id}/opening`).then((scene) => picture.show(scene), complain);
  const play = make(
    "button",
    { className: "primary", ariaLabel: `Play ${variant.title}`, onclick: () => openNewGame(variant) },
    "Play",
  );
  picture.onclick = () => play.click();
  const rules = make(
    "a",
    { className: "button", href: `rules/${variant.id}`, ariaLabel: `Rules of ${variant.title}` },
    "Rules",
  );
  const presets = variant.options.filter(
    ({ value, default: usual }) => value !== usual && ["number", "boolean"].includes(typeof value),
  );
  return make(
    "li",
    {},
    picture,
    make("h3", {}, variant.title),
    make(
      "p",
      {},
      variant.summary,
      make("small", {}, settings(presets.map(({ name, value }) => [name, value]))),
    ),
    make("footer", {}, play, rules),
  );
}

const lists = [new GameList("open", false, complain), new GameList("finished", true, complain)];
const refresh = () => document.hidden || Promise.all(lists.map((list) => list.refresh())).catch(() => {});
setInterval(refresh, 5000);
document.addEventListener("visibilitychange", refresh);
window.addEventListener("pageshow", refresh);

const file = part("file", HTMLInputElement);
part("import", HTMLButtonElement).onclick = () => file.click();
file.onchange = async () => {
  const [record] = file.files ?? [];
  if (record) await openImport(record).catch((error) => complain(error, `Could not import ${record.name}. `));
  file.value = "";
};

try {
  /** @type {[{ variants: Variant[] }, ...unknown[]]} */
  const [{ variants }] = await Promise.all([askLobby("variants"), ...lists.map((list) => list.refresh())]);
  fill(part("variants", HTMLElement), ...variants.map(card));
  part("no-variants", HTMLElement).hidden = variants.length > 0;
  const wanted = variants.find(({ id }) => id === new URLSearchParams(location.search).get("play"));
  if (wanted) openNewGame(wanted);
  history.replaceState(null, "", location.pathname + location.hash);
} catch (error) {
  part("import", HTMLButtonElement).hidden = true;
  complain(error);
}
