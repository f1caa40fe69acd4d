// The static site, on a plain file server under a sub-path.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, PHONE } from "./fixtures.js";
import { kept, playInBrowser, playNatively, SITE, test } from "./site.js";

const SMALL = `title = "Small <b>chess</b>"
board = [4, 4]
start = "k2w/4/4/K2W"
pieces.W = { name = "wizard", moves = "FC" }
`;

const yourMove = (person) => expect(person.status).toContainText("Your move", { timeout: 60_000 });

async function playHint(person) {
  const before = await person.moves.count();
  await person.press("Hint");
  await person.press("Play it");
  await expect(person.moves.nth(before)).toBeAttached();
}

/** Makes a move, ends the turn by the button `end`, and waits for the computer to have had its own. */
async function playTurn(person, end) {
  const turn = () =>
    person.page.evaluate(async () => {
      const { ask } = await import(new URL("../web/api.js", location.href));
      return (await ask(`games/${new URLSearchParams(location.search).get("id")}`)).game.turn;
    });
  const before = await turn();
  await person.choose(end);
  await expect.poll(turn, { timeout: 60_000 }).toBeGreaterThan(before);
  await yourMove(person);
}

async function playMove(person, move) {
  const before = await person.moves.count();
  await person.play(move);
  await expect(person.moves).toHaveCount(before + 2, { timeout: 60_000 });
}

/** Each game's title, the computer's seat, and a turn with the network and one without. */
const GAMES = {
  "flying-circus": [
    "Flying Circus",
    "Black",
    (ann) => playMove(ann, "g1 f3"),
    (ann) => playMove(ann, "b1 c3"),
  ],
  "fairy-chess": [
    "Los Alamos chess",
    "Black",
    (ann) => playMove(ann, "b1 c3"),
    (ann) => playMove(ann, "a1 b1"),
  ],
  "feudal-3d": [
    "Feudal 3D",
    "Brown",
    async (ann) => {
      for (const name of [/Automatic set-up/, "Confirm"]) await ann.choose(name);
      await ann.press("Go ahead");
      await expect.poll(async () => (await ann.pieces()).length, { timeout: 60_000 }).toBeGreaterThan(51);
      await yourMove(ann);
    },
    (ann) => playHint(ann).then(() => playTurn(ann, "End the turn")),
  ],
  "star-cruiser-3d": [
    "3D Star Cruiser",
    "Native",
    (ann) => playHint(ann).then(() => playTurn(ann, "End phase")),
    (ann) => playTurn(ann, "End phase"),
  ],
  alexander: [
    "Alexander",
    "Blue",
    (ann) => playHint(ann).then(() => playTurn(ann, "End the day")),
    (ann) => playTurn(ann, "End the day"),
  ],
};

for (const [id, [title, computer, online, offline]] of Object.entries(GAMES)) {
  test(`${title} loads only its own code, and goes on after a reload with no network @main`, async ({
    person,
    server,
  }) => {
    const ann = await person({ reducedMotion: "reduce" });
    await ann.start(title, { players: { [computer]: "easy" } });
    await online(ann);
    await kept(ann.page, "core", `game ${id}`);
    expect(server.modules().filter((name) => !name.startsWith("strata."))).toEqual([id]);
    const [moves, pieces] = [await ann.moves.allTextContents(), await ann.pieces()];

    server.kill();
    await ann.page.reload();
    await expect(ann.moves).toHaveText(moves);
    expect(await ann.pieces()).toEqual(pieces);
    await offline(ann);
    await ann.page.getByRole("link", { name: "Strata" }).click();
    await expect(ann.page.locator("#resume")).toContainText(`Go on with ${title}`);
  });
}

test("a seeded game of each variant has the same record as in the program @main", async ({
  person,
  server,
}, info) => {
  const { page } = await person();
  await page.goto(server.url);
  await expect(page.locator("#variants li").first()).toBeVisible();
  const { variants } = JSON.parse(readFileSync(`${SITE}/data/variants.json`));
  expect(variants.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(GAMES)));
  for (const { id } of variants) {
    const turns = { alexander: 12, "star-cruiser-3d": 8 }[id] ?? 2;
    const native = await playNatively(info.outputPath(id), id, "easy", turns);
    expect(native.count).toBeGreaterThan(3);
    expect((await playInBrowser(page, native)).record).toBe(native.record);
  }
});

test("a move is taken back and a game resigned while the computer thinks, and a rematch follows @main", async ({
  person,
}) => {
  const ann = await person();
  await ann.start("Flying Circus", { players: { Black: "hard" } });
  await expect(ann.button("Share")).toBeHidden();
  await ann.play("e2 e4");
  await ann.press("Undo");
  await expect(ann.moves).toHaveCount(0);
  await ann.play("d2 d4");
  await ann.press("Resign");
  await ann.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(ann.status).toContainText("Black wins");
  await expect(ann.moves.first()).toHaveText("d4");
  await ann.press("Rematch");
  await expect(ann.status).toContainText("White");
  await expect(ann.moves).toHaveCount(0);
});

test("games are exported, imported elsewhere and shared between tabs, and a bad file is named @main", async ({
  person,
}, info) => {
  const [ann, ben] = [await person(), await person(PHONE)];
  await ann.start("Flying Circus", { players: { Black: "human" } });
  await ann.play("e2 e4");
  const other = await ann.page.context().newPage();
  await other.goto(ann.page.url());
  await ann.page.bringToFront();
  await ann.play("e7 e5");
  await expect(other.locator("#log button b")).toHaveText(["e4", "e5"]);
  await other.close();

  await ann.page.getByRole("link", { name: "Strata" }).click();
  const [download] = await Promise.all([ann.page.waitForEvent("download"), ann.press("Export all games")]);
  const path = info.outputPath("games.json");
  await download.saveAs(path);
  const file = JSON.parse(readFileSync(path, "utf8"));
  const [game] = file.games;
  const damaged = { ...game, outline: game.outline.replace("flying-circus", "flea-circus") };
  writeFileSync(path, `\ufeff${JSON.stringify({ ...file, games: [damaged, game, game] }, null, 2)}`);

  await ben.page.goto(ben.server.url);
  await ben.page.locator("#file").setInputFiles(path);
  await expect(ben.page.getByRole("dialog")).toContainText("Games added: 1. Already here: 1.");
  await expect(ben.page.getByRole("dialog")).toContainText(
    /Not imported: game 1: .*there is no game flea-circus/,
  );
  await ben.press("Close");
  await ben.expectToFit();
  await ben.page.locator("#resume").tap();
  await expect(ben.moves).toHaveText(["e4", "e5"]);
  await ben.play("g1 f3");
});

test("a file of rules comes by a link, with its rulebook, lessons and analysis, and all that offline @main", async ({
  person,
  server,
}) => {
  const ann = await person();
  const { page } = ann;
  await page.goto(`${server.url}#${new URLSearchParams({ name: "small", rules: SMALL })}`);
  await page.getByLabel("Black", { exact: true }).selectOption("easy");
  await ann.press("Start");
  await playMove(ann, "d1 c2");
  await kept(page, "core", "extras", "game fairy-chess");
  server.kill();

  await page.goto(server.url);
  await ann.press("Link");
  const link = new URL(await page.getByRole("dialog").getByRole("textbox").inputValue());
  expect(new URLSearchParams(link.hash.slice(1)).get("rules")).toBe(SMALL);
  await page.goto(link.href.slice(0, link.href.lastIndexOf("pieces")));
  await expect(page.locator("#trouble")).toContainText("The link has been cut short");
  await page.getByRole("link", { name: "Rules of Small <b>chess</b>" }).click();
  await expect(page.getByRole("heading", { name: "FY-W Wizard" })).toBeVisible();

  await page.goto(server.url);
  await page.getByRole("link", { name: "Learn Small <b>chess</b>" }).click();
  await expect(page.locator("body")).toContainText("Wizard");

  await page.goto(server.url);
  await page.getByRole("link", { name: "Analyse Small <b>chess</b>" }).click();
  await ann.point("d1");
  await ann.point("c2");
  await expect(page.locator("#moves > button")).toHaveText([/Wc2/]);
  await expect(page.locator("#lines li").first()).toContainText("1…");

  await page.goto(server.url);
  await ann.press("Play Alexander");
  await expect(page.getByRole("dialog")).toContainText("has not been loaded yet, and there is no network");
});

test("a new version of the site takes the old one's place, with the games and what was kept", async ({
  person,
  server,
}) => {
  const ann = await person();
  await ann.start("Flying Circus", { players: { Black: "human" } });
  await ann.play("e2 e4");
  await kept(ann.page, "core", "game flying-circus");
  server.alter = (path, content) =>
    path === "service-worker.js" || path === "index.html"
      ? String(content).replace('"version":"', '"version":"2').replace("third dimension", "fourth dimension")
      : content;
  await ann.page.goto(server.url);
  await ann.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await expect(ann.page.locator("h1")).toContainText("fourth dimension");

  server.kill();
  await ann.page.locator("#resume").click();
  await expect(ann.moves).toHaveText(["e4"]);
});

test("a game's panic fails one request, and a second site under the origin has its own games @main", async ({
  person,
  server,
}) => {
  test.skip(!existsSync(`${SITE}/panicky`), "only a site that is built without `--debug` has this game");
  const ann = await person();
  await ann.page.goto(`${server.url}panicky/`);
  await ann.press("Play Panicky");
  await ann.press("Start");
  const typed = ann.page.getByLabel("Type a move");
  await typed.fill("leap");
  await typed.press("Enter");
  await expect(ann.message).toContainText("panicked: too far");
  await typed.fill("step");
  await typed.press("Enter");
  await expect(ann.moves).toHaveText(["step"]);

  await ann.page.goto(server.url);
  await expect(ann.button("Play Alexander")).toBeVisible();
  await expect(ann.page.locator("#open")).toBeHidden();
});

test("a lesson is played in a rulebook that was written in advance @main", async ({ person, server }) => {
  const ann = await person();
  await ann.page.goto(server.url);
  await ann.page.getByRole("link", { name: "Rules of Flying Circus", exact: true }).click();
  await expect(ann.page.getByRole("link", { name: "Learn by playing" })).toHaveAttribute(
    "href",
    /learn\.html#/,
  );
  expect(server.modules().filter((name) => !name.startsWith("strata."))).toEqual([]);
  await ann.page
    .getByRole("button", { name: /^Play it/ })
    .first()
    .click();
  await expect(ann.page.locator(".example #board")).toBeVisible();
  await expect(ann.button("Show me")).toBeVisible();
});

test("an export of version 1 opens whole", async ({ person, server }) => {
  const ann = await person();
  await ann.page.goto(server.url);
  await ann.page
    .locator("#file")
    .setInputFiles(fileURLToPath(new URL("../released/site-1/games.json", import.meta.url)));
  await ann.press("Close");
  await expect(ann.page.locator("#finished li")).toHaveText([
    /Los Alamos chess 5\+3.*Black wins: resignation/,
  ]);
  await ann.page.locator("#resume").click();
  await expect(ann.moves).toHaveText(["e4", "e5"]);
});
