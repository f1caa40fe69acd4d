// Prints a site's size, its search's speed and how soon its page answers. It takes a release build, and runs only
// when asked for.

import { gzipSync } from "node:zlib";
import { expect } from "./fixtures.js";
import { kept, playInBrowser, playNatively, test } from "./site.js";

test.skip(!process.env.STRATA_MEASURE, "set STRATA_MEASURE to measure");
test.setTimeout(900_000);

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

test("the size of the first page and Flying Circus @main", async ({ person, server }) => {
  const report = (what) => {
    const sizes = [...server.sent.values()].map((file) => Math.min(file.length, gzipSync(file).length));
    console.log(
      `${what}: ${sizes.reduce((sum, size) => sum + size)} bytes with gzip, in ${sizes.length} files`,
    );
  };
  const ann = await person();
  await ann.start("Flying Circus", { players: { Black: "normal" } });
  await ann.play("e2 e4");
  await expect(ann.moves).toHaveCount(2);
  await kept(ann.page, "core", "game flying-circus");
  report("All that was sent, to the page and to its service worker");
  await kept(ann.page, "extras", "rules flying-circus");
  report("With the extras, which are fetched after half a minute");
});

test("the speed of the search @main", async ({ person, server }, info) => {
  const { page } = await person();
  await page.goto(server.url);
  const ratios = [];
  for (let round = 0; round < 3; round++) {
    const native = await playNatively(info.outputPath(`round-${round}`), "flying-circus", "hard", 6);
    const browser = await playInBrowser(page, native);
    expect(browser.record).toBe(native.record);
    console.log(
      `12 moves at hard: ${native.took.toFixed(0)} ms natively, ${browser.took.toFixed(0)} ms here`,
    );
    ratios.push(native.took / browser.took);
  }
  console.log(`Of the native speed: ${median(ratios).toFixed(2)}`);
});

test("how soon the page answers while the computer thinks @main", async ({ person }) => {
  const ann = await person();
  await ann.start("Flying Circus", { players: { White: "hard", Black: "hard" } });
  const measured = await ann.page.evaluate(async () => {
    const { ask } = await import(new URL("../web/api.js", location.href));
    const id = new URLSearchParams(location.search).get("id");
    const [gaps, waits, end] = [[], [], performance.now() + 20_000];
    let last = performance.now();
    setInterval(() => {
      gaps.push(performance.now() - last);
      last = performance.now();
    }, 10);
    while (performance.now() < end) {
      const began = performance.now();
      await ask(`games/${id}/moments/0`);
      waits.push(performance.now() - began);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    return { gaps, waits };
  });
  const told = (values) =>
    `median ${median(values).toFixed(0)} ms, longest ${Math.max(...values).toFixed(0)} ms`;
  console.log(`Over ${await ann.moves.count()} moves, a timer of 10 ms: ${told(measured.gaps)}`);
  console.log(`A request to the rules: ${told(measured.waits)}`);
});

test("whole games are the same in both @main", async ({ person, server }, info) => {
  const { page } = await person();
  await page.goto(server.url);
  const { variants } = await page.evaluate(async () => (await fetch("data/variants.json")).json());
  for (const { id } of variants) {
    const native = await playNatively(info.outputPath(id), id, "normal", 1000);
    const browser = await playInBrowser(page, native);
    expect.soft(browser.record, id).toBe(native.record);
    console.log(
      `${id}: ${native.count} actions, ${native.took.toFixed(0)} ms natively, ${browser.took.toFixed(0)} ms here`,
    );
  }
});
