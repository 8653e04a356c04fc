/** The teacher's screen during a lesson. It is often mirrored, so it knows no more than the class. */

import { byId, setText } from "/static/shared/dom.js";
import { showFingerprints } from "/static/shared/fingerprints.js";
import { _ } from "/static/shared/i18n.js";
import { confirmed } from "/static/shared/notices.js";
import { onNext } from "../host/draw.js";
import { showWinners } from "../host/game.js";
import { cardCheck } from "../host/shouts.js";
import { showNear, showWall } from "../wall.js";
import { showQuestion, showWorking } from "./question.js";
import { showSummary } from "./summary.js";
import { isOpen, nextStep, onCards } from "./view.js";

/** @import {TeacherView} from "#types/carton" */
/** @typedef {import("./host.js").TeachersDesk} TeachersDesk */

/**
 * Wire the screen up, and return what shows a view on it.
 * @param {TeachersDesk} desk
 * @returns {import("./host.js").Screen}
 */
export function teachingScreen(desk) {
  const showShout = cardCheck(desk);
  byId("repeat").onclick = () => desk.move("repeat");
  byId("end").onclick = () => end(desk);
  onNext(desk, () => nextStep(desk.whole));

  return (view, before) => {
    const [cards, open, finished] = [onCards(view), isOpen(view), view.status === "finished"];
    showQuestion(view, before);
    showWorking(view);
    setText(byId("draw"), open ? _("Mostrar la solución") : _("Sacar bola"));
    for (const id of ["draw", "controls"]) {
      byId(id).hidden = finished;
      byId(id).toggleAttribute("disabled", view.status !== "playing");
    }
    byId("next-round").hidden = !finished;
    showProgress(view);
    showSummary(view);
    byId("hits").hidden = !view.working;
    showWall(byId("wall"), cards, view.working ? undefined : 0);
    showNear(byId("near"), cards);
    showWinners(desk, open ? { ...cards, balls: view.balls } : cards);
    showFingerprints(byId("fingerprints"), view);
    showShout(cards);
  };
}

/** @param {TeachersDesk} desk */
async function end(desk) {
  const { round } = desk.whole;
  const text = isOpen(desk.whole)
    ? _("Se mostrará la solución de esta bola, que cuenta como las demás, y tendrás el informe.")
    : _("No saldrán más bolas, y tendrás el informe.");
  if (!(await confirmed(_("¿Terminar la clase?"), text, _("Terminar")))) return;
  await desk.move("end", { round });
  byId("open-report").focus();
}

/**
 * Count the answers while the ball is open, and the right ones only once it is revealed.
 * @param {TeacherView} view
 */
function showProgress(view) {
  const { asked, answered, tally } = view;
  const right = isOpen(view) ? null : (tally?.right ?? 0);
  byId("progress").hidden = !asked;
  setText(
    byId("answered"),
    right === null
      ? _("Respuestas: {answered} de {asked}", { answered, asked })
      : _("Aciertos: {right} de {asked}", { right, asked }),
  );
  Object.assign(byId("answers"), { max: asked || 1, value: right ?? answered });
}
