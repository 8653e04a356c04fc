/** The review of a finished game: a chart of the secrets left by each guess, beside the coach's. */

import { byId, el, fill } from "/static/shared/dom.js";
import { _, number } from "/static/shared/i18n.js";
import { tiles } from "./sheet.js";
import { clueText } from "./view.js";

/** @import {PicasView, ScoredGuess} from "#types/picas" */

/**
 * @typedef {{code: string, before: number, after: number, coach_code: string,
 *   coach_expected: number, expected: number, ruled_out_by: number | null}} Step
 */

let reviewed = "";

/**
 * Fetch and draw the review, once for each game.
 * @param {import("/static/shared/table.js").Table<PicasView>} table
 */
export async function showReview(table) {
  const { code, round, guesses } = /** @type {PicasView} */ (table.view);
  const game = `${code}.${round}`;
  byId("review").hidden = guesses.length === 0;
  if (game === reviewed || guesses.length === 0) return;
  reviewed = game;
  const list = byId("steps");
  fill(list, el("li", { class: "soft" }, _("El entrenador repasa la partida…")));
  try {
    /** @type {{steps: Step[]}} */
    const { steps } = await table.consult("review");
    if (game !== reviewed) return;
    list.style.setProperty("--decades", String(decades(steps[0].before)));
    fill(list, ...steps.map((step, index) => row(step, index, guesses)));
  } catch (error) {
    if (game !== reviewed) return;
    reviewed = "";
    const again = { type: "button", class: "button", onclick: () => showReview(table) };
    fill(list, el("li", {}, el("button", again, _("Volver a pedir el repaso"))));
    throw error;
  }
}

/**
 * The chart's scale is logarithmic, and starts one step early so that a count of 1 has a bar.
 * @param {number} count
 */
function decades(count) {
  return Math.log10(count) + 1;
}

/**
 * @param {string} kind
 * @param {number} count
 */
function plotted(kind, count) {
  const mark = el("i", { class: kind });
  mark.style.setProperty("--reach", String(decades(count)));
  return mark;
}

/**
 * @param {Step} step
 * @param {number} index
 * @param {ScoredGuess[]} guesses
 */
function row(step, index, guesses) {
  const counts = { before: number(step.before), after: number(step.after) };
  const label = _("Números posibles: {before} antes y {after} después", counts);
  return el(
    "li",
    {},
    el(
      "p",
      { class: "row" },
      el("b", {}, `${index + 1}.`),
      tiles(step.code, "small"),
      el("b", { class: "left", "aria-hidden": "true" }, `${counts.before} → ${counts.after}`),
    ),
    el(
      "div",
      { class: "plot", role: "img", "aria-label": label },
      plotted("bar before", step.before),
      plotted("bar after", step.after),
      plotted("diamond", step.coach_expected),
    ),
    el("p", { class: "soft" }, comparison(step)),
    step.ruled_out_by !== null && ruledOut(step.ruled_out_by, guesses[step.ruled_out_by]),
  );
}

/** @param {Step} step */
function comparison({ code, before, coach_code, coach_expected, expected }) {
  const places = { code: coach_code, mean: number(coach_expected, 1), yours: number(expected, 1) };
  if (before === 1) return _("Ya solo podía ser el {code}.", places);
  if (code === coach_code) return _("Lo mismo que el entrenador: deja {mean} de media.", places);
  if (expected === coach_expected) {
    return _("Deja {mean} de media, igual que el {code} del entrenador.", places);
  }
  return _("El entrenador jugaría {code}, que deja {mean} de media; el tuyo, {yours}.", places);
}

/**
 * @param {number} index
 * @param {ScoredGuess} guess
 */
function ruledOut(index, guess) {
  const places = { move: index + 1, code: guess.code, clue: clueText(guess) };
  const text = _("No podía ser el secreto: en la jugada {move}, el {code} dio {clue}.", places);
  return el("p", { class: "ruled-out" }, text);
}
