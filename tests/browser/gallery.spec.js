// Every combination of a scene's parts. With STRATA_GALLERY set, each is tried in all four themes, and
// `target/gallery/index.html` shows it in 3D, flat, as SVG and as text.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixtures.js";

const PARTS = ["hexes", "large", "land", "levels", "fog", "stacks", "marks", "odd"];
const THEMES = ["board", "land", "space", "map"];
const GALLERY = process.env.STRATA_GALLERY && join(process.env.STRATA_BUILT, "../gallery");

function combination(bits, theme) {
  const parts = PARTS.filter((_, index) => bits & (1 << index));
  return {
    name: [theme, ...parts].join("-"),
    options: { theme, ...Object.fromEntries(parts.map((part) => [part, true])) },
  };
}

/** One theme for each set of parts, so that every theme meets every part. */
const themeOf = (bits) => THEMES[(bits + (bits >> 2) + (bits >> 4) + (bits >> 6)) % 4];

/** Puts a board in the lobby's place, and notes what each click on it picks. */
async function mount({ page, server }) {
  await page.goto(server.url);
  await page.getByRole("button", { name: "Play Qubic" }).waitFor();
  await page.evaluate(async () => {
    const [{ Board }, { listenToPointers }] = await Promise.all(
      ["board", "gestures"].map((name) => import(`./web/board/${name}.js`)),
    );
    const board = Object.assign(new Board(), { id: "board", isPicture: false });
    Object.assign(board.style, { width: "560px", height: "560px" });
    // The clicks come from no real pointer, and Firefox refuses to capture such a one.
    board.setPointerCapture = () => {};
    document.body.replaceChildren(board);
    listenToPointers(board, {
      click: ({ target }) => Object.assign(board, { picked: target() }),
      canCarry: () => false,
    });
  });
}

/** Runs in the page. Clicks each piece and each cell on offer, and names those that picked something else. */
async function clickAll(board, { options, angles, isKept }) {
  const scene = await (
    await fetch(`api/v1/variants/gallery/opening?options=${JSON.stringify(options)}`)
  ).json();
  const [misses, pictures] = [[], []];
  let [clicks, hidden] = [0, 0];
  board.show(scene);
  for (const [index, angle] of angles.entries()) {
    board.select({ path: [], choices: [] });
    board.home();
    Object.assign(board.camera, angle);
    const { grid } = board.view;
    const [knight, middle] = [scene.tokens.find(({ name }) => name === "knight"), (grid.columns - 1) / 2];
    const cells = [
      [0, -1, 0],
      [2, 1, 0],
      [1, -1, grid.top],
    ].map(([x, y, level]) => ({ x: middle + x, y: middle + y, level }));
    board.reveal([knight.at, ...scene.tokens.map(({ at }) => at), ...cells], 44);
    board.camera.glide(1);
    const click = (wanted, name, { x, y }) => {
      for (const type of ["pointerdown", "pointerup"])
        board.dispatchEvent(new PointerEvent(type, { clientX: x, clientY: y, pointerId: 1 }));
      const { cell, token, rivals = [] } = board.picked ?? {};
      const isRight = name
        ? token?.name === name
        : [cell, ...rivals].some((one) => one && grid.name(one) === grid.name(wanted));
      // A piece that is drawn over the spot is rightly picked in its place.
      const other = token && board.locate(token.at, token.tag);
      const isInFront = other && Math.hypot(other.x - x, other.y - y) < 0.7 * other.size;
      hidden += Number(!isRight && !!isInFront);
      if (!isRight && !isInFront)
        misses.push(
          `${name ?? grid.name(wanted)} from angle ${index} picked ${token?.name ?? (cell && grid.name(cell))}`,
        );
      clicks++;
    };
    if (index < 2) {
      do await new Promise(requestAnimationFrame);
      while (isKept && !board.isAtRest);
      if (isKept) pictures.push(board.querySelector("canvas").toDataURL("image/webp"));
    }
    for (const { at, name, tag } of scene.tokens.filter(({ name }) =>
      ["rook", "disc", "submarine", "knight"].includes(name),
    )) {
      const { x, y, size } = board.locate(at, tag);
      for (const [across, down] of [
        [0, 0],
        [0.12, 0.05],
        [-0.12, -0.05],
      ])
        click(at, name, { x: x + across * size, y: y + down * size });
    }
    board.select({
      path: [{ word: "N", cell: knight.at }],
      choices: cells.map((cell) => ({ word: grid.name(cell), cell })),
    });
    for (const cell of cells) {
      board.selection.level = grid.isLarge ? cell.level : null;
      for (const [east, north] of [
        [0, 0],
        [0.3, 0],
        [-0.2, 0.25],
        [0, -0.3],
      ])
        click(cell, null, board.view.at(cell, east, north));
    }
    board.selection.level = null;
  }
  return { misses, clicks, hidden, pictures };
}

const ANGLES = [
  { isFlat: false, isFlipped: false },
  { isFlat: true },
  { isFlat: false, turned: 0.9, tilted: -0.15 },
  { isFlipped: true, turned: -0.5, tilted: 0.4 },
];

test("in every combination, a click picks the piece or the cell that is drawn there", async ({ person }) => {
  test.setTimeout(GALLERY ? 1_500_000 : 240_000);
  const ann = await person();
  await mount(ann);
  const [failures, rows] = [[], []];
  for (let bits = 0; bits < 1 << PARTS.length; bits++) {
    for (const theme of GALLERY ? THEMES : [themeOf(bits)]) {
      const { name, options } = combination(bits, theme);
      const { misses, clicks, hidden, pictures } = await ann.board(clickAll, {
        options,
        angles: ANGLES,
        isKept: !!GALLERY,
      });
      expect(hidden / clicks, name).toBeLessThan(0.2);
      failures.push(...misses.map((miss) => `${name}: ${miss}`));
      if (GALLERY) rows.push(galleryRow(name, theme, pictures));
    }
  }
  if (GALLERY)
    writeFileSync(
      join(GALLERY, "index.html"),
      `<!doctype html><meta charset="utf-8"><title>Gallery</title>${rows.join("\n")}`,
    );
  expect(failures).toEqual([]);
});

/** The SVG and the text are those that the gallery's own tests wrote. */
function galleryRow(name, theme, pictures) {
  const backdrop = ["space", "map"].includes(theme) ? "#0c111a" : "#dfe9f3";
  const images = pictures.map((picture, index) => {
    writeFileSync(join(GALLERY, `${name}.${index}.webp`), Buffer.from(picture.split(",")[1], "base64"));
    return `<img loading="lazy" width="400" height="400" style="background:${backdrop}" src="${name}.${index}.webp">`;
  });
  const text = readFileSync(join(GALLERY, `${name}.txt`), "utf8")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;");
  const svg = `<img loading="lazy" width="400" height="400" style="object-fit:contain" src="${name}.svg">`;
  return `<section id="${name}"><h3>${name}</h3><div style="display:flex;gap:6px">${images.join("")}${svg}<pre style="font-size:9px">${text}</pre></div></section>`;
}

test("a game with no picks of its own is played by the mouse on any board @main", async ({ person }) => {
  const ann = await person({ reducedMotion: "reduce" });
  for (const bits of [0b00000000, 0b10010101, 0b01101011, 0b11111110, 0b00110111, 0b11001100]) {
    const { options } = combination(bits, themeOf(bits));
    await ann.open("gallery", { first: "human", second: "human" }, { options });
    await expect(ann.dock).toContainText("Pick a piece");
    await ann.point(await ann.board(({ selection }) => selection.choices.at(-1).word));
    const east = ({ selection: { path, choices } }) =>
      choices.find(
        ({ cell }) =>
          path[0] &&
          cell.x === path[0].cell.x + 1 &&
          cell.y === path[0].cell.y &&
          cell.level === path[0].cell.level,
      )?.word;
    await expect.poll(() => ann.board(east)).toBeDefined();
    await ann.play(await ann.board(east));
  }
});
