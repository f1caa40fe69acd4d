// Space is dark on light and dark pages alike. Each colour is red, green and blue.

export const SPACE = {
  grid: "120 160 220",
  ink: "214 228 248",
  night: "8 13 26",
  /** What lies above the plane is warm, and what lies below it cool. */
  above: "255 170 120",
  below: "150 140 255",
  offer: "70 220 150",
  recent: "238 214 60",
  hint: "200 150 255",
  note: "110 190 255",
  threat: "255 170 70",
  alarm: "255 90 80",
};

/** @param {number} level */
export function colourOfLevel(level) {
  return level > 0 ? SPACE.above : level < 0 ? SPACE.below : SPACE.ink;
}
