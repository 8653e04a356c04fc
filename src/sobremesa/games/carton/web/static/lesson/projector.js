/** A lesson's projector: the question, then its working. It names only those who did best. */

import { byId, setText } from "/static/shared/dom.js";
import { _, ngettext } from "/static/shared/i18n.js";
import { stake } from "../balls.js";
import { project, showFrame, showSpotlight } from "../projection.js";
import { holding, showFitted, showNear } from "../wall.js";
import { direction, showQuestion, showWorking } from "./question.js";
import { showSummary } from "./summary.js";
import { isOpen, nextStep, onCards } from "./view.js";

/** @import {ClassView} from "#types/carton" */

/**
 * @param {ClassView} view
 * @param {ClassView | null} before
 */
function show(view, before) {
  const [cards, open] = [onCards(view), isOpen(view)];
  byId("class").hidden = showFrame(cards, direction(view));
  setText(byId("prize"), stake(view));
  // The last ball's winners make way for the next question.
  byId("question").hidden = showSpotlight(open ? { ...cards, winners: [] } : cards);
  showQuestion(view, before);
  showWorking(view);
  showSummary(view);
  byId("class").classList.toggle("closed", !byId("closing").hidden);
  byId("latecomers").hidden ||= !byId("closing").hidden;
  showFitted(byId("holding"), view.working ? holders(cards) : "");
  showNear(byId("near"), open ? { ...cards, one_away: [] } : cards);
}

/** @param {ClassView} view */
function holders(view) {
  const ball = view.balls[view.balls.length - 1];
  const cards = holding(view, ball);
  if (!cards.length) return _("No está en ningún cartón.");
  return ngettext("Está en el cartón {cards}.", "Está en los cartones {cards}.", cards.length, {
    cards: cards.join(", "),
  });
}

project(show, nextStep);
