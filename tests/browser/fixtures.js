// A server of its own for each test, and people who use it only as people can.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test as base, expect } from "@playwright/test";
import * as firefox from "./firefox.js";

export { expect };

const BUILT = process.env.STRATA_BUILT;

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const NARROW_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

class Server {
  port = "0";

  constructor(home, flags) {
    Object.assign(this, { home, flags });
    mkdirSync(home, { recursive: true });
  }

  async start() {
    const plugins = ["qubic", "hillfort", "hideout", "gallery"].flatMap((name) => [
      "--plugin",
      join(BUILT, name),
    ]);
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

export class Person {
  constructor(page, server, hasTouch) {
    Object.assign(this, { page, server, hasTouch });
    this.status = page.locator("#status");
    this.message = page.locator("#message");
    this.readout = page.locator("#readout");
    this.dock = page.locator("#dock");
    this.moves = page.locator("#log button b");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name) {
    return this.hasTouch ? this.button(name).tap() : this.button(name).click();
  }

  /** Checks that the page is no wider than the screen, which a phone would hide by zooming out. */
  async expectToFit() {
    const width = () => this.page.evaluate(() => document.documentElement.scrollWidth);
    await expect.poll(width).toBe(this.page.viewportSize().width);
  }

  /** Presses the first button under the board whose name has this in it. */
  choose(name) {
    const button = this.dock.getByRole("button", { name }).first();
    return this.hasTouch ? button.tap() : button.click();
  }

  /** Goes to a new game without the lobby. */
  async open(variant, players, { options, position } = {}) {
    const data = { variant, players, options, position };
    const made = await (await this.page.request.post(`${this.server.url}/api/v1/games`, { data })).json();
    expect(made.error).toBeUndefined();
    await this.page.goto(`${this.server.url}/games/${made.id}#key=${made.key}`);
    await expect(this.status).not.toBeEmpty();
  }

  /** Fills in the lobby's form. */
  async start(title, { players = {}, options = {}, position, name } = {}) {
    const { page } = this;
    await page.goto(this.server.url);
    await this.press(`Play ${title}`);
    for (const [option, value] of Object.entries(options)) {
      const field = page.locator(`[name=${option}]`);
      if (await field.isHidden()) await page.getByText("More options").click();
      await (value === true ? field.check() : field.fill(value));
    }
    for (const [seat, player] of Object.entries(players))
      await page.getByLabel(seat, { exact: true }).selectOption(player);
    if (name) await page.getByLabel("Your name").fill(name);
    if (position) {
      await page.getByText("Start from a position").click();
      await page.getByPlaceholder("The usual opening").fill(position);
    }
    await this.press("Start");
    await expect(this.status).not.toBeEmpty();
  }

  board(read, argument) {
    return this.page.locator("#board").evaluate(read, argument);
  }

  rest() {
    return this.page.waitForFunction(() => document.getElementById("board").isAtRest);
  }

  /** Where a cell or a tagged piece is drawn, once it is on offer unless `isOffered` is false. */
  async find(name, isOffered = true) {
    const place = await this.page.waitForFunction(
      ([name, isOffered]) => {
        const board = document.getElementById("board");
        if (!board?.scene || !board.isAtRest) return null;
        const [{ grid }, piece] = [board.view, board.scene.tokens.find(({ tag }) => tag === name)];
        const cell =
          piece?.at ??
          grid.levels.flatMap((level) => grid.cells(level)).find((cell) => grid.name(cell) === name);
        const isIt = (step) => step.cell && grid.name(step.cell) === grid.name(cell);
        if (isOffered && !board.selection.choices.some(isIt)) return null;
        const [{ x, y }, { left, top }] = [board.locate(cell, piece?.tag), board.getBoundingClientRect()];
        return [left + x, top + y];
      },
      [name, isOffered],
    );
    return place.jsonValue();
  }

  async point(name, isOffered = true) {
    await this.pointAt(await this.find(name, isOffered));
  }

  /** It waits as a person would, so that two on one spot are no double click. */
  async pointAt([x, y]) {
    const [lastX, lastY, time] = this.last ?? [];
    if (Math.hypot(x - lastX, y - lastY) < 40)
      await this.page.waitForTimeout(Math.max(0, time + 450 - Date.now()));
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    this.last = [x, y, Date.now()];
  }

  /** Puts fingers down at the first places, moves them through the others, and lifts them. */
  async touch(first, ...others) {
    if (firefox.isFirefox(this.page.context().browser())) return firefox.touch(this.page, first, ...others);
    const screen = await this.page.context().newCDPSession(this.page);
    const send = (type, fingers) =>
      screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
      });
    await send("touchStart", first);
    for (const step of others)
      await (typeof step === "number" ? this.page.waitForTimeout(step) : send("touchMove", step));
    // Fingers that lift while they move start a fling, and Chromium takes the next tap as the end of that.
    if (Array.isArray(others.at(-1))) await this.page.waitForTimeout(120);
    await send("touchEnd", []);
  }

  /** Each action is its cells with spaces between. */
  async play(...actions) {
    for (const action of actions) {
      const before = await this.moves.count();
      for (const cell of action.split(" ")) await this.point(cell);
      const again = this.dock.getByText("Tap it again");
      await expect(this.moves.nth(before).or(again).first()).toBeAttached();
      if (await again.count()) await this.point(action.split(" ").at(-1));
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

  browser: [
    async ({ browser }, use) => {
      if (firefox.isFirefox(browser)) firefox.adapt(browser);
      await use(browser);
    },
    { scope: "worker" },
  ],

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
    expect(errors.filter((error) => !error?.includes(firefox.SCREENSHOT_STYLE))).toEqual([]);
  },
});
