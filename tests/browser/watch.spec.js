// A benchmark, which runs only under STRATA_MEASURE: from saving a rule to seeing it on the page.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, Person, test } from "./fixtures.js";

const BUILT = process.env.STRATA_BUILT;
const SAVES = 5;

/** For each game: the crate, a file, a text in it, and a change to that by which the page can be told. */
const GAMES = [
  [
    "measured",
    null,
    "src/lib.rs",
    "const HOME: [i16; 2] = [0, 4];",
    (n) => `const HOME: [i16; 2] = [${n % 2}, 4];`,
  ],
  [
    "hillfort",
    "variants/hillfort",
    "src/lib.rs",
    "Some((Seat::new(seat(at)?), 3))",
    (n) => `Some((Seat::new(seat(at)?), ${3 + (n % 2)}))`,
  ],
  [
    "alexander",
    "variants/alexander",
    "src/rules/sight.rs",
    "(at, SITE_SIGHT));",
    (n) => `(at, SITE_SIGHT + ${n % 2}));`,
  ],
];

test.skip(!process.env.STRATA_MEASURE, "it builds crates, and takes minutes");

for (const [id, place, file, old, change] of GAMES) {
  test(`a saved rule of ${id} shows on the page`, async ({ browser }) => {
    test.setTimeout(900_000);
    const directory = place ? join(BUILT, "../..", place) : join(BUILT, "../tmp", id);
    if (!existsSync(directory)) execFileSync(join(BUILT, "strata"), ["new-variant", id, "--path", directory]);
    const path = join(directory, file);
    const source = readFileSync(path, "utf8");
    expect(source).toContain(old);
    const watch = spawn(join(BUILT, "strata"), ["watch", directory, "--port", "0"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    try {
      const [line] = await once(createInterface(watch.stdout), "line");
      const author = new Person(await browser.newPage(), { url: new URL(line.split(" ").at(-1)).origin });
      await expect(() => author.open(id)).toPass();
      const scene = () => author.board((board) => JSON.stringify(board.scene));
      const times = [];
      for (let save = 1; save <= SAVES; save++) {
        await author.rest();
        const [before, began] = [await scene(), Date.now()];
        writeFileSync(path, source.replace(old, change(save)));
        await expect.poll(scene, { timeout: 120_000, intervals: [30] }).not.toBe(before);
        times.push((Date.now() - began) / 1000);
      }
      times.sort((one, other) => one - other);
      console.log(`${id}: median ${times[SAVES >> 1].toFixed(1)} s, slowest ${times.at(-1).toFixed(1)} s`);

      writeFileSync(path, `${source}\nconst BROKEN: u8 = "";\n`);
      await expect(author.page.locator("#build")).toContainText("mismatched types", { timeout: 60_000 });
      await author.page.screenshot({ path: test.info().outputPath("error.png") });
    } finally {
      watch.kill();
      writeFileSync(path, source);
    }
  });
}
