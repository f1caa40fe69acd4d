// The pictures of a chart's pieces and sites, each drawn once for a degree of zoom.

import { coloursOf } from "../../art.js";
import { make } from "../../dom.js";
import { INK } from "../palette.js";
import { pathOf } from "../pieces.js";
import { CHART } from "./colours.js";

/** @import { Token } from "../../types.js" */
/** @typedef {"surface" | "air" | "lower" | "upper" | "site" | "bare" | "trace"} Form */

/** @type {Record<Form, [number, number, number, number, number]>} A plate's box and radius, in hundredths of a cell. */
const PLATES = {
  surface: [10, 10, 80, 80, 14],
  air: [9, 7, 82, 82, 41],
  lower: [6, 51, 88, 44, 8],
  upper: [6, 5, 88, 44, 22],
  site: [4, 4, 92, 92, 8],
  bare: [10, 10, 80, 80, 0],
  trace: [14, 14, 72, 72, 14],
};

/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} name
 * @param {{ x: number, y: number, size: number }} at The middle, and the width.
 * @param {(context: CanvasRenderingContext2D) => void} draw In a box of 100 by 100.
 */
function stamp(context, name, { x, y, size }, draw) {
  const width = Math.ceil(1.3 ** Math.ceil(Math.log(size * devicePixelRatio) / Math.log(1.3)));
  let sprite = sprites.get(`${name} ${width}`);
  if (!sprite) {
    if (sprites.size > 1500) sprites.clear();
    sprite = make("canvas", { width, height: width });
    const own = sprite.getContext("2d");
    own?.scale(width / 100, width / 100);
    if (own) draw(Object.assign(own, { lineJoin: "round" }));
    sprites.set(`${name} ${width}`, sprite);
  }
  context.drawImage(sprite, x - size / 2, y - size / 2, size, size);
}

/**
 * A piece on the surface is a square counter in its side's colour, and one in the air a pale disc.
 *
 * @param {import("../pen.js").Pen} pen
 * @param {Token} token
 * @param {Form} form
 * @param {{ x: number, y: number, size: number }} at
 */
export function stampToken({ context, colours }, token, form, at) {
  const { fill } = coloursOf(token.side, colours);
  const icon = typeof token.icon === "string" ? token.icon : token.icon.path;
  stamp(context, `${form} ${fill} ${!!token.spent} ${icon}`, at, (context) => {
    const [left, top, width, height, radius] = PLATES[form];
    const isPale = ["air", "upper", "site", "trace"].includes(form);
    /** @param {number} drop */
    const plate = (drop) => {
      context.beginPath();
      context.roundRect(left, top + drop, width, height, radius);
    };
    if (form !== "bare") {
      plate(form === "air" ? 9 : 4);
      if (form !== "trace") Object.assign(context, { fillStyle: "rgb(8 14 24 / 0.45)" }).fill();
      plate(0);
      const ground = form === "site" ? CHART.site : form === "trace" ? "rgb(255 255 255 / 0.5)" : CHART.air;
      Object.assign(context, { fillStyle: isPale ? ground : fill }).fill();
      context.setLineDash(form === "trace" ? [9, 9] : []);
      const strokeStyle = isPale ? (token.side === null ? "#6d7078" : fill) : inkOn(fill);
      Object.assign(context, { strokeStyle, lineWidth: form === "site" ? 7 : isPale ? 5 : 3 }).stroke();
    }
    const scale = (height * (form === "air" ? 0.8 : height < 50 ? 1.08 : 0.9)) / 100;
    context.save();
    context.setLineDash([]);
    context.translate(left + width / 2, top + height / 2);
    context.scale(scale, scale);
    context.translate(-50, -50);
    if (form === "bare" || (isPale && token.side !== null && inkOn(fill) === INK))
      Object.assign(context, { strokeStyle: inkOn(fill), lineWidth: 11 }).stroke(pathOf(token));
    context.fillStyle = !isPale && form !== "bare" ? inkOn(fill) : token.side === null ? "#6d7078" : fill;
    context.fill(pathOf(token), "evenodd");
    context.restore();
    if (!token.spent) return;
    Object.assign(context, { globalCompositeOperation: "source-atop", fillStyle: "rgb(84 90 102 / 0.52)" });
    context.fillRect(0, 0, 100, 100);
  });
}

/**
 * A letter or a count on a disc.
 *
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {string} fill
 * @param {{ x: number, y: number, size: number }} at
 */
export function stampLabel(context, text, fill, at) {
  stamp(context, `${text} ${fill}`, at, (context) => {
    context.roundRect(5, 5, 90, 90, 36);
    Object.assign(context, { fillStyle: fill, strokeStyle: inkOn(fill), lineWidth: 6 }).fill();
    context.stroke();
    const font = `700 ${text.length > 1 ? 62 : 76}px system-ui, sans-serif`;
    Object.assign(context, { font, fillStyle: inkOn(fill), textAlign: "center", textBaseline: "middle" });
    context.fillText(text, 50, 55, 80);
  });
}

/**
 * Black or white, whichever shows on a colour such as `#c03028`.
 *
 * @param {string} fill
 */
export function inkOn(fill) {
  const part = (/** @type {number} */ at) => Number.parseInt(fill.slice(at, at + 2), 16);
  return 0.3 * part(1) + 0.59 * part(3) + 0.11 * part(5) > 160 ? INK : "#ffffff";
}
