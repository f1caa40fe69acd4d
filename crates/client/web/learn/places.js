// The places on the page of lessons, in their order. Each has the name that the address gives it.

/** @import { Course, CourseRule } from "wire" */

/**
 * A page to read, or a rule with one of its examples. A rule that has none is only read.
 *
 * @typedef {{ name: string, title: string, rule?: CourseRule, example?: number }} Place
 */

/** @type {Place} */
export const SETUP = { name: "setup", title: "The aim and the set-up" };
/** @type {Place} */
const PIECES = { name: "pieces", title: "The pieces" };
/** @type {Place} */
export const END = { name: "end", title: "Play a game" };

/** @type {(rule: CourseRule, numbers?: number[]) => Place[]} All its examples, unless some are given. */
export function placesOf(rule, numbers = Array.from({ length: rule.examples }, (_, index) => index + 1)) {
  const { id, title } = rule;
  if (!numbers.length) return [{ name: `${id}.0`, title, rule }];
  return numbers.map((example) => ({ name: `${id}.${example}`, title, rule, example }));
}

/** @type {(course: Course) => Place[]} */
export function pathOf({ pieces, rules, path }) {
  const lessons = path
    .flatMap((id) => rules.filter((rule) => rule.id === id))
    .flatMap((rule) => placesOf(rule, rule.chosen));
  return [SETUP, ...(pieces.length ? [PIECES] : []), ...lessons];
}

/** The examples that the path leaves out. @type {(course: Course) => Place[]} */
export function extrasOf(course) {
  const onPath = new Set(pathOf(course).map(({ name }) => name));
  return course.rules.flatMap((rule) => placesOf(rule)).filter(({ name }) => !onPath.has(name));
}
