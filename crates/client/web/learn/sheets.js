// The pages that are read and not played: the list of lessons, the set-up, the pieces and the end.

import { counter } from "../art.js";
import { Board } from "../board/board.js";
import { button, make } from "../dom.js";
import { groupBy } from "../util.js";
import { capitalized } from "../wording.js";
import { blocks } from "./markup.js";
import { END, extrasOf, pathOf } from "./places.js";

/** @import { Course, CourseRule } from "wire" */
/** @import { Place } from "./places.js" */
/** @import { Progress } from "./progress.js" */

/**
 * @typedef {object} Guide
 * @property {Course} course
 * @property {Progress} progress
 * @property {(place: Place | null, className: string, ...content: (Node | string)[]) => HTMLElement} link
 * @property {(className?: string) => HTMLElement} play Makes the way to a real game.
 */

/** @type {(guide: Guide, forget: () => void) => HTMLElement[]} */
export function contents(guide, forget) {
  const { course, progress, link, play } = guide;
  const [path, extras] = [pathOf(course), extrasOf(course)];
  const next = path.find(({ name }) => !progress.has(name));
  const isBegun = [...path, ...extras].some(({ name }) => progress.has(name));
  const start = next && link(next, "button primary", isBegun ? "Continue" : "Start");
  const chapters = groupBy(extras, ({ rule }) => rule?.chapter ?? "");
  return [
    make(
      "section",
      { className: "cover" },
      picture(course),
      make(
        "div",
        {},
        make("h2", {}, `Learn ${course.title}`),
        ...blocks(course.aim),
        make("p", { className: "aside" }, `The main rules, by playing them. About ${course.minutes} min.`),
        make(
          "footer",
          {},
          start,
          play(next ? "" : "primary"),
          isBegun && button("Start over", forget, "quiet"),
        ),
      ),
    ),
    make("h3", {}, "The path"),
    tiles(guide, path),
    ...(extras.length ? [make("h3", {}, "More rules and examples")] : []),
    ...[...chapters].flatMap(([chapter, places]) => [make("h4", {}, chapter), tiles(guide, places)]),
  ];
}

/** One for each rule, which leads to the first of its places that is not done. @type {(guide: Guide, places: Place[]) => HTMLElement} */
function tiles({ progress, link }, places) {
  const items = [...groupBy(places, ({ rule, name }) => rule?.id ?? name).values()].map((group) => {
    const left = group.filter(({ name }) => !progress.has(name));
    const place = left[0] ?? group[0] ?? END;
    const count = group.length > 1 && `${group.length - left.length} of ${group.length}`;
    const note = [place.rule?.id, left.length ? count : "done"].filter(Boolean).join(" · ");
    return make("li", {}, link(place, left.length ? "" : "done", place.title, make("small", {}, note)));
  });
  return make("ol", { className: "tiles" }, ...items);
}

/** @param {Course} course */
function picture({ picture: scene }) {
  const board = Object.assign(new Board(), { ariaHidden: "true" });
  board.show(scene);
  return board;
}

/** @param {Course} course */
export function setup(course) {
  const parts = Object.entries({ "The aim": course.aim, "The set-up": course.setup }).filter(
    ([, html]) => html,
  );
  const texts = parts.flatMap(([title, html]) => [make("h2", {}, title), ...blocks(html)]);
  return [
    make("section", { className: "cover" }, picture(course), make("div", { className: "prose" }, ...texts)),
  ];
}

/** @param {Course} course */
export function pieces({ pieces, picture }) {
  const items = pieces.map(({ name, icon, text }) =>
    make(
      "li",
      {},
      counter({ icon, side: 0 }, picture.colours),
      make("b", {}, capitalized(name)),
      make("div", {}, ...blocks(text)),
    ),
  );
  return [
    make("h2", {}, "The pieces"),
    make("p", { className: "aside" }, "A glance is enough: the lessons bring them in one by one."),
    make("ul", { className: "pieces" }, ...items),
  ];
}

/** @param {CourseRule} rule */
export function ruleText({ id, title, text }) {
  const heading = make("h2", {}, title, " ", make("small", {}, id));
  return make(
    "section",
    { className: "rule prose", tabIndex: 0, ariaLabel: "The rule" },
    heading,
    ...blocks(text),
  );
}

/** @param {Guide} guide */
export function end({ course, progress, link, play }) {
  const skipped = pathOf(course).filter(({ name }) => !progress.has(name));
  const tips = [
    "The table marks what each piece can do, and names the rule when it refuses something.",
    "Drag to slide or turn the board, and zoom with the wheel or two fingers. The ? button lists the controls.",
    "Hint suggests a move, and Undo takes one back.",
    "Rules, at the top of the table, has every rule, with examples that you can play.",
  ];
  return [
    make(
      "section",
      { className: "cover" },
      picture(course),
      make(
        "div",
        { className: "prose" },
        make("h2", {}, `You are ready for ${course.title}`),
        ...blocks(course.aim),
        make("ul", {}, ...tips.map((tip) => make("li", {}, tip))),
        make(
          "footer",
          {},
          play("primary"),
          skipped[0] && link(skipped[0], "button", `Lessons skipped: ${skipped.length}`),
          link(null, "button", "More lessons"),
        ),
      ),
    ),
  ];
}
