/** The words around the large board: the prize, a bought card's verdict, and the pause between rounds. */

import { insist } from "/static/shared/api.js";
import { byId, el, fitText, redraw } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { ballElement } from "./balls.js";
import { figureElement, numbersVerdict } from "./card.js";
import { boot, holderName, prizeLabel, prizeTitle } from "./view.js";

/** @import {RoomView, StakesView, WinView} from "#types/carton" */
/** @typedef {Partial<StakesView> & Pick<RoomView, "prizes" | "names" | "winners">} RoundRecord */

/**
 * Show the prize in play: its figure, its name, and what it gives.
 * @param {RoomView} view
 */
export function showStake(view) {
  const { prize, figure, prize_names } = view;
  redraw(byId("stake"), [prize, figure, prize_names, view.status], () =>
    view.status === "finished"
      ? [fitText(el("p", {}, el("b", {}, ending(view))))]
      : [figureElement(view, prize), fitText(prizeWords(view, prize))],
  );
}

/**
 * @param {StakesView} stakes
 * @param {string} prize
 */
function prizeWords(stakes, prize) {
  const gift = stakes.prize_names[prize];
  return el("p", {}, el("b", {}, prizeTitle(stakes, prize)), " ", gift && el("span", {}, gift));
}

/** @param {RoomView} view */
function ending({ place, rounds }) {
  return rounds > 1 && place === rounds ? _("Fin de la velada") : _("Fin de la ronda");
}

/**
 * Under the winners, keep the last ball in sight, and say what comes next.
 * @param {RoomView} view
 */
export function showNext(view) {
  const ball = view.balls[view.balls.length - 1];
  const words =
    view.status === "finished"
      ? ending(view)
      : _("Seguimos para {prize}", { prize: prizeLabel(view, view.prize) });
  redraw(byId("next"), [ball, words], () => [
    ball > 0 && ballElement(ball, view),
    fitText(el("span", {}, words)),
  ]);
}

/**
 * Say what a bought card's numbers come to. Too few are no verdict: they are still being read out.
 * @param {RoomView} view
 */
export function showReading(view) {
  const [box, checked] = [byId("reading"), view.checked_numbers];
  box.hidden = !checked;
  if (!checked) return;
  const [read, { needed }] = [checked.numbers.length, checked];
  const refused = checked.missing.length > 0;
  const { valid, title, reason } =
    refused || read >= needed
      ? numbersVerdict(view, { ...checked, needed: 0 })
      : {
          valid: false,
          title: _("Comprobando…"),
          reason: _("{read} de {needed} números", { read, needed }),
        };
  box.classList.toggle("valid", valid);
  box.classList.toggle("refused", refused);
  redraw(box, [title, reason], () => [fitText(el("h2", {}, title)), fitText(el("p", {}, reason))]);
}

/** @type {{round: number, view: RoomView, record?: RoundRecord} | undefined} */
let pause;

/**
 * Before a round, show what it is played for; and from the second on, who won the last one.
 * @param {RoomView} view
 */
export function showInterval(view) {
  if (pause?.round !== view.round) {
    pause = { round: view.round, view };
    const asked = pause;
    if (view.place > 1)
      insist(`/api/tables/${boot.code}/record`).then((record) => {
        asked.record = record;
        if (pause === asked) showInterval(asked.view);
      });
  }
  pause.view = view;
  const { place, rounds, prizes, prize_names, figure } = view;
  const record = place > 1 ? pause.record : undefined;
  redraw(byId("interval"), [place, rounds, prizes, prize_names, figure, record?.winners], () => [
    fitText(el("div", {}, record && lastWinners(view, record), programme(view))),
  ]);
}

/** @param {RoomView} view */
function programme(view) {
  const { place, rounds, prizes } = view;
  const counted = rounds > 1 && place <= rounds;
  const round = counted
    ? _("Ronda {place} de {rounds}", { place, rounds })
    : _("Ronda {round}", { round: place });
  const rows = prizes.map((prize) =>
    el("li", {}, figureElement(view, prize), prizeWords(view, prize)),
  );
  return el(
    "section",
    {},
    place > 1 && el("p", {}, _("Descanso. A continuación:")),
    el("h2", {}, place > 1 || counted ? round : _("¡Vamos a jugar!")),
    el("ul", { class: "programme" }, ...rows),
  );
}

/**
 * @param {RoomView} view
 * @param {RoundRecord} record
 */
function lastWinners(view, record) {
  const then = { ...view, figure: null, prize_names: {}, ...record };
  /** @param {WinView} win */
  const who = (win) =>
    holderName(then, win) ||
    (win.card === null ? _("Cartón comprado") : _("Cartón {number}", { number: win.card }));
  const rows = record.prizes.map((prize) => {
    const names = new Set(record.winners.filter((win) => win.prize === prize).map(who));
    return (
      names.size > 0 &&
      el("li", {}, el("span", {}, prizeLabel(then, prize)), " ", el("b", {}, [...names].join(", ")))
    );
  });
  return el(
    "section",
    { class: "past" },
    el("h2", {}, _("Han ganado")),
    el("ul", { class: "honours" }, ...rows),
  );
}
