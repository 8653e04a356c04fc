/** The table page shows one of its screens at a time. */

import { byId } from "/static/shared/dom.js";

/**
 * Show a screen. If it was not in view, the focus goes to its heading.
 * @param {string} id
 * @param {string} [heading]
 */
export function showScreen(id, heading = `${id}-title`) {
  const screen = byId(id);
  if (!screen.hidden && screen.dataset.heading === heading) return;
  for (const other of document.querySelectorAll(".screen")) {
    other.toggleAttribute("hidden", other !== screen);
  }
  screen.dataset.heading = heading;
  byId(heading).focus({ preventScroll: true });
  scrollTo(0, 0);
}
