/** The strip over the board: the level, the tries left, and a clock that follows the server's. */

import { makeClock } from "/static/shared/clock.js";
import { byId, setText } from "/static/shared/dom.js";
import { boot } from "./view.js";

/** @import {PicasView} from "#types/picas" */

const showClock = makeClock("clock");

/** @param {PicasView} view */
export function showGauges(view) {
  setText(byId("level"), boot.levels[view.level]);
  setText(byId("tries-left"), view.tries_left);
  showClock(view, view.seconds ?? undefined);
}
