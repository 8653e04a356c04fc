/** A table plays bingo or is a lesson, and each kind has pages of its own. */

import { boot } from "/static/shared/boot.js";

/**
 * Say whether this page is the wrong kind for a view; if it is, load the right one.
 * @param {object} view
 */
export function changedKind(view) {
  const changed = "lesson" in view !== boot.lesson;
  if (changed) location.reload();
  return changed;
}
