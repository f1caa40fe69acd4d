// Every game in one file, with its clocks, to keep or to take to another browser. `docs/formats.md` describes it.

import { Problem } from "../api.js";
import { answer } from "./answerer.js";
import { contentOf, requestOf } from "./remote.js";
import { heads, read } from "./store.js";

const [KIND, VERSION] = ["strata-games", 1];

export async function exportGames() {
  const games = [];
  for (const head of await heads()) {
    const { id, started, outline, lines, times, notes } = (await read(head.id)) ?? {};
    if (id) games.push({ id, started, outline, lines, times, notes });
  }
  return new Blob([JSON.stringify({ kind: KIND, version: VERSION, games })], { type: "application/json" });
}

/**
 * Adds the games in the text of such a file. Nothing is replaced: another state of a stored game comes as a copy.
 *
 * @param {string} text
 * @returns {Promise<{ added: number, known: number, faults: string[] }>}
 */
export async function importGames(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch (error) {
    throw new Error(`it is not whole JSON: ${Problem.from(error).message}`);
  }
  if (file?.kind !== KIND || !Array.isArray(file.games))
    throw new Error("it is not an export of a site's games");
  if (file.version !== VERSION)
    throw new Error(
      `it is of version ${JSON.stringify(file.version)}, and this site reads version ${VERSION}`,
    );
  const report = { added: 0, known: 0, faults: /** @type {string[]} */ ([]) };
  for (const [index, game] of file.games.entries()) {
    try {
      if (await isStored(game)) report.known++;
      else report.added += await restore(game);
    } catch (error) {
      // Such a place is in the request, and not in the file.
      const cause = Problem.from(error).message.replace(/ at line 1 column \d+$/, "");
      report.faults.push(`game ${index + 1}: ${cause}`);
    }
  }
  return report;
}

/** Whether this state of the game is stored, under any id. @param {import("./store.js").Stored} game */
async function isStored({ outline, lines }) {
  for (const head of await heads()) {
    const stored = head.outline === outline ? await read(head.id) : null;
    if (stored && JSON.stringify(stored.lines) === JSON.stringify(lines)) return true;
  }
  return false;
}

/** The rules play the game again first, so a damaged one is refused. @param {import("./store.js").Stored} game */
async function restore({ id, started, ...game }) {
  const isFree = (await heads()).every((head) => head.id !== id);
  contentOf(
    await answer(requestOf("POST", "restorations", { id: isFree ? id : null, started, game }), false),
  );
  return 1;
}
