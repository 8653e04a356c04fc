/** The review of a finished game: skill and luck, the moves that mattered, and then every move. */

import { byId, el, fill } from "/static/shared/dom.js";
import { _, fillIn, ngettext, number } from "/static/shared/i18n.js";
import { skillCard, verdictTag } from "/static/shared/verdicts.js";
import { tiles } from "./sheet.js";
import { boot, clueText } from "./view.js";

/** @import {PicasView, ScoredGuess} from "#types/picas" */
/** @import {Verdict} from "/static/shared/verdicts.js" */

/**
 * @typedef {{kind: string, facts: Record<string, string | number>}} Reason
 * @typedef {{code: string, before: number, after: number, verdict: Verdict,
 *   reasons: Reason[]}} Step
 * @typedef {{steps: Step[], skill: number, luck: number, key_moves: number[]}} Review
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
  const [found, list] = [byId("findings"), byId("steps")];
  fill(found, el("p", { class: "soft" }, _("El entrenador repasa la partida…")));
  byId("every-move").hidden = true;
  try {
    /** @type {Review} */
    const review = await table.consult("review");
    if (game !== reviewed) return;
    const { steps } = review;
    byId("review").style.setProperty("--decades", String(decades(steps[0].before)));
    fill(found, ...findings(review, guesses));
    fill(list, ...steps.map((step, index) => row(step, index + 1, guesses[index])));
    byId("every-move").hidden = false;
    // Whoever came to it while it was empty could not be scrolled far enough.
    if (document.activeElement === byId("review-title")) byId("review-title").scrollIntoView();
  } catch (error) {
    if (game !== reviewed) return;
    reviewed = "";
    const again = { type: "button", class: "button", onclick: () => showReview(table) };
    fill(found, el("button", again, _("Volver a pedir el repaso")));
    throw error;
  }
}

/**
 * Make what the review opens on.
 * @param {Review} review
 * @param {ScoredGuess[]} guesses
 */
function findings({ steps, skill, luck, key_moves }, guesses) {
  if (steps.length === 1) {
    const lines = [_("Con una sola jugada no se puede medir la destreza."), luckText(luck)];
    return lines.map((line) => el("p", {}, line));
  }
  /** @type {(title: string, verdicts: Verdict[]) => HTMLElement[]} */
  const group = (title, verdicts) => {
    const rows = key_moves
      .filter((move) => verdicts.includes(steps[move - 1].verdict))
      .map((move) => row(steps[move - 1], move, guesses[move - 1]));
    return rows.length
      ? [el("h3", {}, title), el("ul", { class: "steps key-moves" }, ...rows)]
      : [];
  };
  const verdicts = steps.map(({ verdict }) => verdict);
  return [
    skillCard(skill, verdicts, luckText(luck)),
    ...group(_("Donde más podías mejorar"), ["doubtful", "wasted"]),
    ...group(_("Lo que hiciste bien"), ["best", "good"]),
  ];
}

/** @param {number} luck The guesses that the clues saved. */
function luckText(luck) {
  const count = Math.round(Math.abs(luck));
  if (!count)
    return _("Suerte normal: las respuestas te ayudaron más o menos lo que cabía esperar.");
  return luck > 0
    ? ngettext(
        "Tuviste suerte: las respuestas te adelantaron cerca de {count} jugada.",
        "Tuviste suerte: las respuestas te adelantaron cerca de {count} jugadas.",
        count,
      )
    : ngettext(
        "Tuviste mala suerte: las respuestas te retrasaron cerca de {count} jugada.",
        "Tuviste mala suerte: las respuestas te retrasaron cerca de {count} jugadas.",
        count,
      );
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
 * @param {number} move From 1.
 * @param {ScoredGuess} guess
 */
function row(step, move, guess) {
  const counts = { before: number(step.before), after: number(step.after) };
  const label = _("Números posibles: {before} antes y {after} después", counts);
  return el(
    "li",
    {},
    el(
      "p",
      { class: "row" },
      el("b", {}, `${move}.`),
      tiles(step.code, "small"),
      verdictTag(step.verdict),
    ),
    el(
      "p",
      { class: "clue soft" },
      el("span", {}, clueText(guess)),
      el("span", { "aria-hidden": "true" }, _("Posibles: {before} → {after}", counts)),
    ),
    el(
      "div",
      { class: "plot", role: "img", "aria-label": label },
      plotted("bar before", step.before),
      plotted("bar after", step.after),
    ),
    ...step.reasons.map((reason) => el("p", { class: "why" }, sentence(reason))),
  );
}

/** @param {Reason} reason */
function sentence({ kind, facts }) {
  const written = Object.entries(facts).map(([name, fact]) => [
    name,
    typeof fact === "number" ? number(fact) : fact,
  ]);
  return fillIn(boot.reasons[kind], Object.fromEntries(written));
}
