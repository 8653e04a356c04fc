/** The question on every screen: the ball, a slate for its conversion, and those already solved. */

import { writeOnSlate } from "/static/bases/answering.js";
import { showBlackboard } from "/static/bases/blackboard.js";
import { directionName } from "/static/bases/words.js";
import { byId, el, fill, measure, redraw, setText, syncList } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { announce } from "/static/shared/notices.js";
import { ballElement } from "../balls.js";
import { boot, newBalls, newWins, spell, winSentence } from "../view.js";
import { asCalled, isOpen, solved } from "./view.js";

/** @import {LessonView} from "./view.js" */

/**
 * Fill the page's #question and #solved, and tell a screen reader the news.
 * @param {LessonView} view
 * @param {LessonView | null} before
 */
export function showQuestion(view, before) {
  const { balls, lesson } = view;
  const [box, current] = [byId("question"), balls[balls.length - 1]];
  if (!box.firstChild) {
    fill(box, ...frame());
    measure(byId("working"));
  }
  redraw(byId("current"), [current, lesson], () => [calledBall(view, current)]);
  setText(byId("base"), boot.bases[lesson.base]);
  setText(byId("card-base"), boot.bases[lesson.card_base]);
  setText(byId("count"), _("Bola {nth} de {limit}", { nth: balls.length, limit: lesson.limit }));
  writeOnSlate(view.working?.answer ?? "");
  box.dataset.base = String(lesson.base);
  box.classList.toggle("revealed", view.working !== null);
  syncList(
    byId("solved"),
    balls.slice(0, view.revealed).reverse(),
    (ball) => solved(view, ball),
    (ball) => el("li", {}, solved(view, ball)),
  );
  for (const sentence of news(view, before)) announce(sentence);
}

/**
 * Say what is being asked about a ball.
 * @param {LessonView} view
 * @param {number} ball
 */
function asking(view, ball) {
  return _("{ball} en {base}: ¿cómo se escribe en {card_base}?", words(view, ball));
}

/**
 * Give the places that sentences about a ball have.
 * @param {LessonView} view
 * @param {number} ball
 */
function words(view, ball) {
  const { base, card_base } = view.lesson;
  return { ball: asCalled(view, ball), base: boot.bases[base], card_base: boot.bases[card_base] };
}

/**
 * Name the conversion being practised.
 * @param {LessonView} view
 */
export function direction({ lesson }) {
  return directionName({ from_base: lesson.base, to_base: lesson.card_base }, boot.bases);
}

function frame() {
  const slate = el("div", { class: "slate" }, el("b", { id: "slate" }));
  measure(slate);
  return [
    el("div", { id: "current" }),
    el("b", { id: "base" }),
    el("span", { class: "arrow", "aria-hidden": "true" }, "→"),
    slate,
    el("b", { id: "card-base" }),
    el("p", { id: "count" }),
  ];
}

/**
 * Make a ball with neither its column's letter nor its colour, unless the teacher allows them.
 * @param {LessonView} view
 * @param {number | undefined} ball
 */
function calledBall(view, ball) {
  const { lesson } = view;
  if (!ball || lesson.letter) return ballElement(ball, view);
  const text = spell(ball, lesson.base);
  const face = el("span", { "data-digits": text.length }, el("b", {}, text));
  return el("div", { class: "ball bare", role: "img", "aria-label": text }, face);
}

/**
 * @param {LessonView} view
 * @param {LessonView | null} before
 */
function news(view, before) {
  if (before?.round !== view.round) return [];
  const answers = view.balls.slice(before.revealed, view.revealed).map((ball) =>
    _("{ball} en {base} es {answer} en {card_base}.", {
      ...words(view, ball),
      answer: spell(ball, view.lesson.card_base),
    }),
  );
  const wins = newWins(view, before).map((win) => winSentence(view, win));
  return [...answers, ...wins, ...newBalls(view, before).map((ball) => asking(view, ball))];
}

/**
 * Show the working of the ball just revealed; until then, only the question.
 * @param {LessonView} view
 */
export function showWorking(view) {
  const { base: from, card_base: to } = view.lesson;
  let prompt = _("Aquí saldrá la solución de cada bola, paso a paso.");
  if (view.status === "finished") prompt = _("Clase terminada");
  if (isOpen(view)) prompt = _("¿Cómo se escribe en {base}?", { base: boot.bases[to] });
  showBlackboard(byId("working"), view.working, { from, to, prompt });
}
