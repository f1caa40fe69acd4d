// The lobby's page: the variants to start, the games to go back to, and import.

import { HAS_SERVER, LONGEST_QUERY, rulesAddress } from "../addresses.js";
import { Problem } from "../api.js";
import { Board } from "../board/board.js";
import { openDialog } from "../dialog.js";
import { button, fill, make, part, prose } from "../dom.js";
import { addressOf } from "../handover.js";
import { link } from "../link-field.js";
import { sentence, settings } from "../wording.js";
import { askLobby } from "./access.js";
import { textOf } from "./fields.js";
import {
  forgetFile,
  isExport,
  isPgn,
  isRules,
  keepFile,
  keptFiles,
  linkedFile,
  linkToFile,
  onDrop,
} from "./files.js";
import { GameList } from "./games.js";
import { openImport } from "./import.js";
import { openNewGame } from "./new-game.js";
import { openPgn } from "./pgn.js";

/** @import { Variant } from "wire" */
/** @import { RulesFile } from "./files.js" */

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

/**
 * @param {Variant} variant
 * @param {RulesFile} [file] The player's own file of rules that it is.
 */
function card(variant, file) {
  const options = JSON.stringify(file?.options ?? {});
  const [query, fits] = [file ? { options } : undefined, options.length <= LONGEST_QUERY];
  const picture = Object.assign(new Board(), { ariaHidden: "true" });
  if (fits)
    askLobby(`variants/${variant.id}/opening`, { query }).then((scene) => picture.show(scene), complain);
  const play = make(
    "button",
    {
      className: "primary",
      ariaLabel: `Play ${variant.title}`,
      onclick: () => openNewGame(variant, file?.options),
    },
    "Play",
  );
  picture.onclick = () => play.click();
  const rules = make(
    "a",
    {
      className: "button",
      href: rulesAddress(variant.id, file?.options),
      ariaLabel: `Rules of ${variant.title}`,
      hidden: !fits,
    },
    "Rules",
  );
  const start = { variant: variant.id, options: file?.options ?? {}, position: null };
  const learn = make(
    "a",
    { className: "button", href: addressOf("learn", start), ariaLabel: `Learn ${variant.title}` },
    "Learn",
  );
  const analyse =
    !variant.secrets &&
    make(
      "a",
      { className: "button", href: addressOf("analysis", start), ariaLabel: `Analyse ${variant.title}` },
      "Analyse",
    );
  const edit = make(
    "a",
    { className: "button", href: addressOf("editor", start), ariaLabel: `Edit ${variant.title}` },
    "Edit",
  );
  const share = file && button("Link", () => openLink(file));
  const remove =
    file &&
    button("Remove", () => {
      forgetFile(file.name);
      showVariants();
    });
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
      make(
        "small",
        {},
        file
          ? `From ${file.name}, kept in this browser`
          : settings(presets.map(({ name, value }) => [name, value])),
      ),
    ),
    make("footer", {}, play, learn, rules, analyse, edit, share, remove),
  );
}

/** @param {RulesFile} file */
function openLink(file) {
  const field = link(file.variant.title, "It holds the whole file of rules.", linkToFile(file));
  const close = button("Close", () => dialog.close());
  const dialog = openDialog(
    "Copy a link",
    make("div", { className: "links" }, field),
    make("footer", {}, close),
  );
}

const lists = [new GameList("open", false, complain), new GameList("finished", true, complain)];
const refresh = () => document.hidden || Promise.all(lists.map((list) => list.refresh())).catch(() => {});
setInterval(refresh, 5000);
document.addEventListener("visibilitychange", refresh);
window.addEventListener("pageshow", refresh);

/** @type {Variant[]} */
let offered = [];

function showVariants() {
  const own = keptFiles().filter((file) => offered.some(({ id }) => id === file.variant.id));
  const cards = [...own.map((file) => card(file.variant, file)), ...offered.map((variant) => card(variant))];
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

/** @param {File} file */
async function openExport(file) {
  if (HAS_SERVER) throw new Problem(-1, "it is a static site's export; import each game's record instead");
  const { added, known, faults } = await (await import("../site/backup.js")).importGames(await textOf(file));
  await refresh();
  const close = button("Close", () => dialog.close());
  const dialog = openDialog(
    `Imported ${file.name}`,
    make("p", {}, `Games added: ${added}. Already here: ${known}.`),
    ...faults.map((fault) => make("p", { className: "error" }, ...prose(sentence(`not imported: ${fault}`)))),
    make("footer", {}, close),
  );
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
  const linked = linkedFile();
  history.replaceState(null, "", location.pathname + (linked ? "" : location.hash));
  if (linked) await openRules(linked);
} catch (error) {
  part("import", HTMLButtonElement).hidden = true;
  complain(error);
}
