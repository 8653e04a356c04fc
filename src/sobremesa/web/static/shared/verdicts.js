/** What every game's review shows: a move's verdict, and the game's skill. See `verdicts.css`. */

import { el } from "./dom.js";
import { _ } from "./i18n.js";

/** @typedef {"best" | "good" | "doubtful" | "wasted"} Verdict */

/** Best first. Each has a sign and a word, so that none rests on its colour. */
const VERDICTS = {
  best: { sign: "★", word: _("La mejor") },
  good: { sign: "✓", word: _("Buena") },
  doubtful: { sign: "?", word: _("Dudosa") },
  wasted: { sign: "✕", word: _("Desperdiciada") },
};

/**
 * Make a verdict's tag.
 * @param {Verdict} verdict
 * @param {number} [count] How many moves earned it, for a tally.
 */
export function verdictTag(verdict, count) {
  const { sign, word } = VERDICTS[verdict];
  return el(
    "span",
    { class: "verdict-tag", "data-verdict": verdict },
    el("span", { "aria-hidden": "true" }, sign),
    count ? `${word}: ${count}` : word,
  );
}

/**
 * Make the card that a review opens with: the score, a tally of verdicts, and luck apart from them.
 * @param {number} skill From 0 to 100.
 * @param {Verdict[]} verdicts One for each move.
 * @param {string} luck The game's own sentence about it.
 */
export function skillCard(skill, verdicts, luck) {
  const bar = el("div", { class: "skill-bar" });
  bar.style.setProperty("--skill", `${skill}%`);
  const tally = /** @type {Verdict[]} */ (Object.keys(VERDICTS)).map((verdict) => {
    const count = verdicts.filter((each) => each === verdict).length;
    return count > 0 && el("li", {}, verdictTag(verdict, count));
  });
  return el(
    "div",
    { class: "skill" },
    el("p", { class: "skill-score" }, _("Destreza"), " ", el("b", {}, skill), " ", _("de 100")),
    bar,
    el(
      "p",
      { class: "soft" },
      _("Mide lo bien que elegiste con lo que sabías. La suerte no cuenta."),
    ),
    el("ul", { class: "skill-tally" }, ...tally),
    el("p", { class: "skill-luck" }, luck),
  );
}
