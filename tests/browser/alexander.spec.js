import { expect, PHONE, test } from "./fixtures.js";

/** Blue is walled in by mountains, too far off for an aircraft to come in time. */
const STRAIT = `map
  ${"~".repeat(23)}^^^
  ~~~~~~~~${"~".repeat(15)}^B^
  ~R.~~~.O${"~".repeat(15)}^^^
  ~..~~~..${"~".repeat(18)}
  ${"~".repeat(26)}
  red knows all; red city b3 builds=transport done=7`;

const HARBOUR = `map
  ${"~".repeat(23)}^B^
  ~.......${"~".repeat(15)}^^^
  ~R.~~~..${"~".repeat(18)}
  ~..~~~..${"~".repeat(18)}
  ${"~".repeat(26)}
  red knows all; red city b3 builds=army
  red army c2; red transport f2; red infantry f2 in=2; red fighter f2 aloft`;

const expectPicked = (person, text) => expect(person.page.locator("#subject")).toContainText(text);
const expectPiece = (person, piece) => expect.poll(() => person.pieces()).toContain(`0 ${piece}^0`);

async function endDays(person, from, to) {
  for (let day = from; day < to; day++) {
    await person.choose("End the day");
    await expect(person.page.locator("#panels")).toContainText(`Day ${day + 1} of`);
    await expect(person.status).toContainText("Your move");
  }
}

test("an army is built, shipped overseas and takes a city, by clicks @main", async ({ person }) => {
  const ann = await person();
  await ann.start("Alexander", { players: { Blue: "easy" }, position: STRAIT });
  await endDays(ann, 1, 2);
  await expectPicked(ann, "Transport 1");
  await ann.point("b3", false);
  await expectPicked(ann, "Port b3");
  await ann.choose("Army 4 days");
  await expect(ann.page.getByRole("list", { name: "Cities" })).toHaveText("Port b3 army in 4 days");

  // A click on a far square is an order to go there.
  await expectPicked(ann, "Transport 1");
  await ann.point("d3", false);
  await expectPiece(ann, "transport d3");
  await endDays(ann, 2, 6);
  await ann.point("b3", false);
  await expectPicked(ann, "Army 2");
  await ann.point("c3");
  await expectPiece(ann, "army c3");
  await ann.point("d3");
  await expect(ann.page.locator("#orders button")).toHaveText([/Board|Embark|aboard/i, "Pick Transport 1"]);
  await ann.page.locator("#orders button").first().click();
  await expectPicked(ann, "1 of 8 aboard");
  await ann.point("f3", false);
  await expectPiece(ann, "army f3");
  await endDays(ann, 6, 7);

  await ann.page.locator("#close-up").getByRole("button", { name: "Army 2" }).click();
  await expectPicked(ann, "Army 2");
  await ann.point("g3");
  await expectPiece(ann, "army g3");
  await ann.point("h3");
  await expectPicked(ann, "Port h3");
  await ann.choose("Fighter");
  await expect(ann.page.locator("#sites li")).toHaveText([/b3 army/, "Port h3 fighter in 6 days"]);
});

test("a stack is laid open, and its display is remembered @main", async ({ person }) => {
  const ann = await person({ colorScheme: "dark" });
  await ann.start("Alexander", { players: { Blue: "easy" }, position: HARBOUR });
  await expectPicked(ann, "Army 1");
  await ann.point("4", false);
  await expectPicked(ann, "Fighter 4");
  await expect(ann.page.locator("#legend")).toContainText("end of its fuel");
  const within = (name) => ann.page.getByRole("group", { name, exact: true }).getByRole("button");
  await expect(within("Air")).toHaveAccessibleName("Fighter 4");
  await expect(within("Surface")).toHaveAccessibleName("Transport 2");
  await ann.point("f2", false);
  await expectPicked(ann, "Transport 2");
  await expect(ann.page.locator("#legend")).toContainText("unload here");
  await within("In Transport 2").click();
  await expectPicked(ann, "Infantry 3");
  await within("Surface").click();
  await ann.choose("Infantry 3 aboard");
  await expectPicked(ann, "Infantry 3");

  await ann.press("Flat view");
  await ann.page.getByLabel("Show stacks as").selectOption("Fraction");
  await ann.page.reload();
  await expect(ann.page.getByLabel("Show stacks as")).toHaveValue("fraction");
  await expectPicked(ann, "Army 1");
  const middle = () => ann.board(({ camera }) => camera.shot.x);
  const before = await middle();
  await ann.page.locator("#minimap").click({ position: { x: 130, y: 10 } });
  expect(await middle()).toBeGreaterThan(before + 5);
});

test("a day is played by keys @main @quick", async ({ person }) => {
  const ann = await person();
  await ann.start("Alexander", { players: { Blue: "easy" }, position: HARBOUR });
  const type = async (...keys) => {
    for (const key of keys) await ann.page.keyboard.press(key);
  };
  await expectPicked(ann, "Army 1");
  await type("ArrowRight");
  await expect(ann.message.getByRole("link")).toContainText("Rule AL-");
  await type("Numpad8", "PageUp");
  await expectPiece(ann, "army d4");
  await expectPicked(ann, "Transport 2");
  await type("n");
  await expectPicked(ann, "Fighter 4");
  await type("h");
  await expectPiece(ann, "fighter b3");
  await type("Space");
  await expectPicked(ann, "Transport 2");
  await type("Escape");
  await expectPicked(ann, "Nothing is picked");
  await type("Enter");
  await expectPicked(ann, "Transport 2");
  await type("g");
  await expect(ann.dock).toContainText("Where to?");
  await type("ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight");
  await expect(ann.readout).toContainText("4 steps, there tomorrow");
  await type("Enter");
  await expectPiece(ann, "transport i1");
});

test("on a phone, a first tap shows the route and a second gives the order @main", async ({ person }) => {
  const ann = await person(PHONE);
  await ann.start("Alexander", { players: { Blue: "easy" }, position: HARBOUR });
  await expectPicked(ann, "Army 1");
  await ann.point("f4", false);
  await expect(ann.readout).toContainText("4 steps");
  expect(await ann.board(({ selection }) => selection.plan.route.length)).toBe(4);
  expect(await ann.pieces()).toContain("0 army c2^0");
  await ann.point("f4", false);
  await expectPiece(ann, "army d4");
  await ann.point("d4", false);
  await expectPicked(ann, "going to f4");
});

test("two steps on one square are told apart, and the other side gets a report", async ({ person }) => {
  const ann = await person();
  await ann.start("Alexander", {
    players: { Blue: "human" },
    position: `map ~~~~~~~ R.....B ~~~~~~~; red city a2 builds=army; blue city g2 builds=army
      red artillery c2; blue spy d2; blue infantry b2`,
  });
  await ann.press("I am Red");
  await expectPicked(ann, "Artillery 1");
  await ann.point("d2");
  await expect(ann.page.locator("#orders button")).toHaveText([/Attack/, /Shell/]);
  await ann.choose("Attack");
  await expect(ann.message).toContainText("destroys the spy at d2");
  await ann.choose("End the day");
  await ann.press("Hand over to Blue");
  await ann.press("I am Blue");
  await ann.page
    .locator("#news")
    .getByRole("button", { name: "Enemy artillery destroys Spy 1 at d2" })
    .click();
  await expect(ann.page.locator("#place")).toContainText("d2");
  await expect(ann.page.locator("#legend")).toContainText("lost here");
});

test("a morning opens with what was lost, and marks where", async ({ person }) => {
  const ann = await person(PHONE);
  const position = `map ~~~~~~~~ R......B ~~~~~~~~; red knows all; red city a2 builds=army; blue city h2 builds=army
    red army b2 go=f2; blue mine c2`;
  await ann.open("alexander", { red: "human", blue: "easy" }, { position });
  await ann.choose("End the day");
  await expect(ann.page.locator("#panels")).toContainText("Day 2");
  await expect(ann.message).toContainText(/^You lost 1\..*mine/);
  await expect(ann.message).toBeInViewport({ ratio: 1 });
  expect(await ann.board(({ selection }) => selection.losses)).toEqual([{ x: 2, y: 1, level: 0 }]);
});

test("pointing at a piece of one's own promises no route, and the ruler gives way to a pick", async ({
  person,
}) => {
  const ann = await person();
  await ann.open("alexander", { red: "human", blue: "easy" }, { position: HARBOUR });
  await ann.page.mouse.move(...(await ann.find("g4", false)));
  await expect(ann.readout).toContainText("steps");
  await ann.page.mouse.move(...(await ann.find("2", false)));
  await expect(ann.readout).toContainText("Red transport 2");
  await expect(ann.readout).not.toContainText("steps");
  await expect.poll(() => ann.board(({ selection }) => selection.plan)).toBeNull();

  await ann.press("Ruler");
  await ann.page.locator("#next").click();
  await expect(ann.button("Ruler")).toHaveAttribute("aria-pressed", "false");
});

test("every press of Skip counts, but the second click of a pair does not", async ({ person }) => {
  const ann = await person();
  const armies = ["b4", "c4", "d4", "e4", "f4", "g4", "h4"].map((cell) => `red army ${cell}`);
  const position = [HARBOUR.slice(0, HARBOUR.indexOf("red army")).trim(), ...armies].join("\n");
  await ann.open("alexander", { red: "human", blue: "easy" }, { position });
  const due = ann.page.locator("#next small");
  await expect(due).toHaveText("7");
  const skip = ann.dock.getByRole("button", { name: "Skip" });
  await skip.dblclick();
  await expect(due).toHaveText("6");
  for (const left of [5, 4, 3]) {
    await ann.page.waitForTimeout(300);
    await skip.hover();
    await ann.page.mouse.down({ clickCount: 8 - left });
    await ann.page.mouse.up({ clickCount: 8 - left });
    await expect(due).toHaveText(String(left));
  }
});

test("keys that step through the game stop at the present", async ({ person }) => {
  const ann = await person();
  await ann.open("alexander", { red: "human", blue: "easy" }, { position: HARBOUR });
  await ann.play("c3");
  await ann.press("Log");
  await ann.press("First position");
  await expect(ann.status).toHaveText("Looking back");
  for (let press = 0; press < 4; press++) await ann.page.keyboard.press("ArrowRight", { delay: 60 });
  await expect(ann.status).toHaveText("Your move");
  await expectPicked(ann, "Army 1");
  await expect(ann.moves).toHaveCount(1);
});

test("a picked city shows its rally point", async ({ person }) => {
  const ann = await person();
  await ann.open("alexander", { red: "human", blue: "easy" }, { position: HARBOUR });
  await ann.page.locator("#sites button").click();
  await ann.choose("Rally point");
  await expect(ann.dock).toContainText("Where are its new pieces to go?");
  await ann.point("e4", false);
  await expect(ann.moves).toHaveCount(1);
  await ann.page.locator("#sites button").click();
  await expect(ann.page.locator("#legend")).toContainText("rally point");
});

test("a sunk transport counts with all aboard", async ({ person }) => {
  const both = await person();
  const position = `map R.~~~~.B ~~~~~~~~; red city a2 builds=army; blue city h2 builds=army
    red battleship d1; blue transport e1 hits=1; blue infantry e1 in=1; blue infantry e1 in=1`;
  await both.open("alexander", { red: "human", blue: "human" }, { position });
  await both.press("I am Red");
  const isAfloat = async () => (await both.pieces()).includes("1 transport e1^0");
  await both.page.getByLabel("Type a move").fill("1 attack e1");
  await both.page.keyboard.press("Enter");
  await expect.poll(isAfloat).toBe(false);
  await both.choose("End the day");
  await both.press("Hand over to Blue");
  await both.press("I am Blue");
  await expect(both.message).toContainText("You lost 3.");
});
