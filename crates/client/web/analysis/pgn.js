// Saving the tree as PGN, and opening a PGN that is chosen, dropped or pasted.

import { make, part } from "../dom.js";
import { saveFile } from "../handover.js";
import { askLobby } from "../lobby/access.js";
import { isPgn, onDrop } from "../lobby/files.js";
import { openPgn } from "../lobby/pgn.js";
import { complain, tell } from "../table/message.js";
import { titled } from "../wording.js";
import { keepPlace } from "./storage.js";

/** @import { Variant } from "wire" */
/** @import { Screen } from "./screen.js" */

/**
 * @param {Screen} screen
 * @param {Variant[]} variants Those on offer.
 * @param {Variant | undefined} own The one that is analysed.
 */
export function listenToPgn(screen, variants, own) {
  Object.assign(part("save-pgn", HTMLButtonElement), {
    hidden: !own?.pgn,
    onclick: () => save(screen).catch(complain),
  });
  if (!variants.some(({ pgn }) => pgn)) return;

  /** @param {File} file */
  const open = async (file) => {
    if (document.querySelector("dialog[open]")) return;
    if (!(await isPgn(file))) return tell("That is not PGN.");
    keepPlace(null);
    // The form ends by going to `#tree=session`, which loads nothing unless it is another address.
    if (location.hash === "#tree=session") history.replaceState(null, "", "#tree=session&open");
    await openPgn(file, variants, "analyse").catch(complain);
  };
  const field = make("input", { type: "file", accept: ".pgn,.txt" });
  field.onchange = async () => {
    const [file] = field.files ?? [];
    if (file) await open(file);
    field.value = "";
  };
  Object.assign(part("open-pgn", HTMLButtonElement), { hidden: false, onclick: () => field.click() });
  onDrop(open);
  document.addEventListener("paste", ({ target, clipboardData }) => {
    const text = clipboardData?.getData("text/plain");
    const file = clipboardData?.files[0] ?? (text && new File([text], "the pasted text"));
    if (file && !(target instanceof Element && target.matches("input, textarea"))) open(file);
  });
}

/** @param {Screen} screen */
async function save(screen) {
  const { session } = screen;
  const { position } = await session.ask("text", session.tree.root);
  const body = { ...session.about.rules, position, tags: tagsOf(screen), ...session.tree.write() };
  saveFile(await askLobby("pgn/write", { body }), `${body.variant}-analysis.pgn`);
}

/** Those that came with the tree, or else the game's players and its result. @param {Screen} screen */
function tagsOf({ source, session: { about, tree }, seats, names }) {
  if (!source.game) return source.tags;
  const tags = seats.map(({ seat, name }) => [titled(seat), name || "?"]);
  if (!about.result || tree.mainLine.at(-1) !== tree.played.at(-1)) return tags;
  return [...tags, ["Result", ["1-0", "0-1"][names.indexOf(about.result.winner ?? "")] ?? "1/2-1/2"]];
}
