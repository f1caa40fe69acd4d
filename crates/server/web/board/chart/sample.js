// A made-up stretch of islands, for a picture of a chart of which nobody may yet see anything.

/** @import { Scene, Token } from "../../types.js" */

const MAP = [
  "????~~~~~~~~~???????",
  "??~~~.^^~~~~~~~?????",
  "?~~~..^^.O~~~~..????",
  "~~~O..^...~~~...^???",
  "~~.:..%%..~~~O...???",
  "~~~.:.%%..~~~....1??",
  "~~~~.::::0~~~~.%%.~?",
  "~~~..:....~~~~~.%~~?",
  "~~..:..~~~~~~~~~~~~?",
  "?~~0..~~~~~..~~~~~??",
  "?~~~.~~~~~.O.~~~????",
  "??~~~~~~~~~~~~??????",
];
/** @type {Record<string, string>} */
const LOOKS = { "~": "water", ".": "grass", "^": "mountain", "%": "swamp", ":": "road" };
/** @type {[string, number, number, number][]} The icon, the side, and the cell. */
const PIECES = [
  ["flag", 0, 7, 4],
  ["tank", 0, 8, 8],
  ["freighter", 0, 11, 5],
  ["destroyer", 0, 12, 6],
  ["fighter", 0, 11, 8],
  ["soldier", 1, 15, 7],
  ["submarine", 1, 14, 4],
];

/**
 * The scene itself, unless it is a chart that is all unknown.
 *
 * @param {Scene} scene
 * @returns {Scene}
 */
export function pictured(scene) {
  if (!scene.chart || scene.chart.rows.some((row) => /[^?]/.test(row))) return scene;
  const [looks, lines] = [[...Object.values(LOOKS), "paved"], MAP.toReversed()];
  /** @type {(icon: string, side: number | null, x: number, y: number) => Token} */
  const token = (icon, side, x, y) => ({
    at: { x, y, level: 0 },
    side,
    name: icon,
    icon,
    aloft: icon === "fighter",
  });
  const sites = lines.flatMap((line, y) =>
    [...line.matchAll(/[O01]/g)].map(({ 0: sign, index }) =>
      token("city", sign === "O" ? null : Number(sign), index, y),
    ),
  );
  const letter = (/** @type {string} */ sign) =>
    String.fromCharCode(65 + looks.indexOf(LOOKS[sign] ?? "paved"));
  const rows = lines.map((line) => line.replaceAll(/[^?]/g, letter));
  return {
    ...scene,
    board: { ...scene.board, columns: rows[0]?.length ?? 1, rows: rows.length },
    chart: { key: looks.map((look) => ({ name: look, look })), rows, sites, traces: [] },
    tokens: PIECES.map((piece) => token(...piece)),
  };
}
