// A server of its own for each test, and people who use it only as people can.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test as base, expect } from "@playwright/test";

export { expect };

const BUILT = process.env.STRATA_BUILT;

/** The radius of the one board of hexes that the tests play on. */
const RADIUS = 24;

function cellNamed(name) {
  if (name.includes(",")) {
    const [q, r, level] = name.split(",").map(Number);
    return { x: q + RADIUS, y: r + RADIUS, level };
  }
  const [, column, row, level = 0] = name.match(/^([a-z])(\d+)(?:\^(\d+))?$/);
  return { x: column.charCodeAt(0) - 97, y: row - 1, level: Number(level) };
}

class Server {
  port = "0";

  constructor(home, flags) {
    Object.assign(this, { home, flags });
    mkdirSync(home, { recursive: true });
  }

  async start() {
    const plugins = ["qubic", "hideout"].flatMap((name) => ["--plugin", join(BUILT, name)]);
    const options = { cwd: this.home, env: { HOME: this.home }, stdio: ["ignore", "pipe", "ignore"] };
    this.process = spawn(
      join(BUILT, "strata"),
      ["serve", "--port", this.port, ...this.flags, ...plugins],
      options,
    );
    const [line] = await once(createInterface(this.process.stdout), "line");
    this.url = line.replace("Play at ", "");
    this.port = new URL(this.url).port;
  }

  async kill() {
    this.process.kill("SIGKILL");
    await once(this.process, "exit");
  }
}

class Person {
  constructor(page, server, hasTouch) {
    Object.assign(this, { page, server, hasTouch });
    this.status = page.locator("#status");
    this.message = page.locator("#message");
    this.moves = page.locator("#log button b");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name) {
    return this.hasTouch ? this.button(name).tap() : this.button(name).click();
  }

  /** Fills in the lobby's form. */
  async start(title, { players = {}, options = {}, position, name } = {}) {
    const { page } = this;
    await page.goto(this.server.url);
    await this.press(`Play ${title}`);
    for (const [seat, player] of Object.entries(players))
      await page.getByLabel(seat, { exact: true }).selectOption(player);
    for (const [option, value] of Object.entries(options)) {
      const field = page.locator(`[name=${option}]`);
      if (await field.isHidden()) await page.getByText("More options").click();
      await field.fill(value);
    }
    if (name) await page.getByLabel("Your name").fill(name);
    if (position) {
      await page.getByText("Start from a position").click();
      await page.getByPlaceholder("The usual opening").fill(position);
    }
    await this.press("Start");
    await expect(this.status).not.toBeEmpty();
  }

  /** Where a cell such as `d1^2` or `8,-2,1` is drawn, once it is on offer unless `isOffered` is false. */
  async find(name, isOffered = true) {
    const cell = cellNamed(name);
    const place = await this.page.waitForFunction(
      ([cell, isOffered]) => {
        const board = document.getElementById("board");
        const isIt = ({ x, y, level }) => x === cell.x && y === cell.y && level === cell.level;
        if (!board?.scene || (isOffered && !board.attention.offered.some(isIt))) return null;
        // In space and on a chart the camera follows the play.
        if (board.matches(".space, .chart") && !board.isAtRest) return null;
        const [{ x, y }, { left, top }] = [board.locate(cell), board.getBoundingClientRect()];
        return [left + x, top + y];
      },
      [cell, isOffered],
    );
    return place.jsonValue();
  }

  async point(name, isOffered = true) {
    const place = await this.find(name, isOffered);
    await (this.hasTouch ? this.page.touchscreen.tap(...place) : this.page.mouse.click(...place));
  }

  /** Each action is its cells with spaces between. */
  async play(...actions) {
    for (const action of actions) {
      const before = await this.moves.count();
      for (const cell of action.split(" ")) await this.point(cell);
      await expect(this.moves.nth(before)).toBeAttached();
    }
  }

  /** The pieces on the board, as `side name cell`. */
  pieces() {
    return this.page
      .locator("#board")
      .evaluate((board) =>
        board.scene.tokens.map(
          ({ side, name, at }) => `${side} ${name} ${String.fromCharCode(97 + at.x)}${at.y + 1}^${at.level}`,
        ),
      );
  }
}

export const test = base.extend({
  /** More arguments for `strata serve`, with spaces between. */
  flags: ["", { option: true }],

  server: async ({ flags }, use, info) => {
    const server = new Server(info.outputPath("home"), flags.split(" ").filter(Boolean));
    await server.start();
    await use(server);
    await server.kill();
  },

  /** Opens another browser. An error in any page, or a breach of the security policy, fails the test. */
  person: async ({ browser, server }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (options = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      const page = await context.newPage();
      page.on("pageerror", (error) => errors.push(error.stack));
      page.on("console", (message) => /Security Policy/.test(message.text()) && errors.push(message.text()));
      return new Person(page, server, options.hasTouch);
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});
