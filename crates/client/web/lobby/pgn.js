// The form for a PGN file: which of its games, under what rules, and whether to play or analyse it.

import { pageAddress } from "../addresses.js";
import { Problem } from "../api.js";
import { openDialog } from "../dialog.js";
import { button, fill, make, prose } from "../dom.js";
import { sentence } from "../wording.js";
import { askLobby } from "./access.js";
import { openImport } from "./import.js";

/** @import { Variant } from "wire" */
/** @typedef {[string, string][]} Tags */
/** @typedef {{ tags: Tags, error?: string, warnings?: string[], moves?: unknown[] }} Read */

/**
 * @param {File} file
 * @param {Variant[]} variants Those on offer.
 * @param {"play" | "analyse"} [purpose] Which button is the primary one.
 */
export async function openPgn(file, variants, purpose = "play") {
  /** @type {{ games: { tags: Tags }[] }} */
  const { games } = await askLobby("pgn/list", { body: file });
  if (!games.length) throw new Problem(-1, "the file has no game");

  const captions = games.map(({ tags }, index) => `${index + 1}. ${caption(tags)}`);
  const game = make("select", { name: "game" }, ...captions.map((text) => make("option", {}, text)));
  const rules = make(
    "select",
    { name: "variant" },
    make("option", { value: "" }, "As the file says, or else chess"),
    ...variants.filter(({ pgn }) => pgn).map(({ id, title }) => make("option", { value: id }, title)),
  );
  const warnings = make("p", { role: "status" });
  const refusal = make("p", { className: "error", role: "alert" });
  /** @param {unknown} error */
  const refuse = (error) => fill(refusal, ...prose(sentence(Problem.from(error).message)));

  /** @type {Read | null} The chosen game, once it is read. */
  let tree = null;
  /** @param {Read | null} read */
  const hold = (read) => {
    tree = read;
    analyse.disabled = play.disabled = !read;
  };
  const analyse = button("Analyse", () => {
    try {
      sessionStorage.setItem("strata-tree", JSON.stringify(tree));
      location.assign(`${pageAddress("analysis")}#tree=session`);
    } catch {
      refuse(new Problem(-1, "this browser has no room to keep the game for analysis"));
    }
  });
  const play = button("Import", async () => {
    const chosen = tree ?? {};
    hold(null);
    const one = askLobby("pgn/write", { body: chosen });
    await one.then((text) => openImport(text, false)).then(() => dialog.close(), refuse);
    hold(/** @type {Read} */ (chosen));
  });
  const [other, primary] = purpose === "play" ? [analyse, play] : [play, analyse];
  primary.className = "primary";

  analyse.title = "Open it with its variations and comments";
  play.title = "Take the moves that were played to the table";

  let reading = new AbortController();
  const read = async () => {
    reading.abort();
    reading = new AbortController();
    const { signal } = reading;
    hold(null);
    fill(warnings);
    fill(refusal);
    try {
      const query = { game: game.selectedIndex + 1, variant: rules.value || null };
      /** @type {Read} */
      const found = (await askLobby("pgn/read", { body: file, query, signal })).games[0];
      if (found.error) throw new Problem(422, found.error);
      fill(warnings, ...prose((found.warnings ?? []).map(sentence).join(" ")));
      hold(found);
    } catch (error) {
      if (!signal.aborted) refuse(error);
    }
  };

  const form = make(
    "form",
    { onchange: read },
    games.length > 1
      ? make("label", {}, `Game (${games.length} in the file)`, game)
      : make("p", {}, caption(games[0]?.tags ?? [])),
    make("label", {}, "Rules", rules),
    warnings,
    refusal,
    make(
      "footer",
      {},
      button("Cancel", () => dialog.close()),
      other,
      primary,
    ),
  );
  const dialog = openDialog(`Open ${file.name}`, form);
  await read();
}

/**
 * Such as "Morphy – Brunswick, 1-0, Paris, 1858".
 *
 * @param {Tags} tags
 */
function caption(tags) {
  const known = new Map(tags.map(([name, value]) => [name, value.replace(/\.?\?\?+|^[?*]$/g, "")]));
  const [white, black] = [known.get("White"), known.get("Black")];
  const players = (white || black) && `${white || "?"} – ${black || "?"}`;
  const parts = [players, ...["Result", "Event", "Date"].map((name) => known.get(name))];
  return parts.filter(Boolean).join(", ").slice(0, 200) || "A game with no names";
}
