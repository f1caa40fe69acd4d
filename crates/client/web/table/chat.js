// The chat between the seats of a game with a friend in it.

import { Problem } from "../api.js";
import { fill, make, part } from "../dom.js";
import { recall, remember } from "../keys.js";
import { sentence, titled } from "../wording.js";
import { SMALL, stageWhile } from "./phone.js";
import { sound } from "./sound.js";

/** @import { Game, Message } from "wire" */
/** @import { Connection } from "./connection.js" */

export class Chat {
  #toggle = part("open-chat", HTMLButtonElement);
  #panel = part("chat", HTMLElement);
  #list = part("messages", HTMLElement);
  /** @type {Game | null} */
  #game = null;
  /** The numbers of the last message that is in the list, and of the last that the player has had in sight. */
  #listed = 0;
  #seen = 0;
  /** On a small screen it takes room from the board, and so starts closed. */
  #isOpen = !SMALL.matches && !recall("chat-hidden");

  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
    stageWhile(this.#panel, SMALL, connection.signal);
    this.#seen = Number(recall(`chat.${connection.id}`, "sessionStorage"));
    this.#toggle.onclick = () => this.#setOpen(!this.#isOpen);
    part("close-chat", HTMLButtonElement).onclick = () => this.#setOpen(false);
    const [field, refusal] = [part("said", HTMLInputElement), part("unsaid", HTMLElement)];
    part("saying", HTMLFormElement).onsubmit = async (event) => {
      event.preventDefault();
      const [text, game] = [field.value.trim(), this.#game];
      if (!text || !game) return;
      const seat = game.yours.find((own) => own === game.viewer) ?? game.yours[0];
      field.value = "";
      fill(refusal);
      try {
        this.#add((await connection.ask("/chat", { body: { seat, text } })).messages);
      } catch (error) {
        field.value ||= text;
        fill(refusal, sentence(Problem.from(error).message));
      }
    };
  }

  /** @param {Game} game */
  follow(game) {
    this.#game = game;
    this.#show();
    if ((game.messages ?? 0) <= this.#listed) return;
    // If it fails, the next sight asks again.
    this.connection.ask("/chat").then(
      ({ messages }) => this.#add(messages),
      () => {},
    );
  }

  /** @param {Message[]} messages */
  #add(messages) {
    const fresh = messages.filter(({ number }) => number > this.#listed);
    for (const { number, seat, text } of fresh) {
      const name = this.#game?.seats.find((holder) => holder.seat === seat)?.name;
      // The seat is always shown, as anyone can choose any name.
      const who = make("b", {}, titled(seat), name && " ", name && make("bdi", {}, `(${name})`));
      this.#list.append(make("li", {}, who, " ", make("bdi", {}, text)));
      this.#listed = number;
    }
    const isNews = fresh.some(({ number, seat }) => number > this.#seen && !this.#game?.yours.includes(seat));
    if (isNews && !recall("chat-hidden")) sound("message");
    this.#show();
    if (fresh.length) this.#list.scrollTop = this.#list.scrollHeight;
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    this.#isOpen = isOpen;
    if (isOpen || !SMALL.matches) remember("chat-hidden", isOpen ? null : "yes");
    this.#show();
    this.#list.scrollTop = this.#list.scrollHeight;
  }

  #show() {
    this.#toggle.hidden = typeof this.#game?.messages !== "number";
    this.#panel.hidden = this.#toggle.hidden || !this.#isOpen;
    if (this.#isOpen && this.#listed > this.#seen) {
      this.#seen = this.#listed;
      remember(`chat.${this.connection.id}`, String(this.#seen), "sessionStorage");
    }
    const unread = this.#listed - this.#seen;
    this.#toggle.ariaExpanded = String(this.#isOpen);
    fill(this.#toggle, "Chat", unread > 0 && make("mark", { title: "Unread" }, String(unread)));
  }
}
