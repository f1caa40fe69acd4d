import { expect, PHONE, test } from "./fixtures.js";

const SHARED = { crosses: "human", noughts: "human" };
const scale = (person) => person.board(({ camera }) => camera.shot.scale);

test("a small cell takes a second tap @main", async ({ person }) => {
  const ann = await person(PHONE);
  await ann.open("qubic", SHARED);
  await ann.point("b2^2");
  await expect(ann.dock).toContainText("Tap it again");
  await ann.point("c2^2");
  await expect(ann.dock).toContainText("Play c2^2");
  await expect(ann.moves).toHaveCount(0);
  await ann.point("c2^2");
  await expect(ann.moves).toHaveText(["c2^2"]);
});

test("a pinch zooms about the fingers, a twist turns, and neither plays @main", async ({ person }) => {
  const ann = await person(PHONE);
  await ann.open("qubic", SHARED);
  const [[x, y], before] = [await ann.find("b2^2"), await scale(ann)];
  const fingers = (apart, rise = 0) => [
    [x - apart, y + rise],
    [x + apart, y - rise],
  ];
  await ann.touch(fingers(30), fingers(45), fingers(60));
  expect((await scale(ann)) / before).toBeCloseTo(2, 1);
  const [nowX, nowY] = await ann.find("b2^2");
  expect(Math.hypot(nowX - x, nowY - y)).toBeLessThan(4);
  expect(await ann.board(({ camera }) => camera.turned)).toBe(0);
  await ann.touch(fingers(60), fingers(56, 20), fingers(45, 40), fingers(30, 52));
  expect(await ann.board(({ camera }) => camera.turned)).toBeGreaterThan(0.4);
  await expect(ann.moves).toHaveCount(0);
});

test("a double tap zooms and never plays, though one tap would", async ({ person }) => {
  const ann = await person(PHONE);
  await ann.open("hideout", { north: "human", south: "easy" });
  const [place, before] = [await ann.find("b2"), await scale(ann)];
  await ann.board((board, [clientX, clientY]) => {
    // Sent at once, since a busy machine would part two real taps.
    board.setPointerCapture = () => {};
    for (const type of ["pointerdown", "pointerup", "pointerdown", "pointerup"])
      board.dispatchEvent(new PointerEvent(type, { clientX, clientY, pointerId: 7, pointerType: "touch" }));
  }, place);
  expect(await scale(ann)).not.toBe(before);
  await ann.page.waitForTimeout(600);
  expect(await ann.pieces()).toEqual([]);
  await ann.point("b2");
  await expect.poll(() => ann.pieces()).toEqual(["0 spy b2^0"]);
});

test("a long press reads a cell and never plays, and a tap reads one while waiting @main", async ({
  person,
}) => {
  const ann = await person(PHONE);
  await ann.open("flying-circus", { white: "human", black: "friend" });
  await ann.press("Close");
  await ann.point("e2");
  await ann.touch([await ann.find("e4")], 800);
  await expect(ann.readout).toHaveText("e4");
  await expect(ann.dock).not.toContainText("Tap it again");
  await ann.play("e4");
  await ann.point("d8", false);
  await expect(ann.readout).toHaveText("d8 · Black queen");
});

test("the help opens at its top, on touch, and the options and a long name fit @main", async ({ person }) => {
  const [ann, bob] = [await person(), await person(PHONE)];
  await ann.start("Flying Circus", {
    players: { Black: "friend" },
    options: { levels: "4" },
    name: "W".repeat(40),
  });
  await bob.page.goto(await ann.page.getByLabel(/Invitation/).inputValue());
  await expect(bob.button("Take the seat")).toBeInViewport({ ratio: 1 });
  await bob.press("Take the seat");
  await expect(bob.page.locator("#options")).toHaveText("Levels: 4");
  await expect(bob.page.locator("#options")).toBeVisible();
  await bob.press("Controls");
  await expect(bob.page.getByRole("heading", { name: "Touch" })).toBeInViewport();
});
