// Playing again once a game is over: a rematch, or a new game on like terms.

import { ask, Problem } from "../api.js";
import { button, changeDetector, fill, make, part } from "../dom.js";
import { LOBBY_SLOT, linkTo, recall, remember } from "../keys.js";
import { listed } from "../wording.js";
import { complain, hush, tell } from "./message.js";

/** @import { Game } from "wire" */
/** @import { Connection } from "./connection.js" */

export class Rematch {
  #box = part("rematch", HTMLElement);
  #again = part("again", HTMLAnchorElement);
  #hasChanged = changeDetector();
  /** @type {Game | null} */
  #game = null;
  /** Whether it was this screen that turned the offer down, and so needs no telling. */
  #hasDeclined = false;
  #isLeaving = false;

  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
    this.#again.onclick = async (event) => {
      if (!this.#game?.result) return;
      event.preventDefault();
      // Without the terms, the form opens as it was last used.
      const terms = await connection.ask("/terms").catch(() => null);
      remember("terms", terms && JSON.stringify(terms), "sessionStorage");
      location.assign(this.#again.href);
    };
  }

  /** @param {Game} game */
  follow(game) {
    const before = this.#game;
    this.#game = game;
    this.#again.search = new URLSearchParams({ play: game.variant }).toString();
    if (!this.#hasChanged(!game.result, JSON.stringify(game.rematch))) return;
    fill(this.#box, ...(game.result ? this.#describe(game) : []));
    if (game.result && !before?.result) this.#checkLobby();
    if (!before?.result || !game.result || !hasSay(game)) return;
    if (game.rematch?.id) this.#go(game.rematch.id);
    else if (game.rematch || this.#hasDeclined) hush();
    else tell("There is no rematch for now.");
    this.#hasDeclined = false;
  }

  /** @param {Game} game */
  #describe(game) {
    const { rematch, seats, yours } = game;
    /** @type {(label: string, accept: boolean) => HTMLElement} */
    const answer = (label, accept) =>
      button(label, () => this.#answer(accept).catch(complain), accept ? "primary" : "");
    const id = rematch?.id;
    if (id && hasSay(game)) return [button("Go to the rematch", () => this.#go(id), "primary")];
    if (id) return [button("Watch the rematch", () => this.#watch().catch(complain), "primary")];
    if (!hasSay(game)) return [];
    if (!rematch) return [answer("Rematch", true)];
    if (!rematch.awaiting.some((seat) => yours.includes(seat)))
      return [
        make("p", {}, `Rematch offered. Waiting for ${listed(rematch.awaiting)}.`),
        answer("Withdraw", false),
      ];
    const agreed = seats.filter(({ seat, player }) => player === "human" && !rematch.awaiting.includes(seat));
    const offer = `${listed(agreed.map(({ seat }) => seat))} ${agreed.length > 1 ? "offer" : "offers"} a rematch.`;
    return [make("p", {}, offer), answer("Accept", true), answer("Decline", false)];
  }

  /** @param {boolean} accept */
  async #answer(accept) {
    this.#hasDeclined = !accept;
    const { id } = await this.connection.ask("/rematch", { body: { accept } });
    if (id) this.#go(id);
  }

  /** The key to this game opens the player's seats in that one. @param {string} id */
  #go(id) {
    // The reply and the sight both bring the id.
    if (this.#isLeaving) return;
    this.#isLeaving = true;
    window.addEventListener("pageshow", () => (this.#isLeaving = false), { once: true });
    location.assign(linkTo(id, "key", this.connection.key));
  }

  async #watch() {
    const { id, watch } = await this.connection.ask("/rematch");
    location.assign(linkTo(id, "watch", watch));
  }

  /** On a network, a guest has no key to the lobby. */
  async #checkLobby() {
    const refusal = await ask("server", { key: recall(LOBBY_SLOT) }).then(() => null, Problem.from);
    this.#again.hidden = refusal?.status === 401 || refusal?.status === 403;
  }
}

/** @param {Game} game */
function hasSay({ yours, host, seats }) {
  const isAmongComputers = seats.every(({ player }) => player !== "human");
  return (yours.length > 0 || (host && isAmongComputers)) && !seats.some(({ vacant }) => vacant);
}
