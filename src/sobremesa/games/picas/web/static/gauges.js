/** The strip over the board: the level, the tries left and the clock. */

import { boot } from "/static/shared/boot.js";
import { byId, setText } from "/static/shared/dom.js";
import { makeClock } from "./clock.js";

const showClock = makeClock("clock");

/** @param {import("./wording.js").View} view */
export function showGauges(view) {
  setText(byId("level"), boot.levels[view.level]);
  setText(byId("tries-left"), view.tries_left);
  showClock(view, view.seconds);
}
