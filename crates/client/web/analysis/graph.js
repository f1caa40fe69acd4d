// The graph of what each side expects after each turn, and its turning points.

import { Problem } from "../api.js";
import { coloursOf } from "../art.js";
import { button, changeDetector, fill, make, part, svg } from "../dom.js";
import { clamp } from "../util.js";
import { sentence, titled } from "../wording.js";
import { numbered, percent, SHORT_TURN, turnName } from "./naming.js";
import { endOf, turnsOf } from "./tree.js";
import { turningPoints } from "./turning-points.js";

/** @import { Advice, NamedMove } from "wire" */
/** @import { Session } from "./session.js" */
/** @import { Move, Turn } from "./tree.js" */
/** @import { Prospects, TurningPoint } from "./turning-points.js" */

/** Of a game with more turns than this, only every few are plotted. */
const MOST_POINTS = 1000;
/** How many points are asked for at once. */
const BATCH = 8;

export class Graph {
  /** Resolves once all is worked out. */
  settled = Promise.resolve();

  #plot = part("plot", HTMLElement);
  #list = part("turning-points", HTMLOListElement);
  #cursor = make("div", { className: "cursor" });
  #hasChanged = changeDetector();
  #hasNewPoints = changeDetector();
  /** @type {Turn[]} Those that are plotted. */
  #turns = [];
  /** @type {WeakMap<Move, Prospects>} */
  #prospects = new WeakMap();
  /** @type {WeakMap<Move, NamedMove[]>} What the computer would have done in the turn that a move begins. */
  #better = new WeakMap();
  /** @type {string[] | undefined} */
  #colours;

  /**
   * @param {Session} session
   * @param {(move: Move) => void} onchoose
   * @param {(from: Move, line: NamedMove[]) => void} onplay
   */
  constructor(session, onchoose, onplay) {
    this.session = session;
    this.seats = session.about.seats.map(({ seat }) => seat);
    const teams = session.about.seats.map(({ seat, team }) => team ?? seat);
    /** The first seat of each side. */
    this.sides = [...new Set(teams)].map((team) => teams.indexOf(team));
    /** Two sides that see alike share the height between them. Otherwise each has a line. */
    this.isShared = this.sides.length === 2 && !session.about.secrets;
    this.onchoose = onchoose;
    this.onplay = onplay;
    this.#plot.onclick = (event) => onchoose(this.#ends[this.#indexAt(event)] ?? session.tree.root);
    this.#plot.onmousemove = (event) => {
      this.#plot.title = this.#describe(this.#indexAt(event));
    };
  }

  /** It is of the game as it was played or, where there is none, of the main line. @type {(current: Move, colours?: string[]) => void} */
  follow(current, colours) {
    const { tree } = this.session;
    this.#colours = colours;
    if (this.#hasChanged(tree.played.length || tree.version)) {
      const turns = turnsOf(tree.played.length ? tree.played : tree.mainLine);
      const stride = Math.ceil(turns.length / MOST_POINTS);
      this.#turns = turns.filter((_, index) => (turns.length - 1 - index) % stride === 0);
      this.#draw();
      this.settled = this.settled.then(() => this.#work()).catch((error) => this.#report(error));
    }
    // A variation is marked where it leaves the line.
    const { depth = 0 } = tree.played.length
      ? ([...current.ancestry()].find(({ isPlayed }) => isPlayed) ?? {})
      : (current.departure?.parent ?? current);
    this.#cursor.style.left = this.#across(this.#ends.findIndex((end) => end.depth >= depth));
  }

  /** The position at each point. */
  get #ends() {
    return [this.session.tree.root, ...this.#turns.map(endOf)];
  }

  /** The first points, as far as they are known. */
  get #known() {
    const all = this.#ends.map((end) => this.#prospects.get(end));
    const count = all.indexOf(undefined);
    return /** @type {Prospects[]} */ (count < 0 ? all : all.slice(0, count));
  }

  get #points() {
    return turningPoints(this.#turns, this.#known, this.session.about.seats);
  }

  async #work() {
    while (this.#turns.length) {
      const wanted = this.#ends.filter((end) => !this.#prospects.has(end)).slice(0, BATCH);
      const mistake = this.#points.find(({ mistake }) => mistake && !this.#better.has(mistake[0]))?.mistake;
      if (wanted.length) {
        const found = await this.session.prospects(wanted);
        for (const [index, prospects] of found.entries())
          this.#prospects.set(/** @type {Move} */ (wanted[index]), prospects);
      } else if (mistake) await this.#findBetter(mistake[0]);
      else return;
      this.#draw();
    }
  }

  /** @param {Move} first The first move of a turn. */
  async #findBetter(first) {
    const { seat, turnStart } = first;
    /** @type {Advice} */
    const { lines } = await this.session.ask("lines", turnStart, { seat, effort: 1, background: true });
    const moves = lines[0]?.moves ?? [];
    const reply = moves.findIndex((move) => move.seat !== seat);
    this.#better.set(first, reply < 0 ? moves : moves.slice(0, reply));
  }

  /** The next change of position tries again. @param {unknown} error */
  #report(error) {
    this.#hasChanged = changeDetector();
    this.#hasNewPoints = changeDetector();
    fill(this.#list, make("li", { className: "error" }, sentence(Problem.from(error).message)));
  }

  #draw() {
    const [known, points] = [this.#known, this.#points];
    part("graph", HTMLElement).hidden = !this.#turns.length;
    const viewBox = `0 0 ${this.#turns.length || 1} 1`;
    const picture = svg(
      "svg",
      { viewBox, preserveAspectRatio: "none", "aria-hidden": "true" },
      ...this.#shapes(known),
    );
    fill(this.#plot, picture, this.#cursor, ...points.map((point) => this.#marker(point, known)));

    const isDone = known.length > this.#turns.length;
    const state = points.map(({ index, to, mistake }) => [
      index,
      to,
      mistake && this.#better.has(mistake[0]),
    ]);
    if (!this.#hasNewPoints(JSON.stringify(state), isDone)) return;
    const none = make(
      "li",
      { className: "aside" },
      isDone ? "No turning points." : "Looking for turning points…",
    );
    fill(this.#list, ...(points.length ? points.map((point) => this.#row(point)) : [none]));
  }

  /** @param {Prospects[]} known */
  #shapes(known) {
    /** @param {number} side */
    const course = (side) =>
      known
        .flatMap(({ [side]: share }, index) => (typeof share === "number" ? `${index},${1 - share}` : []))
        .join(" ");
    const shapes = this.sides.flatMap((side, index) => {
      const { fill, outline } = coloursOf(side, this.#colours);
      const edge = 1 - index;
      if (this.isShared)
        return svg("polygon", {
          points: `0,${edge} ${course(0)} ${Math.max(0, known.length - 1)},${edge}`,
          fill,
        });
      return [
        svg("polyline", { points: course(side), stroke: outline, class: "casing" }),
        svg("polyline", { points: course(side), stroke: fill }),
      ];
    });
    return [...shapes, svg("path", { d: `M0,0.5H${this.#turns.length}`, class: "even" })];
  }

  /** @type {(point: TurningPoint, known: Prospects[]) => HTMLElement} */
  #marker({ index, side }, known) {
    const marker = make("div", { className: "marker" });
    marker.style.left = this.#across(index + 1);
    marker.style.bottom = percent(known[index + 1]?.[this.isShared ? 0 : side] ?? 0.5);
    return marker;
  }

  /** @param {TurningPoint} point */
  #row({ index, side, from, to, mistake }) {
    const turn = /** @type {Turn} */ (this.#turns[index]);
    const go = button(turnName(turn, this.seats), () => this.onchoose(endOf(turn)));
    go.append(make("small", {}, `${titled(this.seats[side] ?? "")} ${percent(from)} → ${percent(to)}`));
    const better = (mistake && this.#better.get(mistake[0])) ?? [];
    if (!mistake || better.every(({ action }, index) => action === mistake[index]?.action))
      return make("li", {}, go);
    const words = numbered(better, this.seats).slice(0, better.length > SHORT_TURN ? 1 : undefined);
    const whose = mistake === turn ? "" : ` for ${titled(mistake[0].seat)}`;
    const label = `Better${whose}: ${words.join(" ")}${words.length < better.length ? "…" : ""}`;
    return make(
      "li",
      {},
      go,
      button(label, () => this.onplay(mistake[0].turnStart, better), "better"),
    );
  }

  /** @param {number} index */
  #across(index) {
    return `${(100 * index) / (this.#turns.length || 1)}%`;
  }

  /** The nearest point, or a turning point that is nearly as near. @param {MouseEvent} event */
  #indexAt({ clientX }) {
    const [{ left, width }, count] = [this.#plot.getBoundingClientRect(), this.#turns.length];
    const place = ((clientX - left) / width) * count;
    const marked = this.#points.find(({ index }) => (Math.abs(index + 1 - place) * width) / count < 6);
    return marked ? marked.index + 1 : clamp(Math.round(place), 0, count);
  }

  /** @param {number} index */
  #describe(index) {
    const [turn, prospects = []] = [this.#turns[index - 1], this.#known[index]];
    const shares = prospects.flatMap((share, side) =>
      share === null ? [] : `${titled(this.seats[side] ?? "")} ${percent(share)}`,
    );
    return [turn ? turnName(turn, this.seats) : "The start", ...shares].join("\n");
  }
}
