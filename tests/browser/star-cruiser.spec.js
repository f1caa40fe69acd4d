import { expect, PHONE, test } from "./fixtures.js";

const SKIRMISH =
  "turn 4 native; A courser 3,0,0 w; B picket 3,0,0 w; Z dreadnought 0,0,+1 e; Y gunboat -20,0,0 e";

const told = (person, text) => expect(person.moves.filter({ hasText: text }).first()).toBeAttached();
const token = (person, name) =>
  person.page
    .locator("#board")
    .evaluate(
      (board, name) => board.scene.tokens.find((token) => [token.name, token.tag].includes(name)),
      name,
    );

/** The name of the place that is some hexes east of a piece, and some levels above it. */
function from({ at }, hexes = 0, levels = 0) {
  const level = at.level + levels;
  return `${at.x - 24 + hexes},${at.y - 24},${level > 0 ? "+" : ""}${level}`;
}

/** Picks a piece and a hex straight ahead, and then the facing that it had. */
async function advance(person, name, hexes) {
  const ship = await token(person, name);
  await person.point(ship.tag);
  await person.point(from(ship, hexes));
  const isArrived = async () => (await token(person, name)).at.x === ship.at.x + hexes;
  const done = person.dock.getByRole("button", { name: "Done" });
  await expect.poll(async () => (await isArrived()) || done.isVisible()).toBe(true);
  if (!(await isArrived())) await person.point(from(ship, hexes + Math.sign(hexes)));
  await expect.poll(isArrived).toBe(true);
}

async function endPhase(person, next) {
  await person.choose("End phase");
  await person.press(`Hand over to ${next}`);
  await person.press(`I am ${next}`);
  await expect(person.dock).toContainText("End phase");
}

test("intercept is played by clicks: a climb over two turns, a lock and a missile attack @main", async ({
  person,
}) => {
  const ann = await person({ reducedMotion: "reduce" });
  await ann.start("3D Star Cruiser", { players: { Intruder: "human", Native: "human" } });
  await ann.press("I am Intruder");
  await expect(ann.page.locator("#objective")).toContainText("Bring a ship to the colony");
  const intrude = async () => {
    await advance(ann, "Dreadnought", 4);
    await endPhase(ann, "Native");
  };
  const order = async (name) => {
    await ann.point((await token(ann, "Courser")).tag);
    await ann.choose(name);
  };

  await intrude();
  expect((await token(ann, "Z")).name).toBe("contact");
  const { level } = (await token(ann, "Courser")).at;
  await advance(ann, "Courser", -6);
  await order("Climb 1 MP and 2 MV now, the rest later");
  await told(ann, "climbing, 2 MP to pay");
  expect(await token(ann, "Courser")).toMatchObject({ rising: 60, at: { level } });
  await endPhase(ann, "Intruder");

  await intrude();
  await order("Climb 2 MP");
  await expect.poll(async () => (await token(ann, "Courser")).at.level).toBe(level + 1);
  await advance(ann, "Courser", -5);
  await endPhase(ann, "Intruder");

  await intrude();
  await order("Go active");
  await ann.choose("Cancel");
  await advance(ann, "Courser", -7);
  await endPhase(ann, "Intruder");

  await intrude();
  await told(ann, "Lock on Dreadnought Z");
  await advance(ann, "Courser", -6);
  const dreadnought = from(await token(ann, "Z"));
  await order("Launch Lance");
  await ann.page.mouse.move(...(await ann.find(dreadnought)));
  await expect(ann.readout).toContainText(/bursts in this phase|closes to range/);
  await expect(ann.page.locator("#measure")).toContainText("targeting +2, crew +1");
  await expect(ann.page.locator("#sheet-Z")).toContainText("Hull 28");
  await ann.point(dreadnought);
  // From the higher starting place the Lance could also fly to that very hex, so the table asks which.
  if (level === 0) await ann.choose("Home on Dreadnought Z");
  await told(ann, "homing on Z");

  // From the deeper of the two starting places, the Lance takes a second phase.
  for (let turn = 4; turn < 16; turn++) {
    for (const next of ["Intruder", "Native"]) await endPhase(ann, next);
  }
  await told(ann, "Lance C bursts on Dreadnought Z: 5 shots");
  await expect(ann.page.locator("#log")).toContainText(/to hit 3\+: (\d+, ){4}\d+/);
  await ann.choose("End phase");
  await expect(ann.status).toContainText("Native wins");
});

test("on a phone, a stack is picked from, another level reached, and fire ordered @main", async ({
  person,
}) => {
  const ann = await person(PHONE);
  await ann.start("3D Star Cruiser", { players: { Intruder: "easy", Native: "human" }, position: SKIRMISH });
  await expect(ann.page.locator("#objective")).toBeInViewport();
  await ann.point("A");
  await expect(ann.page.locator("#subject")).toContainText("Courser A");
  await expect(ann.page.locator("#levels .offered")).toHaveText(["-1", "0", "+1"]);
  await ann.press("+1");
  await ann.point("2,0,+1");
  await ann.choose("Done");
  await told(ann, "Courser A to 2,0,+1, facing west");

  await ann.point("0,0,+1", false);
  await expect(ann.page.locator("#measure")).toContainText("50% (a roll of 6+)");
  await ann.page.locator("#measure").tap();
  await expect(ann.page.locator("#measure")).toBeHidden();
  await ann.choose("Engage");
  await expect(ann.dock).not.toContainText("Engage");
  await ann.point("A");
  await ann.play("Z");
  await told(ann, "Courser A aims at Dreadnought Z");
  await ann.choose("End phase");
  await told(ann, "Courser A fires at Dreadnought Z: 1 shot");
  await expect(ann.message).toContainText("fires at");
});

test("a ship that is left unmoved is said to have lost its screen", async ({ person }) => {
  const ann = await person(PHONE);
  const position = "turn 4 native; A courser 20,0,0 w; Z dreadnought -20,0,0 e";
  await ann.open("star-cruiser-3d", { intruder: "easy", native: "human" }, { position });
  await ann.choose("End phase");
  await expect(ann.page.locator("#objective")).toContainText("Turn 5");
  await expect(ann.message).toContainText("Courser A is at all stop (its screen is down)");
});

test("in the fire stage, only a ship with a target in reach is ringed", async ({ person }) => {
  const ann = await person({ reducedMotion: "reduce" });
  const position =
    "turn 4 native; A courser 2,0,+1 w; B picket 15,0,0 w; Z dreadnought 0,0,+1 e; Y gunboat -20,0,0 e";
  await ann.start("3D Star Cruiser", { players: { Intruder: "easy", Native: "human" }, position });
  const ringed = () =>
    ann.page
      .locator("#board")
      .evaluate(({ selection: { path, openings } }) =>
        path.length ? [] : openings.filter(({ cell }) => cell).map(({ word }) => word),
      );
  await expect.poll(ringed).toEqual(["A", "B"]);
  await ann.choose("Engage");
  await expect.poll(ringed).toEqual(["A"]);
  await ann.point("2,0,+1");
  await expect.poll(ringed).toEqual([]);
});

test("the ruler gives the range between any two places @main", async ({ person }) => {
  const ann = await person();
  await ann.start("3D Star Cruiser", { players: { Intruder: "easy", Native: "human" }, position: SKIRMISH });
  await ann.press("Ruler");
  await ann.press("-2");
  await ann.point("-8,0,-2", false);
  await ann.page.mouse.move(...(await ann.find("0,0,+1", false)));
  await expect(ann.page.locator("#measure")).toHaveText("-8,0,-2 to 0,0,+1Range9Hexes8Levels3");
  await ann.point("0,0,+1", false);
  await ann.page.mouse.move(0, 0);
  await expect(ann.page.locator("#measure")).toContainText("Range9");
  await ann.press("Ruler");
  await expect(ann.page.locator("#measure")).toBeHidden();
});

const NATIVE = { intruder: "easy", native: "human" };

test("a tap on an enemy in reach reads the odds, and moves nothing", async ({ person }) => {
  const ann = await person(PHONE);
  await ann.open("star-cruiser-3d", NATIVE, {
    position: "turn 4 native; A courser 3,0,0 w; Z dreadnought -4,0,0 e",
  });
  await ann.point("A");
  await ann.point("Z");
  await expect(ann.page.locator("#measure")).toContainText("Courser A to");
  await ann.page.waitForTimeout(500);
  await expect(ann.moves).toHaveCount(0);
});

test("a click on a ship of one's own that is in reach asks what is meant", async ({ person }) => {
  const ann = await person();
  const position = "turn 4 native; A courser 10,0,0 w; B picket 3,0,0 w; Z dreadnought -10,2,0 e";
  await ann.open("star-cruiser-3d", NATIVE, { position });
  await ann.point("A");
  await ann.find("2,0,0", false);
  await ann.point("B");
  await ann.choose("Pick Picket B");
  await expect(ann.page.locator("#subject")).toContainText("Picket B");
  await expect(ann.moves).toHaveCount(0);
});

test("anywhere within a target's ring is the target, and each of two in one place has its own odds", async ({
  person,
}) => {
  const ann = await person();
  const position =
    "turn 4 native; A courser 3,0,0 w; Z dreadnought -4,0,+1 e; Y gunboat 0,3,0 e; X raider 0,3,0 e";
  await ann.open("star-cruiser-3d", NATIVE, { position });
  for (const tag of ["X", "Y"]) {
    await ann.page.mouse.move(...(await ann.find(tag, false)));
    await expect(ann.page.locator("#measure h2")).toHaveText(new RegExp(`to .* ${tag}$`));
  }
  await ann.point("A");
  await ann.choose("Launch Lance");
  const [x, y] = await ann.find("Z");
  await ann.pointAt([x + 3, y + 15]);
  await told(ann, "homing on Z");
});

test("a ship is dragged to a hex @main", async ({ person }) => {
  const ann = await person();
  const { mouse } = ann.page;
  await ann.open("star-cruiser-3d", NATIVE, {
    position: "turn 4 native; A courser 3,0,0 w; Z dreadnought -4,0,0 e",
  });
  const [from, to] = [await ann.find("A"), await ann.find("0,0,0", false)];
  await mouse.move(...from);
  await mouse.down();
  await mouse.move(...to, { steps: 4 });
  await mouse.up();
  await expect(ann.dock).toContainText("Done");
  await expect(ann.dock).not.toContainText("End phase");
  await ann.choose("Done");
  await told(ann, "Courser A to 0,0,0");
});
