/**
 * Keeping the screen on at a table that is looked at more than it is touched.
 *
 * The serving computer has the wake lock. Over plain HTTP nothing has, but browsers also stay on for
 * a film, so the page plays a blank one that meets all their terms. Firefox wants a sound track.
 * Chrome wants it to fill the screen, transparent or not. Safari wants it neither muted nor looped,
 * and first started inside a tap. `make film` makes `awake.mp4`.
 */

import { el } from "./dom.js";

export const HANDHELD = matchMedia("(pointer: coarse)").matches;
/** How long a page stays on with no tap and no news. A phone has a battery to think of. */
const IDLE_MS = (HANDHELD ? 10 : 60) * 60_000;
const REWIND_SECONDS = 30;

/** @typedef {{hold: () => void, release: () => void}} Means Either may be called again and again. */

// compat api.Navigator.wakeLock: guarded
const means = navigator.wakeLock ? byLock(navigator.wakeLock) : byFilm();
let idle = 0;

/** Keep the screen on for a good while from now, and from each later tap. */
export function stayAwake() {
  for (const tap of ["click", "keydown"]) addEventListener(tap, stayAwake, true);
  document.addEventListener("visibilitychange", stayAwake);
  if (document.hidden) return means.release();
  means.hold();
  clearTimeout(idle);
  idle = setTimeout(means.release, IDLE_MS);
}

/**
 * @param {WakeLock} locks
 * @returns {Means}
 */
function byLock(locks) {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let held = null;
  return {
    hold() {
      // compat api.WakeLock.request: only where there is a wake lock
      held ??= locks.request("screen").catch(() => (held = null));
    },
    release() {
      // compat api.WakeLockSentinel.release: as above
      held?.then((lock) => lock?.release());
      held = null;
    },
  };
}

/** @returns {Means} */
function byFilm() {
  const film = el("video", { class: "awake", preload: "none", "aria-hidden": "true" });
  film.src = "/static/shared/awake.mp4";
  film.tabIndex = -1;
  // compat api.HTMLVideoElement.playsInline: only an iPhone would play it any other way
  film.playsInline = true;
  film.muted = !navigator.vendor.startsWith("Apple"); // Unmuted, it stops the phone's own music.
  film.addEventListener("timeupdate", () => {
    if (film.currentTime > REWIND_SECONDS) film.currentTime = 0;
  });
  return {
    hold() {
      if (!film.isConnected) document.body.append(film);
      if (film.paused) film.play().catch(() => null); // It is tried again at the next tap.
    },
    release: () => film.pause(),
  };
}
