// The page of lessons. Its address names the game and the place, so each can be linked to and gone back to.

import { gameRulesAddress, LONGEST_QUERY, ROOT, rulesAddress } from "../addresses.js";
import { ask, Problem } from "../api.js";
import { openDialog } from "../dialog.js";
import { button, fill, make, part, prose } from "../dom.js";
import { openForm, readOptions } from "../handover.js";
import { LOBBY_SLOT, linkTo, recall } from "../keys.js";
import { noteInput } from "../table/parts.js";
import { SMALL } from "../table/phone.js";
import { sentence } from "../wording.js";
import { Lesson } from "./lesson.js";
import { END, extrasOf, pathOf, SETUP } from "./places.js";
import { Progress } from "./progress.js";
import * as sheets from "./sheets.js";
import { askLessons, lessonsAddress } from "./source.js";

/** @import { Course, CourseRule } from "wire" */
/** @import { Place } from "./places.js" */
/** @import { Source } from "./source.js" */

class Page {
  #sheet = part("sheet", HTMLElement);
  /** @type {Lesson | null} */
  #lesson = null;
  /** @type {Place | undefined} */
  #place;

  /**
   * @param {Source} source
   * @param {Course} course
   */
  constructor(source, course) {
    this.source = source;
    this.course = course;
    this.progress = new Progress(course);
    this.path = pathOf(course);
    this.extras = extrasOf(course);
    part("contents", HTMLElement).onclick = () => this.#go(null);
    const { variant, options, game } = source;
    Object.assign(part("rules", HTMLAnchorElement), {
      href: game ? gameRulesAddress(game) : rulesAddress(variant, options),
      hidden: !game && JSON.stringify(options).length > LONGEST_QUERY,
    });
  }

  /** @type {import("./sheets.js").Guide["link"]} */
  link = (place, className, ...content) =>
    make("a", { className, href: lessonsAddress(this.source, place?.name) }, ...content);

  /** @type {import("./sheets.js").Guide["play"]} */
  play = (className = "") => {
    const { variant, options, game } = this.source;
    if (game)
      return make(
        "a",
        { className: `button ${className}`, href: linkTo(game, "key", null) },
        "Back to the game",
      );
    const players = Object.fromEntries(
      this.course.seats.map((seat, side) => [seat, side ? "easy" : "human"]),
    );
    const start = async () => {
      const { id, key } = await ask("games", {
        body: { variant, options, players },
        key: recall(LOBBY_SLOT),
      });
      location.assign(linkTo(id, "key", key));
    };
    // The form says why a game could not be started, and lets the terms be changed.
    const fallBack = () => openForm({ variant, options, players, position: null });
    return button("Play an easy game", () => start().catch(fallBack), className);
  };

  /** Shows the place with this name, or else the list of lessons. @param {string | null} name */
  show(name) {
    const [{ course, path, extras }, before] = [this, this.#place];
    const place = [...path, ...extras, END].find((place) => place.name === name);
    this.#place = place;
    this.#lesson?.close();
    this.#lesson = null;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    fill(part("title", HTMLElement), place?.rule ? place.title : course.title);
    document.title = [place?.title, `Learn ${course.title}`, "Strata"].filter(Boolean).join(" · ");
    part("contents", HTMLElement).hidden = !place;
    this.#showProgress();
    scrollTo(0, 0);
    if (!place) return void fill(this.#sheet, ...sheets.contents(this, () => this.#forget()));
    if (place === END) return void fill(this.#sheet, ...sheets.end(this));

    const list = path.includes(place) ? [...path, END] : extras;
    const goOn = () => this.#go(list[list.indexOf(place) + 1] ?? null);
    const { rule, example } = place;
    if (rule && example) return this.#teach(place.name, rule, example, goOn, rule !== before?.rule);
    const text = rule
      ? [sheets.ruleText(rule)]
      : place === SETUP
        ? sheets.setup(course)
        : sheets.pieces(course);
    const next = () => {
      this.progress.add(place.name);
      goOn();
    };
    fill(this.#sheet, ...text, make("footer", { className: "onward" }, button("Next", next, "primary")));
  }

  /** @type {(name: string, rule: CourseRule, example: number, goOn: () => void, isNew: boolean) => void} */
  #teach(name, rule, example, goOn, isNew) {
    fill(this.#sheet);
    const read = () => {
      const go = Object.assign(
        button("Try it", () => dialog.close(), "primary"),
        { autofocus: true },
      );
      const dialog = openDialog(rule.title, sheets.ruleText(rule), make("footer", {}, go));
      dialog.className = "reading";
    };
    this.#lesson = new Lesson((table) => this.#sheet.after(table), {
      source: this.source,
      rule: rule.id,
      example,
      beside: [sheets.ruleText(rule)],
      onward: { label: "Next", run: goOn },
      exits: [...(SMALL.matches ? [{ label: "Rule", run: read }] : []), { label: "Skip", run: goOn }],
      ondone: () => {
        this.progress.add(name);
        this.#showProgress();
      },
    });
    // A small screen has no room for the rule beside the board.
    if (isNew && SMALL.matches) read();
  }

  #showProgress() {
    const { path, progress } = this;
    const value = path.filter(({ name }) => progress.has(name)).length;
    const title = `${value} of ${path.length} done`;
    Object.assign(part("progress", HTMLProgressElement), { max: path.length, value, title, hidden: false });
  }

  #forget() {
    this.progress.clear();
    this.show(null);
  }

  /** @param {Place | null} place */
  #go(place) {
    location.assign(lessonsAddress(this.source, place?.name));
  }
}

const fields = () => new URLSearchParams(location.hash.slice(1));

/** @returns {Source} */
function readSource() {
  const link = fields();
  const variant = link.get("variant");
  if (!variant) throw new Problem(-1, "the link names no game to learn");
  return { variant, options: readOptions(link.get("options")), game: link.get("game") };
}

async function open() {
  const source = readSource();
  const page = new Page(source, await askLessons(source, { kind: "course" }));
  page.show(fields().get("at"));
  return page;
}

/** What the address names, but for the place. */
const game = () => String(["variant", "options", "game"].map((name) => fields().get(name)));

noteInput();
const opened = game();
const opening = open().catch((error) => {
  const words = make("span", {}, ...prose(sentence(Problem.from(error).message)));
  const lobby = make("a", { className: "button primary", href: ROOT.href }, "Go to the lobby");
  fill(document.body, make("p", { className: "lost" }, words, lobby));
});
window.addEventListener("hashchange", async () => {
  const page = game() === opened && (await opening);
  if (page) page.show(fields().get("at"));
  else location.reload();
});
