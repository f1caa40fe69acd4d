// The form's field for a game's clock.

import { make } from "../dom.js";
import { controlName } from "../time.js";

/** @import { TimeControl } from "wire" */

const OTHER = "other";
/** @type {Record<string, TimeControl[]>} */
const USUAL = {
  "Minutes + seconds added each turn": "1+0 2+1 3+0 3+2 5+0 5+3 10+0 10+5 15+10 30+0 30+20 60+60"
    .split(" ")
    .map((name) => ({ base: 60 * Number(name.split("+")[0]), increment: Number(name.split("+")[1]) })),
  "By correspondence": [1, 2, 3, 5, 7, 10, 14].map((days) => ({ days })),
};

/**
 * @param {TimeControl | null} chosen
 * @returns {{ labels: HTMLElement[], read: () => TimeControl | null }}
 */
export function clockField(chosen) {
  const offered = Object.values(USUAL).flat();
  /** @param {TimeControl} clock */
  const option = (clock) => new Option(controlName(clock));
  const groups = Object.entries(USUAL).map(([label, all]) => make("optgroup", { label }, ...all.map(option)));
  groups[0]?.append(new Option("Other…", OTHER));
  const isUsual = offered.some((clock) => chosen && controlName(clock) === controlName(chosen));
  if (chosen && "days" in chosen && !isUsual) {
    offered.push(chosen);
    groups[1]?.append(option(chosen));
  }
  const select = make("select", { ariaLabel: "Clock" }, new Option("None", ""), ...groups);
  const fischer = chosen && "base" in chosen ? chosen : null;
  select.value = fischer && !isUsual ? OTHER : chosen ? controlName(chosen) : "";

  const { base, increment } = fischer ?? { base: 600, increment: 5 };
  const number = { type: "number", required: true };
  const minutes = make("input", { ...number, min: "0.01", max: "180", step: "any" });
  const seconds = make("input", { ...number, min: "0", max: "600", value: String(increment) });
  minutes.value = String(Number((base / 60).toFixed(2)));
  /** @type {(words: string, control: HTMLElement) => HTMLElement} */
  const label = (words, control) => make("label", { className: "seat" }, make("span", {}, words), control);
  const others = [label("Minutes each", minutes), label("Seconds a turn", seconds)];
  const follow = () => {
    minutes.disabled = seconds.disabled = select.value !== OTHER;
    for (const other of others) other.hidden = minutes.disabled;
  };
  select.oninput = follow;
  follow();
  const read = () =>
    select.value === OTHER
      ? { base: Math.round(60 * minutes.valueAsNumber), increment: seconds.valueAsNumber }
      : (offered.find((clock) => controlName(clock) === select.value) ?? null);
  return { labels: [label("Clock", select), ...others], read };
}
