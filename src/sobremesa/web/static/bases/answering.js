/** Answering a conversion: a keypad for one base, the slate that it writes on, and the verdict. */

import { byId, el, redraw, setText } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { toast } from "../shared/notices.js";

/** @typedef {Record<string, string>} Words */
/** @typedef {{typed: string | null, write: (text: string) => void}} Answer What a keypad edits. */

/**
 * Fill the page's #keypad with a base's digits. Its last key submits the form around it.
 * @param {number} base
 * @param {Answer} answer
 */
export function showKeys(base, answer) {
  const key = { type: "button", class: "button", "data-repeat": true };
  /** @param {number} value */
  const digit = (value) => {
    const text = value.toString(base).toUpperCase();
    const onclick = () => answer.write((answer.typed ?? "") + text);
    return el("button", { ...key, "data-key": text, onclick }, text);
  };
  const erase = {
    ...key,
    "data-key": "BACKSPACE",
    "aria-label": _("Borrar"),
    onclick: () => answer.write(answer.typed?.slice(0, -1) ?? ""),
  };
  byId("keypad").dataset.base = String(base);
  redraw(byId("keypad"), base, () => [
    ...Array.from({ length: base }, (_unused, value) => digit(value)),
    el("button", erase, "⌫"),
    el("button", { class: "button primary send" }, _("Enviar")),
  ]);
}

/**
 * Let a keyboard press the keypad's keys or type the base's prefix, and say whether it did.
 * The focus then goes to Enviar, so that Enter sends.
 * @param {KeyboardEvent} event
 * @param {Answer} answer
 * @param {{prefixes: Words, bases: Words}} words
 */
export function typeKey(event, answer, { prefixes, bases }) {
  if (answer.typed === null || event.ctrlKey || event.metaKey || event.altKey) return false;
  const keys = [...byId("keypad").querySelectorAll("button")];
  const pressed = keys.find(({ dataset }) => dataset.key === event.key.toUpperCase());
  const [base, prefix] = [
    byId("keypad").dataset.base ?? "",
    answer.typed + event.key.toLowerCase(),
  ];
  if (pressed) pressed.click();
  else if (prefix === prefixes[base]) answer.write(prefix);
  else if (Object.values(prefixes).includes(prefix))
    toast(_("Escribe la respuesta en {base}.", { base: bases[base] }));
  else return false;
  event.preventDefault();
  keys.pop()?.focus();
  return true;
}

/**
 * Show a number on the page's #slate; with none, a question mark.
 * @param {string} text
 */
export function writeOnSlate(text) {
  setText(byId("slate"), text || "?");
  byId("slate").style.setProperty("--digits", String(text.length));
}

/**
 * Fill the page's #verdict with how an answer went and the advice for its slip; return both.
 * @param {{grade: "right" | "wrong" | "missed", answer: string, slip: string | null, text: string,
 *   from_base: number, to_base: number}} graded
 * @param {{advice: Words, bases: Words}} words
 */
export function showVerdict({ grade, answer, slip, text, from_base, to_base }, { advice, bases }) {
  const title = {
    right: _("¡Correcto!"),
    wrong: _("Esta vez no: escribiste {answer}.", { answer }),
    missed: _("No respondiste a esta bola."),
  }[grade];
  const places = {
    ball: text,
    radix: from_base,
    base: bases[from_base],
    card_base: bases[to_base],
  };
  const [box, told] = [byId("verdict"), slip ? _(advice[slip], places) : ""];
  box.dataset.grade = grade;
  redraw(box, [text, title, told], () => [el("h2", {}, title), told && el("p", {}, told)]);
  return `${title} ${told}`;
}
