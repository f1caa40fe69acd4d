// The board's colours in each theme, on light and dark pages.

/** @import { Scene } from "wire" */

/** What a piece is outlined and lettered in, on any board. */
export const INK = "#12161d";
/** The grounds of labels and of pale counters. */
export const PLATES = { badge: "#fff6d8", cargo: "#f5b942", air: "#f2f8ff", site: "#efe9d8", due: "#ffe14a" };
export const FOG = "#141b27";

export const darkness = matchMedia("(prefers-color-scheme: dark)");

const LIGHT = {
  /** The shades of a bare floor, and its rim's top, sides and lettering. */
  floor: ["#ecd9b4", "#b48a5c", "#d0b186"],
  rim: ["#6b4a2f", "#543823", "#432c1b", "#f0dfbf"],
  /** The levels in the air take these in turn. */
  glass: ["#2870be", "#10888c", "#7054c8"],
  ink: "#33506f",
  /** What ink is outlined in. */
  halo: "#ffffff",
  stalk: "#2c5688",
  offer: "#169654",
  hint: "#844ce8",
  recent: "#eed63c",
  threat: "#e87a14",
  alarm: "#e22c24",
  note: "#3c78dc",
};
const DARK = {
  ...LIGHT,
  floor: ["#d5c19c", "#9c7650", "#b99c76"],
  rim: ["#553b27", "#402c1c", "#302014", "#e2d0ae"],
  glass: ["#7ab8fc", "#58d4cc", "#b8a0fc"],
  ink: "#a9c4e4",
  halo: "#0d1724",
  stalk: "#4f92dd",
};
/** Space and maps are dark on any page. */
const NIGHT = {
  ...DARK,
  ink: "#d6e4f8",
  stalk: "#d6e4f8",
  hint: "#c896ff",
  threat: "#ffa032",
  alarm: "#ff5a50",
};

/** @typedef {typeof LIGHT} Palette */

/** @type {(scene: Scene) => Palette} */
export function paletteOf({ theme, land }) {
  if (theme === "space") return { ...NIGHT, offer: land ? "#582cc8" : "#46dc96", note: "#6ebeff" };
  if (theme === "map")
    return { ...NIGHT, floor: ["#4a5d78", "#3b4c65", "#425570"], offer: "#ffffff", note: "#8cf0ff" };
  const page = darkness.matches ? DARK : LIGHT;
  // Green and orange are lost on grass and sand.
  const onGrass = { offer: "#582cc8", threat: "#f0506e", floor: ["#84bd66", "#6fab53", "#79b45c"] };
  return land || theme === "land" ? { ...page, ...onGrass } : page;
}

/** @type {(colour: string, opacity: number) => string} The colour is such as `#c03028`. */
export function tint(colour, opacity) {
  return colour + (256 + Math.round(255 * opacity)).toString(16).slice(1);
}

/** Black or white, whichever shows on a colour such as `#c03028`. @param {string} fill */
export function inkOn(fill) {
  const part = (/** @type {number} */ at) => Number.parseInt(fill.slice(at, at + 2), 16);
  return 0.3 * part(1) + 0.59 * part(3) + 0.11 * part(5) > 160 ? INK : "#ffffff";
}
