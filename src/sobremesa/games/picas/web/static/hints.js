/** The coach's hint, in steps: how many secrets fit, what is certain, and the guess to play. */

import { byId, el, fill, setText } from "/static/shared/dom.js";
import { _, language, ngettext, number } from "/static/shared/i18n.js";
import { confirmed } from "/static/shared/notices.js";
import { boot, hintsText } from "./view.js";

/** @import {SoloView} from "#types/picas" */

/**
 * @typedef {import("/static/shared/table.js").Table<SoloView>} Table
 * @typedef {{digit: string, present: boolean | null, places: number[]}} Fact
 * @typedef {{remaining: number, digits?: Fact[], code?: string, optimal?: boolean}} Hint
 */

let shown = "";

/**
 * Unlock the next step. The first of a game asks, since it takes the game out of the ranking.
 * @param {Table} table
 */
export async function askHint(table) {
  if (table.view?.hint_step === boot.hint_steps || table.unconfirmed.length) return;
  const warning = table.view?.daily
    ? _("Tu resultado en el reto dirá «con ayuda».")
    : _("Una partida con pistas queda marcada y no entra en la clasificación.");
  if (
    table.view?.hints ||
    (await confirmed(_("¿Quieres una pista?"), warning, _("Ver la pista")))
  ) {
    await table.move("hint");
  }
}

/**
 * Show as much of the hint as is unlocked.
 * @param {Table} table
 * @param {(code: string) => void} enter Puts the coach's guess on the keypad.
 */
export async function showHint(table, enter) {
  const { code, guesses, hints, hint_step, digits, status } = /** @type {SoloView} */ (table.view);
  const next = [_("Pista: ¿cuántos quedan?"), _("Pista: ¿qué es seguro?"), _("Pista: ¿qué juego?")];
  setText(byId("ask-hint"), next[hint_step] ?? "");
  byId("ask-hint").hidden = hint_step === boot.hint_steps;
  setText(byId("hints-used"), hints ? hintsText(hints) : "");

  const box = byId("hint");
  const wanted = `${code}.${guesses.length}.${hint_step}`;
  if (wanted === shown) return;
  shown = wanted;
  if (!hint_step || status !== "playing") return fill(box);
  if (!box.firstChild) fill(box, el("p", { class: "soft" }, _("El entrenador piensa…")));
  try {
    const hint = await table.consult("hint");
    if (wanted === shown) fill(box, ...hintLines(hint, digits, enter));
  } catch (error) {
    if (wanted !== shown) return;
    shown = "";
    const again = { type: "button", class: "button", onclick: () => showHint(table, enter) };
    fill(box, el("button", again, _("Volver a pedir esta pista")));
    throw error;
  }
}

/**
 * @param {Hint} hint
 * @param {number} length
 * @param {(code: string) => void} enter
 */
function hintLines({ remaining, digits, code, optimal }, length, enter) {
  const count = ngettext(
    "Solo queda {total} número posible.",
    "Quedan {total} números posibles.",
    remaining,
    { total: number(remaining) },
  );
  const lines = [count, ...(digits ? certainties(digits, length) : [])];
  const said = lines.map((line) => el("p", {}, line));
  if (!code) return said;
  const advice = optimal
    ? _("Juega {code}: es una jugada óptima.", { code })
    : _("El entrenador jugaría {code}.", { code });
  const take = { type: "button", class: "button", onclick: () => enter(code) };
  return [
    ...said,
    el("p", {}, el("b", {}, advice)),
    el("button", take, _("Poner {code}", { code })),
  ];
}

/**
 * Say which digits are in and out, and what each place can hold where that tells more.
 * @param {Fact[]} facts
 * @param {number} length
 */
function certainties(facts, length) {
  /** @type {(some: Fact[], type?: Intl.ListFormatType) => string} */
  const list = (some, type = "conjunction") =>
    new Intl.ListFormat(language, { type }).format(some.map(({ digit }) => digit));
  const sure = facts.filter(({ present }) => present);
  const absent = facts.filter(({ present }) => present === false);
  const lines = [
    sure.length &&
      ngettext("Está el {digits}.", "Están {digits}.", sure.length, { digits: list(sure) }),
    absent.length &&
      ngettext("No está el {digits}.", "No están {digits}.", absent.length, {
        digits: list(absent),
      }),
    ...Array.from({ length }, (_each, place) => {
      const fitting = facts.filter(({ places }) => places.includes(place));
      const where = { place: place + 1, digits: list(fitting, "disjunction") };
      return fitting.length < facts.length - absent.length && _("Lugar {place}: {digits}.", where);
    }),
  ].filter((line) => typeof line === "string");
  return lines.length ? lines : [_("Todavía no hay nada seguro sobre ninguna cifra.")];
}
