/** Translation, from the same catalogue as Python's. Message ids are the Spanish text. */

import { boot } from "./boot.js";

/** @typedef {Record<string, string | number>} Places */

export const language = document.documentElement.lang;

const { messages } = boot;

/**
 * Fill the `{named}` places of a text that is already translated.
 * @param {string} text
 * @param {Places} places
 */
export function fillIn(text, places) {
  return text.replace(/\{(\w+)\}/g, (whole, name) => String(places[name] ?? whole));
}

/**
 * Translate a message, given as a plain string literal, and fill its `{named}` places.
 * @param {string} message
 * @param {Places} [places]
 */
export function _(message, places = {}) {
  return fillIn(String(messages[message] || message), places);
}

/**
 * Translate a message whose form depends on a count, which fills its `{count}`.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Places} [places]
 */
export function ngettext(singular, plural, count, places = {}) {
  const forms = messages[singular];
  const [one, many] = Array.isArray(forms) && forms[0] ? forms : [singular, plural];
  return fillIn(count === 1 ? one : many, { count, ...places });
}

/**
 * Write a number as the page's language does.
 * @param {number} value
 * @param {number} [places] Digits after the decimal mark.
 */
export function number(value, places = 0) {
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  return value.toLocaleString(language, digits);
}

/**
 * Write a share, from 0 to 1, as a percentage.
 * @param {number} share
 * @param {number} [places]
 */
export function percent(share, places = 0) {
  return _("{share} %", { share: number(100 * share, places) }).replace(" ", "\u00a0");
}

/**
 * Write a moment's day and month as the page's language does.
 * @param {string | number} moment An ISO date, or milliseconds since 1970.
 * @param {"short" | "long"} [month]
 */
export function day(moment, month = "short") {
  return new Date(moment).toLocaleDateString(language, { day: "numeric", month });
}

/**
 * Return a player's name, `Ana (3)` where there are two of them, or `Jugador 3` for no name.
 * @param {{names: Record<string, string>, namesakes?: number[]}} view
 * @param {number} player
 */
export function playerName(view, player) {
  const name = view.names[player] ?? _("Jugador {number}", { number: player });
  return view.namesakes?.includes(player) ? `${name} (${player})` : name;
}
