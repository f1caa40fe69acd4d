// The picture of a figure, and its shape for picking.

import { coloursOf, outlineOf } from "../../art.js";
import { darkness, INK, inkOn, PLATES } from "../palette.js";
import { fillPath, stamp, strokePath } from "../sprites.js";

/** @import { Pen } from "../pen.js" */
/** @import { Spot } from "../projection.js" */
/** @import { Figure, Form } from "./figures.js" */

/** @type {Record<Form, number[]>} A counter's box and the radius of its corners, in hundredths of its width. */
const BOXES = {
  figure: [0, 0, 100, 100, 0],
  surface: [10, 10, 80, 80, 14],
  air: [9, 7, 82, 82, 41],
  lower: [6, 51, 88, 44, 8],
  upper: [6, 5, 88, 44, 22],
  site: [4, 4, 92, 92, 8],
  bare: [10, 10, 80, 80, 0],
  trace: [14, 14, 72, 72, 14],
};
/** The least width of a piece, in pixels, at which its labels can be read. */
const LEGIBLE = 17;

const probe = Object.assign(document.createElement("canvas").getContext("2d") ?? {}, { lineWidth: 14 });

/** @param {Form} form */
function plateOf(form, drop = 0) {
  const [[left = 0, top = 0, width = 0, height = 0, radius = 0], path] = [BOXES[form], new Path2D()];
  path.roundRect(left, top + drop, width, height, radius);
  return path;
}

/** Whether the figure is what is drawn at a spot. @type {(figure: Figure, spot: Spot) => boolean} */
export function covers({ token, form, at, axes }, spot) {
  const [across, down] = [((spot.x - at.x) * 100) / at.size, ((spot.y - at.y) * 100) / at.size];
  if (Math.hypot(across, down) > 90 || !(probe instanceof CanvasRenderingContext2D)) return false;
  const [a = 1, b = 0, c = 0, d = 1] = axes ?? [];
  const [x, y] = [
    50 + (d * across - c * down) / (a * d - b * c),
    50 + (a * down - b * across) / (a * d - b * c),
  ];
  const path = form === "figure" ? new Path2D(outlineOf(token.icon)) : plateOf(form);
  return probe.isPointInPath(path, x, y) || (form === "figure" && probe.isPointInStroke(path, x, y));
}

/** The middle of what is drawn, which for half a counter is off that of its box. @param {Figure} figure */
export function middleOf({ form, at }) {
  const [, top = 0, , height = 0] = BOXES[form];
  return { ...at, y: at.y + ((top + height / 2 - 50) * at.size) / 100 };
}

/**
 * Stamps a picture where the figure is.
 *
 * @type {(pen: Pen, figure: Figure, name: string, draw: import("../sprites.js").Drawing) => void}
 */
function stampAt({ context }, { at, axes }, name, draw) {
  if (!axes) return stamp(context, name, at, draw);
  const [a = 1, b = 0, c = 0, d = 1] = axes;
  context.save();
  context.transform(a, b, c, d, at.x, at.y);
  stamp(context, name, { x: 0, y: 0, size: at.size }, draw);
  context.restore();
}

/**
 * The figure's shape in one colour, with its middle elsewhere.
 *
 * @type {(pen: Pen, figure: Figure, middle: Spot, colour: string) => void}
 */
export function paintSilhouette(pen, figure, { x, y }, colour) {
  const outline = outlineOf(figure.token.icon);
  stampAt(pen, { ...figure, at: { ...figure.at, x, y } }, colour + outline, (context) => {
    fillPath(context, outline, colour);
    if (colour === INK) strokePath(context, outline, colour, 5.5);
  });
}

/** @type {(pen: Pen, figure: Figure) => void} */
export function paintFigure(pen, figure) {
  const [{ scene, isFlat }, { token, form, at }] = [pen.view, figure];
  const [path, { fill, outline }] = [outlineOf(token.icon), coloursOf(token.side, scene.colours)];
  const isCounter = form !== "figure";
  // Against a night sky or a landscape, a dark piece needs its pale edge outermost.
  const isBold = !!scene.land || scene.theme === "space";
  const edge = isBold || (darkness.matches && token.at.level !== 0) ? outline : INK;
  const wash =
    form !== "trace" && token.submerged ? "#2c6ca880" : isCounter && token.spent ? "#545a6685" : "";
  // A piece that lies flat is given a thickness by a darker copy beneath it.
  if (figure.axes && !isFlat && scene.theme !== "space")
    paintSilhouette(pen, figure, { x: at.x, y: at.y + 0.06 * at.size }, INK);
  stampAt(pen, figure, [form, fill, edge, isBold, wash, path].join(), (context) => {
    if (isCounter) drawCounter(context, form, path, token.side === null ? "#6d7078" : fill);
    else {
      strokePath(context, path, edge, isBold ? 10 : 5.5);
      fillPath(context, path, fill);
      const sheen = context.createLinearGradient(20, 20, 85, 70);
      for (const [index, colour] of ["#ffffff3d", "#80808000", "#1410083d"].entries())
        sheen.addColorStop(index / 2, colour);
      Object.assign(context, { fillStyle: sheen }).fill(new Path2D(path), "evenodd");
      if (!isBold) strokePath(context, path, `${outline}d0`, 2);
    }
    if (wash)
      Object.assign(context, { globalCompositeOperation: "source-atop", fillStyle: wash }).fillRect(
        -10,
        -10,
        120,
        120,
      );
  });
}

/**
 * A piece on the surface is a square counter in its side's colour, and one in the air a pale disc.
 *
 * @type {(context: CanvasRenderingContext2D, form: Form, path: string, fill: string) => void}
 */
function drawCounter(context, form, path, fill) {
  const [left = 0, top = 0, width = 0, height = 0] = BOXES[form];
  const pale = { air: PLATES.air, upper: PLATES.air, site: PLATES.site, trace: "#ffffff80" }[
    /** @type {string} */ (form)
  ];
  if (form !== "bare") {
    if (form !== "trace") fillPath(context, plateOf(form, 6), "#080e1880");
    fillPath(context, plateOf(form), pale ?? fill);
    context.setLineDash(form === "trace" ? [6, 12] : []);
    strokePath(context, plateOf(form), pale ? fill : inkOn(fill), form === "site" ? 7 : pale ? 5 : 3);
    context.setLineDash([]);
  }
  const scale = (height * (form === "air" ? 0.8 : height < 50 ? 1.08 : 0.9)) / 100;
  context.save();
  context.transform(scale, 0, 0, scale, left + width / 2 - 50 * scale, top + height / 2 - 50 * scale);
  if (form === "bare" || (pale && inkOn(fill) === INK)) strokePath(context, path, inkOn(fill), 11);
  fillPath(context, path, pale || form === "bare" ? fill : inkOn(fill));
  context.restore();
}

/** Its badge and counts. @type {(pen: Pen, figure: Figure) => void} */
export function paintChips(pen, { chips, at, form }) {
  for (const { text, fill, across, down, size = 0.33 } of at.size < LEGIBLE ? [] : chips) {
    const colour = /** @type {Record<string, string>} */ (PLATES)[fill] ?? INK;
    paintChip(pen, text, colour, {
      x: at.x + across * at.size,
      y: at.y + down * at.size,
      size: Math.max(form === "figure" ? 7 : 11, at.size * size),
    });
  }
}

/**
 * A letter or a number on a disc.
 *
 * @type {(pen: Pen, text: string, fill: string, at: Spot & { size: number }) => void}
 */
export function paintChip(pen, text, fill, at) {
  stamp(pen.context, `${text} ${fill}`, at, (context) => {
    context.arc(50, 50, 48, 0, 2 * Math.PI);
    Object.assign(context, { fillStyle: fill, strokeStyle: inkOn(fill), lineWidth: 6 }).fill();
    context.stroke();
    const font = `700 ${text.length > 1 ? 62 : 74}px system-ui, sans-serif`;
    Object.assign(context, { font, fillStyle: inkOn(fill), textAlign: "center", textBaseline: "middle" });
    context.fillText(text, 50, 55, 80);
  });
}
