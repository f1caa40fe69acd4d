// The strip under a chart: what is picked, its buttons, and those that close the turn.

import { stackAt, tagged } from "../../board/chart/stacks.js";
import { button, fill, make, part } from "../../dom.js";
import { capitalized } from "../../wording.js";
import { picture } from "./picture.js";

/** @import { Step } from "../../types.js" */
/** @import { ChartPicker } from "./picker.js" */

/** @param {ChartPicker} picker */
export function showDock(picker) {
  const { game, path, choices, fork, closers } = picker;
  const [subject, last] = [path[0], path.at(-1)];
  const due = game?.steps.filter((step) => step.due).length ?? 0;
  const token = game && tagged(game.scene, subject?.word);
  const idle = due ? "Nothing is picked." : "Nothing awaits your decision.";
  fill(
    part("subject", HTMLElement),
    token && picture(token, game.scene.colours),
    subject && make("b", {}, capitalized(subject.label ?? subject.word)),
    " ",
    make("span", {}, subject ? token?.detail : game && idle),
  );

  /** @type {(step: Step, key: string | undefined, className?: string) => HTMLElement} */
  const buttonFor = (step, key, className) => {
    const choice = button(step.label ?? capitalized(step.word), () => picker.choose(step), className);
    if (step.preview) choice.append(make("small", {}, step.preview));
    if (key) choice.append(keycap(key === " " ? "Space" : key.toUpperCase()));
    if (key) choice.ariaKeyShortcuts = key === " " ? "Space" : key;
    return choice;
  };
  /** @param {Step} step A key that two steps have belongs to the first. */
  const keyOf = (step) =>
    [...choices, ...closers].find(({ key }) => key === step.key) === step ? step.key : undefined;
  const buttons = (fork.length ? fork : choices.filter(({ cell }) => !cell)).map((step) =>
    buttonFor(step, keyOf(step)),
  );
  const isDeep = path.length > 1 || fork.length > 0;
  const question = fork.length ? "Which?" : (last?.prompt ?? (buttons.length ? "" : "Pick a marked square."));
  const back = button(isDeep ? "Back" : "Let go", () => picker.back(), "quiet");
  back.append(keycap("Esc"));
  const orders = part("orders", HTMLElement);
  const hadFocus = orders.contains(document.activeElement);
  fill(
    orders,
    isDeep && make("p", {}, !fork.length && make("b", {}, `${last?.label ?? ""} `), question),
    ...buttons,
    ...(isDeep ? [] : cargoButtons(picker)),
    subject && back,
  );
  if (hadFocus || (fork.length && document.body.dataset.input === "keyboard")) buttons[0]?.focus();

  // The first is outermost, so that it keeps its place when others come and go.
  const closing = closers.map((step) =>
    buttonFor(step, keyOf(step), !due && step === closers.at(-1) ? "primary" : ""),
  );
  fill(part("closers", HTMLElement), ...closing.reverse());
  const next = part("next", HTMLButtonElement);
  fill(next, "Next", due > 0 && make("small", {}, `${due} due`), keycap("N"));
  Object.assign(next, { hidden: false, disabled: !game });
}

/**
 * What the picked piece carries is hidden on the map, so each that can act has a button that picks it.
 *
 * @param {ChartPicker} picker
 */
function cargoButtons(picker) {
  const { game, path } = picker;
  const holder = game?.scene.tokens.find(({ tag }) => tag && tag === path[0]?.word);
  if (!game || !holder) return [];
  return stackAt(game.scene, holder.at).held.flatMap((token) => {
    const step = token.inside === holder.tag && game.steps.find(({ word }) => word === token.tag);
    if (!step) return [];
    const choice = button(capitalized(step.label ?? step.word), () => picker.turnTo(step.word), "cargo");
    choice.prepend(picture(token, game.scene.colours));
    choice.append(make("small", {}, "aboard"));
    return choice;
  });
}

/** @param {string} name */
function keycap(name) {
  return make("kbd", { ariaHidden: "true" }, name);
}
