import { expect, test } from "./fixtures.js";

/** A host in the first seat, and a friend in the second who has come by the invitation. */
async function meet(person, title, seat, name) {
  const [host, friend] = [await person(), await person()];
  await host.start(title, { players: { [seat]: "friend" } });
  await friend.page.goto(await host.page.getByLabel(/Invitation/).inputValue());
  await expect(friend.page.locator("#title")).toContainText(title);
  await friend.page.getByLabel("Your name").fill(name);
  await friend.press("Take the seat");
  await expect(host.page.getByRole("dialog")).toHaveCount(0);
  return [host, friend];
}

test("two browsers play one game, through a reload and a restart of the server @main", async ({
  person,
  server,
}) => {
  const name = "<img src=x onerror=alert(1)>";
  const [ann, bob] = await meet(person, "Flying Circus", "Black", name);
  await expect(ann.page.locator("#seats")).toContainText(name);
  await ann.play("e2 e4");
  await expect(bob.status).toHaveText("Your move");
  await bob.page.reload();
  await expect(bob.moves).toHaveText(["e4"]);
  expect(bob.page.url()).not.toContain("#");
  await bob.play("e8^1 e8^2");

  await server.kill();
  await expect(ann.page.locator("#trouble")).toHaveText("Reconnecting…");
  await server.start();
  await expect(ann.page.locator("#trouble")).toBeHidden();
  await ann.play("g1 f3");
  await expect(bob.moves).toHaveText(["e4", "e8^1e8^2", "Nf3"]);

  await ann.press("Undo");
  await bob.press("Decline");
  await expect(ann.message).toContainText("turned down");
  await ann.press("Undo");
  await bob.press("Accept");
  await expect(ann.moves).toHaveCount(2);
  await ann.point("d2");
  await bob.press("Offer a draw");
  await ann.press("Accept");
  await expect(bob.status).toHaveText("Draw Agreement");
});

test("a spectator sees no secret until the game is over, and then either seat's view @main", async ({
  person,
}) => {
  const [ann, bob] = await meet(person, "Hideout", "South", "Bob");
  const eve = await person();
  await eve.page.goto(ann.page.url());
  for (const [player, cell] of [
    [ann, "a1"],
    [bob, "c3"],
  ]) {
    await player.play(cell);
    await player.press("Ready");
    await player.press("Go ahead");
    await expect(player.moves.last()).toHaveText("ready");
  }
  await expect(ann.status).toHaveText("Your move");
  await ann.page.getByRole("button", { name: "Rest rolls a die" }).click();
  await expect(eve.page.locator("#log")).toContainText("<b>rolls</b>");
  expect(await eve.pieces()).toEqual([]);
  await expect(eve.page.locator("#notices")).toContainText("Spectators see only what is public.");
  await expect(eve.button("Resign")).toBeHidden();

  await bob.press("Search");
  await bob.play("a1");
  await expect(eve.status).toHaveText("South wins Spy found");
  await eve.page.getByLabel("View as").selectOption("south");
  await expect.poll(() => eve.pieces()).toEqual(["1 spy c3^0"]);
  await eve.press("First position");
  await expect.poll(() => eve.pieces()).toEqual([]);
});

test("a game between computers is watched from one seat, and then the other", async ({ person }) => {
  const eve = await person();
  await eve.start("Alexander", { players: { Red: "easy", Blue: "easy" } });
  const owners = () =>
    eve.page.locator("#board").evaluate((board) => board.scene.sites?.map(({ side }) => side) ?? []);
  await expect.poll(owners).toContain(0);
  await eve.page.getByLabel("View as").selectOption("blue");
  await expect.poll(owners).toContain(1);
  expect(await owners()).not.toContain(0);
});

test("on one screen, a game with secrets passes behind a curtain @main", async ({ person }) => {
  const both = await person();
  await both.start("Hideout", { players: { South: "human" } });
  await both.press("I am North");
  await both.play("b2");
  await both.press("Offer a draw");
  await expect(both.page.locator("#offer")).toContainText("Waiting for South");
  await both.page.getByLabel("Type a move").fill("b2 is mine");
  await both.page.keyboard.press("Enter");
  await expect(both.message).not.toBeEmpty();
  await both.board((board) => Object.assign(board, { isNorths: true }));
  await both.press("Hand over to South");
  await expect(both.page.getByRole("dialog")).toContainText("Pass the screen to South");
  expect(await both.board((board) => board.isNorths)).toBeUndefined();
  await expect(both.page.getByLabel("Type a move")).toHaveValue("");
  expect(await both.page.content()).not.toContain("b2");
  await expect.poll(() => both.pieces()).toEqual([]);
  await expect(both.moves).toHaveCount(0);
  await both.press("I am South");
  await both.press("Decline");
  await expect(both.page.locator("#offer")).toBeHidden();
  await both.play("c1");
  expect(await both.pieces()).toEqual(["1 spy c1^0"]);

  await both.page.reload();
  await expect(both.page.getByRole("dialog").getByRole("button")).toHaveText(["I am North", "I am South"]);
  expect(await both.pieces()).toEqual([]);
});
