/** Balls on screen: the current one with the last five, and the board of them all. */

import { byId, el, fill, redraw, setText } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { announce } from "/static/shared/notices.js";
import { boot, call, columnOf, newBalls, newWins, spell, winSentence } from "./view.js";

/** @import {CartonView, Layout} from "#types/carton" */

const RECENT = 5;

/**
 * Make a ball; with no number, the empty place where the first will land.
 * @param {number | undefined} ball
 * @param {CartonView} view
 */
export function ballElement(ball, view) {
  if (!ball) return el("div", { class: "ball none" });
  const [column, text] = [columnOf(ball, view), spell(ball, view.base)];
  return el(
    "div",
    { class: "ball", role: "img", "aria-label": call(ball, view), "data-column": column },
    el(
      "span",
      { "data-digits": text.length },
      el("small", {}, view.layout.letters[column]),
      el("b", {}, text),
    ),
  );
}

/**
 * Fill the page's #current, #recent, #base, #count and #prize, and tell a screen reader the news.
 * @param {CartonView} view
 * @param {CartonView | null} before
 */
export function showCalling(view, before) {
  const { balls, base } = view;
  const current = balls[balls.length - 1];
  const recent = balls.slice(-RECENT - 1, -1).reverse();
  redraw(byId("current"), [current, base], () => [ballElement(current, view)]);
  redraw(byId("recent"), [recent, base], () => recent.map((ball) => ballElement(ball, view)));
  setText(byId("base"), boot.bases[base]);
  const limit = Math.max(...view.layout.columns.flat());
  setText(byId("count"), _("Bola {nth} de {limit}", { nth: balls.length, limit }));
  setText(byId("prize"), stake(view));
  for (const ball of newBalls(view, before)) announce(call(ball, view));
  for (const win of newWins(view, before)) announce(winSentence(view, win));
}

/**
 * Say what is being played for.
 * @param {CartonView} view
 */
export function stake({ status, prize, prizes, round }) {
  if (status === "finished") return _("Ronda {round} terminada", { round });
  const titles = (status === "setup" ? prizes : [prize]).map((each) => boot.prizes[each]);
  return _("Se juega: {prize}", { prize: titles.join(" → ") });
}

/**
 * Show every ball, a column of the cards to a line, with those drawn filled in.
 * @param {HTMLElement} box
 * @param {CartonView} view
 */
export function showBoard(box, view) {
  const { balls, base } = view;
  if (!box.firstChild) {
    box.className = "board";
    fill(box, blankBoard(view.layout));
  }
  box.dataset.base = String(base);
  const drawn = balls.map((ball) => call(ball, view)).join(", ");
  box.firstElementChild?.setAttribute("aria-label", _("Bolas que han salido: {drawn}", { drawn }));
  for (const place of box.querySelectorAll("span")) {
    const ball = Number(place.dataset.ball);
    setText(place, spell(ball, base));
    place.classList.toggle("drawn", balls.includes(ball));
    place.classList.toggle("latest", ball === balls[balls.length - 1]);
  }
}

/** @param {Layout} layout */
function blankBoard({ letters, columns }) {
  const longest = Math.max(...columns.map(([first, last]) => last - first + 1));
  const lines = columns.map(([first, last], column) => {
    const place = (/** @type {number} */ ball) => el("span", { "data-ball": ball });
    const places = Array.from({ length: last - first + 1 }, (_each, nth) => place(first + nth));
    // A shorter line starts later, so that all of them end together.
    places[0].style.gridColumnStart = String(2 + longest - places.length);
    return el("div", { "data-column": column }, el("b", {}, letters[column]), ...places);
  });
  const board = el("div", { role: "img" }, ...lines);
  board.style.setProperty("--places", String(1 + longest));
  board.style.setProperty("--folded", String(1 + Math.ceil(longest / 2)));
  return board;
}
