/** A whole card on screen. */

import { el, setText, svg } from "/static/shared/dom.js";
import { _, ngettext, playerName } from "/static/shared/i18n.js";
import { boot, call, isVoided, spell } from "./view.js";

/** @import {CartonView, CheckedCard, StakesView, WinView} from "#types/carton" */

/**
 * `marked` numbers get a counter; `shape` outlines the way to a prize; `note` goes by the title.
 * @typedef {{marked?: number[], shape?: number[], latest?: number, note?: string}} Marks
 */

/**
 * Make a card. With `onPress`, its numbers are buttons.
 * @param {{id: number, rows: (number | null)[][]}} card
 * @param {CartonView} view
 * @param {Marks} [marks]
 * @param {(ball: number, marked: boolean) => void} [onPress]
 */
export function cardElement({ id, rows }, { base, layout }, marks = {}, onPress = undefined) {
  /** @param {number | null} ball */
  const square = (ball) => {
    if (ball === null) return el("td", { class: "blank" });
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
    { class: "card", "data-card": id, "data-base": base },
    el("figcaption", {}, el("b", {}, title), el("span", {})),
    el(
      "table",
      { "aria-label": title },
      el("thead", {}, el("tr", {}, ...letters)),
      el("tbody", {}, ...rows.map((row) => el("tr", {}, ...row.map(square)))),
    ),
  );
  markCard(card, marks);
  return card;
}

/**
 * Draw the squares that a prize takes.
 * @param {CartonView} view
 * @param {string} prize
 * @param {StakesView} [stakes] Those of another round of the evening.
 */
export function figureElement(view, prize, stakes = view) {
  const squares = prize === "figure" ? (stakes.figure?.squares ?? []) : boot.icons[prize];
  const viewBox = `0 0 ${view.layout.columns.length} ${boot.card_rows}`;
  const outline = squares.map(([y, x]) => `M${x}.1 ${y}.1h.8v.8h-.8z`).join("");
  return svg(
    "svg",
    { class: "figure", viewBox, "aria-hidden": "true" },
    svg("path", { d: outline }),
  );
}

/**
 * Bring a card's marks up to date, in place.
 * @param {HTMLElement} card
 * @param {Marks} marks
 */
export function markCard(card, { marked = [], shape = [], latest, note = "" }) {
  setText(/** @type {Element} */ (card.querySelector("figcaption span")), note);
  /** @type {NodeListOf<HTMLElement>} */
  const faces = card.querySelectorAll("[data-ball]");
  for (const face of faces) {
    const ball = Number(face.dataset.ball);
    const on = marked.includes(ball);
    face.classList.toggle("marked", on);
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
 * Make a winning card, whole, under its prize and its player.
 * @param {CartonView} view
 * @param {WinView} win
 */
export function winnerElement(view, win) {
  const card = view.winning_cards[view.winners.indexOf(win)];
  const marks = {
    marked: view.balls.slice(0, win.nth),
    shape: win.prize === "full" ? [] : card.shape,
    latest: view.balls[win.nth - 1],
    note: boot.prizes[win.prize],
  };
  const name = playerName(view, win.player ?? 0);
  return el("div", { class: "winner" }, el("h3", {}, name), cardElement(card, view, marks));
}

/**
 * Answer a shout: a verdict, the reason for it, and the card with what it lacks.
 * @param {CartonView} view
 * @param {CheckedCard} card
 */
export function verdict(view, card) {
  const prize = boot.prizes[card.prize];
  const missing = card.missing.map((ball) => call(ball, view).replaceAll(" ", "\u00a0"));
  const words = { prize, missing: missing.join(", ") };
  let reason = ngettext(
    "{prize}: le falta {missing}",
    "{prize}: le faltan {count}: {missing}",
    missing.length,
    words,
  );
  if (!missing.length) reason = _("{prize}: otro cartón lo completó antes.", words);
  if (!card.in_play) reason = _("Este cartón no está en juego.");
  const note = card.player ? playerName(view, card.player) : "";
  const before = card.won_before.map((each) => boot.prizes[each]).join(", ");
  const no = before ? _("Ya ganó antes: {prizes}", { prizes: before }) : _("No tiene premio");
  return {
    title: card.won ? _("¡{prize}! Es correcto", words) : no,
    reason: card.won ? "" : reason,
    element: cardElement(card, view, { marked: view.balls, shape: card.shape, note }),
  };
}
