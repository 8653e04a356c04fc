/** The page where the computer guesses the number in the player's head. */

import { byId, el, onSubmit, redraw } from "/static/shared/dom.js";
import { _, ngettext } from "/static/shared/i18n.js";
import { announce } from "/static/shared/notices.js";
import { openTable, ownName } from "/static/shared/seats.js";
import { readAnswer, showAnswerForm } from "./answer.js";
import { sitDown } from "./company.js";
import { showGauges } from "./gauges.js";
import { Keypad } from "./keypad.js";
import { showSheet } from "./sheet.js";
import { showTiles } from "./tiles.js";
import { clueText, spelt } from "./wording.js";

/**
 * @typedef {import("./wording.js").Clue & {index: number}} Mistake The true clue of one guess.
 * @typedef {import("./wording.js").View & {asking: string | null,
 *   impasse: "contradiction" | "out_of_tries" | null, mistakes?: Mistake[]}} View
 */

const keypad = new Keypad((code) => keypad.sending(table.move("reveal", { code })));

/** @param {View} view */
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
 * @param {View} view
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
 * @param {View} view
 * @param {View | null} before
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

  byId("keypad").hidden = !answering || !impasse;
  keypad.show(view, { purpose: "reveal", label: _("Tu número era"), action: _("Comprobar") });

  byId("ending").hidden = !finished;
  byId("again").hidden = !finished;
  byId("told").hidden = !view.secret;
  showTiles(byId("secret"), view.secret ?? "");
  redraw(byId("mistakes"), mistakes, () => mistakes.map((each) => correction(view, each)));
}

const table = await sitDown({
  hasRoom: () => false,
  canGiveUp: (/** @type {View} */ view) => Boolean(view.player) && !view.outcome,
  headline,
  show,
});

onSubmit(byId("question"), () => {
  const { asking, level } = /** @type {View} */ (table.view);
  if (!asking || table.unconfirmed.length) return;
  return table.move("answer", readAnswer(asking, level === "easy"));
});
byId("again").addEventListener("click", async () => {
  const { mode, digits, level } = /** @type {View} */ (table.view);
  location.assign((await openTable("picas", { mode, digits, level }, ownName())).href);
});
