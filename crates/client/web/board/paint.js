// Painting the whole board in layers, and each layer from the lowest level up.

import { paintBare } from "./ground/bare.js";
import { paintCoordinates, paintLevelName } from "./ground/names.js";
import { paintFloor } from "./ground/tiles.js";
import { Labels } from "./labels.js";
import { paintOffersOver, paintOffersUnder } from "./marks/offers.js";
import { paintAdvice, paintPicks, paintPointers, paintWays } from "./marks/pointers.js";
import { marksShown, paintArrow, paintOverlay, paintZone } from "./marks/scene.js";
import { PLATES } from "./palette.js";
import { paintChips, paintFigure } from "./pieces/pictures.js";
import { paintCaption, paintIfHidden, paintSupport } from "./pieces/supports.js";
import { litLevels } from "./selection.js";

/** @import { Offer } from "./marks/offers.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Figure } from "./pieces/figures.js" */
/** @import { Selection } from "./selection.js" */

const [FADED, SPENT] = [0.22, 0.55];
/** Cells that are narrower than this, in pixels, are too small to name. */
const LEGIBLE = 8;

/**
 * Paints all but the floor of a large board.
 *
 * @param {Pen} pen
 * @param {{ figures: Figure[], offers: Offer[] }} layout
 * @param {Selection} selection
 * @param {boolean} isEarly Whether a turn is still being shown, whose marks would be those of its end.
 */
export function paint(pen, { figures, offers }, selection, isEarly) {
  const [{ context, view }, { aim, carried }, labels] = [pen, selection, new Labels()];
  const [{ grid, scene }, lit] = [view, litLevels(view, selection)];
  const { overlays, zones, routes } = marksShown(scene, selection);
  const fading = (/** @type {number} */ level) => (!view.isFlat && lit.size && !lit.has(level) ? FADED : 1);
  /** @type {(figures: Figure[], paintPart: (figure: Figure) => void) => void} */
  const each = (figures, paintPart) => {
    for (const figure of figures) {
      const { token, form, opacity, isAway } = figure;
      const faint =
        token === carried?.token
          ? FADED
          : (token.spent && form === "figure") || isAway
            ? SPENT
            : form === "trace"
              ? 0.72
              : 1;
      context.globalAlpha = opacity * faint * fading(token.at.level);
      paintPart(figure);
    }
    context.globalAlpha = 1;
  };

  // All the glass goes first, so that none of it dulls a piece.
  for (const level of grid.isLarge ? [] : grid.levels) {
    context.globalAlpha = fading(level);
    if (level === grid.floor) paintFloor(pen, view.plots.all);
    else paintBare(pen, grid.cells(level), level === (aim?.cell.level ?? selection.level));
    if (view.isFlat || grid.isSolid || level === grid.bottom) paintCoordinates(pen, level);
  }
  for (const level of grid.levels) {
    context.globalAlpha = fading(level);
    const isNamed = !grid.isLarge && grid.levels.length > 1 && (view.isFlat || grid.isSolid || level !== 0);
    if (isNamed) paintLevelName(pen, level);
    for (const zone of zones) if (zone.centre.level === level) paintZone(pen, zone, selection, labels);
    for (const overlay of isEarly ? [] : overlays) paintOverlay(pen, overlay, level);
    if (!isEarly) paintPicks(pen, selection, level);
    if (!isEarly) paintOffersUnder(pen, offers, level);
  }
  each(figures, (figure) => paintSupport(pen, figure));
  each(figures, (figure) => paintIfHidden(pen, figure));
  for (const { cells, tone } of routes) paintArrow(pen, cells, pen.palette[tone]);
  paintWays(pen, selection);
  const picked = figures.find(
    ({ token, isFanned }) => isFanned && token.tag && token.tag === selection.subject,
  );
  if (picked)
    pen
      .disc(picked.at, 0.55 * picked.at.size)
      .fill(PLATES.due, 0.55)
      .stroke(PLATES.due, 2);
  each(figures, (figure) => paintFigure(pen, figure));
  each(figures, (figure) => {
    paintChips(pen, figure);
    paintCaption(pen, figure, labels);
  });
  if (grid.isLarge && !grid.isSparse && view.scale > LEGIBLE) paintCoordinates(pen, grid.floor);
  if (!isEarly) paintOffersOver(pen, offers, selection);
  if (!isEarly) paintAdvice(pen, selection);
  if (!isEarly) paintPointers(pen, selection, labels);
  labels.paint(pen);
  const held = carried && figures.find(({ token }) => token === carried.token);
  if (held)
    paintFigure(pen, { ...held, at: { ...held.at, x: carried.x, y: carried.y, size: 1.12 * held.at.size } });
}
