// Learning a game by doing only what the lessons say and point at.

import { expect, PHONE, test } from "./fixtures.js";
import { Learner } from "./learner.js";

test("a plugin's path leads from the lobby to an easy game, and is remembered", async ({
  person,
  server,
}) => {
  const ann = await person();
  const [{ page }, learner] = [ann, new Learner(ann)];
  await page.goto(server.url);
  await page.getByRole("link", { name: "Learn Qubic" }).click();
  await page.getByRole("link", { name: "Start", exact: true }).click();
  await expect(page.locator("#sheet")).toContainText("four of your marks in a straight line");
  await ann.press("Next");
  await expect(page.locator(".pieces")).toContainText("Nought");
  await ann.press("Next");
  await expect(page.locator(".rule")).toContainText("Marks never move");
  await learner.complete();

  await ann.press("Lessons");
  await page.reload();
  await expect(page.locator(".tiles .done")).toHaveCount(3);
  await page.getByRole("link", { name: "Continue" }).click();
  await expect(learner.coach).toContainText("corner to corner");
  await learner.complete();
  await expect(learner.task).toContainText("Well done. Crosses wins");
  await ann.press("Next");
  await expect(learner.coach).toContainText("The last cell");
  await ann.press("Show me");
  await ann.press("Next");
  await ann.press("Play an easy game");
  await expect(ann.status).toContainText("Your move");
  await expect(page.locator("#seats")).toContainText("Computer, easy");
});

test("a phone is led through levels and buttons, and a wrong move is taken back", async ({
  person,
  server,
}) => {
  const ann = await person(PHONE);
  const [{ page }, learner] = [ann, new Learner(ann)];
  await page.goto(`${server.url}/learn#variant=star-cruiser-3d&at=SC-3.1`);
  await expect(page.getByRole("dialog")).toContainText("Going up or down one level costs");
  await ann.press("Try it");
  await ann.choose("End phase");
  await expect(learner.task).toContainText("is allowed, but");
  await ann.press("Try again");
  await expect(learner.task).toHaveText("Tap Courser A.");
  const said = [];
  await learner.complete((words) => said.push(words));
  expect(said).toContain("4,0,+1 is on another level. Press “+1”.");
  await expect(ann.dock).toContainText("Courser A to 4,0,+1");
  await expect(ann.button("Next").and(page.locator("#coach *"))).toBeInViewport();
  await ann.expectToFit();
});

test("an example is played in a game's own rulebook", async ({ person, server }) => {
  const ann = await person();
  const [{ page }, learner] = [ann, new Learner(ann)];
  await ann.open("alexander", { blue: "human" }, { options: { map: "skirmish" } });
  await page.goto(`${page.url().split("#")[0]}/rules`);
  // Its chapter "Orders" has the id of a part of the table.
  await ann.press("Play it: AL-15, example 3");
  await learner.complete();
  await expect(learner.task).toHaveText("Refused: it needs a bridge or a ship to cross water.");

  await ann.press("Play it: AL-3, example 2");
  await expect(learner.coach).toContainText("The fourth dawn");
  await learner.complete();
  expect(await ann.pieces()).toEqual(["0 army a5^0"]);
  await ann.press("Close");
  await expect(page.getByRole("img", { name: "AL-3, example 2" })).toBeInViewport();

  await page.getByRole("link", { name: "Learn by playing" }).click();
  await expect(page.getByRole("link", { name: "Back to the game" })).toBeVisible();
  await page.goto(`${server.url}/learn#variant=chekers`);
  await expect(page.locator(".lost")).toContainText("chekers");
});
