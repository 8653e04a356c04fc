/** The game screen, with its balls and its winners; and CARTON's wall, with its log. */

import { byId, el, redraw, syncList } from "/static/shared/dom.js";
import { showFingerprints } from "/static/shared/fingerprints.js";
import { _, ngettext } from "/static/shared/i18n.js";
import { confirmed } from "/static/shared/notices.js";
import { showCalling } from "../balls.js";
import { winnerElement } from "../card.js";
import { call, headline, headlined, isOrdinary, winSentence } from "../view.js";
import { holding, showNear, showWall } from "../wall.js";
import { recordButton } from "./printing.js";
import { nameField } from "./shouts.js";

/** @import {HostView, WinView} from "#types/carton" */
/** @typedef {import("./desk.js").Desk} Desk */

/**
 * Wire the screen up, and return what shows a view on it.
 * @param {Desk} desk
 * @returns {import("./desk.js").Screen}
 */
export function gameScreen(desk) {
  const [contrast, boardOnly] = ["contrast", "board-only"].map((id) => byId(id, HTMLInputElement));
  contrast.onchange = () => desk.move("configure", { contrast: contrast.checked });
  boardOnly.onchange = () =>
    desk.move("configure", { screen: boardOnly.checked ? "board" : "wall" });

  return (view, before) => {
    showCalling(view, before);
    showWinners(desk, view);
    showFingerprints(byId("fingerprints"), view);
    byId("board-only-field").hidden = isOrdinary(view) || view.announce === "on_claim";
    if (desk.table.unconfirmed.length) return; // The controls are ahead of this view.
    contrast.checked = view.contrast;
    boardOnly.checked = view.screen === "board";
  };
}

/**
 * Return what shows a view on the wall and in its log.
 * @param {Desk} desk
 * @returns {import("./desk.js").Screen}
 */
export function wallScreen(desk) {
  /** @type {number | undefined} An earlier ball that the host picked in the log. */
  let picked;

  /** @param {number} ball */
  const pick = (ball) => {
    picked = picked === ball ? undefined : ball;
    desk.show();
  };

  return (view, before) => {
    if (view.balls.length !== before?.balls.length) picked = undefined;
    showWall(byId("wall"), view, picked);
    showNear(byId("near"), view);
    showLog(view, picked, pick);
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
    (ball) => [view.round, view.in_play, ball, view.balls.indexOf(ball)].join(),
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

  /** @type {(label: string, onclick: () => unknown) => HTMLElement} */
  const quiet = (label, onclick) =>
    el("button", { type: "button", class: "button quiet", onclick }, label);
  /** @param {WinView} win */
  const tools = (win) => {
    const { card, player } = win;
    const voidable = card ? view.voidable.includes(card) : view.strikable.includes(player ?? 0);
    const label = card ? _("Anular el cartón {card}", { card }) : _("Anular el premio");
    return [
      isOrdinary(view) && quiet(_("Poner nombre"), () => nameWinner(desk, win)),
      voidable && quiet(label, () => voidWin(desk, win)),
    ];
  };
  /** @param {WinView} win */
  const whole = (win) => el("div", {}, winnerElement(view, win), ...tools(win));
  /** @param {WinView} win */
  const brief = (win) =>
    el("p", { class: "row spread" }, winSentence(view, win), el("span", {}, ...tools(win)));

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
 * @param {WinView} win
 */
async function nameWinner(desk, win) {
  const { label, input } = nameField(desk.view.names[win.player ?? 0]);
  if (await confirmed(winSentence(desk.view, win), [label], _("Guardar")))
    await desk.move("rename", { player: win.player, name: input.value, same_person: true });
}

/**
 * @param {Desk} desk
 * @param {WinView} win
 */
async function voidWin(desk, { card, player }) {
  const [title, text] = card
    ? [
        _("¿Anular el cartón {card}?", { card }),
        _(
          "Hazlo si nadie reclama el premio. El cartón queda fuera de esta ronda y constará en el acta.",
        ),
      ]
    : [_("¿Anular el premio?"), _("Si nadie más lo tiene, vuelve a jugarse. Constará en el acta.")];
  if (!(await confirmed(title, text, _("Anular")))) return;
  await (card
    ? desk.move("void", { card })
    : desk.move("strike", { player, round: desk.view.round }));
}
