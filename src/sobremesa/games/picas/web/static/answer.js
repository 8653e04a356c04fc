/** The form that answers the computer's guess: two counts, or on Fácil a mark for each digit. */

import { byId, el, redraw } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";

/**
 * @param {string} name
 * @param {import("/static/shared/dom.js").Child[]} legend
 * @param {[string | number, string | number][]} choices Values and labels; the first is chosen.
 */
function group(name, legend, choices) {
  const pills = choices.map(([value, label], index) =>
    el("label", {}, el("input", { type: "radio", name, value, checked: index === 0 }), label),
  );
  return el(
    "fieldset",
    { class: "field" },
    el("legend", {}, ...legend),
    el("div", { class: "choices" }, ...pills),
  );
}

/** @param {string} code */
function countGroups(code) {
  /** @type {[number, number][]} */
  const counts = Array.from({ length: code.length + 1 }, (_each, count) => [count, count]);
  return [
    group("fijas", [el("i", { class: "fija" }), " ", _("Fijas")], counts),
    group("picas", [el("i", { class: "pica" }), " ", _("Picas")], counts),
  ];
}

/** @param {string} code */
function digitGroups(code) {
  /** @type {[string, string][]} */
  const marks = [
    ["", _("No está")],
    ["pica", _("Pica")],
    ["fija", _("Fija")],
  ];
  return [...code].map((digit) => group(`digit-${digit}`, [_("El {digit}", { digit })], marks));
}

/**
 * Lay out a blank answer to a guess.
 * @param {string} code
 * @param {boolean} easy
 */
export function showAnswerForm(code, easy) {
  redraw(byId("answer"), code, () => (easy ? digitGroups(code) : countGroups(code)));
}

/**
 * Read the form as the details of an `answer` move.
 * @param {string} code
 * @param {boolean} easy
 */
export function readAnswer(code, easy) {
  const form = new FormData(byId("question", HTMLFormElement));
  if (!easy) return { fijas: Number(form.get("fijas")), picas: Number(form.get("picas")) };
  /** @param {string} mark */
  const marked = (mark) =>
    [...code].filter((digit) => form.get(`digit-${digit}`) === mark).join("");
  return { fijas: marked("fija"), picas: marked("pica") };
}
