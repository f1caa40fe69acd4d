import { readFileSync } from "node:fs";
import { expect, PHONE, test } from "./fixtures.js";

const mainLine = (person) => expect(person.page.locator("#moves > button"));
const variations = (person) => expect(person.page.locator("#moves .variation button"));
const marked = (person) => expect(person.page.locator("#moves [aria-current]"));

async function type(person, ...moves) {
  const field = person.page.getByLabel("Type a move");
  for (const move of moves) {
    await field.fill(move);
    await field.press("Enter");
    await expect(field).toHaveValue("");
  }
  await field.blur();
}

test("a variation is tried in a finished game, promoted, kept across a reload and a restart, and deleted @main", async ({
  person,
  server,
}) => {
  const ann = await person();
  const { page } = ann;
  const analyse = page.getByRole("link", { name: "Analyse" });
  await ann.open("fairy-chess", { black: "human" });
  await type(ann, "e4", "e5", "Qh5", "Nc6", "Bc4", "Nf6");
  await expect(analyse).toBeHidden();
  await type(ann, "Qxf7");
  await analyse.click();
  await expect(ann.status).toHaveText("White wins Checkmate");

  const turning = page.locator("#turning-points li", { hasText: "3… Nf6" });
  await expect(turning).toContainText(/Black \d+% → 0%Better: 3… /);
  await page.locator("#plot .marker").last().click();
  await marked(ann).toHaveText("Nf6");
  await expect(page.locator("#lines li")).toHaveCount(3);
  await expect(page.locator("#lines li").first()).toHaveText("#14. Qxf7#");
  const [best] = await ann.board(({ selection }) => selection.arrows);
  expect(best.cells.map(({ x, y }) => [x, y].join())).toEqual(["7,4", "5,6"]);

  await page.keyboard.press("ArrowLeft");
  await expect(ann.status).toHaveText("Black to move");
  await ann.point("g7");
  await ann.point("g6");
  await variations(ann).toHaveText(["3… g6"]);
  await expect(ann.status).toHaveText("White to move");
  await type(ann, "Qf3");
  await variations(ann).toHaveText(["3… g6", "4. Qf3"]);
  await ann.press("Promote");
  await mainLine(ann).toHaveText(["e4", "e5", "Qh5", "Nc6", "Bc4", "g6", "Qf3"]);

  await page.reload();
  await marked(ann).toHaveText("Qf3");
  await variations(ann).toHaveText(["3… Nf6", "4. Qxf7#"]);
  await ann.press("Computer");
  await server.kill();
  await server.start();
  await page.keyboard.press("ArrowLeft");
  await expect.poll(() => ann.pieces()).toEqual(expect.arrayContaining(["1 pawn g6^0", "0 queen h5^0"]));
  expect(await ann.board(({ selection }) => selection.arrows)).toEqual([]);

  await ann.press("Delete");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await mainLine(ann).toHaveText(["e4", "e5", "Qh5", "Nc6", "Bc4", "Nf6", "Qxf7#"]);
  await variations(ann).toHaveText([]);
});

test("on a phone, a position from the lobby is played by taps, linked to and played on @main", async ({
  person,
  server,
}) => {
  const ann = await person(PHONE);
  const { page } = ann;
  await page.goto(server.url);
  await page.getByRole("link", { name: "Analyse Los Alamos" }).tap();
  await ann.point("c2");
  await ann.point("c3");
  await mainLine(ann).toHaveText(["c3"]);
  await expect(page.locator("#progress")).toContainText("For Black");
  await expect(page.locator("#lines li").first()).toBeInViewport({ ratio: 0.9 });
  await page.locator("#lines li").first().getByRole("button").nth(1).tap();
  await mainLine(ann).toHaveCount(3);
  await expect(ann.status).toContainText("Black to move");
  await ann.press("Menu");
  await ann.press("Link");
  const [link, pieces] = [await page.getByLabel("This position").inputValue(), await ann.pieces()];

  await page.goto("about:blank");
  await page.goto(link);
  await expect(ann.status).toContainText("Black to move");
  await mainLine(ann).toHaveText([]);
  await ann.press("Menu");
  await ann.press("Play from here");
  await ann.press("Start");
  await expect(ann.status).toContainText("Your move");
  expect(await ann.pieces()).toEqual(pieces);
});

test("a pasted PGN keeps its comments, glyphs and variations, and is saved with more @main", async ({
  person,
  server,
}) => {
  const ann = await person();
  const { page } = ann;
  const paste = async (text) => {
    await expect(ann.button("Open PGN")).toBeVisible();
    const source = await page.evaluateHandle((value) => {
      const field = document.body.appendChild(Object.assign(document.createElement("textarea"), { value }));
      field.focus();
      field.select();
      return field;
    }, text);
    await page.keyboard.press("ControlOrMeta+c");
    await source.evaluate((field) => field.remove());
    await page.keyboard.press("ControlOrMeta+v");
    await expect(ann.button("Analyse")).toHaveClass("primary");
    await ann.press("Analyse");
  };
  await page.goto(`${server.url}/analysis#variant=flying-circus`);
  await paste("1. d4 *");
  await mainLine(ann).toHaveText(["d4"]);
  await paste('[White "Ann"]\n\n1. e4! {<b>Best</b> by test} e5 (1... c5 $14) *');
  await mainLine(ann).toHaveText(["e4!", "e5"]);
  await variations(ann).toHaveText(["1… c5 ⩲"]);
  await expect(page.locator("#moves .comment")).toHaveText("<b>Best</b> by test");

  await page.locator("#moves .variation button").click();
  await expect.poll(() => ann.pieces()).toContain("1 pawn c5^0");
  await type(ann, "Nf3");
  await page.reload();
  const [download] = await Promise.all([page.waitForEvent("download"), ann.press("Save PGN")]);
  const saved = readFileSync(await download.path(), "utf8").replace(/\s+/g, " ");
  expect(saved).toContain('[White "Ann"]');
  expect(saved).toMatch(/1\. e4 \$1 \{ ?<b>Best<\/b> by test ?\} 1\.\.\. e5 \( ?1\.\.\. c5 \$14 2\. Nf3 ?\)/);
});
