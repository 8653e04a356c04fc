/** The game screen: the balls, the wall with its log, checking a shout, and the winners. */

import { byId, el, onSubmit, redraw, syncList } from "/static/shared/dom.js";
import { showFingerprints } from "/static/shared/fingerprints.js";
import { _, ngettext } from "/static/shared/i18n.js";
import { ask, confirmed } from "/static/shared/notices.js";
import { showBoard, showCalling } from "../balls.js";
import { verdict, winnerElement } from "../card.js";
import { call, headline, headlined, winSentence } from "../view.js";
import { holding, showNear, showWall } from "../wall.js";
import { recordButton } from "./printing.js";

/** @import {CheckedCard, HostView, WinView} from "#types/carton" */
/** @typedef {import("./desk.js").Desk} Desk */

/**
 * Wire the screen up, and return what shows a view on it.
 * @param {Desk} desk
 * @returns {import("./desk.js").Screen}
 */
export function gameScreen(desk) {
  const showShout = shouts(desk);
  /** @type {number | undefined} An earlier ball that the host picked in the log. */
  let picked;

  /** @param {number} ball */
  const pick = (ball) => {
    picked = picked === ball ? undefined : ball;
    desk.show();
  };

  return (view, before) => {
    if (view.balls.length !== before?.balls.length) picked = undefined;
    showCalling(view, before);
    showBoard(byId("board"), view);
    showWall(byId("wall"), view, picked);
    showNear(byId("near"), view);
    showLog(view, picked, pick);
    showWinners(desk, view);
    showFingerprints(byId("fingerprints"), view);
    showShout(view);
  };
}

/**
 * Wire up the checking of a card, and return what shows its verdict.
 * @param {Desk} desk
 * @returns {(view: HostView) => void}
 */
export function shouts(desk) {
  const shouted = byId("check-number", HTMLInputElement);
  let checking = false;

  onSubmit(byId("check"), async () => {
    await desk.move("check", { card: shouted.valueAsNumber });
    shouted.value = "";
  });

  /** @param {CheckedCard} card */
  const check = async (card) => {
    checking = true;
    await showVerdict(desk, card).finally(() => {
      checking = false;
    });
  };

  return (view) => {
    if (view.checked && !checking) check(view.checked);
  };
}

/**
 * @param {HostView} view
 * @param {number | undefined} picked
 * @param {(ball: number) => void} pick
 */
function showLog(view, picked, pick) {
  /** @param {number} ball */
  const entry = (ball) => {
    const cards = holding(view, ball);
    const count = ngettext("{count} cartón", "{count} cartones", cards.length);
    const nth = el("small", {}, view.balls.indexOf(ball) + 1);
    const title = el("span", {}, nth, el("b", {}, call(ball, view)), el("small", {}, count));
    const button = el(
      "button",
      { type: "button", onclick: () => pick(ball) },
      title,
      cards.join(" "),
    );
    return el("li", {}, button);
  };
  byId("log-empty").hidden = view.balls.length > 0;
  syncList(
    byId("log"),
    [...view.balls].reverse(),
    (ball) => `${view.round}.${view.in_play}.${ball}`,
    entry,
    (row, ball) => row.firstElementChild?.setAttribute("aria-pressed", String(ball === picked)),
  );
}

/**
 * @param {Desk} desk
 * @param {HostView} view
 */
export function showWinners(desk, view) {
  const [finished, shown] = [view.status === "finished", headlined(view)];
  const earlier = view.winners.filter((win) => !shown.includes(win));

  /** @param {WinView} win */
  const voiding = ({ card }) =>
    card !== null &&
    view.voidable.includes(card) &&
    el(
      "button",
      { type: "button", class: "button quiet", onclick: () => voidWin(desk, card) },
      _("Anular el cartón {card}", { card }),
    );
  /** @param {WinView} win */
  const whole = (win) => el("div", {}, winnerElement(view, win), voiding(win));
  /** @param {WinView} win */
  const brief = (win) => el("p", { class: "row spread" }, winSentence(view, win), voiding(win));

  const box = byId("winners");
  box.hidden = !finished && !view.winners.length;
  box.classList.toggle("celebrating", shown.length > 0);
  const title = view.winners.length ? headline(view, shown) : _("Nadie ha ganado");
  redraw(box, [view.round, finished, shown, earlier, view.names], () => [
    (finished || shown.length > 0) &&
      el(
        "div",
        { class: "row spread" },
        el("h2", {}, title),
        finished && recordButton(desk, view.round),
      ),
    shown.length > 0 && el("div", { class: "podium" }, ...shown.map(whole)),
    earlier.length > 0 && el("h2", {}, _("Premios anteriores")),
    ...(finished && earlier.length
      ? [el("div", { class: "podium" }, ...earlier.map(whole))]
      : earlier.map(brief)),
  ]);
}

/**
 * @param {Desk} desk
 * @param {number} card
 */
async function voidWin(desk, card) {
  const text = _(
    "Hazlo si nadie reclama el premio. El cartón queda fuera de esta ronda y constará en el acta.",
  );
  if (await confirmed(_("¿Anular el cartón {card}?", { card }), text, _("Anular"))) {
    await desk.move("void", { card });
  }
}

/**
 * Show the host what the projector is showing, until the host takes it away.
 * @param {Desk} desk
 * @param {CheckedCard} card
 */
async function showVerdict(desk, card) {
  const { title, reason, element } = verdict(desk.view, card);
  await ask(title, [reason, element], [{ label: _("Seguir"), value: true, primary: true }]);
  await desk.move("check", { card: null });
  byId("draw").focus();
}
