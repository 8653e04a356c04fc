/** Writing numbers, directions and mistakes. */

import { el } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";

/** @import {Example, Way} from "#types/parlour" */

/**
 * Write a number with its base below it.
 * @param {string} digits
 * @param {number} base
 */
export function inBase(digits, base) {
  const spoken = el("span", { class: "visually-hidden" }, " ", _("en base {base}", { base }));
  return [digits, el("sub", { "aria-hidden": "true" }, base), spoken];
}

/**
 * Name a direction.
 * @param {Way} way
 * @param {Record<string, string>} bases
 */
export function directionName({ from_base, to_base }, bases) {
  return _("De {base} a {card_base}", { base: bases[from_base], card_base: bases[to_base] });
}

/**
 * Write a conversion that was failed: its solution, and what was answered instead.
 * @param {Omit<Example, "count">} example
 */
export function mistake({ text, from_base, solution, to_base, answer }) {
  const instead = _("y no «{answer}»", { answer });
  return [...inBase(text, from_base), " = ", ...inBase(solution, to_base), `, ${instead}`];
}
