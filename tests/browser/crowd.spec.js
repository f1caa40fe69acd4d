import { expect, PHONE, test } from "./fixtures.js";

/** The place, team and standing that the table shows for each seat. */
const notes = ({ page }) => page.locator("#seats small");

test("three people and a computer play one game, in which one resigns and the rest finish @main", async ({
  person,
}) => {
  const [ann, bob, cat] = [await person(), await person(), await person(PHONE)];
  await ann.start("Hillfort", {
    players: { Black: "friend", Yellow: "friend", Red: "easy" },
    position: `{"heights": {"e1": 1, "e2": 1, "e9": 1}, "turn": {"round": 14}, "charts": [],
      "stacks": {"e1": [0, 3], "i1": [1, 3], "e9": [2, 3], "a9": [3, 1]}}`,
  });
  const links = ann.page.getByLabel(/Invitation/);
  await expect(links).toHaveCount(2);
  for (const [index, link] of [await links.first().inputValue(), await links.last().inputValue()].entries()) {
    await [bob, cat][index].page.goto(link);
    await [bob, cat][index].press("Take the seat");
  }
  await expect(ann.page.getByRole("dialog")).toHaveCount(0);

  await ann.point("e1");
  await ann.point("e2");
  await ann.choose("2");
  await expect(bob.status).toHaveText("Your move");
  expect(await bob.pieces()).toEqual(Array(3).fill("1 man i1^0"));
  await bob.press("Resign");
  await expect(bob.page.getByRole("dialog")).toContainText("the rest play on");
  await bob.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(bob.status).toHaveText("Yellow to move You are out, and the rest play on");
  await expect(bob.button("Resign")).toBeDisabled();
  await expect(notes(ann)).toHaveText(["Resigned"]);

  for (const next of [cat, ann, cat, ann, cat]) {
    await expect(next.status).toHaveText("Your move");
    // A round can pass so quickly that the table would take this for the second tap of a pair.
    if (next.hasTouch) await next.page.waitForTimeout(300);
    await next.choose("Rest");
    await expect(next.status).not.toHaveText("Your move");
  }
  for (const one of [ann, bob, cat]) await expect(one.status).toHaveText("White wins Most hills");
  await expect(notes(bob)).toHaveText(["1st", "4th, resigned", "2nd", "3rd"]);
});

test("the form's seats follow the options, and partners pass the screen with no curtain", async ({
  person,
}) => {
  const ann = await person();
  await ann.page.goto(`${ann.server.url}/?play=hillfort`);
  const seats = ann.page.locator(".seating select");
  await ann.page.getByLabel("Red", { exact: true }).selectOption("human");
  await ann.page.locator("[name=seats]").fill("3");
  await expect(seats).toHaveCount(3);
  await ann.page.locator("[name=seats]").fill("4");
  await expect(seats.nth(3)).toHaveValue("human");
  await ann.page.locator("[name=teams]").check();
  await expect(ann.page.locator(".seating")).toContainText("(Moon)");
  await seats.nth(1).selectOption("random");
  await seats.nth(2).selectOption("human");
  await ann.press("Start");

  await ann.press("I am White");
  await ann.choose("Rest");
  await expect(ann.page.locator("#seats li").nth(2)).toContainText("Has the screen");
  await ann.choose("Rest");
  await ann.press("Hand over to Red");
  await expect(ann.page.getByRole("dialog")).toContainText("look away");
});
