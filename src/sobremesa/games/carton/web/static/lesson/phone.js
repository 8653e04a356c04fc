/** A pupil's phone: the ball, a keypad, the card to mark, and how the answer went. */

import { showVerdict } from "/static/bases/answering.js";
import { byId, setText, syncList } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { announce } from "/static/shared/notices.js";
import { cardElement, markCard, standing } from "../card.js";
import { ownMarks, sendMark, showSeat, sitDown, table } from "../seat.js";
import { boot, spell } from "../view.js";
import { Keypad } from "./keypad.js";
import { showQuestion, showWorking } from "./question.js";
import { showSummary } from "./summary.js";
import { onCards } from "./view.js";

/** @import {PupilView} from "#types/carton" */

const seat = () => /** @type {import("/static/shared/table.js").Table<any>} */ (table);
const keypad = new Keypad(seat);

/**
 * @param {PupilView} view
 * @param {PupilView | null} before
 */
function show(view, before) {
  showSeat(onCards(view), before && onCards(before));
  showQuestion(view, before);
  keypad.show();
  showGrade(view, before);
  showWorking(view);
  byId("working").hidden = !view.working;
  showCards(view);
  showSummary(view);
  const { right = 0, wrong = 0, missed = 0 } = view.score ?? {};
  const asked = right + wrong + missed;
  setText(byId("score"), asked ? _("Aciertos: {right} de {asked}", { right, asked }) : "");
  if (view.status === "finished" && byId("note").hidden) {
    byId("note").hidden = false;
    setText(byId("note"), _("La clase ha terminado. ¡Gracias por jugar!"));
  }
  if (before && view.balls.length > before.balls.length) scrollTo(0, 0);
}

/**
 * @param {PupilView} view
 * @param {PupilView | null} before
 */
function showGrade(view, before) {
  byId("verdict").hidden = !view.verdict;
  if (!view.verdict) return;
  const { base: from_base, card_base: to_base } = view.lesson;
  const question = { text: spell(view.balls[view.revealed - 1], from_base), from_base, to_base };
  const told = showVerdict({ ...view.verdict, ...question, answer: view.answer ?? "" }, boot);
  if (before && before.revealed !== view.revealed) announce(told);
}

/** @param {PupilView} view */
function showCards(view) {
  const seen = onCards(view);
  const { base, balls } = seen;
  const pressable = view.by_hand && view.status === "playing";
  syncList(
    byId("cards"),
    view.cards,
    ({ id }) => [view.set_code, id, base, pressable].join(),
    (card) => cardElement(card, seen, {}, pressable ? marker(card.id) : undefined),
    (element, card) => {
      const marked = ownMarks(card);
      const latest = view.working ? balls[balls.length - 1] : undefined;
      const note = view.status === "setup" ? boot.bases[base] : standing(view, card);
      // A guess shows in pencil, and a revealed number that is not marked gets an outline.
      const overlooked = balls.filter((ball) => !marked.includes(ball));
      markCard(element, { marked, latest, note, shape: overlooked });
      for (const face of element.querySelectorAll("[data-ball]")) {
        const ball = Number(face.getAttribute("data-ball"));
        face.classList.toggle("guess", marked.includes(ball) && !balls.includes(ball));
      }
    },
  );
}

/** @param {number} card */
function marker(card) {
  const refresh = () => showCards(seat().view);
  /** @type {(ball: number, marked: boolean) => void} */
  return (ball, marked) => {
    keypad.send(); // Whoever goes on to mark has finished typing.
    sendMark({ card, ball, marked }, refresh);
  };
}

sitDown(show);
