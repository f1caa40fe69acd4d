// Prints the frame times of the largest chart. It judges nothing, so it runs only when asked for.

import { test } from "./fixtures.js";

const [COLUMNS, ROWS, PIECES] = [124, 96, 600];

const column = (x) => (x < 0 ? "" : column(Math.floor(x / 26) - 1) + String.fromCharCode(97 + (x % 26)));

/** A world with much coast, which is what costs most to paint. */
function crowdedWorld() {
  let seed = 1;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const sign = (x, y) => {
    const height =
      Math.sin(x / 4 + 2 * Math.sin(y / 5)) + Math.sin(y / 3.5 + 2 * Math.cos(x / 6)) + 0.7 * random();
    if (height < 0.6 || height > 2.2) return height < 0.6 ? "~" : "^";
    if (random() < 0.025) return "ORB"[Math.floor(3 * random())];
    return random() < 0.06 ? "%" : y % 9 ? "." : ":";
  };
  const rows = Array.from({ length: ROWS }, (_, y) =>
    Array.from({ length: COLUMNS }, (_, x) => sign(x, y)).join(""),
  );
  const pieces = new Set();
  while (pieces.size < PIECES) {
    const [x, y] = [Math.floor(random() * COLUMNS), Math.floor(random() * ROWS)];
    const [at, kind] = [`${column(x)}${y + 1}`, { "~": "destroyer", ".": "army" }[rows[y][x]]];
    pieces.add(kind ? `red ${kind} ${at}` : `red fighter ${at} aloft`);
  }
  return ["map", ...rows.toReversed(), "red knows all", ...pieces].join("\n");
}

test("the frame times of panning and zooming a chart", async ({ person }) => {
  test.skip(!process.env.STRATA_MEASURE, "set STRATA_MEASURE to measure");
  const ann = await person();
  await ann.start("Alexander", { position: crowdedWorld() });
  await ann.page.locator("#subject b").waitFor();
  const figures = await ann.page.locator("#board").evaluate(async (board) => {
    const { viewport } = board.chart;
    const run = async (name, size, move) => {
      viewport.magnify(size / viewport.size);
      const times = [];
      for (let frame = 0; frame < 180; frame++) {
        const start = performance.now();
        move(frame < 90 ? 1 : -1);
        board.redraw();
        await new Promise(requestAnimationFrame);
        times.push(performance.now() - start);
      }
      times.sort((one, other) => one - other);
      return `${name}: median ${times[90].toFixed(1)} ms, 95th percentile ${times[171].toFixed(1)} ms`;
    };
    viewport.centre({ x: 40, y: 30 });
    return [
      await run("panning at 44 pixels a square", 44, (way) => viewport.slide(-14 * way, 6)),
      await run("panning at 16", 16, (way) => viewport.slide(-12 * way, 0)),
      await run("zooming from 64 to the whole and back", 64, (way) => viewport.magnify(0.973 ** way)),
      await run("panning the whole", 1, (way) => viewport.slide(2 * way, 0)),
    ];
  });
  console.log(figures.join("\n"));
});
