/** The digits, level and time limit that the player chose in Opciones, kept for the visit. */

import { el } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { visit } from "/static/shared/storage.js";
import { boot, digitsText } from "./view.js";

/** @import {Setting} from "#types/picas" */

/** @returns {Setting} */
export function setting() {
  const { digits, level, time_limit } = boot.defaults;
  return visit.get("picas.setting", { digits, level, time_limit });
}

/** @param {Partial<Setting>} changes */
export function changeSetting(changes) {
  visit.set("picas.setting", { ...setting(), ...changes });
}

/** Make a menu of digits and one of levels, at the current setting; `chosen` reads them. */
export function settingMenus() {
  const counts = Array.from({ length: boot.max_digits }, (_each, index) => index + 1);
  const digits = el(
    "select",
    { "aria-label": _("Cifras") },
    ...counts.map((value) => el("option", { value }, digitsText(value))),
  );
  const level = el(
    "select",
    { "aria-label": _("Nivel") },
    ...Object.keys(boot.tries)
      .sort((one, other) => boot.tries[other] - boot.tries[one])
      .map((value) => el("option", { value }, boot.levels[value])),
  );
  digits.value = String(setting().digits);
  level.value = setting().level;
  const chosen = () => ({ digits: Number(digits.value), level: level.value });
  return { menus: [digits, level], chosen };
}
