// The board's colours, for light and dark pages.

/** @param {<T>(light: T, dark: T) => T} either */
const paletteBy = (either) => ({
  ground: either(["#ecd9b4", "#b48a5c"], ["#d5c19c", "#9c7650"]),
  rim: either("#6b4a2f", "#553b27"),
  rimSides: either(["#543823", "#432c1b"], ["#402c1c", "#302014"]),
  rimInk: either("#f0dfbf", "#e2d0ae"),
  /** The levels take these in turn. Each is red, green and blue, to which a use adds its own opacity. */
  glass: either(["40 112 190", "16 136 140", "112 84 200"], ["122 184 252", "88 212 204", "184 160 252"]),
  onGlass: either("#ffffff", "#0d1724"),
  ink: either("#33506f", "#a9c4e4"),
  stalk: either("#2c5688", "#4f92dd"),
  cursor: either("#10161f", "#ffffff"),
});

const LIGHT = paletteBy((light) => light);
const DARK = paletteBy((_, dark) => dark);

/** What a piece is outlined and lettered in, on any board. */
export const INK = "#12161d";
/** The ground of a piece's badge. */
export const BADGE = "#fff6d8";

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
