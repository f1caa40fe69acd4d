import { expect, NARROW_PHONE, PHONE, test } from "./fixtures.js";

/** Starts a game of Flying Circus from the lobby. `fill` does the rest of the form. */
async function meet(host, friend, fill) {
  await host.page.goto(`${host.server.url}/?play=flying-circus`);
  await host.page.getByLabel("Black", { exact: true }).selectOption("friend");
  await fill(host.page);
  await host.press("Start");
  await friend.page.goto(await host.page.getByLabel(/Invitation/).inputValue());
  await expect(friend.page.getByRole("dialog")).toContainText(/The clock is \S+: \d+ \w+ each/);
  await friend.press("Take the seat");
  await expect(host.page.getByRole("dialog")).toHaveCount(0);
}

const clock = ({ page }, seat) => page.getByRole("timer", { name: `${seat}'s clock` });

/** Each is on the first screen, and under nothing else. */
async function expectInReach(...controls) {
  for (const control of controls) {
    await expect(control).toBeInViewport({ ratio: 0.99 });
    const isOnTop = await control.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    expect(isOnTop).toBe(true);
  }
}

test("a loss on time, across a restart @main", async ({ person, server }) => {
  const [ann, bob] = [await person(), await person(PHONE)];
  await meet(ann, bob, async (form) => {
    await form.getByLabel("Clock", { exact: true }).selectOption("other");
    await form.getByLabel("Minutes each").fill("0.1");
    await form.getByLabel("Seconds added").fill("0");
  });
  await expect(ann.page).toHaveTitle(/^● Your move/);
  await expect(ann.button("Hint")).toBeHidden();
  await ann.play("e2 e4");
  await expect(ann.page).toHaveTitle(/^Black to move/);
  await expect(clock(bob, "White")).toBeInViewport();
  await bob.play("e7 e5");
  await expect(clock(bob, "White")).toHaveText(/0:0[1-3]\.\d/, { timeout: 6000 });

  // The server is down for longer than White has left.
  await server.kill();
  await expect(ann.page.locator("#trouble")).toHaveText("Reconnecting…");
  await ann.page.waitForTimeout(4200);
  await server.start();
  const game = ann.page.url().replace("/games/", "/api/v1/games/");
  const read = async (path) => (await ann.page.request.get(game + path)).json();
  const [{ now }, sight] = [await read("/time"), await read("")];
  const { left, since } = sight.game.seats[0].time;
  expect(sight.game.result).toBeNull();
  expect(left - (now - since)).toBeLessThan(5500);

  for (const one of [ann, bob]) {
    await expect(one.status).toHaveText("Black wins Out of time");
    await expect(one.page.getByRole("timer")).toHaveText(["0:00.0", "0:06.0"]);
  }
});

test("a rematch, after a game with a chat and moves in advance @main", async ({ person, browserName }) => {
  const [ann, bob, eve] = [await person(), await person(NARROW_PHONE), await person()];
  const notes = ({ page }) => page.evaluate(() => window.notes);
  for (const { page } of [ann, bob])
    await page.addInitScript((browserName) => {
      // Firefox starts no audio on a machine that has no sound card.
      if (browserName === "firefox")
        Object.defineProperty(AudioContext.prototype, "state", { value: "running" });
      window.notes = 0;
      OscillatorNode.prototype.start = () => window.notes++;
      OscillatorNode.prototype.stop = () => {};
    }, browserName);
  await meet(ann, bob, async (form) => {
    await form.getByLabel("Clock", { exact: true }).selectOption("5+3");
    await form.getByText("More options").click();
    await form.locator("[name=levels]").fill("4");
  });
  await eve.page.goto(ann.page.url());
  await bob.press("Mute");

  const said = "<img src=x onerror=alert(1)>";
  await ann.page.getByLabel("Say something").fill(said);
  await ann.press("Send");
  await expect(bob.button("Chat 1")).toBeVisible();
  await bob.expectToFit();
  await expect(bob.button("Mute")).toBeInViewport({ ratio: 1 });
  expect((await bob.page.locator("#title").boundingBox()).width).toBeGreaterThan(80);
  await bob.press("Chat 1");
  await expect(bob.page.locator("#messages")).toHaveText(`White ${said}`);
  await bob.press("Hide the chat");
  await expect(eve.page.locator("#open-chat")).toBeHidden();

  // The first is played, as Black's reply allows it. The second is not.
  await ann.play("e2 e4");
  for (const [advance, reply] of [
    ["e4 d5", "d7 d5"],
    ["d5 c6", "g8 f6"],
  ]) {
    for (const cell of advance.split(" ")) await ann.point(cell);
    await expect(ann.page.locator("#premove")).toContainText(advance);
    await expect(bob.status).toHaveText("Your move");
    await bob.play(reply);
    await expect(ann.page.locator("#premove")).toBeHidden();
  }
  await expect(ann.message).toContainText("was not possible");
  await expect(bob.moves).toHaveText(["e4", "d5", "exd5", "Nf6"]);
  expect([(await notes(ann)) > 0, await notes(bob)]).toEqual([true, 0]);

  // The open chat covers none of the game's buttons.
  await bob.press("Chat");
  await ann.press("Offer a draw");
  await expectInReach(bob.button("Accept"), bob.button("Decline"), bob.button("Send"));
  await bob.press("Decline");
  await ann.press("Resign");
  await ann.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  const links = ["New game", "Analyse"].map((name) => bob.dock.getByRole("link", { name }));
  await expectInReach(bob.button("Rematch"), ...links);
  await bob.press("Rematch");
  await ann.press("Accept");
  await expect(bob.status).toHaveText("Your move");
  await expect(ann.page.locator("#title")).toContainText("5+3, Levels: 4");
  await expect(bob.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await bob.play("d2 d4");
  await expect(ann.status).toHaveText("Your move");
  await eve.press("Watch the rematch");
  await expect(eve.moves).toHaveText(["d4"]);

  await eve.page.goBack();
  await eve.page.getByRole("link", { name: "New game" }).click();
  await eve.button("Start").waitFor();
  await expect(eve.page.getByLabel("Black", { exact: true })).toHaveValue("friend");
  await expect(eve.page.getByLabel("Clock", { exact: true })).toHaveValue("5+3");
  await expect(eve.page.locator("[name=levels]")).toHaveValue("4");
});
