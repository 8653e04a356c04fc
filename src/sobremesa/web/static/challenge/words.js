/** The phrases that the daily challenge's screens share. */

import { language, ngettext } from "../shared/i18n.js";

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
