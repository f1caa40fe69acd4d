import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { expect, test } from "./fixtures.js";

/** The same link, by way of loopback. */
function local(link) {
  return Object.assign(new URL(link), { hostname: "127.0.0.1" }).href;
}

async function takeSeat(friend, link, name = "Bob") {
  await friend.page.goto(link);
  await friend.page.getByLabel("Your name").fill(name);
  await friend.press("Take the seat");
  await expect(friend.page.getByRole("dialog")).toHaveCount(0);
}

async function shared(person, label) {
  await person.press("Share");
  const link = await person.page.getByLabel(label).inputValue();
  await person.press("Close");
  return link;
}

async function openRules({ page }) {
  const [rules] = await Promise.all([page.waitForEvent("popup"), page.locator("#rules").click()]);
  await expect(rules.getByRole("heading", { level: 1 })).toHaveText("Flying Circus");
  expect(await rules.evaluate(() => document.styleSheets[0].cssRules.length)).toBeGreaterThan(0);
  await rules.close();
}

test.describe("on a network", () => {
  test.use({ flags: "--host 0.0.0.0" });

  test("each link lets its holder in, and no link lets nobody in @main", async ({ person, server }) => {
    const [ann, bob, eve] = [await person(), await person({ hasTouch: true }), await person()];
    await ann.start("Flying Circus", { players: { Black: "friend" } });
    await takeSeat(bob, local(await ann.page.getByLabel(/Invitation/).inputValue()));
    await expect(ann.page.getByRole("dialog")).toHaveCount(0);
    await ann.play("e2 e4");
    await bob.play("e7 e5");
    await openRules(bob);

    await eve.page.goto(new URL(server.url).origin);
    await expect(eve.page.locator("#trouble")).toContainText("takes the link");
    await eve.page.goto(ann.page.url());
    await expect(eve.page.locator("body")).toContainText("This game takes a link");
    await eve.page.goto(local(await shared(bob, /For spectators/)));
    await expect(eve.moves).toHaveText(["e4", "e5"]);
    await eve.page.reload();
    await expect(eve.moves).toHaveCount(2);
    await expect(eve.button("Resign")).toBeHidden();
  });

  test("a friend in another browser is told why he only watches, and gets his seat back @main", async ({
    person,
    server,
  }) => {
    const [ann, bob, again] = [await person(), await person(), await person()];
    await ann.start("Flying Circus", { players: { Black: "friend" } });
    const invitation = local(await ann.page.getByLabel(/Invitation/).inputValue());
    await takeSeat(bob, invitation);
    await expect(bob.page.locator("#seats")).toContainText("Bob (you)");
    await again.page.goto(invitation);
    await expect(again.message).toContainText("ask the host for a new link");

    await ann.press("Share");
    await ann.press("New link for Black");
    await expect(bob.message).toContainText("the host issued a new link");
    await takeSeat(again, local(await ann.page.getByLabel(/New link to play/).inputValue()));
    await ann.press("Close");
    await expect(bob.message).toContainText("replaced by a new one");
    await expect(bob.button("Resign")).toBeHidden();
    await expect(ann.page.locator("#notices")).toContainText("the old one no longer works");
    await ann.play("e2 e4");
    await again.play("e7 e5");

    // The browser whose key was replaced takes a new one for good.
    const id = ann.page.url().split("/").at(-1);
    const options = { env: { HOME: server.home }, encoding: "utf8", stdio: "pipe" };
    const link = execFileSync(join(process.env.STRATA_BUILT, "strata"), ["invite", id, "black"], options);
    await takeSeat(bob, local(link));
    const tab = await bob.page.context().newPage();
    await tab.goto(ann.page.url());
    await expect(tab.locator("#seats")).toContainText("Bob (you)");
  });
});

test("a key that is refused is kept, and works again when the refusal passes @main", async ({ person }) => {
  const ann = await person();
  await ann.start("Flying Circus");
  await ann.page.route("**/api/**", (route) => route.fulfill({ status: 401, json: { error: "no" } }));
  await ann.page.reload();
  await expect(ann.page.locator(".lost")).toBeVisible();
  await ann.page.unrouteAll();
  await ann.page.reload();
  await expect(ann.status).toHaveText("Your move");
});

test("an imported game keeps its names, and the importer invites a friend again @main", async ({
  person,
}, info) => {
  const [ann, bob] = [await person(), await person()];
  await ann.start("Flying Circus", { players: { Black: "friend" }, name: "Ann" });
  await takeSeat(bob, await ann.page.getByLabel(/Invitation/).inputValue());
  await expect(ann.page.getByRole("dialog")).toHaveCount(0);
  await ann.play("e2 e4");
  const [download] = await Promise.all([bob.page.waitForEvent("download"), bob.press("Record")]);
  await download.saveAs(info.outputPath("game.strata"));

  await bob.page.goto(bob.server.url);
  await bob.button("Play Flying Circus").waitFor();
  await bob.page.locator("#file").setInputFiles(info.outputPath("game.strata"));
  await expect(bob.page.getByLabel("White", { exact: true })).toHaveValue("friend");
  await bob.press("Import");
  await takeSeat(ann, await bob.page.getByLabel("Invitation to play White").inputValue(), "Ann");
  await expect(bob.page.locator("#seats")).toHaveText(/White.*Ann.*Black.*Bob \(you\)/);
});

test.describe("behind nginx, set up as the docs say", () => {
  test.use({ flags: "--allow-host games.localhost" });

  async function startNginx(upstream) {
    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    const { port } = probe.address();
    await once(probe.close(), "close");

    const folder = mkdtempSync(join(tmpdir(), "strata-nginx-"));
    const docs = readFileSync(new URL("../../docs/table.md", import.meta.url), "utf8");
    const snippet = docs
      .match(/```nginx\n([^`]+)```/)[1]
      .replace("7373", upstream)
      .replace("/etc/nginx", folder);
    const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
      (kind) => `${kind}_temp_path ${kind};`,
    );
    writeFileSync(join(folder, "strata.passwd"), "ann:{PLAIN}secret\n");
    writeFileSync(
      join(folder, "nginx.conf"),
      `daemon off; user ${userInfo().username}; pid pid; events {}
       http { access_log off; ${temporary.join(" ")} server { listen 127.0.0.1:${port}; ${snippet} } }`,
    );
    const env = { PATH: `${process.env.PATH}:/usr/sbin` };
    const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], { env });
    nginx.on("exit", () => rmSync(folder, { recursive: true }));
    const status = () => fetch(`http://127.0.0.1:${port}/strata/`).then(({ status }) => status, String);
    await expect.poll(status).toBe(401);
    return { nginx, url: `http://games.localhost:${port}/strata` };
  }

  test("two people play, with a login, on another port and under a path", async ({ person, server }) => {
    const { nginx, url } = await startNginx(server.port);
    try {
      server.url = url;
      const login = { httpCredentials: { username: "ann", password: "secret" } };
      const [ann, bob] = [await person(login), await person(login)];
      const strays = [];
      ann.page.on("request", (request) => request.url().startsWith(url) || strays.push(request.url()));
      await ann.start("Flying Circus", { players: { Black: "friend" } });
      await takeSeat(bob, await ann.page.getByLabel(/Invitation/).inputValue());
      await expect(ann.page.getByRole("dialog")).toHaveCount(0);
      await ann.play("e2 e4");
      await bob.page.reload();
      await bob.play("e7 e5");
      await expect(ann.moves).toHaveText(["e4", "e5"]);
      await openRules(ann);

      // This is over what nginx takes by default.
      const record = await ann.page.evaluate(async () =>
        (await fetch(`${location.href.replace("/games/", "/api/v1/games/")}/record`)).text(),
      );
      await ann.page.getByRole("link", { name: "Strata" }).click();
      await ann.button("Play Flying Circus").waitFor();
      const buffer = Buffer.from(`${record}\n#${"-".repeat(2 << 20)}`);
      await ann.page.locator("#file").setInputFiles({ name: "big.strata", mimeType: "text/plain", buffer });
      await ann.press("Import");
      await expect(ann.moves).toHaveText(["e4", "e5"]);
      expect(strays).toEqual([]);
    } finally {
      nginx.kill();
    }
  });
});
