// Prints the frame times of the largest boards. It judges nothing, so it runs only when asked for.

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

/** Drags to and fro with one pointer event to a frame, and gives the frames' times. */
function drag(person, across, down) {
  return person.board(
    async (board, [across, down]) => {
      const { left, top } = board.getBoundingClientRect();
      let [x, y] = [left + 120, top + 300];
      const send = (type) =>
        board.dispatchEvent(
          new PointerEvent(type, { clientX: x, clientY: y, pointerId: 1, pointerType: "mouse" }),
        );
      send("pointerdown");
      const times = [];
      for (let frame = 0; frame < 180; frame++) {
        const [start, way] = [performance.now(), frame < 90 ? 1 : -1];
        [x, y] = [x + way * across, y + way * down];
        send("pointermove");
        await new Promise(requestAnimationFrame);
        times.push(performance.now() - start);
      }
      send("pointercancel");
      const rate = (1000 * times.length) / times.reduce((sum, time) => sum + time);
      times.sort((one, other) => one - other);
      return `${rate.toFixed(0)} frames a second, median ${times[90].toFixed(1)} ms, 95th percentile ${times[171].toFixed(1)} ms`;
    },
    [across, down],
  );
}

test.skip(!process.env.STRATA_MEASURE, "set STRATA_MEASURE to measure");

test("a pan over the largest map", async ({ person }) => {
  const ann = await person();
  await ann.open("alexander", { red: "human", blue: "easy" }, { position: crowdedWorld() });
  await ann.page.locator("#subject b").waitFor();
  await ann.page.keyboard.press("Escape");
  await ann.page.locator("#minimap").click({ position: { x: 40, y: 50 } });
  for (const zoom of ["as it opens", "at a third of that"]) {
    await ann.rest();
    console.log(`Panning Alexander ${zoom}: ${await drag(ann, -12, 3)}`);
    for (let press = 0; press < 5; press++) await ann.page.keyboard.press("-");
  }
});

test("an orbit of the largest landscape", async ({ person }) => {
  const ann = await person();
  await ann.open("feudal-3d", { blue: "human", brown: "easy" }, { options: { map: "grand" } });
  for (const name of [/Automatic set-up/, "Confirm", "Go ahead"])
    await ann.page.getByRole("button", { name, exact: true }).click();
  await ann.page.getByText("Move one or more of").waitFor();
  await ann.rest();
  console.log(`Orbiting Feudal: ${await drag(ann, 5, 0.3)}`);
});
