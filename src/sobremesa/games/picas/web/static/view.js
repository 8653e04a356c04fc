/** The phrases that several screens of Picas y Fijas make from a view. */

import { boot as page } from "/static/shared/boot.js";
import { timeText } from "/static/shared/clock.js";
import { _, ngettext } from "/static/shared/i18n.js";

/** @import {Boot, ClueView, PicasView, Setting} from "#types/picas" */

export const boot = /** @type {typeof page & Boot} */ (page);

/**
 * Say whether the viewer may close the table: a race's opener or either duellist, before the start.
 * @param {PicasView} view
 */
export function canClose({ status, mode, player }) {
  return status === "setup" && (mode === "race" ? player === 1 : Boolean(player));
}

/**
 * Say a clue: "1 fija y 2 picas", with the digits on Fácil.
 * @param {ClueView} clue
 */
export function clueText({ fijas, picas, fija_digits, pica_digits }) {
  /** @type {(count: string, digits?: string) => string} */
  const naming = (count, digits) => (digits ? `${count} (${[...digits].join(", ")})` : count);
  return _("{fijas} y {picas}", {
    fijas: naming(ngettext("{count} fija", "{count} fijas", fijas), fija_digits),
    picas: naming(ngettext("{count} pica", "{count} picas", picas), pica_digits),
  });
}

/**
 * Space a code out, so that a screen reader says it digit by digit.
 * @param {string} code
 */
export function spelt(code) {
  return [...code].join(" ");
}

/** @param {number} count */
export function digitsText(count) {
  return ngettext("{count} cifra", "{count} cifras", count);
}

/** @param {number} count */
export function triesText(count) {
  return ngettext("{count} intento", "{count} intentos", count);
}

/** @param {number} count */
export function hintsText(count) {
  return ngettext("{count} pista usada", "{count} pistas usadas", count);
}

/**
 * Sum a setting up: "4 cifras · Normal · 3:00".
 * @param {Omit<Setting, "time_limit"> & Partial<Setting>} setting
 */
export function settingText({ digits, level, time_limit }) {
  const parts = [digitsText(digits), boot.levels[level], time_limit && timeText(time_limit)];
  return parts.filter(Boolean).join(" · ");
}
