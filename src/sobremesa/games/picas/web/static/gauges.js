/** The strip over the board: the level, the tries left, and a clock that follows the server's. */

import { serverNow } from "/static/shared/api.js";
import { byId, setText } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { boot, timeText } from "./view.js";

/** @import {PicasView} from "#types/picas" */

const TICK_MS = 200;
const HURRY_SECONDS = 10;

/**
 * Drive the element `#id` and its `#id-label`. The function returned takes the view, and the
 * seconds at which to stand still, if it has stopped.
 * @param {string} id
 */
export function makeClock(id) {
  const face = byId(id);
  let ticking = 0;
  /** @type {(view: PicasView, stoppedAt?: number) => void} */
  return ({ clock_zero, time_limit }, stoppedAt) => {
    const running = clock_zero !== null && stoppedAt === undefined;
    const tick = () => {
      const elapsed = running ? Math.max(0, serverNow() - clock_zero) : (stoppedAt ?? 0);
      const left = time_limit ? Math.max(0, Math.ceil(time_limit - elapsed)) : Infinity;
      setText(face, timeText(time_limit ? left : elapsed));
      face.classList.toggle("hurry", running && left <= HURRY_SECONDS);
    };
    setText(byId(`${id}-label`), time_limit ? _("Tiempo restante") : _("Tiempo"));
    clearInterval(ticking);
    if (running) ticking = setInterval(tick, TICK_MS);
    tick();
  };
}

const showClock = makeClock("clock");

/** @param {PicasView} view */
export function showGauges(view) {
  setText(byId("level"), boot.levels[view.level]);
  setText(byId("tries-left"), view.tries_left);
  showClock(view, view.seconds ?? undefined);
}
