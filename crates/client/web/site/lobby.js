// What the lobby has only on a site: its games as one file, and keeping every variant for when there is no network.

import { openDialog } from "../dialog.js";
import { button, fill, make, part, prose } from "../dom.js";
import { saveFile } from "../handover.js";
import { sentence } from "../wording.js";
import { exportGames, importGames } from "./backup.js";
import { readManifest } from "./files.js";
import { CAN_KEEP, keep } from "./offline.js";

/** @param {(error: unknown) => void} complain */
export async function showStorage(complain) {
  const name = () => `strata-games-${new Date().toISOString().slice(0, 10)}.json`;
  const save = button("Export all games", () =>
    exportGames().then((file) => saveFile(file, name()), complain),
  );
  const offline = make("p", { role: "status" });
  const section = part("storage", HTMLElement);
  section.append(
    make("p", {}, "Your games are kept in this browser alone, and go if its data is cleared."),
    make(
      "p",
      {},
      save,
      " ",
      button("Import games", () => part("import", HTMLElement).click()),
    ),
    offline,
  );
  section.hidden = false;
  if (!CAN_KEEP) return;

  const megabytes = ((await readManifest()).bytes / 1e6).toFixed(0);
  const fetchAll = button(`Keep all for offline (up to ${megabytes} MB)`, async () => {
    fill(offline, "Loading…");
    navigator.storage?.persist?.();
    show(await keep(null), "Some could not be loaded. ");
  });
  /** @type {(isKept: boolean, cause: string) => void} */
  const show = (isKept, cause) =>
    isKept ? fill(offline, "Every game here works offline.") : fill(offline, cause, fetchAll);
  show(await keep(null, false), "A game that you have opened works offline. ");
}

/** Adds the games of an export, and says how that went. @type {(name: string, text: string) => Promise<void>} */
export async function importExport(name, text) {
  const { added, known, faults } = await importGames(text);
  const close = button("Close", () => dialog.close());
  const dialog = openDialog(
    `Imported ${name}`,
    make("p", {}, `Games added: ${added}. Already here: ${known}.`),
    ...faults.map((fault) => make("p", { className: "error" }, ...prose(sentence(`not imported: ${fault}`)))),
    make("footer", {}, close),
  );
}
