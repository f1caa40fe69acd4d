import { writeFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

const SIEGE = `ground | levels
  k^.~..... | ......111
  ^^.=..... | ......111
  ...~..... | ......111
  .D.~A.x.. | .........
  X..~..... | .........
  K..~...N. | .........
  brown king h6/h5 Id5; blue king Ic5`;

const choose = (person, name) =>
  person.page.locator("#choices").getByRole("button", { name }).first().click();
const attention = (person) => person.page.locator("#board").evaluate((board) => board.attention);

test("an army is deployed by hand and automatically, and fights by clicks", async ({ person }) => {
  const ann = await person();
  await ann.start("Feudal 3D", { players: { Brown: "easy" } });
  await expect(ann.moves).toHaveText(["Confirms the set-up"]);
  await choose(ann, "King's army");
  await choose(ann, "Castle");
  await ann.play("k7 l7");
  // The army stays picked, and then the kind does, until its quota is full.
  await choose(ann, "Knight 0/2");
  await ann.play("n12", "p12");
  await expect(ann.page.locator("#choices")).toContainText("Pikeman0/9");
  await expect(ann.page.locator("#choices")).not.toContainText("Knight");
  await expect(ann.page.locator("#panels")).toContainText("King's2/16");
  await choose(ann, "Cancel");
  await ann.play("p12 p13");

  await choose(ann, "Place the rest");
  await expect.poll(async () => (await ann.pieces()).length).toBe(51);
  expect(await ann.pieces()).toEqual(expect.arrayContaining(["0 knight n12^0", "0 knight p13^0"]));
  await choose(ann, "Confirm");
  await ann.press("Go ahead");
  await expect.poll(async () => (await ann.pieces()).length).toBe(102);

  for (const turn of [1, 2]) {
    await expect(ann.status).toContainText("Your move", { timeout: 30_000 });
    await ann.page.keyboard.press("n");
    await expect
      .poll(async () => (await attention(ann)).offered.length * (await attention(ann)).picked.length)
      .toBeGreaterThan(0);
    // An occupied cell might be the duke's, and so only half of a move.
    const men = await ann.pieces();
    const names = (await attention(ann)).offered.map(({ x, y }) => `${String.fromCharCode(97 + x)}${y + 1}`);
    await ann.play(names.find((name) => !men.some((man) => man.endsWith(` ${name}^0`))));
    await choose(ann, "End the turn");
    await expect(ann.moves.filter({ hasText: "Ends the turn" })).toHaveCount(2 * turn, { timeout: 30_000 });
  }
  // The computer's turn takes a while to show, until it is skipped.
  const unrest = () => ann.page.locator("#board").evaluate((board) => board.unrest);
  await ann.press("Replay the other side's turn");
  await expect.poll(unrest).toBeGreaterThan(1000);
  await ann.page.keyboard.press("Escape");
  expect(await unrest()).toBe(0);
});

test("a prepared siege is won by clicks, with a shot, castling and a felled bridge", async ({ person }) => {
  const ann = await person();
  await ann.start("Feudal 3D", { players: { Brown: "easy" }, position: SIEGE });
  await ann.point("g3", false);
  await expect(ann.message).toContainText("That is Brown's axeman, and you play Blue. Its reach is marked.");
  await ann.press("Show Brown's reach");
  expect(await attention(ann)).toMatchObject({ extras: true, aim: null });

  await ann.point("h1");
  await ann.page.mouse.move(...(await ann.find("h4")));
  await expect(ann.page.locator("#readout")).toContainText(
    "must halt: a man halts on the first cell of a new level",
  );
  await ann.point("h5", false);
  await expect(ann.message).toContainText("Rule FE-22");
  await ann.play("h4", "e3 g3", "a2 b3 c2");
  await ann.press("Undo");
  await expect(ann.moves).toHaveCount(2);
  await ann.play("a2 b3 c4", "c5 d5");
  await expect(ann.page.locator("#log")).toContainText("takes a pikeman, fells the bridge and lands on e5");
  const spent = (board) => board.scene.tokens.filter((token) => token.spent).length;
  expect(await ann.page.locator("#board").evaluate(spent)).toBe(5);

  for (const [turn, act] of ["h4 h5", "h5 h6"].entries()) {
    await ann.page.keyboard.press("e");
    await expect(ann.moves.filter({ hasText: "Ends the turn" })).toHaveCount(2 * turn + 2);
    await ann.play(act);
  }
  await expect(ann.status).toHaveText("Blue wins The king's castle taken");
});

test("the lobby takes a map from a file, and names a fault in it", async ({ person, server }, info) => {
  const ann = await person();
  await ann.page.goto(`${server.url}/?play=feudal-3d`);
  const open = async (text) => {
    writeFileSync(info.outputPath("mine.map"), text);
    await ann.page.locator("[name=map]").focus();
    await ann.page.keyboard.press("Shift");
    const [chooser] = await Promise.all([
      ann.page.waitForEvent("filechooser"),
      ann.page.locator("[name=map]").selectOption(""),
    ]);
    await chooser.setFiles(info.outputPath("mine.map"));
  };
  const rows = "\r\n..........".repeat(9);
  await open(`half-turn\r\nground\r\n....=.....${rows}`);
  await expect(ann.page.locator("dialog .error")).toContainText("line 3, column 5");
  await open(`name Meadow\r\nhalf-turn\r\nground${rows}`);
  await expect(ann.page.locator("dialog .error")).toBeEmpty();
  await ann.press("Start");
  await expect(ann.page.locator("#title")).toContainText("map custom");
});
