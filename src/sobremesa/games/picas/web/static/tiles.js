/** Codes as rows of tiles. */

import { el, redraw } from "/static/shared/dom.js";

/**
 * Lay a code out in a `.tiles` box.
 * @param {HTMLElement} box
 * @param {string} code
 */
export function showTiles(box, code) {
  redraw(box, code, () => [...code].map((digit) => el("span", {}, digit)));
  return box;
}

/**
 * Make a row of tiles.
 * @param {string} code
 * @param {string} [size] `small`, to sit in a line of text.
 */
export function tiles(code, size = "") {
  return showTiles(el("span", { class: `tiles ${size}` }), code);
}
