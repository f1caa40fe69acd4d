// PGN in the lobby and at the table.

import { readFileSync } from "node:fs";
import { expect, NARROW_PHONE, test } from "./fixtures.js";

const GAMES = `[White "<b>Ann</b>"]\n[Black "Bob"]\n[Date "2020.??.??"]\n\n1. e4 e5 2. Ke3 *

[White "Cy"]\n\n1. d4 d5 (1... Nf6 {Indian}) 2. c4 *\n`;

test("a game is chosen from a PGN file, played on, and downloaded @main @quick", async ({ person }, info) => {
  const ann = await person(NARROW_PHONE);
  await ann.page.goto(ann.server.url);
  await ann.button("Play Flying Circus").waitFor();
  await ann.expectToFit();
  const file = { name: "club.txt", mimeType: "text/plain", buffer: Buffer.from(GAMES) };
  await ann.page.locator("#file").setInputFiles(file);
  const dialog = ann.page.getByRole("dialog");
  await expect(dialog.getByRole("option").first()).toHaveText("1. <b>Ann</b> – Bob, 2020");
  await expect(dialog.getByRole("alert")).toContainText("Line 5: game 1: 2. Ke3: FY-4");
  await expect(ann.button("Analyse")).toBeDisabled();

  await dialog.locator("[name=game]").selectOption({ index: 1 });
  await dialog.locator("[name=variant]").selectOption("flying-circus");
  await ann.press("Import");
  await ann.page.getByRole("heading", { name: "Import Flying Circus" }).waitFor();
  await ann.press("Import");
  await expect(ann.moves).toHaveText(["d4", "d5", "c4"]);

  await ann.press("Menu");
  const [download] = await Promise.all([ann.page.waitForEvent("download"), ann.press("PGN")]);
  await download.saveAs(info.outputPath("game.pgn"));
  expect(readFileSync(info.outputPath("game.pgn"), "utf8")).toMatch(/"Cy".*1\. d4 d5 2\. c4 \*/s);
});
