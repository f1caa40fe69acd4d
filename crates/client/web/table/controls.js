// What a player can do besides pointing at the board: hint, undo, draw, resign and a typed move.

import { cellsOf } from "../board/cells.js";
import { confirmed } from "../dialog.js";
import { button, fill, make, part } from "../dom.js";
import { listed, sidesOf, titled } from "../wording.js";
import { complain, hush, tell } from "./message.js";

/** @import { Game, Line, OpenOffer, Reading } from "wire" */
/** @import { Connection } from "./connection.js" */
/** @import { Picker } from "./picker.js" */

/** The seats that are neither out nor have resigned. @param {Game} game */
function playing({ seats, out }) {
  return seats.filter(({ seat }) => !out?.includes(seat));
}

export class Controls {
  #hint = part("hint", HTMLButtonElement);
  #undo = part("undo", HTMLButtonElement);
  #draw = part("draw", HTMLButtonElement);
  #resign = part("resign", HTMLButtonElement);
  #typed = part("typed", HTMLInputElement);
  #offer = part("offer", HTMLElement);
  /** @type {Game | null} */
  #game = null;
  /** @type {Line[]} */
  #lines = [];
  /** Whether it was this screen that answered the open offer, and so needs no telling. */
  #hasAnswered = false;

  /**
   * @param {Connection} connection
   * @param {Picker} picker
   */
  constructor(connection, picker) {
    this.connection = connection;
    this.picker = picker;
    /** @type {(work: (game: Game) => Promise<unknown>) => () => void} */
    const handler = (work) => {
      let isBusy = false;
      return async () => {
        if (!this.#game || isBusy) return;
        hush();
        isBusy = true;
        await work(this.#game).catch(complain);
        isBusy = false;
      };
    };
    this.#hint.onclick = handler((game) => this.#suggest(game));
    this.#undo.onclick = handler((game) => this.#askUndo(game));
    this.#draw.onclick = handler(({ at }) => connection.change("/offer", { at, kind: "draw" }));
    this.#resign.onclick = handler(async (game) => {
      const rest = playing(game).filter(({ seat }) => seat !== game.viewer);
      const goesOn = sidesOf(rest).length >= Math.min(2, sidesOf(game.seats).length);
      const then = goesOn ? "leaves the game, and the rest play on" : "gives the game up";
      const isSure = await confirmed("Resign?", `${titled(game.viewer ?? "")} ${then}.`, "Resign");
      if (isSure) await connection.change("/resign", {});
    });
    part("typing", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      handler((game) => this.#type(game))();
    };
  }

  /**
   * @param {Game} game
   * @param {Line[]} lines
   * @param {boolean} isPresent False while the board shows an earlier position.
   */
  show(game, lines, isPresent) {
    const before = this.#game;
    [this.#game, this.#lines] = [game, lines];
    const isSeated = game.viewer !== null && game.yours.includes(game.viewer);
    const people = game.seats.filter(({ player }) => player === "human").length;
    const isFinal = !!game.result && people > 1 && (game.secrets || game.yours.length < people);
    part("controls", HTMLElement).hidden = game.yours.length === 0 || isFinal;
    this.#hint.disabled = !isPresent || game.steps.length === 0;
    this.#hint.hidden = game.hints === "refused";
    const isOutOfTime = game.seats.some(
      ({ seat, out_of_time }) =>
        out_of_time && (game.result?.reason === "out of time" || seat === game.viewer),
    );
    this.#undo.disabled =
      !isSeated ||
      isOutOfTime ||
      !!game.offer ||
      !(game.result || lines.some(({ seat }) => game.yours.includes(seat)));
    const rivals = playing(game);
    const isPlaying = isSeated && !game.result && rivals.some(({ seat }) => seat === game.viewer);
    this.#draw.hidden = sidesOf(rivals).length < 2;
    this.#draw.disabled = !isPlaying || !!game.offer;
    this.#resign.disabled = !isPlaying;
    part("typing", HTMLElement).hidden = !!game.result;

    const isSameOffer = JSON.stringify(game.offer) === JSON.stringify(before?.offer);
    if (isSameOffer && game.viewer === before?.viewer) return;
    fill(this.#offer, ...(game.offer ? this.#describe(game.offer, game) : []));
    if (isSameOffer || !before) return;
    hush();
    const isUnmet = !game.offer && !game.result && before.at === game.at && !this.#hasAnswered;
    if (isUnmet && before.offer && game.yours.includes(before.offer.by)) tell("Your offer was turned down.");
    this.#hasAnswered = false;
  }

  /**
   * @param {OpenOffer} offer
   * @param {Game} game
   */
  #describe({ kind, by, awaiting }, { yours, secrets, viewer, scene, sees_with }) {
    const asked = `${titled(by)} ${kind === "draw" ? "offers a draw" : "asks to take a move back"}.`;
    // Nobody is called to the screen while it shows another seat's secrets.
    const answerer = awaiting.find(
      (seat) =>
        yours.includes(seat) && (!secrets || scene.public || seat === viewer || sees_with?.includes(seat)),
    );
    /** @type {(seat: string, accept: boolean) => () => void} */
    const answer = (seat, accept) => () => {
      this.#hasAnswered = true;
      this.connection.change("/answer", { seat, kind, accept }).catch(complain);
    };
    if (answerer) {
      const question = make("p", {}, `${asked} Does ${titled(answerer)} accept?`);
      return [
        question,
        button("Accept", answer(answerer, true), "primary"),
        button("Decline", answer(answerer, false)),
      ];
    }
    return [
      make("p", {}, `${asked} Waiting for ${listed(awaiting)}.`),
      yours.includes(by) && button("Withdraw", answer(by, false)),
    ];
  }

  /** @param {Game} game */
  async #suggest({ viewer, at, hints }) {
    if (hints === "told" && !(await confirmed("Ask for a hint?", "Everyone at the table is told.", "Ask")))
      return;
    tell("Thinking…");
    /** @type {Reading} */
    const { name, text, picks } = await this.connection.ask("/hint", { body: { seat: viewer } });
    if (at !== this.#game?.at) return hush();
    const [{ picker }, hint] = [this, cellsOf(picks)];
    // Where something is always picked, the hint's own piece is the one to have.
    const subject =
      picker.isLed && picker.selection.openings.find(({ word, more }) => more && word === picks[0]?.word);
    await picker.enqueue(() => (subject ? picker.begin(subject) : picker.cancel()));
    picker.board.select({ hint });
    picker.board.reveal(hint);
    picker.board.scrollIntoView({ block: "nearest" });
    const play = button("Play it", () => picker.enqueue(() => picker.play(text)), "link");
    tell("Hint: ", make("b", {}, (picks.length === 1 && picks[0]?.label) || name), " ", play);
  }

  /**
   * On a shared screen with nothing to hide, it is whoever moved last who wants the move back.
   *
   * @param {Game} game
   */
  async #askUndo({ yours, secrets, viewer, at, scene }) {
    const mover = this.#lines.findLast(({ seat }) => yours.includes(seat))?.seat;
    if ((secrets && !scene.public) || !mover || mover === viewer)
      return this.connection.change("/offer", { at, kind: "undo" });
    const { game } = await this.connection.ask("", { query: { seat: mover } });
    return this.connection.change("/offer", { seat: mover, at: game.at, kind: "undo" });
  }

  /** @param {Game} game */
  async #type(game) {
    const text = this.#typed.value.trim();
    if (!text) return;
    if (this.#hint.disabled)
      return tell(game.steps.length ? "Step to the end of the game first." : "It is not your move.");
    await this.picker.play(text);
    if (game.at !== this.#game?.at && this.#typed.value.trim() === text) this.#typed.value = "";
  }
}
