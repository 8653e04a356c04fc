/** A round's clock, which follows the server's. */

import { serverNow } from "./api.js";
import { byId, setText } from "./dom.js";
import { _ } from "./i18n.js";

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
  /** @type {(view: {clock_zero: number | null, time_limit?: number | null}, stoppedAt?: number) => void} */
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

/**
 * Write seconds as a clock does: 1:05, or 1:01:05.
 * @param {number} seconds
 */
export function timeText(seconds) {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  /** @param {number} part */
  const padded = (part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}
