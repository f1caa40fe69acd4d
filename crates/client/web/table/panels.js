// Keeps the dock, the panels and the readout in step with the board.

import { CloseUp } from "./close-up.js";
import { Dock } from "./dock.js";
import { Minimap } from "./minimap.js";
import { showLegend, showReadout } from "./readout.js";
import { Sheets } from "./sheets.js";

/**
 * @param {import("./clicks.js").Clicks} clicks
 * @param {import("./viewing.js").Viewing} viewing
 * @param {() => import("wire").Game | undefined} shown The game that the board shows.
 */
export function followBoard(clicks, viewing, shown) {
  const { board, picker, measuring } = clicks;
  const [dock, minimap, { signal }] = [new Dock(picker), new Minimap(board), picker.connection];
  const followers = [dock, new CloseUp(picker), new Sheets(board), viewing, measuring];
  const follow = () => {
    for (const follower of followers) follower.follow();
    showReadout(clicks, shown());
    showLegend(board);
  };
  const afterPainting = () => {
    minimap.paint();
    dock.follow();
  };
  board.addEventListener("select", follow, { signal });
  board.addEventListener("paint", afterPainting, { signal });
}
