// The editor: positions, maps and scenarios, made by pointing and then played.

import { readFileSync } from "node:fs";
import { expect, PHONE, test } from "./fixtures.js";

const text = (person) => person.page.locator("#text");
const faults = (person) => person.page.locator("#faults .fault");
const settle = (person) => expect(person.page.locator("#editor")).toHaveAttribute("aria-busy", "false");

async function edit(person, parts) {
  await person.page.goto(`${person.server.url}/editor#${new URLSearchParams(parts)}`);
  await settle(person);
}

/** Where a cell itself is drawn, and not any piece on it. */
async function spot(person, name) {
  await settle(person);
  await person.rest();
  return person.board((board, name) => {
    const { grid } = board.view;
    const cell = grid.levels.flatMap((level) => grid.cells(level)).find((cell) => grid.name(cell) === name);
    const [{ x, y }, { left, top }] = [board.view.at(cell), board.getBoundingClientRect()];
    return [left + x, top + y];
  }, name);
}

/** Clicks one cell, or drags through several. */
async function stroke(person, names) {
  const spots = [];
  for (const name of names.split(" ")) spots.push(await spot(person, name));
  if (person.hasTouch) await person.touch(...spots.map((spot) => [spot]));
  else {
    for (const [index, [x, y]] of spots.entries()) {
      await person.page.mouse.move(x, y);
      if (!index) await person.page.mouse.down();
    }
    await person.page.mouse.up();
  }
  await settle(person);
}

async function paint(person, brush, ...strokes) {
  await person.press(brush);
  for (const names of strokes) await stroke(person, names);
}

async function set(person, label, value) {
  await person.page.getByLabel(label, { exact: true }).fill(value);
  await person.page.keyboard.press("Enter");
  await settle(person);
}

async function saved(person, button) {
  const [download] = await Promise.all([person.page.waitForEvent("download"), person.press(button)]);
  return [download.suggestedFilename(), readFileSync(await download.path(), "utf8")];
}

/** The ground of the board's cells, by name, with any building and height. */
const ground = (person, names) =>
  person.board(
    ({ view }, names) =>
      names.split(" ").map((name) => {
        const cell = view.grid.cells(0).find((cell) => view.grid.name(cell) === name);
        const { terrain, building } = view.plots.at(cell);
        return building?.name ?? terrain.name;
      }),
    names,
  );

test("a map is painted and then played @main", async ({ person }) => {
  const ann = await person();
  const { page } = ann;
  await page.goto(ann.server.url);
  await page.getByRole("link", { name: "Edit Feudal 3D" }).click();
  await ann.press("Map");
  await page.getByLabel("Start from").selectOption("marches");
  await ann.press("Blank map");
  await settle(ann);
  await set(ann, "Name", "The moat");

  // A river right across keeps the armies apart, and is wrong at once.
  await paint(ann, "Water", "a10 x10");
  await expect(faults(ann)).toHaveText([/riders must still get from half to half/]);
  await expect(ann.button("Play")).toBeDisabled();
  await ann.press("Undo");
  await expect(faults(ann)).toHaveCount(0);

  await paint(ann, "Water", "a10 h10");
  await paint(ann, "Bridge", "d10", "m5");
  await expect(faults(ann)).toHaveText([/A bridge needs water or canyon on both sides. m5, l20/]);
  expect(await ann.board(({ scene }) => scene.overlays.flatMap(({ cells }) => cells).length)).toBe(2);
  await paint(ann, "Forest", "m5 o5 q7");
  await paint(ann, "Path", "d7 d12");
  await expect(faults(ann)).toHaveCount(0);
  await expect(text(ann)).toHaveValue(/ 10 \| ~~~=~~~~\.{16} \|.*\npath d7 d12\n/s);

  await page.reload();
  await settle(ann);
  const [name, file] = await saved(ann, "Save");
  expect([name, file]).toEqual(["feudal-3d.map", await text(ann).inputValue()]);
  expect(file).toContain("name The moat");

  await ann.press("Play");
  await page.locator("[name=deployment]").selectOption("automatic");
  await page.getByLabel("Brown", { exact: true }).selectOption("random");
  await ann.press("Start");
  await expect(ann.status).not.toBeEmpty();
  const painted = ["water", "bridge", "path", "forest"];
  expect(await ground(ann, "a10 d10 d8 n5")).toEqual(painted);
  expect(await ground(ann, "x15 u15 u17 k20")).toEqual(painted);
  await ann.press("Hint");
  await page.waitForFunction(() => document.getElementById("board").selection.hint.length);
  const hint = await ann.board(({ selection, view }) => selection.hint.map((cell) => view.grid.name(cell)));
  await ann.play(hint.join(" "));
});

test("a position is set up by mouse and keys, kept in its link and played @main", async ({ person }) => {
  const ann = await person();
  const { page } = ann;
  await edit(ann, { variant: "flying-circus" });
  await ann.press("Clear the board");
  await expect(faults(ann)).toHaveText([/White has no king/]);
  await paint(ann, "White king", "e1");
  await paint(ann, "Black king", "e8");
  await paint(ann, "White rook", "e4");
  await expect(faults(ann)).toHaveText([/Black is in check, but it is White's move. e8/]);
  await paint(ann, "Move", "e4 h1");
  await page.getByLabel("White O-O").check();
  await paint(ann, "Black bomber", "b6");
  await page.keyboard.press("b");
  await page.keyboard.press("PageUp");
  await page.keyboard.press("PageUp");
  await page.keyboard.press("Enter");
  const made = "4k3/8/8/8/8/8/8/4K2R w K - 0 1 bb6^1,be5^2";
  await expect(text(ann)).toHaveValue(made);
  await page.keyboard.press("Delete");
  await expect(text(ann)).not.toHaveValue(made);
  await page.keyboard.press("Control+z");
  await expect(text(ann)).toHaveValue(made);
  await settle(ann);
  expect((await saved(ann, "Save SVG"))[1]).toMatch(/^<svg/);

  await page.reload();
  await expect(text(ann)).toHaveValue(made);
  await ann.press("Play");
  await ann.press("Start");
  await expect(ann.status).not.toBeEmpty();
  expect(await ann.pieces()).toHaveLength(5);

  await edit(ann, { variant: "fairy-chess", position: "8/8/8/8/8/8/8/3QK3 w" });
  await expect(faults(ann)).toHaveText([/Black has no king/]);
  await expect(ann.button("Play")).toBeEnabled();
});

test("a finger paints an opened file, which keeps its comments, and two fingers zoom @main @quick", async ({
  person,
}) => {
  const ann = await person(PHONE);
  await edit(ann, { variant: "alexander", file: "map" });
  const file = "# My isles\n~~~~~~~~\n~R.~~.B~ # the strait\n~..~~..~\n~~~~~~~~\n";
  const buffer = Buffer.from(`\uFEFF${file.replaceAll("\n", "\r\n")}`, "utf16le");
  await ann.page.locator("#file").setInputFiles({ name: "isles.map", mimeType: "text/plain", buffer });
  await expect(text(ann)).toHaveValue(file);
  await paint(ann, "Bridge", "d3 e3");
  const bridged = file.replace("R.~~", "R.==");
  await expect(text(ann)).toHaveValue(bridged);

  const [[x, y], before] = [await spot(ann, "d2"), await ann.board(({ view }) => view.scale)];
  const fingers = (gap) => [-gap, gap].map((across) => [x + across, y]);
  await ann.touch(fingers(20), fingers(40), fingers(60));
  expect(await ann.board(({ view }) => view.scale)).toBeGreaterThan(1.5 * before);
  expect(await saved(ann, "Save")).toEqual(["isles.map", bridged]);

  await ann.press("Play");
  const preview = ann.page.locator(".new-game strata-board");
  await ann.page.setViewportSize({ width: 900, height: 664 });
  await expect.poll(() => preview.evaluate(({ view }) => view?.grid.cells(0).length)).toBe(8 * 4);
});

test("a plugin gets brushes with no code of its own, and any game gets its text @main", async ({
  person,
}) => {
  const ann = await person();
  await edit(ann, { variant: "qubic" });
  await ann.press("Flat view");
  await paint(ann, "Noughts nought", "a1^1");
  await expect(faults(ann)).toHaveText([/No game leads here/]);
  await paint(ann, "Crosses cross", "d4^4");
  await expect(faults(ann)).toHaveCount(0);
  expect(await ann.pieces()).toEqual(["1 nought a1^1", "0 cross d4^4"]);

  await edit(ann, { variant: "los-alamos", file: "rules" });
  await expect(text(ann)).toHaveValue(/Los Alamos/);
  await text(ann).fill(`${await text(ann).inputValue()}\n<b>`);
  await expect(faults(ann)).toHaveText([/line \d+$/]);
});
