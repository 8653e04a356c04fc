/** The coach's reasons and its account of a shot, put into words. */

import { _, fillIn, percent } from "/static/shared/i18n.js";
import { roundOdds } from "./board.js";
import { placeOf } from "./notation.js";
import { boot } from "./view.js";

/** @typedef {{ground: string, other: string, chances: [number, number] | null}} Reason */

/**
 * Write a cell's odds as the map shows them.
 * @param {number[][]} odds
 * @param {string} cell
 */
function oddsAt(odds, cell) {
  const { row, column } = placeOf(cell);
  return percent(Math.round(100 * roundOdds(odds[row][column])) / 100);
}

/**
 * Word a reason, as the end of a sentence.
 * @param {Reason} reason
 * @param {string} cell The coach's.
 */
function because({ ground, other, chances }, cell) {
  const [own, others] = (chances ?? []).map((chance) => percent(chance));
  return fillIn(boot.grounds[ground], { cell, other, own, others });
}

/**
 * Say why the coach passes over the likeliest cell.
 * @param {Reason} reason
 * @param {string} cell The coach's.
 * @param {number[][]} odds
 */
export function whyNotLikeliest(reason, cell, odds) {
  return _("{other} es más probable ({odds}), pero {because}.", {
    other: reason.other,
    odds: oddsAt(odds, reason.other),
    because: because(reason, cell),
  });
}

/**
 * Word a reviewed shot, the coach's choice, and why that is not the likeliest cell, if still untold.
 * @param {import("./review.js").Step} step
 */
export function account({ cell, odds, coach_cell, wasted, reason, flaw }) {
  const fault = flaw ? because(flaw, coach_cell) : "";
  const own = { cell, odds: oddsAt(odds, cell), because: fault };
  const coachs = { cell: coach_cell, odds: oddsAt(odds, coach_cell), because: fault };
  const shot = wasted
    ? _("{cell} solo podía ser agua: {because}.", own)
    : _("{cell} tenía un {odds} de probabilidad.", own);
  let choice = _("Tan buena como la del entrenador: {cell}, con un {odds}.", coachs);
  if (wasted) choice = _("El entrenador habría elegido {cell}, con un {odds}.", coachs);
  else if (flaw)
    choice = _("El entrenador habría elegido {cell}, con un {odds}: {because}.", coachs);
  else if (coach_cell === cell) choice = _("El entrenador habría hecho lo mismo.");
  if (!reason || reason.other === cell) return [shot, choice, ""];
  const likeliest = { other: reason.other, odds: oddsAt(odds, reason.other) };
  const aside =
    flaw?.ground === reason.ground
      ? _("Por lo mismo no elige {other}, que tiene un {odds}.", likeliest)
      : whyNotLikeliest(reason, coach_cell, odds);
  return [shot, choice, aside];
}
