// The lobby's page: the variants to start, the games to go back to, and import.

import { HAS_SERVER } from "../addresses.js";
import { Problem } from "../api.js";
import { button, fill, part, prose } from "../dom.js";
import { sentence } from "../wording.js";
import { askLobby } from "./access.js";
import { card } from "./card.js";
import { textOf } from "./fields.js";
import { isExport, isPgn, isRules, keepFile, keptFiles, linkedFile, onDrop } from "./files.js";
import { GameList } from "./games.js";
import { openImport } from "./import.js";
import { openNewGame } from "./new-game.js";
import { openPgn } from "./pgn.js";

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

const lists = [new GameList("open", false, complain), new GameList("finished", true, complain)];
const refresh = () => document.hidden || Promise.all(lists.map((list) => list.refresh())).catch(() => {});
setInterval(refresh, 5000);
document.addEventListener("visibilitychange", refresh);
window.addEventListener("pageshow", refresh);

/** @type {Variant[]} */
let offered = [];

function showVariants() {
  const lobby = { complain, onremove: showVariants };
  const own = keptFiles().filter((file) => offered.some(({ id }) => id === file.variant.id));
  const cards = [
    ...own.map((file) => card(file.variant, lobby, file)),
    ...offered.map((variant) => card(variant, lobby)),
  ];
  fill(part("variants", HTMLElement), ...cards);
}

/** @param {File} file */
async function openRules(file) {
  try {
    const { variant, options } = await keepFile(file);
    fill(part("trouble", HTMLElement));
    showVariants();
    openNewGame(variant, options);
  } catch (error) {
    complain(error, `Could not open ${file.name}. `);
  }
}

async function openLinked() {
  const file = linkedFile();
  if (!file) return;
  history.replaceState(null, "", location.pathname);
  await openRules(file);
}

/** @param {File} file */
async function openExport(file) {
  if (HAS_SERVER) throw new Problem(-1, "it is a static site's export; import each game's record instead");
  await (await import("../site/lobby.js")).importExport(file.name, await textOf(file));
  await refresh();
}

/** @param {File} file A record, PGN, a site's export, or a file of rules. */
async function openAny(file) {
  if (await isExport(file))
    return openExport(file).catch((error) => complain(error, `Could not import ${file.name}. `));
  if (await isRules(file)) return openRules(file);
  const opening = (await isPgn(file)) ? openPgn(file, offered) : openImport(file);
  await opening.catch((error) => complain(error, `Could not import ${file.name}. `));
}

/** @type {(opener: string, field: string, open: (file: File) => Promise<void>) => void} */
const letChoose = (opener, field, open) => {
  const input = part(field, HTMLInputElement);
  part(opener, HTMLButtonElement).onclick = () => input.click();
  input.onchange = async () => {
    const [file] = input.files ?? [];
    if (file) await open(file);
    input.value = "";
  };
};
letChoose("import", "file", openAny);
letChoose("open-rules", "rules-file", openRules);
onDrop(openAny);
if (!HAS_SERVER) {
  fill(part("lead", HTMLElement), "Play the computer, or someone beside you.");
  import("../site/lobby.js").then(({ showStorage }) => showStorage(complain)).catch(complain);
}

try {
  /** @type {[{ variants: Variant[] }, ...unknown[]]} */
  const [{ variants }] = await Promise.all([askLobby("variants"), ...lists.map((list) => list.refresh())]);
  offered = variants;
  showVariants();
  part("open-rules", HTMLButtonElement).hidden = !variants.some((variant) => variant.rules_option);
  part("no-variants", HTMLElement).hidden = variants.length > 0;
  const wanted = variants.find(({ id }) => id === new URLSearchParams(location.search).get("play"));
  if (wanted) openNewGame(wanted);
  history.replaceState(null, "", location.pathname + location.hash);
  await openLinked().catch(complain);
} catch (error) {
  part("import", HTMLButtonElement).hidden = true;
  complain(error);
}
