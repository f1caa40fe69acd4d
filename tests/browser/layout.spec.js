import { expect, PHONE, test } from "./fixtures.js";

const SCREENS = {
  "1280 x 800": {},
  "390 x 664": PHONE,
  "667 x 375": { ...PHONE, viewport: { width: 667, height: 375 } },
};

/** The cells on offer that are off the screen or under anything but the board. */
async function expectClear(person) {
  await expect.poll(() => person.board(({ selection }) => selection.offered.length)).toBeGreaterThan(0);
  await person.rest();
  const covered = await person.board((board) => {
    const [{ view, selection }, { left, top }] = [board, board.getBoundingClientRect()];
    const targets = selection.choices.filter(({ cue }) => cue === "shot").map(({ cell }) => cell);
    const isCovered = (cell) =>
      [{ east: 0, north: 0 }, ...view.grid.corners].some(({ east, north }) => {
        const { x, y } = targets.includes(cell) ? board.locate(cell) : view.at(cell, 0.6 * east, 0.6 * north);
        return !board.contains(document.elementFromPoint(left + x, top + y));
      });
    return selection.offered.filter(isCovered).map((cell) => view.grid.name(cell));
  });
  expect(covered).toEqual([]);
  await expect(person.dock).toBeInViewport({ ratio: 0.99 });
  const [page, screen] = await person.page.evaluate(() => [document.documentElement.scrollWidth, innerWidth]);
  expect(page).toBe(screen);
}

async function eachPiece(person, count) {
  for (let piece = 0; piece < count; piece++) {
    const picked = () => person.board(({ selection }) => selection.subject);
    const before = await picked();
    await person.page.locator("#next").click();
    if (count > 1) await expect.poll(picked).not.toBe(before);
    await expectClear(person);
  }
}

for (const [name, screen] of Object.entries(SCREENS)) {
  test(`at ${name}, every cell on offer is in sight and under no control @main`, async ({ person }) => {
    const ann = await person({ ...screen, reducedMotion: "reduce" });
    await ann.open("flying-circus", { white: "human", black: "easy" });
    for (const cell of ["b1", "h1^1"]) {
      await ann.point(cell, false);
      await expectClear(ann);
    }

    await ann.open(
      "star-cruiser-3d",
      { intruder: "easy", native: "human" },
      { position: "turn 4 native; A courser 18,0,-4 w; Z dreadnought -18,0,+1 e" },
    );
    await eachPiece(ann, 1);
    await ann.choose("Launch Lance");
    await expect(ann.dock).toContainText("Done");
    await expectClear(ann);

    await ann.open("feudal-3d", { blue: "human", brown: "easy" });
    await ann.choose("King's army");
    await ann.choose("Pikeman");
    await expectClear(ann);
    await ann.choose("Back");
    await ann.choose("Cancel");
    await ann.choose("Automatic set-up");
    await ann.choose("Confirm");
    await ann.press("Go ahead");
    await expect(ann.page.locator("#advice")).toContainText("Move one or more of");
    await eachPiece(ann, 4);

    const position = `map ${".".repeat(29)}B ${`${".".repeat(30)} `.repeat(14)}R${".".repeat(29)}
      red knows all; red city a1 builds=army; red army a15; red artillery o8; red fighter ad1 aloft`;
    await ann.open("alexander", { red: "human", blue: "easy" }, { position });
    await expectClear(ann);
    await eachPiece(ann, 2);
  });
}
