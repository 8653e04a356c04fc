/** Balls on screen: the current one with the last five, and the board of all 95. */

import { boot } from "/static/shared/boot.js";
import { byId, el, fill, redraw, setText } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { announce } from "/static/shared/notices.js";
import { COLUMNS, call, columnOf, newBalls, newWins, spell, winSentence } from "./view.js";

const RECENT = 5;

/** @typedef {import("./view.js").View} View */

/**
 * Make a ball; with no number, the empty place where the first will land.
 * @param {number | undefined} ball
 * @param {number} base
 */
export function ballElement(ball, base) {
  if (!ball) return el("div", { class: "ball none" });
  const [column, text] = [columnOf(ball), spell(ball, base)];
  return el(
    "div",
    { class: "ball", role: "img", "aria-label": call(ball, base), "data-column": column },
    el(
      "span",
      { "data-digits": text.length },
      el("small", {}, boot.letters[column]),
      el("b", {}, text),
    ),
  );
}

/**
 * Fill the page's #current, #recent, #base, #count and #prize, and tell a screen reader the news.
 * @param {View} view
 * @param {View | null} before
 */
export function showCalling(view, before) {
  const { balls, base } = view;
  const current = balls[balls.length - 1];
  const recent = balls.slice(-RECENT - 1, -1).reverse();
  redraw(byId("current"), [current, base], () => [ballElement(current, base)]);
  redraw(byId("recent"), [recent, base], () => recent.map((ball) => ballElement(ball, base)));
  setText(byId("base"), boot.bases[base]);
  setText(byId("count"), _("Bola {nth} de 95", { nth: balls.length }));
  setText(byId("prize"), stake(view));
  for (const ball of newBalls(view, before)) announce(call(ball, base));
  for (const win of newWins(view, before)) announce(winSentence(view, win));
}

/**
 * Say what is being played for.
 * @param {View} view
 */
export function stake({ status, prize, prizes, round }) {
  if (status === "finished") return _("Ronda {round} terminada", { round });
  const titles = (status === "setup" ? prizes : [prize]).map((each) => boot.prizes[each]);
  return _("Se juega: {prize}", { prize: titles.join(" → ") });
}

/**
 * Show every ball, a column of the cards to a line, with those drawn filled in.
 * @param {HTMLElement} box
 * @param {{balls: number[], base: number}} view
 */
export function showBoard(box, { balls, base }) {
  if (!box.firstChild) {
    box.className = "board";
    fill(box, el("div", { role: "img" }, ...COLUMNS.map(boardLine)));
  }
  box.dataset.base = String(base);
  const drawn = balls.map((ball) => call(ball, base)).join(", ");
  box.firstElementChild?.setAttribute("aria-label", _("Bolas que han salido: {drawn}", { drawn }));
  for (const place of box.querySelectorAll("span")) {
    const ball = Number(place.dataset.ball);
    setText(place, spell(ball, base));
    place.classList.toggle("drawn", balls.includes(ball));
    place.classList.toggle("latest", ball === balls[balls.length - 1]);
  }
}

/**
 * @param {number[]} balls
 * @param {number} column
 */
function boardLine(balls, column) {
  const places = balls.map((ball) => el("span", { "data-ball": ball }));
  return el("div", { "data-column": column }, el("b", {}, boot.letters[column]), ...places);
}
