/** The page where the computer guesses the number in the player's head. */

import { byId, el, onSubmit, redraw } from "/static/shared/dom.js";
import { _, ngettext } from "/static/shared/i18n.js";
import { announce } from "/static/shared/notices.js";
import { openTable, ownName } from "/static/shared/seats.js";
import { showGauges } from "./gauges.js";
import { Keypad } from "./keypad.js";
import { showSheet, showTiles } from "./sheet.js";
import { sitDown } from "./table.js";
import { boot, clueText, spelt } from "./view.js";

/** @import {Mistake, ReverseView} from "#types/picas" */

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
function showAnswerForm(code, easy) {
  redraw(byId("answer"), code, () => (easy ? digitGroups(code) : countGroups(code)));
}

/**
 * Read the form as the details of an `answer` move.
 * @param {string} code
 * @param {boolean} easy
 */
function readAnswer(code, easy) {
  const form = new FormData(byId("question", HTMLFormElement));
  if (!easy) return { fijas: Number(form.get("fijas")), picas: Number(form.get("picas")) };
  /** @param {string} mark */
  const marked = (mark) =>
    [...code].filter((digit) => form.get(`digit-${digit}`) === mark).join("");
  return { fijas: marked("fija"), picas: marked("pica") };
}

const keypad = new Keypad((code) => keypad.sending(table.move("reveal", { code })));

/** @param {ReverseView} view */
function headline({ outcome, impasse, asking, guesses, mistakes = [] }) {
  if (outcome === "surrendered") return _("Partida abandonada");
  if (outcome === "won") return _("¡Has ganado! La máquina no dio con tu número");
  if (mistakes.length) {
    const count = mistakes.length;
    return ngettext(
      "Hubo {count} respuesta equivocada",
      "Hubo {count} respuestas equivocadas",
      count,
    );
  }
  if (outcome) {
    const count = guesses.length;
    return ngettext("¡Lo adiviné en {count} intento!", "¡Lo adiviné en {count} intentos!", count);
  }
  if (impasse === "contradiction") return _("Tus respuestas se contradicen. ¿Qué número era?");
  if (impasse) return _("Me quedé sin intentos. ¿Qué número era?");
  return asking ? _("¿Cuántas fijas y picas tengo?") : _("Déjame pensar…");
}

/**
 * @param {ReverseView} view
 * @param {Mistake} mistake
 */
function correction({ guesses }, mistake) {
  const guess = guesses[mistake.index];
  const text = _("En la jugada {move}, al {code} respondiste {said}. Lo correcto: {truth}.", {
    move: mistake.index + 1,
    code: guess.code,
    said: clueText(guess),
    truth: clueText(mistake),
  });
  return el("li", { class: "notice" }, text);
}

/**
 * @param {unknown} _table
 * @param {ReverseView} view
 * @param {ReverseView | null} before
 */
function show(_table, view, before) {
  const { asking, impasse, mistakes = [] } = view;
  const finished = view.status === "finished";
  const answering = !finished && Boolean(view.player);
  showGauges(view);
  const wrong = mistakes.map(({ index }) => index);
  showSheet(byId("history"), view.guesses, wrong);

  byId("question").hidden = !answering || Boolean(impasse);
  byId("reply").setAttribute("aria-disabled", String(!asking));
  showTiles(byId("asking"), asking ?? "?".repeat(view.digits));
  if (asking && asking !== before?.asking) {
    const hadFocus = byId("question").contains(document.activeElement);
    showAnswerForm(asking, view.level === "easy");
    if (hadFocus) byId("answer").querySelector("input")?.focus({ preventScroll: true });
    announce(_("La máquina prueba {code}.", { code: spelt(asking) }));
  }

  byId("take-back").hidden = !answering || !view.guesses.length;

  byId("keypad").hidden = !answering || !impasse;
  keypad.show(view, { purpose: "reveal", label: _("Tu número era"), action: _("Comprobar") });

  byId("ending").hidden = !finished;
  byId("again").hidden = !finished;
  byId("told").hidden = !view.secret;
  showTiles(byId("secret"), view.secret ?? "");
  redraw(byId("mistakes"), mistakes, () => mistakes.map((each) => correction(view, each)));
}

const table = await sitDown({
  title: boot.modes.reverse,
  canGiveUp: (/** @type {ReverseView} */ view) => Boolean(view.player) && !view.outcome,
  headline,
  show,
});

onSubmit(byId("question"), () => {
  const { asking, level } = /** @type {ReverseView} */ (table.view);
  if (!asking || table.unconfirmed.length) return;
  return table.move("answer", readAnswer(asking, level === "easy"));
});
byId("take-back").addEventListener("click", async () => {
  if (table.unconfirmed.length) return;
  await table.move("take_back");
  byId("answer").querySelector("input")?.focus();
});
byId("again").addEventListener("click", async () => {
  const { mode, digits, level } = /** @type {ReverseView} */ (table.view);
  location.assign((await openTable("picas", { mode, digits, level }, ownName())).href);
});
