// Chess variants from files of rules.

import { expect, PHONE, test } from "./fixtures.js";

const BOTH = { white: "human", black: "human" };
const SMALL = `title = "Small <b>chess</b>"
board = [4, 4]
start = "k2w/4/4/K2W"
pieces.W = { name = "wizard", moves = "FC" }
`;

/** For each cell, how far from its middle a pick may be in any of four directions and still get it. */
function leeways(board) {
  const { view } = board;
  const { grid } = view;
  const levels = board.selection.level === null ? grid.levels : [board.selection.level];
  return levels
    .flatMap((level) => grid.cells(level))
    .map((cell) => {
      const { x, y } = view.at(cell);
      const gets = (across, down) => {
        const spot = { x: x + across, y: y + down };
        const target = view.shows(spot) && board.targetAt(spot);
        return !!target && grid.name(target.cell) === grid.name(cell);
      };
      let by = -1;
      while ([-1, 1].every((way) => gets(way * (by + 1), 0) && gets(0, way * (by + 1)))) by++;
      return by;
    });
}

for (const [device, options, least, zoomed] of [
  ["a desk", {}, 10, 30],
  ["a phone", PHONE, 6, 18],
]) {
  test(`Raumschach is played on ${device}, where each of its cells can be picked @main`, async ({
    person,
  }) => {
    const player = await person(options);
    await player.open("raumschach", BOTH);
    await player.rest();
    const all = await player.board(leeways);
    expect(all).toHaveLength(125);
    expect(Math.min(...all)).toBeGreaterThanOrEqual(least);
    for (const level of "ABCDE") {
      await player.press(`Level ${level}`);
      await player.rest();
      expect(Math.min(...(await player.board(leeways)))).toBeGreaterThanOrEqual(zoomed);
    }
    await player.press("Level E");

    await player.play("Bb1 Cc2", "Dc4 Cc4", "Cc2 Ee4", "Ee5 Ee4");
    await expect(player.moves).toHaveText(["UCc2", "Cc4", "UxEe4", "RxEe4"]);
    await player.point("Be1");
    await player.point("Ce1", false);
    await expect(player.message).toContainText("The unicorn slides any distance through the corners");
  });
}

test("a file that is dropped on the lobby is listed and played, or refused at its line @main", async ({
  person,
  server,
}) => {
  const author = await person();
  const { page } = author;
  const drop = async (text) => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "small.toml"));
      return transfer;
    }, text);
    await page.dispatchEvent("main", "drop", { dataTransfer });
  };
  await page.goto(server.url);
  await expect(author.button("Open rules")).toBeVisible();
  await drop(SMALL.replace("FC", "FX"));
  await expect(page.locator("#trouble")).toContainText("Could not open small.toml. Line 4: X is no move");

  await drop(SMALL);
  await page.getByLabel("Black", { exact: true }).selectOption("human");
  await author.press("Start");
  await author.play("d1 c2");
  await expect(author.moves).toHaveText(["Wc2"]);
  await expect(page).toHaveTitle(/Small <b>chess<\/b>/);

  await page.goto(server.url);
  await page.getByRole("link", { name: "Rules of Small <b>chess</b>" }).click();
  await expect(page.getByRole("heading", { name: "FY-W Wizard" })).toBeVisible();
  await page.goBack();
  await author.press("Remove");
  await expect(author.button("Play Small <b>chess</b>")).toHaveCount(0);
});
