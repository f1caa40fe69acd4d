// Joins the tree to the table's own board, picker and panels, and to the list, the lines and the graph.

import { Board } from "../board/board.js";
import { isSame } from "../board/cells.js";
import { listenToCursor } from "../board/cursor.js";
import { listenToPointers } from "../board/gestures.js";
import { gridOf } from "../board/grid.js";
import { button, fill, make, part } from "../dom.js";
import { Clicks } from "../table/clicks.js";
import { Measuring } from "../table/measuring.js";
import { complain, hush, tell } from "../table/message.js";
import { cellOf } from "../table/news.js";
import { followBoard } from "../table/panels.js";
import { Picker } from "../table/picker.js";
import { showStanding } from "../table/standing.js";
import { Viewing } from "../table/viewing.js";
import { capitalized, occupant, titled, verdict } from "../wording.js";
import { Graph } from "./graph.js";
import { Lines } from "./lines.js";
import { MoveList } from "./moves.js";
import { annotated, numbering } from "./naming.js";
import { keepPlace } from "./storage.js";

/** @import { AnalysedPosition, Effect, Game, SeatView } from "wire" */
/** @import { Connection } from "../table/connection.js" */
/** @import { Session } from "./session.js" */
/** @import { Source } from "./source.js" */
/** @import { Move } from "./tree.js" */

const PARTIAL = "The rules have changed since this game began, so its earlier moves cannot be shown.";
const UNSAVED = "This browser has no room for the variations, so a reload will lose them.";
/** A step forward by more moves than this is not played out on the board. */
const LONGEST_STEP = 300;

/** It sends `move` whenever it goes to a move, or the tree changes. */
export class Screen extends EventTarget {
  /** @type {{ move: Move, game: Game } | null} What the board shows, which may lag behind `current`. */
  shown = null;

  #viewFrom = part("view-from", HTMLSelectElement);
  /** @type {string | null} The seat that the player last chose, of several that are to act. */
  #preferred = null;
  #isStale = false;
  /** @type {Promise<void> | null} */
  #loading = null;
  #savedVersion;

  /**
   * @param {Source} source
   * @param {Session} session
   */
  constructor(source, session) {
    super();
    const [board, { about, tree }] = [part("board", Board), session];
    board.isPicture = false;
    this.source = source;
    this.session = session;
    this.board = board;
    this.current = tree.root;
    this.#savedVersion = tree.version;
    /** @type {SeatView[]} Every seat is the analyst's to play, and has the name of whoever played it. */
    this.seats = about.seats.map((holder) => {
      const tagged = source.tags.find(([tag, value]) => tag.toLowerCase() === holder.seat && value !== "?");
      const name = tagged?.[1] ?? occupant({ ...holder, vacant: false });
      return { ...holder, player: "human", name, vacant: false };
    });
    this.names = about.seats.map(({ seat }) => seat);

    this.picker = new Picker(board, this.#connection());
    this.viewing = new Viewing(board);
    this.measuring = new Measuring(board, this.picker);
    this.clicks = new Clicks(this.picker, this.measuring);
    const go = (/** @type {Move} */ move) => void this.go(move);
    /** @type {Lines["onplay"]} */
    const play = (from, line) => this.play(from, line).catch(complain);
    const ending = about.result && `${verdict(about.result, this.seats)}: ${about.result.reason}`;
    this.list = new MoveList(tree, this.names, ending, go);
    this.graph = new Graph(session, go, play);
    this.lines = new Lines(session, board, play);
    this.lines.graphed = () => this.graph.settled;

    followBoard(this.clicks, this.viewing, () => this.shown?.game);
    listenToPointers(board, this.clicks);
    listenToCursor(board, this.clicks);

    part("hindsight", HTMLElement).hidden = !about.secrets;
    const views = this.names.map((seat) => new Option(titled(seat), seat));
    fill(this.#viewFrom, new Option("Whoever is to act", ""), ...views);
    this.#viewFrom.onchange = () => {
      this.#viewFrom.blur();
      this.go(this.current).then(() => this.#viewFrom.value && this.viewing.face(!!board.scene?.flipped));
    };
    part("latest", HTMLElement).onclick = () =>
      part("moves", HTMLElement).scrollIntoView({ block: "center" });
  }

  /** Shows the first position, from the side of the player's own seat. @param {Move} move */
  async open(move) {
    const seat = this.session.about.yours[0] ?? this.names[0];
    /** @type {AnalysedPosition} */
    const { scene } = await this.session.ask("position", move, { seat });
    this.viewing.face(scene.flipped);
    await this.go(move);
  }

  /**
   * Goes to the position after a move, and saves the tree if it has changed. Of several that are asked for
   * in quick succession, the board shows the last.
   *
   * @param {Move} move
   */
  go(move) {
    const { source, session } = this;
    if (move !== this.current) this.#preferred = null;
    [this.current, this.#isStale] = [move, true];
    hush();
    if (this.#savedVersion !== session.tree.version && !source.keep(session.tree.write())) tell(UNSAVED);
    this.#savedVersion = session.tree.version;
    keepPlace({ name: source.name, path: move.path });
    this.list.show(move);
    fill(part("latest", HTMLElement), move.parent && numbering(move, null, this.names) + annotated(move));
    this.dispatchEvent(new Event("move"));
    this.#loading ??= this.#load()
      .catch(complain)
      .finally(() => {
        this.#loading = null;
      });
    return this.#loading;
  }

  /** Adds a line to the tree, and goes to its end. @type {(...line: Parameters<Session["play"]>) => Promise<void>} */
  async play(from, line) {
    await this.go(await this.session.play(from, line));
  }

  async #load() {
    while (this.#isStale) {
      this.#isStale = false;
      const [move, before] = [this.current, this.shown?.move];
      const distance = before ? move.depth - before.depth : 0;
      const isOnward = distance > 0 && distance <= LONGEST_STEP && [...move.ancestry()][distance] === before;
      const isPlayedOut = isOnward && (distance === 1 || move.turnStart.depth <= (before?.depth ?? 0));
      const prefer = this.#preferred ?? move.children[0]?.seat ?? (move.seat || null);
      const fields = { seat: this.#viewFrom.value || null, prefer, logged: isPlayedOut ? distance : 1 };
      this.#draw(move, await this.session.ask("position", move, fields), isPlayedOut);
    }
  }

  /** @type {(move: Move, position: AnalysedPosition, isPlayedOut: boolean) => void} */
  #draw(move, { log, ...position }, isPlayedOut) {
    const [{ board, picker }, { about }, { scene, viewer, to_act }] = [this, this.session, position];
    /** @type {Game} */
    const game = {
      ...position,
      id: "",
      variant: about.rules?.variant ?? "",
      title: about.title,
      seats: this.seats,
      secrets: about.secrets,
      options: {},
      host: false,
      yours: [],
      at: String(move.id),
      offer: null,
      notices: about.partial ? [PARTIAL] : [],
      old_lines: 0,
      hints: "free",
    };
    const [isOwn, isNew] = [picker.isCommitting, move !== this.shown?.move];
    if (!isOwn && isNew) picker.cancel();
    this.shown = { move, game };
    part("table", HTMLElement).classList.toggle("large", gridOf(scene).isLarge);

    /** @param {Effect} effect The move of a piece that the player has carried there is not shown again. */
    const isUnseen = (effect) => effect.kind !== "move" || !isSame(effect.to, picker.dropped);
    const events = isPlayedOut ? log.map(({ effects }) => effects.filter(isUnseen)) : [];
    const { aim } = board.selection;
    board.selection.aim = aim && document.body.dataset.input !== "touch" ? { cell: aim.cell } : null;
    board.show(scene, events, isOwn);
    showStanding(game);
    document.title = `Analysis · ${about.title} · Strata`;
    picker.offer(game);
    const cell = !isOwn && isNew && cellOf(log.findLast(({ effects }) => effects.length));
    if (cell) {
      // A piece that the table picks unasked would draw the camera away from the move.
      picker.cancel();
      board.reveal([cell]);
    }
    fill(part("objective", HTMLElement), scene.objective);

    const told = log.slice(-3).map(({ text, detail }) => (detail ? `${text} (${detail})` : text));
    const untold = told.filter((line) => !move.name.split("; ").includes(line));
    fill(part("happened", HTMLElement), ...untold.map((line) => make("span", {}, capitalized(line))));
    const others = to_act.filter((seat) => seat !== viewer);
    fill(
      part("passing", HTMLElement),
      ...others.map((seat) => button(`Play for ${titled(seat)}`, () => this.#playFor(seat))),
    );
    this.lines.follow(move, to_act.includes(viewer) ? viewer : to_act[0]);
    this.graph.follow(move, scene.colours);
  }

  /** @param {string} seat */
  #playFor(seat) {
    this.#preferred = seat;
    this.#viewFrom.value &&= seat;
    this.go(this.current);
  }

  /**
   * What the picker takes for a game on the server: the position that the board shows.
   *
   * @returns {Pick<Connection, "ask" | "change" | "signal">}
   */
  #connection() {
    const from = () => this.shown?.move ?? this.current;
    return {
      signal: new AbortController().signal,
      ask: (path, asking) => this.session.ask(path.slice(1), from(), asking?.body),
      change: (_, { action }) =>
        this.play(from(), [{ seat: this.shown?.game.viewer ?? "", action: String(action) }]),
    };
  }
}
