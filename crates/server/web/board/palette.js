// The board's colours, for light and dark pages.

const LIGHT = {
  ground: ["#ecd9b4", "#b48a5c"],
  rim: "#6b4a2f",
  rimSides: ["#543823", "#432c1b"],
  rimInk: "#f0dfbf",
  /** The levels take these in turn. Each is red, green and blue, to which a use adds its own opacity. */
  glass: ["40 112 190", "16 136 140", "112 84 200"],
  onGlass: "#ffffff",
  ink: "#33506f",
  stalk: "#2c5688",
  cursor: "#10161f",
};

/** @type {typeof LIGHT} */
const DARK = {
  ground: ["#d5c19c", "#9c7650"],
  rim: "#553b27",
  rimSides: ["#402c1c", "#302014"],
  rimInk: "#e2d0ae",
  glass: ["122 184 252", "88 212 204", "184 160 252"],
  onGlass: "#0d1724",
  ink: "#a9c4e4",
  stalk: "#4f92dd",
  cursor: "#ffffff",
};

/** Marks keep their colours in both, as they mostly lie on the ground. */
export const MARKS = {
  recent: "238 214 60",
  threat: "232 122 20",
  alarm: "226 44 36",
  note: "60 120 220",
  offer: "22 150 84",
  /** Green and orange are lost on grass and sand. */
  offerOnLand: "88 44 200",
  reach: "255 150 165",
  hint: "132 76 232",
};

export const darkness = matchMedia("(prefers-color-scheme: dark)");

export function palette() {
  return darkness.matches ? DARK : LIGHT;
}

/**
 * @param {string} colour Red, green and blue.
 * @param {number} opacity
 */
export function tint(colour, opacity) {
  return `rgb(${colour} / ${opacity})`;
}

/**
 * @param {number} level
 * @param {number} opacity
 */
export function levelTint(level, opacity) {
  const { glass } = palette();
  return tint(glass.at((level - 1) % glass.length) ?? "", opacity);
}
