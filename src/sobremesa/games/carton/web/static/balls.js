/** Balls on screen: the current one with the last five, and the board of them all. */

import { byId, el, measure, redraw, setText } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { announce, toast } from "/static/shared/notices.js";
import {
  boot,
  call,
  isOrdinary,
  newBalls,
  newWins,
  prizeLabel,
  spell,
  takenBack,
  winSentence,
} from "./view.js";

/** @import {CartonView, Layout, RoomView} from "#types/carton" */

const RECENT = 5;
const TEN = 10;

/**
 * List the board's lines, each as its first and last ball: the cards' columns if they have
 * letters, or else the tens. A ball has the colour of its line.
 * @param {Layout} layout
 */
function linesOf({ letters, columns }) {
  return letters ? columns : columns.map((_column, line) => [line * TEN + 1, (line + 1) * TEN]);
}

/**
 * Make a ball; with no number, the empty place where the first will land.
 * @param {number | undefined} ball
 * @param {CartonView} view
 */
export function ballElement(ball, view) {
  if (!ball) return el("div", { class: "ball none" });
  const column = linesOf(view.layout).findIndex(([_first, last]) => ball <= last);
  const [letter, text] = [view.layout.letters[column], spell(ball, view.base)];
  return el(
    "div",
    { class: "ball", role: "img", "aria-label": call(ball, view), "data-column": column },
    el(
      "span",
      { "data-digits": text.length },
      letter && el("small", {}, letter),
      el("b", {}, text),
    ),
  );
}

/**
 * Fill the page's #current, #recent, #base, #count and #prize, and tell a screen reader the news.
 * @param {CartonView} view
 * @param {CartonView | null} before
 * @param {string} [playedFor]
 */
export function showCalling(view, before, playedFor = stake(view)) {
  const { balls, base } = view;
  const current = balls[balls.length - 1];
  const recent = balls.slice(-RECENT - 1, -1).reverse();
  redraw(byId("current"), [current, base], () => [ballElement(current, view)]);
  redraw(byId("recent"), [recent, base], () => recent.map((ball) => ballElement(ball, view)));
  setText(byId("base"), isOrdinary(view) ? "" : boot.bases[base]);
  const limit = Math.max(...view.layout.columns.flat());
  setText(byId("count"), _("Bola {nth} de {limit}", { nth: balls.length, limit }));
  setText(byId("prize"), playedFor);
  for (const ball of newBalls(view, before)) announce(call(ball, view));
  for (const win of newWins(view, before)) announce(winSentence(view, win));
}

/**
 * Tell the room of a ball that was taken back: somebody may have marked it.
 * @param {CartonView} view
 * @param {CartonView | null} before
 */
export function showCorrection(view, before) {
  const balls = takenBack(view, before).map((ball) => call(ball, view));
  if (balls.length) toast(_("Corrección: no ha salido el {ball}.", { ball: balls.join(", ") }));
}

/**
 * Say what is being played for.
 * @param {CartonView} view
 */
export function stake(view) {
  const { status, prize, prizes, round, place } = view;
  if (status === "finished")
    return _("Ronda {round} terminada", { round: isOrdinary(view) ? place : round });
  const titles = (status === "setup" ? prizes : [prize]).map((each) => prizeLabel(view, each));
  return _("Se juega: {prize}", { prize: titles.join(" → ") });
}

/**
 * Show every ball, with those drawn filled in, and those read out from a bought card lit.
 * @param {HTMLElement} box
 * @param {CartonView & Partial<Pick<RoomView, "checked_numbers">>} view
 * @param {(ball: number) => unknown} [onPress] With it, each ball's place is a button.
 */
export function showBoard(box, view, onPress = undefined) {
  const { balls, base, layout, checked_numbers: checked } = view;
  if (!box.firstChild) measure(box);
  redraw(box, [layout, !onPress], () => [blankBoard(layout, onPress ? "button" : "span")]);
  box.classList.add("board");
  box.classList.toggle("checking", Boolean(checked));
  Object.assign(box.dataset, { base, variant: view.variant });
  const drawn = balls.map((ball) => call(ball, view)).join(", ");
  const label = onPress ? _("Todas las bolas") : _("Bolas que han salido: {drawn}", { drawn });
  box.firstElementChild?.setAttribute("aria-label", label);
  /** @type {NodeListOf<HTMLElement>} */
  const places = box.querySelectorAll("[data-ball]");
  for (const place of places) {
    const ball = Number(place.dataset.ball);
    setText(place, spell(ball, base));
    place.classList.toggle("drawn", balls.includes(ball));
    place.classList.toggle("latest", ball === balls[balls.length - 1]);
    place.classList.toggle("checked", Boolean(checked?.numbers.includes(ball)));
    place.classList.toggle("missing", Boolean(checked?.missing.includes(ball)));
    if (!onPress) continue;
    place.onclick = () => onPress(ball);
    place.setAttribute("aria-pressed", String(balls.includes(ball)));
  }
}

/**
 * @param {Layout} layout
 * @param {"button" | "span"} tag
 */
function blankBoard(layout, tag) {
  const [ranges, lettered] = [linesOf(layout), layout.letters ? 1 : 0];
  const longest = Math.max(...ranges.map(([first, last]) => last - first + 1));
  /** @param {number} ball */
  const place = (ball) => el(tag, { "data-ball": ball, type: tag === "button" && tag });
  const lines = ranges.map(([first, last], line) => {
    const places = Array.from({ length: last - first + 1 }, (_each, nth) => place(first + nth));
    // A shorter line starts later, so that all of them end together.
    places[0].style.gridColumnStart = String(1 + lettered + longest - places.length);
    const letter = layout.letters[line];
    return el("div", { "data-column": line }, letter && el("b", {}, letter), ...places);
  });
  const board = el("div", { role: tag === "button" ? "group" : "img" }, ...lines);
  board.style.setProperty("--places", String(lettered + longest));
  board.style.setProperty("--folded", String(lettered ? 1 + Math.ceil(longest / 2) : longest));
  return board;
}
