// Clocks and times in words.

/** @import { TimeControl } from "wire" */

const [SECOND, MINUTE, HOUR, DAY] = [1e3, 6e4, 3.6e6, 8.64e7];

/** Such as `5+3` or `3 days a turn`. @param {TimeControl} clock */
export function controlName(clock) {
  if ("days" in clock) return `${clock.days} ${clock.days === 1 ? "day" : "days"} a turn`;
  return `${clock.base % 60 ? minutesAndSeconds(clock.base * SECOND) : clock.base / 60}+${clock.increment}`;
}

/** Its name, and what that means. @param {TimeControl} clock */
export function controlInWords(clock) {
  if ("days" in clock) return controlName(clock);
  /** @type {(count: number, unit: string) => string} */
  const counted = (count, unit) => `${count} ${unit}${count === 1 ? "" : "s"}`;
  const base = clock.base % 60 ? counted(clock.base, "second") : counted(clock.base / 60, "minute");
  const added = clock.increment ? `, and ${counted(clock.increment, "second")} more for every turn` : "";
  return `${controlName(clock)}: ${base} each${added}`;
}

/** What a clock shows: tenths in its last ten seconds, and days and hours if it has a day. @param {number} millis */
export function clockFace(millis) {
  const hours = Math.floor(millis / HOUR);
  if (millis >= DAY) return `${Math.floor(millis / DAY)}d ${hours % 24}h`;
  if (hours) return `${hours}:${minutesAndSeconds(millis % HOUR).padStart(5, "0")}`;
  const tenths = millis < 10 * SECOND ? `.${Math.floor((millis % SECOND) / 100)}` : "";
  return minutesAndSeconds(millis) + tenths;
}

/** The milliseconds under which a clock is low. @param {TimeControl} clock */
export function lowTime(clock) {
  return "days" in clock ? HOUR : Math.min(MINUTE, Math.max(10 * SECOND, (clock.base * SECOND) / 8));
}

/** @param {number} millis */
function minutesAndSeconds(millis) {
  return `${Math.floor(millis / MINUTE)}:${String(Math.floor((millis % MINUTE) / SECOND)).padStart(2, "0")}`;
}
