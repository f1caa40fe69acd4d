import { readFileSync } from "node:fs";
import { expect, PHONE, test } from "./fixtures.js";

const SHARED = { players: { Black: "human" } };
const MATE =
  `e1^1 e1^2, a8^1 a7^1, e1^2 e1^3, a7^1 a6^1, e1^3 e2^3, f7 f6, e2^3 e3^3, g7 g5, e3^3 f4^3, g8 h6,
  f4^3 g5^3, a7 a6, g5^3 g5, d8^1 d7^1, e2 e4, a6 a5, d1 h5, h6 f7, f1 c4, a5 a4, h5 f7`.split(/,\s+/);

test("a game is played by clicks to mate, with air moves and a stoop, then reviewed and exported @main", async ({
  person,
}, info) => {
  const ann = await person();
  await ann.start("Flying Circus", SHARED);
  await ann.play(...MATE);
  await expect(ann.status).toHaveText("White wins Checkmate");
  await expect(ann.page.locator("#log")).toContainText("g5^3xg5bomber stoops on pawn");
  await expect(ann.page.locator("#legend")).toContainText("check");

  await ann.moves.nth(11).click();
  await expect.poll(() => ann.pieces()).toEqual(expect.arrayContaining(["0 bomber g5^3", "1 pawn g5^0"]));
  await ann.page.keyboard.press("ArrowRight");
  await expect.poll(() => ann.pieces()).toContain("0 bomber g5^1");
  expect(await ann.pieces()).not.toContain("1 pawn g5^0");

  const [download] = await Promise.all([ann.page.waitForEvent("download"), ann.press("Record")]);
  await download.saveAs(info.outputPath("game.strata"));
  expect(readFileSync(info.outputPath("game.strata"), "utf8")).toContain('"white g5^3xg5"');
  await ann.page.getByRole("link", { name: "Strata" }).click();
  await expect(ann.page.locator("#finished")).toContainText("White wins: checkmate");
  await ann.page.locator("#file").setInputFiles(info.outputPath("game.strata"));
  await expect(ann.moves).toHaveCount(MATE.length);
});

test("Qubic, a plugin, is played to a win @main", async ({ person }) => {
  const ann = await person();
  await ann.start("Qubic", { players: { Crosses: "human", Noughts: "human" } });
  await ann.play("a1^1", "a4^1");
  await ann.find("b2^2");
  await ann.point("a1^1", false);
  await expect(ann.message).toContainText("Rule QU-1");
  await ann.play("b2^2", "b4^1", "c3^3", "c4^1", "d4^4");
  await expect(ann.status).toContainText("wins");
});

test("an illegal target says why, and links to the rule under the game's options @main", async ({
  person,
}) => {
  const ann = await person();
  await ann.start("Flying Circus", { options: { levels: "4" } });
  await ann.point("e2");
  await ann.find("e4");
  await ann.point("e5", false);
  await expect(ann.message).toContainText("A pawn cannot move from e2 to e5.");
  const [rules] = await Promise.all([ann.page.waitForEvent("popup"), ann.message.getByRole("link").click()]);
  await expect(rules.locator(":target")).toHaveText("FC-1 Chess on the ground");
  await expect(rules.locator("article")).toContainText("The sky has four levels");
});

test("a piece is dragged, the computer answers, and hint, undo and resign work @main @quick", async ({
  person,
}) => {
  const ann = await person();
  const { mouse } = ann.page;
  await ann.start("Flying Circus", { players: { Black: "easy" } });
  await mouse.move(...(await ann.find("g1")));
  await mouse.down();
  await mouse.move(...(await ann.find("f3", false)), { steps: 4 });
  await mouse.up();
  await expect(ann.moves).toHaveText(["Nf3", /./]);
  await ann.press("Undo");
  await expect(ann.moves).toHaveCount(0);
  await ann.press("Hint");
  const hint = await ann.message.locator("b").textContent();
  await ann.press("Play it");
  await expect(ann.moves).toHaveText([hint, /./]);
  await ann.press("Resign");
  await ann.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(ann.status).toHaveText("Black wins Resignation");
});

test("clicks still land after orbit, zoom and pan, and in the flat view @main", async ({ person }) => {
  const ann = await person();
  const { mouse } = ann.page;
  await ann.start("Flying Circus", SHARED);
  for (const button of ["left", "right"]) {
    const before = await ann.find("b1");
    await mouse.move(150, 650);
    await mouse.down({ button });
    await mouse.move(230, 630, { steps: 3 });
    await mouse.up({ button });
    expect(await ann.find("b1")).not.toEqual(before);
  }
  const before = await ann.find("b1");
  await mouse.wheel(0, 150);
  await expect.poll(() => ann.find("b1")).not.toEqual(before);
  await ann.play("b1 c3");
  await ann.press("Flat view");
  await ann.press("Look from the other side");
  await ann.play("h8^1 g7^2", "e2 e4");
  await expect(ann.moves).toHaveText(["Nc3", "h8^1g7^2", "e4"]);
});

test("a game is started and played by the keyboard alone, promotion included @main", async ({ person }) => {
  const ann = await person();
  const { keyboard } = ann.page;
  const keys = async (list) => {
    for (const key of list.split(" ")) await keyboard.press(key);
  };
  const tabTo = async (locator) => {
    await expect(locator).toBeVisible();
    while (!(await locator.evaluate((element) => element === document.activeElement))) await keys("Tab");
  };
  await ann.page.goto(ann.server.url);
  await tabTo(ann.button("Play Flying Circus"));
  await keys("Enter");
  await tabTo(ann.page.getByLabel("Black", { exact: true }));
  await keys("Home");
  await tabTo(ann.page.getByText("Start from a position"));
  await keys("Enter Tab");
  await keyboard.type("7k/P6p/8/8/8/8/8/K7 w - - 0 1 ib7^1");
  await tabTo(ann.button("Start"));
  await keys("Enter");

  await ann.find("a7");
  await keys("b");
  await expect(ann.readout).toHaveText("a7 · White pawn");
  await keys("Enter");
  await ann.find("a8");
  await keys("n Enter");
  await tabTo(ann.button("Knight"));
  await keys("Enter");
  await ann.find("b7^1");
  await keys("ArrowRight ArrowDown PageUp Enter");
  await ann.find("b7^2");
  await keys("PageUp Enter");
  await ann.find("a1");
  await keys("m K b 2 Enter");
  await expect(ann.moves).toHaveText(["a8=N", "b7^1b7^2", "Kb2"]);
});

test("the board's cursor makes a move in a game of any shape @main", async ({ person }) => {
  const ann = await person();
  const { keyboard } = ann.page;
  const skirmish = { position: "turn 4 native; A courser 3,0,0 w; Z dreadnought -4,0,0 e" };
  const deployed = { options: { deployment: "automatic" } };
  // Each has the number of picks that its move takes.
  for (const [variant, players, terms, picks] of [
    ["qubic", { crosses: "human", noughts: "human" }, {}, 1],
    ["raumschach", { white: "human", black: "human" }, {}, 2],
    ["feudal-3d", { blue: "human", brown: "easy" }, deployed, 2],
    ["star-cruiser-3d", { intruder: "easy", native: "human" }, skirmish, 3],
  ]) {
    await ann.open(variant, players, terms);
    await expect.poll(() => ann.board(({ selection }) => selection.choices.length)).toBeGreaterThan(0);
    await ann.rest();
    const before = await ann.moves.count();
    await keyboard.press("b");
    for (let pick = 0; pick < picks; pick++) {
      await expect.poll(() => ann.board(({ selection }) => selection.path.length), variant).toBe(pick);
      await keyboard.press("n");
      await keyboard.press("Enter");
    }
    await expect(ann.moves, variant).toHaveCount(before + 1);
  }
});

test("a phone plays by touch, in the dark, with nothing wider than its screen @main", async ({ person }) => {
  const ann = await person({
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
    colorScheme: "dark",
  });
  await ann.start("Flying Circus", SHARED);
  await ann.play("e2 e4", "d8^1 d7^1", "a1^1 b2^2");
  expect(await ann.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expect(ann.button("Hint")).toBeInViewport();

  await ann.page.locator("#latest").tap();
  await expect(ann.moves.last()).toBeInViewport();
  await ann.status.scrollIntoViewIfNeeded();
  await ann.touch([await ann.find("g8")], [await ann.find("f6", false)]);
  await expect(ann.moves.last()).toHaveText("Nf6");
});

test("a click on another piece of one's own picks it, and never makes a move", async ({ person }) => {
  const ann = await person();
  await ann.start("Flying Circus", SHARED);
  await ann.play("a1^1 b2^2", "e7 e5", "d1^1 d1^2", "d7 d5");
  const board = ann.page.locator("#board");
  const cells = ["e2", "e1^1", "d2", "d1^2", "h1^1", "b2^2", "e1^1", "h2"];
  for (const cell of cells) {
    await ann.point(cell, false);
    await expect.poll(() => board.evaluate(({ selection }) => selection.offered.length > 0)).toBe(true);
  }
  await ann.play("h4");
  await expect(ann.moves).toHaveText([/./, /./, /./, /./, "h4"]);
});

test("a second click that comes before the first is answered still means the offered cell", async ({
  person,
}) => {
  const ann = await person();
  await ann.start("Flying Circus", SHARED);
  let resolve;
  const clicked = new Promise((done) => {
    resolve = done;
  });
  await ann.page.route("**/steps", (route) => clicked.then(() => route.continue()));
  await ann.point("d1^1");
  await ann.point("d1^2", false);
  resolve();
  await expect(ann.moves).toHaveText(["d1^1d1^2"]);
});

test("a game that does not exist leads back to the lobby @main", async ({ person }) => {
  const { page, server } = await person();
  await page.goto(`${server.url}/games/nothing`);
  await page.getByRole("link", { name: "Go to the lobby" }).click();
  await expect(page.getByRole("heading", { name: "Qubic" })).toBeVisible();
});

test("a click on the king and then on his rook offers castling", async ({ person }) => {
  const ann = await person();
  await ann.open(
    "flying-circus",
    { white: "human", black: "human" },
    { position: "4k3/8/8/8/8/8/8/4K2R w K - 0 1" },
  );
  await ann.point("e1");
  await ann.point("h1");
  await ann.choose("Castle");
  await expect(ann.moves).toHaveText(["O-O"]);
});

test("where bare levels overlap, the picked piece's is meant, and a refusal names the cell", async ({
  person,
}) => {
  const ann = await person();
  await ann.open(
    "flying-circus",
    { white: "human", black: "human" },
    { position: "4k3/8/8/8/8/8/8/4K3 w - - 0 1 Bb3^2" },
  );
  await ann.point("b3^2");
  await ann.find("b4^2");
  await ann.point("b5^2", false);
  await expect(ann.message).toContainText("b5^2");
});

test("a server that refuses every request is told of, and asked seldom @main", async ({ person }) => {
  const ann = await person();
  await ann.open("flying-circus", { white: "human", black: "human" });
  await ann.find("e2");
  let count = 0;
  await ann.page.route(
    "**/api/**",
    (route) => ++count && route.fulfill({ status: 403, json: { error: "not today" } }),
  );
  await ann.page.evaluate(() => window.dispatchEvent(new Event("online")));
  await expect(ann.page.locator("#trouble")).toHaveText("Not today.");
  expect(count).toBeLessThan(3);
  await ann.page.unroute("**/api/**");
  await ann.play("e2 e4");
});

test("a table that is left does not say that its connection is lost @main", async ({ person }) => {
  const ann = await person();
  const waiting = ann.page.waitForRequest(/wait=25.*since|since.*wait=25/);
  await ann.open("qubic", { crosses: "human", noughts: "human" });
  await waiting;
  await ann.page.locator("#trouble").evaluate((trouble) => {
    const note = () => trouble.textContent && sessionStorage.setItem("said", trouble.textContent);
    new MutationObserver(note).observe(trouble, { childList: true });
  });
  await ann.page.getByRole("link", { name: "Strata" }).click();
  await ann.button("Play Qubic").waitFor();
  expect(await ann.page.evaluate(() => sessionStorage.getItem("said"))).toBeNull();
});

test("the client needs nothing that Safari 16.4 lacks", async ({ person }) => {
  const ann = await person();
  const sources = [];
  ann.page.on("response", (response) => response.url().includes("/web/") && sources.push(response.text()));
  await ann.open("flying-circus", { white: "human", black: "human" });
  const all = await Promise.all(sources);
  expect(all.length).toBeGreaterThan(50);
  expect(
    all
      .join()
      .match(
        /AbortSignal\.any|light-dark\(|checkVisibility|(Map|Object)\.groupBy\(|withResolvers|\.reset\(\)/g,
      ),
  ).toBeNull();
});

test("seven tables in one browser leave it connections to play with @main", async ({ person }) => {
  const ann = await person({ viewport: { width: 500, height: 500 } });
  await ann.open("qubic", { crosses: "human", noughts: "human" });
  const waiting = new Set();
  const context = ann.page.context();
  context.on("request", (request) => request.url().includes("wait=25") && waiting.add(request));
  for (const ending of ["requestfinished", "requestfailed"])
    context.on(ending, (request) => waiting.delete(request));
  const others = [];
  for (let count = 0; count < 6; count++) {
    others.push(await context.newPage());
    await others[count].goto(ann.page.url());
    await expect(others[count].locator("#status")).toHaveText("Crosses to move");
  }
  await expect.poll(() => waiting.size).toBe(3);
  await ann.play("a1^1");
  for (const page of others) await expect(page.locator("#status")).toHaveText("Noughts to move");
});

test("the computer answers an offer of a draw on its merits", async ({ person }) => {
  const ann = await person(PHONE);
  const players = { white: "human", black: "normal" };
  await ann.open("flying-circus", players, { position: "qq2k3/pppppppp/8/8/8/8/5PPP/6K1 w - - 0 1" });
  await ann.press("Offer a draw");
  await expect(ann.message).toContainText("Black declines the draw");

  await ann.open("flying-circus", players, { position: "6k1/5ppp/8/8/8/8/PPPPPPPP/QQ2K3 w - - 0 1" });
  await ann.press("Offer a draw");
  await expect(ann.status).toHaveText("Draw Agreement");
});
