// The seats' clocks. The server keeps the time, and the page counts on from its last reading of that.

import { ask } from "../api.js";
import { swatch } from "../art.js";
import { fill, make, part } from "../dom.js";
import { clockFace, lowTime } from "../time.js";
import { titled } from "../wording.js";
import { sound } from "./sound.js";

/** @import { Game } from "wire" */
/** @import { Connection } from "./connection.js" */

/** How often the clocks are drawn, and how often the server's time is read while one runs, in milliseconds. */
const [TICK, READING] = [100, 5000];

/** Each table tells the server who has the screen after the table before it has. */
let passing = Promise.resolve();

export class Clocks {
  #list = part("clocks", HTMLElement);
  /** @type {Game | null} */
  #game = null;
  /** @type {HTMLElement[]} */
  #faces = [];
  /** @type {number | null} The server's time less the page's. */
  #offset = null;
  #readAt = -Infinity;
  /** @type {number | null} The page's time when the server went out of reach, at which the clocks wait. */
  #lostAt = null;
  /** @type {string | null | undefined} Who has the screen, as the server was last told. */
  #screen = undefined;
  #hasWarned = false;

  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
    const { signal } = connection;
    const timer = setInterval(() => this.#tick(), TICK);
    signal.addEventListener("abort", () => clearInterval(timer));
    // The page's time may have stood still while it was hidden.
    document.addEventListener("visibilitychange", () => (this.#readAt = -Infinity), { signal });
  }

  /** @param {Game} game */
  show(game) {
    this.#game = game;
    const rows = (game.clock ? game.seats : []).map(({ seat }, side) => {
      const className = [game.yours.includes(seat) && "own", game.out?.includes(seat) && "out"];
      return make(
        "li",
        { className: className.filter(Boolean).join(" "), title: titled(seat) },
        swatch(side, game.scene.colours),
        make("span", {}, titled(seat)),
        make("b", { role: "timer", ariaLabel: `${titled(seat)}'s clock` }),
      );
    });
    fill(this.#list, ...rows);
    this.#faces = [...this.#list.querySelectorAll("b")];
    if (game.waits_for_screen && game.yours.length && !game.result && game.viewer !== this.#screen)
      this.#pass(game.viewer);
    this.#tick();
  }

  /** @param {boolean} isLost Whether the server is out of reach. If it is down, its time stands still. */
  follow(isLost) {
    this.#list.classList.toggle("lost-touch", isLost);
    if (isLost) this.#lostAt ??= performance.now();
    else if (this.#lostAt !== null) this.#read();
  }

  #tick() {
    const game = this.#game;
    if (!game?.clock) return;
    const isRunning = game.seats.some(({ time }) => typeof time?.since === "number");
    if ((isRunning || this.#offset === null) && performance.now() > this.#readAt + READING) this.#read();
    const now = this.#offset === null ? 0 : this.#offset + (this.#lostAt ?? performance.now());
    let isShort = false;
    for (const [side, { seat, time, out_of_time }] of game.seats.entries()) {
      const face = this.#faces[side];
      if (!face || !time) continue;
      const left = out_of_time ? 0 : Math.max(0, time.left - Math.max(0, now - (time.since ?? now)));
      const [text, isLow] = [clockFace(left), left < lowTime(game.clock)];
      if (face.textContent !== text) face.textContent = text;
      face.parentElement?.classList.toggle("running", time.since !== null);
      face.parentElement?.classList.toggle("low", isLow);
      isShort ||= isLow && time.since !== null && game.yours.includes(seat);
    }
    if (isShort && !this.#hasWarned) sound("low");
    this.#hasWarned ||= isShort;
  }

  async #read() {
    const asked = performance.now();
    this.#readAt = asked;
    const reply = await this.connection.ask("/time").catch(() => null);
    if (!reply) return;
    // The time was read somewhere between the two, so an offset that fits those bounds is kept.
    const [least, most] = [reply.now - performance.now(), reply.now - asked];
    this.#offset = Math.min(most, Math.max(least, this.#offset ?? (least + most) / 2));
    this.#lostAt = null;
  }

  /** @param {string | null} seat */
  #pass(seat) {
    const { id, key } = this.connection;
    this.#screen = seat;
    passing = passing.then(() =>
      ask(`games/${id}/screen`, { body: { seat }, key }).catch(() => {
        this.#screen = undefined;
      }),
    );
  }
}
