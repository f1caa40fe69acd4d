// Joins the connection to the board and to all that stands around it.

import { HAS_SERVER, pageAddress, ROOT } from "../addresses.js";
import { Board } from "../board/board.js";
import { cellsOf, isSame } from "../board/cells.js";
import { listenToCursor } from "../board/cursor.js";
import { listenToPointers } from "../board/gestures.js";
import { gridOf } from "../board/grid.js";
import { fill, make, part, prose } from "../dom.js";
import { sentence, titled } from "../wording.js";
import { Chat } from "./chat.js";
import { Clicks } from "./clicks.js";
import { Clocks } from "./clocks.js";
import { Controls } from "./controls.js";
import { offerDownloads } from "./downloads.js";
import { Log } from "./log.js";
import { Measuring } from "./measuring.js";
import { complain, hush, tell } from "./message.js";
import { cellOf, News } from "./news.js";
import { followBoard } from "./panels.js";
import { Premove } from "./premove.js";
import { Rematch } from "./rematch.js";
import { Review } from "./review.js";
import { Seating } from "./seating.js";
import { openSharing } from "./sharing.js";
import { listenToShortcuts } from "./shortcuts.js";
import { Sites } from "./sites.js";
import { soundChange } from "./sound.js";
import { showStanding } from "./standing.js";
import { Viewing } from "./viewing.js";

/** @import { Cell, Effect, Game, Line, Scene } from "wire" */
/** @import { Problem } from "../api.js" */
/** @import { Connection } from "./connection.js" */

/** A turn with more lines than this has the log give each seat the whole width. */
const SHORT_TURN = 3;

export class Table {
  /** @type {{ game: Game, lines: Line[] } | null} */
  #present = null;
  /** @type {Promise<HTMLDialogElement | void> | null} The links, while they wait for a friend to join. */
  #inviting = null;
  /** @type {Cell | null} The first thing to bring into sight once the other side's turn has been shown. */
  #opening = null;

  /**
   * @param {Connection} connection
   * @param {((seats: string[]) => void) | null} handOver Null for the table behind the curtain.
   */
  constructor(connection, handOver) {
    const [board, { signal }] = [part("board", Board), connection];
    board.isPicture = false;
    this.connection = connection;
    this.board = board;
    this.premove = new Premove(board, connection);
    this.picker = this.premove.picker;
    this.clocks = new Clocks(connection);
    this.chat = new Chat(connection);
    this.rematch = new Rematch(connection);
    this.viewing = new Viewing(board);
    this.measuring = new Measuring(board, this.picker);
    this.clicks = new Clicks(this.picker, this.measuring);
    this.controls = new Controls(connection, this.picker);
    this.seating = new Seating(connection, handOver);
    this.review = new Review(
      connection,
      (past, events) => this.#draw(past, events, false),
      (scene) => board.show(scene),
    );
    this.log = new Log((count) => this.review.go(count));
    this.news = new News(board, (cell) => this.#look(cell));
    this.sites = new Sites(this.picker, (cell) => this.#look(cell));
    followBoard(this.clicks, this.viewing, () => this.#present?.game);

    const afterPainting = () => {
      if (!this.#opening || board.unrest > 0) return;
      board.reveal(cellsOf(board.selection.path).concat(this.#opening).slice(0, 1));
      this.#opening = null;
    };
    board.addEventListener("paint", afterPainting, { signal });
    /** @type {Clicks["click"]} A click on the board gives up a move in advance. */
    const click = (click) => {
      if (!click.isRepeat) this.premove.cancel();
      this.clicks.click(click);
    };
    listenToPointers(board, { click, canCarry: (target) => this.clicks.canCarry(target) });
    listenToCursor(board, this.clicks);
    listenToShortcuts(this, signal);
    offerDownloads(connection, () => this.#present?.game.variant, complain);
    Object.assign(part("share", HTMLButtonElement), { hidden: !HAS_SERVER, onclick: () => this.#share() });
    part("past", HTMLButtonElement).onclick = () => this.review.go(this.#present?.lines.length ?? 0);
    connection.lull = () => (board.motion.isLong ? board.unrest : Math.min(board.unrest, 300));
    connection.onsight = (game, lines, fresh) => this.#receive(game, lines, fresh);
    connection.ontrouble = (problem) => this.#report(problem);
  }

  /** @type {Connection["onsight"]} */
  #receive(game, lines, fresh) {
    const [before, { board, picker, review }] = [this.#present?.game, this];
    this.#present = { game, lines };
    const isNewView = game.viewer !== before?.viewer || !before;
    // Two people who share an open game share one side of the board too.
    const staysPut = before?.viewer && game.yours.length > 1 && !game.secrets && !game.result;
    if (isNewView && !staysPut) this.viewing.face(game.scene.flipped);
    if (isNewView) board.select({ inspected: null, aim: null });
    if (before?.viewer && (isNewView || game.at !== before.at || !game.result !== !before.result)) hush();

    const main = part("table", HTMLElement).classList;
    main.toggle("large", gridOf(game.scene).isLarge);
    main.toggle("watching", game.yours.length === 0);
    const latest = lines.slice(-SHORT_TURN - 1);
    const isLong = latest.length > SHORT_TURN && latest.every(({ seat }) => seat === latest[0]?.seat);
    if (isLong || game.seats.length > 2 || main.contains("large"))
      part("log", HTMLElement).classList.add("long-turns");
    this.log.show(
      lines,
      game.seats.map(({ seat }) => seat),
    );
    this.premove.follow(game, fresh.length > 0);
    this.clocks.show(game);
    this.chat.follow(game);
    this.rematch.follow(game);
    if (before) soundChange(game, before);
    review.follow(lines, game.viewer, !!game.result);
    /** @param {Effect} effect The move of a piece that the player has carried there is not shown again. */
    const isUnseen = (effect) => effect.kind !== "move" || !isSame(effect.to, picker.dropped);
    if (review.count === null)
      this.#draw(
        null,
        fresh.map(({ effects }) => effects.filter(isUnseen)),
        picker.isCommitting,
      );
    else {
      showStanding(game, true);
      this.controls.show(game, lines, false);
    }

    const isOpening =
      game.steps.length > 0 && (isNewView || !before?.steps.length || before.turn !== game.turn);
    this.news.show(game, lines, isOpening ? null : picker.isCommitting ? fresh : []);
    const [own, { view }] = [cellsOf(game.steps.filter(({ more }) => more)), board];
    if (isOpening && view && !isNewView)
      this.#opening = own.find((cell) => view.shows(view.at(cell), 20)) ?? own[0] ?? null;
    if (fresh.length)
      fill(
        part("spoken", HTMLElement),
        fresh
          .slice(-50)
          .map(({ seat, text, joint }) => (joint ? `${text}.` : `${titled(seat)}: ${text}.`))
          .join(" "),
      );
    const people = game.seats.filter(({ player }) => player === "human");
    const analyse = Object.assign(part("analyse", HTMLAnchorElement), {
      href: `${pageAddress("analysis")}?game=${game.id}`,
      hidden: !game.result && (game.secrets || people.length > 1),
    });
    // Once the game is over, they stand beside Rematch.
    for (const [home, link] of Object.entries({ hindsight: part("again", HTMLElement), stepping: analyse })) {
      const row = part(game.result ? "afterwards" : home, HTMLElement);
      if (link.parentElement !== row) row.append(link);
    }

    const isInviting = game.seats.some(({ invitation, vacant }) => invitation && vacant);
    if (!isInviting) this.#inviting?.then((dialog) => dialog?.close());
    else if (!before && !this.connection.seat && this.seating.handOver) this.#inviting = this.#share();
    // On a phone the advice and the notices are out of sight. News of fighting matters more than advice.
    const { advice } = game.scene;
    const isQuiet = fresh.every(({ effects }) =>
      effects.every(({ kind }) => ["move", "place"].includes(kind)),
    );
    const isAdvised = picker.isCommitting && !picker.isLed && !isOpening && advice !== before?.scene.advice;
    if (advice && isAdvised && isQuiet && game.steps.length) tell(advice);
    const notice = game.notices.findLast((text) => before && !before.notices.includes(text));
    if (notice) tell(notice);
    this.seating.follow(game);
  }

  /**
   * @param {Scene | null} past An earlier scene, or none for the present.
   * @param {Effect[][]} events
   * @param {boolean} isOwn
   */
  #draw(past, events, isOwn) {
    if (!this.#present) return;
    const [{ game, lines }, { board, review }] = [this.#present, this];
    const { aim } = board.selection;
    board.selection.aim = aim && document.body.dataset.input !== "touch" ? { cell: aim.cell } : null;
    board.show(past ?? game.scene, events, isOwn);
    showStanding(game, !!past);
    this.premove.offer(!past);
    this.sites.show(past ?? game.scene);
    this.controls.show(game, lines, !past);
    this.log.mark(review.shown);
    fill(part("objective", HTMLElement), (past ?? game.scene).objective);
    part("past", HTMLElement).hidden = !past;
    this.news.mark(!past);
    const cell = past && cellOf(lines[review.shown - 1]);
    if (past) hush();
    if (cell) board.reveal([cell]);
  }

  /** @param {Cell} cell */
  #look(cell) {
    this.clicks.inspect({ cell });
    this.board.reveal([cell]);
    this.board.scrollIntoView({ block: "nearest" });
  }

  /** @param {Problem | null} problem */
  #report(problem) {
    const status = problem?.status;
    this.clocks.follow(status === 0);
    // The key has been replaced. Arriving again says so, and finds one to watch by.
    if (status === 401 && this.#present) return location.reload();
    if (
      problem &&
      (status === 404 || (!this.#present && !this.connection.seat && (status === 401 || status === 403)))
    ) {
      const words =
        status === 404 ? "There is no such game. It may have been deleted." : sentence(problem.message);
      const lobby = make("a", { className: "button primary", href: ROOT.href }, "Go to the lobby");
      this.connection.stop();
      fill(document.body, make("p", { className: "lost" }, make("span", {}, ...prose(words)), lobby));
      return;
    }
    const words = status === 0 ? "Reconnecting…" : sentence(problem?.message ?? "");
    fill(part("trouble", HTMLElement), ...(problem ? prose(words) : []));
  }

  #share() {
    return this.#present && openSharing(this.#present.game, this.connection).catch(complain);
  }
}
