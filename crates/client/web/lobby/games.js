// A list of stored games: those in progress, or those that are over.

import { gameAddress, HAS_SERVER } from "../addresses.js";
import { ask } from "../api.js";
import { confirmed } from "../dialog.js";
import { fill, make, part } from "../dom.js";
import { forgetGame, keyOf, recall } from "../keys.js";
import { controlName } from "../time.js";
import { listed, occupant, sidesOf, titled, verdict } from "../wording.js";
import { askLobby } from "./access.js";

/** @typedef {import("wire").Summary & { started: number }} Listed */

const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export class GameList {
  #pages = 1;
  /** What is shown, so that an unchanged list keeps the keyboard's focus. */
  #shown = "";

  /**
   * @param {string} id Of its section of the page.
   * @param {boolean} isOver
   * @param {(error: unknown) => void} complain
   */
  constructor(id, isOver, complain) {
    this.section = part(id, HTMLElement);
    this.list = part(`${id}-games`, HTMLElement);
    this.more = part(`${id}-more`, HTMLButtonElement);
    this.isOver = isOver;
    this.complain = complain;
    this.more.onclick = () => {
      this.#pages++;
      this.refresh().catch(complain);
    };
  }

  async refresh() {
    /** @type {Listed[]} */
    const games = [];
    let hasMore = true;
    for (let page = 0; page < this.#pages && hasMore; page++) {
      const reply = await askLobby("games", { query: { over: this.isOver, skip: games.length } });
      games.push(...reply.games);
      hasMore = reply.more;
    }
    this.section.hidden = games.length === 0;
    this.more.hidden = !hasMore;
    if (JSON.stringify(games) === this.#shown) return;
    this.#shown = JSON.stringify(games);
    fill(this.list, ...games.map((game) => this.#row(game)));
    if (this.isOver) return;
    const latest = games.find(({ id }) => keyOf(id));
    const resume = part("resume", HTMLAnchorElement);
    Object.assign(resume, { hidden: !latest, href: gameAddress(latest?.id ?? "") });
    fill(resume, latest && `Go on with ${latest.title}, turn ${latest.turn}`);
  }

  /** @param {Listed} game */
  #row(game) {
    const { id, title, seats, to_act, turn, result, started, clock } = game;
    const people = seats.filter(({ player, vacant }) => player === "human" && !vacant).length;
    const players = sidesOf(seats)
      .flat()
      .flatMap((holder, index, all) => [
        index > 0 && (holder.team && holder.team === all[index - 1]?.team ? " and " : " against "),
        make(
          "bdi",
          {},
          holder.vacant
            ? result
              ? "a friend who never came"
              : "a friend, invited"
            : occupant(holder) || (keyOf(id) && people === 1 ? "You" : titled(holder.seat)),
        ),
      ]);
    const standing = result
      ? `${verdict(result, seats)}: ${result.reason}`
      : `Turn ${turn}, ${listed(to_act)} to move`;
    const key = keyOf(id);
    const link = make(
      "a",
      { href: gameAddress(id) },
      make(
        "b",
        {},
        title,
        clock && make("small", {}, ` ${controlName(clock)}`),
        key && HAS_SERVER && make("mark", {}, "yours"),
      ),
      make("span", {}, ...players),
      make("span", {}, standing),
      make("time", {}, DATES.format(started * 1000)),
    );
    const remove = make(
      "button",
      { ariaLabel: `Delete this game of ${title}`, title: "Delete", className: "quiet" },
      "×",
    );
    remove.onclick = () => this.#delete(game, key).catch(this.complain);
    return make("li", {}, link, key && (!HAS_SERVER || recall(`host.${id}`)) && remove);
  }

  /**
   * @param {Listed} game
   * @param {string | null} key
   */
  async #delete({ id, title }, key) {
    if (!(await confirmed("Delete this game?", `This game of ${title} will be gone for good.`, "Delete")))
      return;
    await ask(`games/${id}`, { method: "DELETE", key });
    forgetGame(id);
    await this.refresh();
  }
}
