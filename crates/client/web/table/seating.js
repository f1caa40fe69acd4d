// Whose view the screen shows. In a game with secrets, it passes between seats behind a curtain.

import { button, fill, part } from "../dom.js";
import { titled } from "../wording.js";

/** @import { Game } from "wire" */
/** @import { Connection } from "./connection.js" */

export class Seating {
  #passing = part("passing", HTMLElement);
  #choice = part("view-from", HTMLSelectElement);
  /** Whether the player has chosen a view of a game that is open to every view. */
  #isChosen = false;

  /**
   * @param {Connection} connection
   * @param {((seats: string[]) => void) | null} handOver Draws the curtain. Null if it is drawn.
   */
  constructor(connection, handOver) {
    this.handOver = handOver;
    this.connection = connection;
    this.#choice.onchange = () => {
      this.#isChosen = true;
      connection.watchAs(this.#choice.value || null);
    };
  }

  /** @param {Game} game */
  follow(game) {
    const { yours, viewer, to_act, secrets, result, seats, offer } = game;
    const isAmongComputers = seats.every(({ player }) => player !== "human");
    const isOpen = !!result || isAmongComputers;
    part("hindsight", HTMLElement).hidden = !isOpen;
    if (this.#choice.length === 0) {
      fill(
        this.#choice,
        ...seats.map(({ seat }) => new Option(titled(seat), seat)),
        new Option("A spectator", ""),
      );
    }
    this.#choice.value = viewer ?? "";
    this.#isChosen &&= isOpen;
    fill(this.#passing);
    const { handOver } = this;
    if (this.#isChosen || !handOver) return;

    const waiting = yours.filter((seat) => to_act.includes(seat));
    const kept = yours.find((seat) => seat === viewer);
    /** @param {string} seat */
    const isAlly = (seat) => !!game.sees_with?.includes(seat);
    const ally = waiting.find(isAlly);
    if (isAmongComputers && secrets) {
      // A spectator might see nothing at all.
      if (!viewer) this.connection.watchAs(seats[0]?.seat ?? null);
    } else if (!secrets || game.scene.public || yours.length < 2 || result) {
      const next = waiting.find((seat) => seat === kept) ?? waiting[0] ?? kept ?? yours[0] ?? null;
      if (next !== viewer) this.connection.watchAs(next);
    } else if (!kept && waiting.length) {
      handOver(waiting);
    } else if (ally && !to_act.includes(viewer ?? "")) {
      this.connection.watchAs(ally);
    } else {
      // The player sees what came of the last action before passing the screen on.
      const others = yours.filter(
        (seat) => seat !== viewer && (waiting.includes(seat) || offer?.awaiting.includes(seat)),
      );
      const className = kept && to_act.includes(kept) ? "" : "primary";
      /** @param {string} seat */
      const pass = (seat) => (isAlly(seat) ? this.connection.watchAs(seat) : handOver([seat]));
      fill(
        this.#passing,
        ...others.map((seat) => button(`Hand over to ${titled(seat)}`, () => pass(seat), className)),
      );
    }
  }
}
