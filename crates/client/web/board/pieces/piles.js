// A stack as counters on a map: only the top one of each layer shows, with a count.

/** @import { Token } from "wire" */
/** @import { Selection } from "../selection.js" */
/** @import { Stack } from "../stacks.js" */
/** @import { Chip, Face, Form } from "./figures.js" */

/** The ways to show a cell of the flat view that has both layers in use. */
export const DISPLAYS = {
  split: "Split square",
  fraction: "Fraction",
  selected: "Selected layer",
  alternating: "Alternating",
};
/** How long each layer shows when they alternate, in milliseconds. */
export const ALTERNATION = 1600;

/** @type {(text: unknown, fill: string, across: number, down: number) => Chip[]} */
const chip = (text, fill, across, down) => (text ? [{ text: String(text), fill, across, down }] : []);

/** @type {(stack: Stack, selection: Selection, isFlat: boolean, now: number) => Face[]} */
export function piled(stack, selection, isFlat, now) {
  const { sites, traces, held } = stack;
  const pieces = layers(stack, selection, isFlat, now);
  const main = sites.find(({ small }) => !small);
  const sheltered = held.filter(({ inside }) => sites.some(({ tag }) => tag === inside)).length;
  /** @type {(face: Face, across: number, down: number, scale: number) => Face} */
  const aside = (face, across, down, scale) => ({
    ...face,
    across: across + (face.across ?? 0),
    down: down + (face.down ?? 0),
    scale: scale * (face.scale ?? 1),
  });
  /** @type {Face[]} */
  const lesser = sites
    .filter(({ small }) => small)
    .map((token, index, all) => {
      const face = { token, form: /** @type {const} */ ("bare"), chips: [] };
      return !pieces.length && index === all.length - 1 ? face : aside(face, -0.3, index ? 0 : -0.3, 0.52);
    });
  /** @type {Face[]} */
  const faint = traces.map((token) => {
    const face = { token, form: /** @type {const} */ ("trace"), chips: [] };
    const isAside = pieces.length || main || token.small || (token.aloft && traces.length > 1);
    return isAside ? aside(face, token.small ? -0.26 : 0.26, -0.26, 0.6) : face;
  });
  /** @type {Face[]} */
  const under = main
    ? [
        {
          token: main,
          form: "site",
          chips: [...chip(main.badge, "badge", -0.33, -0.33), ...chip(sheltered, "cargo", -0.33, 0.33)],
        },
      ]
    : [];
  return [
    ...under,
    ...faint,
    ...pieces.map((face) => (main ? aside(face, 0.12, 0.12, 0.8) : face)),
    ...lesser,
  ];
}

/** The picked piece is shown on top, wherever it lies. @type {typeof piled} */
function layers({ air, surface, held }, { subject, display }, isFlat, now) {
  const picked = [...air, ...surface, ...held].find(({ tag }) => tag && tag === subject);
  const upper = picked?.aloft ? picked : air[0];
  const lower = picked && !picked.aloft ? picked : surface[0];
  /** @type {(token: Token, form?: Form, isCounted?: boolean) => Face} */
  const face = (token, form = token.aloft ? "air" : "surface", isCounted = true) => {
    const layer = token.aloft ? air : surface;
    const half = { upper: -0.23, lower: 0.23 }[/** @type {string} */ (form)];
    const side = half ? 0.41 : 0.35;
    const cargo = held.filter(({ inside }) => layer.some(({ tag }) => tag === inside)).length;
    const badge = (half ? layer.length < 2 : isCounted) && token.badge;
    const chips = [
      ...chip(isCounted && layer.length > 1 && layer.length, "count", side, half ?? 0.33),
      ...chip(cargo, "cargo", -side, half ?? 0.33),
      ...chip(badge, badge === "!" ? "due" : "badge", side, half ?? -0.33),
    ];
    return { token, form, chips };
  };
  if (!isFlat) {
    const apart = upper && lower ? 0.12 : 0;
    return [
      ...(lower ? [{ ...face(lower), across: -apart, down: apart / 2, scale: 1 - apart }] : []),
      ...(upper ? [{ ...face(upper), across: apart, scale: 0.8 }] : []),
    ];
  }
  if (upper && lower && display === "split") return [face(upper, "upper"), face(lower, "lower")];
  const isAirUp =
    display === "alternating"
      ? Math.floor(now / ALTERNATION) % 2 === 0
      : picked
        ? picked === upper
        : display === "fraction";
  const [top, other] = upper && (!lower || isAirUp) ? [upper, lower] : [lower, upper];
  if (!top) return [];
  const isFraction = display === "fraction" && air.length + surface.length > 1;
  const shown = face(top, undefined, !isFraction);
  if (isFraction)
    shown.chips.push(
      ...chip(String(air.length), "air", 0.35, -0.19),
      ...chip(String(surface.length), "count", 0.35, 0.19),
    );
  // The edge of the other layer shows that there is more.
  return other
    ? [{ ...face(other), chips: [], across: -0.08, down: other.aloft ? -0.12 : 0.08, scale: 0.92 }, shown]
    : [shown];
}
