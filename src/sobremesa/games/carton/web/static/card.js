/** A whole card on screen. */

import { el, measure, setText, svg } from "/static/shared/dom.js";
import { _, ngettext } from "/static/shared/i18n.js";
import { boot, call, holderName, isVoided, prizeTitle, spell } from "./view.js";

/** @import {CartonView, CheckedCard, CheckedNumbers, StakesView, WinView} from "#types/carton" */

/**
 * `marked` numbers get a counter; `shape` outlines the way to a prize; `note` goes by the title.
 * A mark that is `wrong` is on a number that has not come out.
 * @typedef {object} Marks
 * @property {number[]} [marked]
 * @property {number[]} [wrong]
 * @property {number[]} [shape]
 * @property {number} [latest]
 * @property {string} [note]
 */

/**
 * Make a card. With `onPress`, its numbers are buttons.
 * @param {{id: number, rows: (number | null)[][]}} card
 * @param {CartonView} view
 * @param {Marks} [marks]
 * @param {(ball: number, marked: boolean) => void} [onPress]
 */
export function cardElement({ id, rows }, view, marks = {}, onPress = undefined) {
  const { base, layout, variant } = view;
  /** @param {number | null} ball */
  const square = (ball) => {
    if (ball === null)
      return layout.letters
        ? el("td", { class: "free", "aria-label": _("Casilla libre") }, star())
        : el("td", { class: "blank" });
    const face = el(onPress ? "button" : "span", { "data-ball": ball }, spell(ball, base));
    face.addEventListener("click", () => onPress?.(ball, !face.classList.contains("marked")));
    return el("td", {}, face);
  };
  const letters = [...layout.letters].map((letter, column) =>
    el("th", { scope: "col", "data-column": column }, letter),
  );
  const title = _("Cartón {number}", { number: id });
  const card = el(
    "figure",
    { class: "card", "data-card": id, "data-base": base, "data-variant": variant },
    el("figcaption", {}, el("b", {}, title), el("span", {})),
    el(
      "table",
      { "aria-label": title },
      letters.length > 0 && el("thead", {}, el("tr", {}, ...letters)),
      el("tbody", {}, ...rows.map((row) => el("tr", {}, ...row.map(square)))),
    ),
  );
  markCard(card, marks);
  measure(card);
  return card;
}

function star() {
  const d = "M10 1l2.6 6.1 6.6.6-5 4.3 1.5 6.5-5.7-3.4-5.7 3.4L5.8 12l-5-4.3 6.6-.6z";
  return svg("svg", { viewBox: "0 0 20 20", "aria-hidden": "true" }, svg("path", { d }));
}

/**
 * Draw the squares that a prize takes.
 * @param {CartonView} view
 * @param {string} prize
 * @param {StakesView} [stakes] Those of another round of the evening.
 */
export function figureElement(view, prize, stakes = view) {
  const squares = prize === "figure" ? (stakes.figure?.squares ?? []) : boot.icons[prize];
  const [across, down] = [view.layout.columns.length, boot.card_rows];
  const every = Array.from({ length: across * down }, (_each, nth) => [
    Math.floor(nth / across),
    nth % across,
  ]);
  /** @type {(some: number[][], kind?: string) => SVGElement} */
  const path = (some, kind) =>
    svg("path", { class: kind, d: some.map(([y, x]) => `M${x}.1 ${y}.1h.8v.8h-.8z`).join("") });
  const oneWay = prize === "line" ? across : squares.length; // Any line will do: it is no cross.
  return svg(
    "svg",
    { class: "figure", viewBox: `0 0 ${across} ${down}`, "aria-hidden": "true" },
    path(every, "rest"),
    path(squares.slice(oneWay), "other-way"),
    path(squares.slice(0, oneWay)),
  );
}

/**
 * Bring a card's marks up to date, in place.
 * @param {HTMLElement} card
 * @param {Marks} marks
 */
export function markCard(card, { marked = [], wrong = [], shape = [], latest, note = "" }) {
  setText(/** @type {Element} */ (card.querySelector("figcaption span")), note);
  /** @type {NodeListOf<HTMLElement>} */
  const faces = card.querySelectorAll("[data-ball]");
  for (const face of faces) {
    const ball = Number(face.dataset.ball);
    const on = marked.includes(ball);
    face.classList.toggle("marked", on);
    face.classList.toggle("wrong", wrong.includes(ball));
    face.classList.toggle("shape", shape.includes(ball));
    face.classList.toggle("latest", on && ball === latest);
    if (face instanceof HTMLButtonElement) face.setAttribute("aria-pressed", String(on));
    else if (on)
      face.parentElement?.setAttribute(
        "aria-label",
        _("{number}, marcado", { number: face.textContent ?? "" }),
      );
    else face.parentElement?.removeAttribute("aria-label");
  }
}

/**
 * Say how far a card is from the prize. One that is complete may still not have won it.
 * @param {CartonView} view
 * @param {{id: number, lacks: number}} card
 */
export function standing(view, { id, lacks }) {
  if (isVoided(view, id)) return _("Anulado");
  if (lacks) return ngettext("Falta {count}", "Faltan {count}", lacks);
  const won = view.winners.some(({ card, prize }) => card === id && prize === view.prize);
  return won ? _("¡Completo!") : _("No tiene premio");
}

/**
 * Make a winning card, whole, under the name of its holder, if that is known.
 * @param {CartonView} view
 * @param {WinView} win
 */
export function winnerElement(view, win) {
  const card = view.winning_cards[view.winners.indexOf(win)];
  const marks = {
    marked: view.balls.slice(0, win.nth),
    shape: win.prize === "full" ? [] : card.shape,
    latest: view.balls[win.nth - 1],
    note: prizeTitle(view, win.prize),
  };
  const name = holderName(view, win);
  const whole = win.card === null ? boughtCard(marks.note) : cardElement(card, view, marks);
  return el("div", { class: "winner" }, name && el("h3", {}, name), whole);
}

/**
 * Stand in for a card that the program has never seen.
 * @param {string} prize
 */
function boughtCard(prize) {
  const caption = el("figcaption", {}, el("b", {}, _("Cartón comprado")), el("span", {}, prize));
  const card = el(
    "figure",
    { class: "card bought" },
    caption,
    el("div", {}, star(), star(), star()),
  );
  measure(card);
  return card;
}

/**
 * List some balls, none of them cut in two by the end of a line.
 * @param {number[]} balls
 * @param {CartonView} view
 */
export function listed(balls, view) {
  return balls.map((ball) => call(ball, view).replaceAll(" ", "\u00a0")).join(", ");
}

/**
 * Answer a shout: a verdict, the reason for it, and the card with what it lacks. A card is `valid`
 * if it has the prize, even if that is still to be given.
 * @param {CartonView} view
 * @param {CheckedCard} card
 */
export function verdict(view, card) {
  const valid = card.won || card.complete_at !== null;
  const before = card.won_before.map((each) => prizeTitle(view, each)).join(", ");
  const no = before ? _("Ya ganó antes: {prizes}", { prizes: before }) : _("No tiene premio");
  const marks = {
    marked: view.balls,
    shape: card.shape,
    note: holderName(view, { ...card, card: card.id }),
  };
  return {
    valid,
    title: valid ? _("¡{prize}! Es correcto", { prize: prizeTitle(view, card.prize) }) : no,
    reason: card.won ? "" : grounds(view, card),
    element: cardElement(card, view, marks),
  };
}

/**
 * Say on which ball a card was complete, or why it has no prize.
 * @param {CartonView} view
 * @param {CheckedCard} card
 */
function grounds(view, { prize, missing, in_play, complete_at: nth }) {
  if (nth !== null) {
    const ball = listed(view.balls.slice(nth - 1, nth), view);
    return _("Se completó al salir el {ball}, la bola {nth}.ª de la ronda.", { ball, nth });
  }
  if (!in_play) return _("Este cartón no está en juego.");
  const words = { prize: prizeTitle(view, prize), missing: listed(missing, view) };
  if (!missing.length) return _("{prize}: otro cartón lo completó antes.", words);
  return ngettext(
    "{prize}: le falta {missing}",
    "{prize}: le faltan {count}: {missing}",
    missing.length,
    words,
  );
}

/**
 * Answer the shout of a bought card, from the numbers that its holder has read out.
 * @param {CartonView} view
 * @param {CheckedNumbers} checked
 */
export function numbersVerdict(view, { numbers, missing, prize, needed }) {
  const words = { prize: prizeTitle(view, prize), missing: listed(missing, view), needed };
  const absent =
    missing.length > 0 &&
    ngettext("No ha salido el {missing}.", "No han salido: {missing}.", missing.length, words);
  const few =
    numbers.length < needed &&
    ngettext(
      "{prize}: hacen falta {needed} números, y se ha leído {count}.",
      "{prize}: hacen falta {needed} números, y se han leído {count}.",
      numbers.length,
      words,
    );
  if (!absent && !few)
    return {
      valid: true,
      title: _("¡{prize}! Es correcto", words),
      reason: _("Han salido todos sus números."),
    };
  const title = absent ? _("No tiene premio") : _("Faltan números");
  return { valid: false, title, reason: [absent, few].filter(Boolean).join(" ") };
}
