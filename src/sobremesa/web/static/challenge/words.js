/** The phrases that the daily challenge's screens share. */

import { _, language, ngettext } from "../shared/i18n.js";

/**
 * Write a date as the page's language does, whatever this device's time zone.
 * @param {string} date YYYY-MM-DD.
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function dateText(date, parts = { day: "numeric", month: "long" }) {
  return new Date(date).toLocaleDateString(language, { ...parts, timeZone: "UTC" });
}

/** @param {number} days */
export function streakText(days) {
  return ngettext("Racha: {count} día", "Racha: {count} días", days);
}

/**
 * Set the coach's result beside a person's, if theirs can be compared.
 * @param {number} par
 * @param {import("#types/parlour").Day} [day]
 */
export function parText(par, day) {
  const told = _("Par del entrenador: {par}.", { par });
  if (!day?.won || day.helped) return told;
  const gap = Math.abs(day.moves - par);
  if (!gap) return `${told} ${_("¡Lo has igualado!")}`;
  if (day.moves < par) return `${told} ${_("¡Le has ganado por {gap}!", { gap })}`;
  return `${told} ${_("Te has quedado a {gap}.", { gap })}`;
}
