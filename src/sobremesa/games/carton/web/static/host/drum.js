/** The desk's board. With a real drum, the host taps or types each ball, and can take it back. */

import { Refusal } from "/static/shared/api.js";
import { byId, onSubmit, setText } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { confirmed, toast } from "/static/shared/notices.js";
import { showBoard } from "../balls.js";
import { call, columnOf, spell, winSentence } from "../view.js";

/** @import {CartonView} from "#types/carton" */
/** @typedef {import("./desk.js").Desk} Desk */

/**
 * Read balls as they are typed: in the table's base, with or without their column's letter.
 * Anything else is refused, so that `3O` is never taken for 3.
 * @param {string} text
 * @param {CartonView} view
 */
export function readBalls(text, view) {
  const { letters } = view.layout;
  const tidy = text.toUpperCase().replaceAll(/\b(Y|AND)\b|[\s,;.·/\u2010-\u2015-]+/g, " ");
  // In hexadecimal A and C are digits too, so there a letter counts only with a gap after it.
  const lettered = `(?:([${letters}])${view.base === 16 ? " +" : " *"})?([^ ]+)`;
  return [...tidy.matchAll(new RegExp(lettered, "g"))].map(([typed, letter, digits]) => {
    const ball = Number.parseInt(digits, view.base);
    const read = spell(ball, view.base) === digits.replace(/^0+(?=.)/, "") && digits.length < 5;
    if (read && (!letter || letter === letters[columnOf(ball, view)])) return ball;
    throw new Refusal("no_such_ball", _("«{typed}» no es una bola.", { typed }));
  });
}

/**
 * Wire the real drum up, and return what shows a view on it and on the board.
 * @param {Desk} desk
 * @returns {import("./desk.js").Screen}
 */
export function realDrum(desk) {
  const field = byId("ball", HTMLInputElement);

  /** @param {number} ball */
  const enter = (ball) =>
    desk.move("call", { ball, nth: ballsWithUnsent(desk).length + 1 }).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      toast(`${spell(ball, desk.view.base)}: ${error.message}`);
    });

  onSubmit(byId("real-drum"), async () => {
    field.select(); // If it is refused, the next ball is typed over it.
    const balls = readBalls(field.value, desk.view);
    if (balls.length > 1) return toast(_("Anota las bolas de una en una."));
    field.value = "";
    if (balls.length) await enter(balls[0]);
  });
  byId("uncall").onclick = () => takeBack(desk);
  // A number typed anywhere else on the screen is a ball too.
  addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
    const typing = target instanceof Element && target.matches("input, select, textarea");
    if (/^\d$/.test(key) && !typing && !(ctrlKey || metaKey || altKey)) field.focus();
  });

  return (view) => {
    const [real, last] = [view.drum === "real", view.balls[view.balls.length - 1]];
    const calling = real && view.status === "playing";
    showBoard(byId("board"), view, calling ? enter : undefined);
    byId("real-drum").hidden = !real || view.status === "setup";
    byId("real-drum").classList.toggle("over", !calling);
    field.inputMode = view.base === 16 ? "text" : "numeric";
    byId("uncall").toggleAttribute("disabled", !last);
    setText(
      byId("uncall"),
      last ? _("Retirar el {ball}", { ball: call(last, view) }) : _("Retirar"),
    );
  };
}

/**
 * List the balls as they will be once this screen's calls have arrived: a drum does not wait.
 * @param {Desk} desk
 */
function ballsWithUnsent({ view, table }) {
  const balls = [...view.balls];
  const last = Math.max(...view.layout.columns.flat());
  for (const { type, ball, nth } of table.unconfirmed) {
    const fresh = Number(ball) > 0 && Number(ball) <= last && !balls.includes(Number(ball));
    if (type === "call" && fresh && nth === balls.length + 1) balls.push(Number(ball));
    if (type === "uncall" && nth === balls.length) balls.pop();
  }
  return balls;
}

/** @param {Desk} desk */
async function takeBack(desk) {
  const { view } = desk;
  const nth = ballsWithUnsent(desk).length;
  const undone = view.winners.filter((win) => win.nth === nth).map((win) => winSentence(view, win));
  const title = _("¿Retirar la bola, y lo que ganó?");
  if (undone.length && !(await confirmed(title, undone, _("Retirar")))) return;
  await desk.move("uncall", { nth, round: view.round });
}
