/** Codes on screen: a row of tiles, and the history table with its newest guess in view. */

import { el, measure, redraw, syncList } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";

/** @import {ScoredGuess} from "#types/picas" */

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

const LONG_CODE = 6; // From these digits on, a row needs smaller figures to fit a phone.

/**
 * Draw digits on Fácil, each on a tile that is full for a fija and a ring for a pica.
 * @param {string} digits
 * @param {ScoredGuess} guess
 */
function marked(digits, { fija_digits = "", pica_digits = "" }) {
  /** @param {string} digit */
  const mark = (digit) =>
    fija_digits.includes(digit) ? "fija" : pica_digits.includes(digit) && "pica";
  return [...digits].map((digit) => el("span", { "data-mark": mark(digit) }, digit));
}

/**
 * Draw a clue's fijas or picas: the digits on Fácil, else the count and a peg for each.
 * @param {"fija" | "pica"} kind
 * @param {ScoredGuess} guess
 */
function cell(kind, guess) {
  const [count, digits] = [guess[`${kind}s`], guess[`${kind}_digits`]];
  if (digits === "") return el("td", {}, "–");
  if (digits) {
    const label = [...digits].map((digit) => _("El {digit}", { digit })).join(", ");
    const named = { class: "marked", role: "img", "aria-label": label };
    return el("td", {}, el("span", named, ...marked(digits, guess)));
  }
  const pegs = Array.from({ length: count }, () => el("i", { class: kind }));
  return el(
    "td",
    {},
    el("span", { class: "count" }, count, el("span", { class: "pegs" }, ...pegs)),
  );
}

/** @param {[number, ScoredGuess]} entry */
function row([index, guess]) {
  const easy = guess.fija_digits !== undefined;
  const tried = easy ? el("span", { class: "marked" }, ...marked(guess.code, guess)) : guess.code;
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, index + 1),
    el("td", { class: "tried" }, tried),
    cell("fija", guess),
    cell("pica", guess),
  );
}

/** @type {WeakMap<HTMLElement, string>} */
const shown = new WeakMap();

/** @param {Element} sheet */
function scrollToNewest(sheet) {
  sheet.scrollTop = sheet.scrollHeight;
}

// A sheet that was hidden, or has changed size, shows its newest row again.
const sizes = new ResizeObserver((changes) => {
  for (const { target } of changes) scrollToNewest(target);
});

/**
 * Fill a `.sheet`, leaving its scroll alone unless the guesses have changed.
 * @param {HTMLElement} sheet
 * @param {ScoredGuess[]} guesses
 * @param {number[]} [wrong] The rows to mark as wrongly answered.
 */
export function showSheet(sheet, guesses, wrong = []) {
  const body = /** @type {HTMLElement} */ (sheet.querySelector("tbody"));
  const rows = [...guesses.entries()];
  syncList(body, rows, JSON.stringify, row, (line, [index]) => {
    line.setAttribute("aria-selected", String(index === guesses.length - 1));
    line.classList.toggle("wrong", wrong.includes(index));
  });
  sheet.classList.toggle("long", guesses[0]?.code.length >= LONG_CODE);
  if (!shown.has(sheet)) {
    measure(sheet);
    sizes.observe(sheet);
  }
  if (shown.get(sheet) !== JSON.stringify(guesses)) scrollToNewest(sheet);
  shown.set(sheet, JSON.stringify(guesses));
}
