import { writeFileSync } from "node:fs";
import { expect, PHONE, test } from "./fixtures.js";

const SIEGE = `ground | levels
  k^.~..... | ......111
  ^^.=..... | ......111
  ...~..... | ......111
  .D.~A.x.. | .........
  X..~..... | .........
  K..~...N. | .........
  brown king h6/h5 Id5; blue king Ic5`;

const offered = (person) => person.board(({ selection }) => selection.offered);

test("an army is deployed by hand and automatically, and fights by clicks @main", async ({ person }) => {
  const ann = await person();
  await ann.start("Feudal 3D", { players: { Brown: "easy" } });
  await expect(ann.moves).toHaveText(["Confirms the set-up"]);
  await ann.choose("King's army");
  await ann.choose("Castle");
  await ann.play("k7 l7");
  // The army stays picked, and then the kind does, until its quota is full.
  await ann.choose("Knight 0/2");
  await ann.play("n12", "p12");
  await expect(ann.dock).toContainText("Pikeman0/9");
  await expect(ann.dock).not.toContainText("Knight");
  await expect(ann.page.locator("#panels")).toContainText("King's2/16");
  await ann.choose("Cancel");
  await ann.play("p12 p13");
  await ann.play("k7 j7 j8");
  expect(await ann.board(({ scene }) => scene.land.buildings.map(({ at }) => at))).toContainEqual({
    x: 9,
    y: 6,
    level: 0,
  });

  await ann.choose("Place the rest");
  await expect.poll(async () => (await ann.pieces()).length).toBe(51);
  expect(await ann.pieces()).toEqual(expect.arrayContaining(["0 knight n12^0", "0 knight p13^0"]));
  await ann.choose("Another set-up");
  await expect(ann.page.getByRole("dialog")).toContainText("This replaces every man");
  await ann.page.getByRole("dialog").getByRole("button", { name: "Cancel" }).click();
  await ann.choose("Confirm");
  await ann.press("Go ahead");
  await expect.poll(async () => (await ann.pieces()).length).toBe(102);

  for (const turn of [1, 2]) {
    await expect(ann.status).toContainText("Your move", { timeout: 30_000 });
    await ann.page.keyboard.press("n");
    await expect.poll(async () => (await offered(ann)).length).toBeGreaterThan(0);
    // An occupied cell might be the duke's, and so only half of a move.
    const men = await ann.pieces();
    const names = (await offered(ann)).map(({ x, y }) => `${String.fromCharCode(97 + x)}${y + 1}`);
    await ann.play(names.find((name) => !men.some((man) => man.endsWith(` ${name}^0`))));
    await ann.choose("End the turn");
    await expect(ann.moves.filter({ hasText: "Ends the turn" })).toHaveCount(2 * turn, { timeout: 30_000 });
  }
  // The computer's turn takes a while to show, until it is skipped.
  const unrest = () => ann.page.locator("#board").evaluate((board) => board.unrest);
  await ann.press("Replay the other side's turn");
  await expect.poll(unrest).toBeGreaterThan(1000);
  await ann.page.keyboard.press("Escape");
  expect(await unrest()).toBe(0);
});

test("a prepared siege is won by clicks, with a shot, castling and a felled bridge @main", async ({
  person,
}) => {
  const ann = await person();
  await ann.start("Feudal 3D", { players: { Brown: "easy" }, position: SIEGE });
  await ann.point("g3", false);
  await expect(ann.message).toContainText("That is Brown's axeman, and you play Blue. Its reach is marked.");
  await ann.press("Marks");
  await expect(ann.page.locator("#legend")).toContainText("Brown's reach");

  await ann.point("h1");
  await ann.page.mouse.move(...(await ann.find("h4")));
  await expect(ann.readout).toContainText("must halt: a man halts on the first cell of a new level");
  await ann.point("h5", false);
  await expect(ann.message).toContainText("Rule FE-22");
  const castle = async (cell) => {
    for (const pick of ["a2", "b3"]) await ann.point(pick);
    await expect(ann.page.locator("#orders button")).toHaveText(["To b3", "Pick the duke"]);
    await ann.choose("To b3");
    await ann.play(cell);
  };
  await ann.play("h4", "e3 g3");
  await castle("c2");
  await ann.press("Undo");
  await expect(ann.moves).toHaveCount(2);
  await castle("c4");
  await ann.play("c5 d5");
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

test("the lobby takes a map from a file, and names a fault in it @main", async ({
  person,
  server,
  browserName,
}, info) => {
  const ann = await person();
  await ann.page.goto(`${server.url}/?play=feudal-3d`);
  // Over BiDi, Playwright hears only of the chooser of a field that is in the page.
  await ann.page.evaluate(() => {
    HTMLInputElement.prototype.click = function () {
      HTMLElement.prototype.click.call(document.body.appendChild(Object.assign(this, { hidden: true })));
    };
  });
  let chooser;
  const open = async (text) => {
    writeFileSync(info.outputPath("mine.map"), text);
    // Over BiDi the first chooser never closes, so no second one opens.
    if (!chooser || browserName !== "firefox")
      [chooser] = await Promise.all([
        ann.page.waitForEvent("filechooser"),
        ann.page.locator("[name=map]").press("End"),
      ]);
    await chooser.setFiles(info.outputPath("mine.map"));
  };
  const rows = "\r\n..........".repeat(9);
  await open(`half-turn\r\nground\r\n....=.....${rows}`);
  await expect(ann.page.locator("dialog .error")).toContainText("line 3, column 5");
  await open(`name Meadow\r\nhalf-turn\r\nground${rows}`);
  await expect(ann.page.locator("dialog .error")).toBeEmpty();
  await ann.press("Start");
  await expect(ann.page.locator("#title")).toContainText("Map: custom");
});

test("on a phone, a move's consequence is shown before it is made @main", async ({ person }) => {
  const ann = await person(PHONE);
  await ann.open("feudal-3d", { blue: "human", brown: "easy" }, { position: SIEGE });
  await ann.point("h1");
  await ann.point("h4");
  await expect(ann.readout).toContainText("must halt");
  await expect(ann.dock).toContainText("Tap it again");
  await expect(ann.moves).toHaveCount(0);
  await ann.point("h4");
  await expect(ann.moves).toHaveText([/h1-h4/]);
});

test("a set-up is confirmed although the friend's came while the question was open", async ({ person }) => {
  const [ann, bob] = [await person(), await person()];
  await ann.open("feudal-3d", { blue: "human", brown: "friend" });
  await bob.page.goto(await ann.page.getByLabel(/Invitation/).inputValue());
  await bob.press("Take the seat");
  for (const player of [ann, bob]) {
    await player.choose("Automatic set-up");
    await player.choose("Confirm");
  }
  await bob.press("Go ahead");
  await expect(ann.moves.filter({ hasText: "Confirms" })).toHaveCount(1);
  await ann.press("Go ahead");
  await expect.poll(async () => (await ann.pieces()).length).toBe(102);
});

test("at one screen, once nothing is hidden, the other person answers a request to undo", async ({
  person,
}) => {
  const both = await person();
  await both.open("feudal-3d", { blue: "human", brown: "human" }, { position: SIEGE });
  await both.play("h1 h2");
  await both.choose("End the turn");
  await expect(both.status).toContainText("Brown to move");
  await both.press("Undo");
  await expect(both.page.locator("#offer")).toContainText(
    "Blue asks to take a move back. Does Brown accept?",
  );
  await both.press("Accept");
  await expect(both.status).toContainText("Blue to move");
});

test("on a phone, a set-up that cannot be confirmed says why", async ({ person }) => {
  const ann = await person(PHONE);
  await ann.open("feudal-3d", { blue: "human", brown: "easy" }, { options: { map: "marches" } });
  await ann.choose("Automatic set-up");
  await expect(ann.dock).toContainText("Confirm");
  const pikeman = await ann.board(({ scene, view }) =>
    view.grid.name(scene.tokens.find(({ name }) => name === "pikeman").at),
  );
  await ann.board(
    (board, word) => board.reveal([board.selection.openings.find((step) => step.word === word).cell], 40),
    pikeman,
  );
  await ann.point(pikeman);
  await ann.find("m8");
  await ann.board((board) => board.reveal([{ x: 12, y: 7, level: 0 }]));
  await ann.play("m8");
  await expect(ann.message).toContainText("You cannot confirm yet");
});

test("an action that crosses the other side's is made all the same", async ({ person, server }) => {
  const ann = await person();
  await ann.open("feudal-3d", { blue: "human", brown: "human" });
  await ann.press("I am Blue");
  const meanwhile = async (route) => {
    const game = `${server.url}/api/v1/games/${ann.page.url().split("/").at(-1)}`;
    const headers = { "strata-key": route.request().headers()["strata-key"] };
    for (const action of ["auto", "confirm"]) {
      const { at } = (await (await ann.page.request.get(`${game}?seat=brown`, { headers })).json()).game;
      await ann.page.request.post(`${game}/actions`, { headers, data: { seat: "brown", at, action } });
    }
    await route.continue();
  };
  await ann.page.route("**/actions", meanwhile, { times: 1 });
  const refused = ann.page.waitForResponse((response) => response.status() === 409);
  await ann.choose(/Automatic set-up/);
  await refused;
  await expect.poll(async () => (await ann.pieces()).length).toBe(51);
});
