/** Starting a round: first, whatever would let the wrong person win, or leave somebody out. */

import { byId, el } from "/static/shared/dom.js";
import { _, ngettext, playerName } from "/static/shared/i18n.js";
import { ask, confirmed, toast } from "/static/shared/notices.js";
import { boot, isOrdinary } from "../view.js";
import { shares } from "./configuration.js";
import { rollCall, seated, unclaimed } from "./roster.js";
import { offerVoice } from "./voice.js";

/** @import {HostView} from "#types/carton" */
/** @typedef {import("./desk.js").Desk} Desk */
/** @typedef {import("/static/shared/notices.js").Choice<() => Promise<unknown>>} Way */

const NAMED = 6;

/**
 * Start the round, once the host has settled who plays; say whether it has started.
 * @param {Desk} desk
 */
export async function start(desk) {
  await desk.table.queue; // A number typed just now is still on its way.
  const { players, ask_players } = desk.view;
  const settle = ask_players && !seated(desk.view).length ? askHowMany : askWhoPlays;
  if (!(await askForPaper(desk)) || !(await settle(desk))) return false;
  if (desk.view.ask_players) await desk.move("configure", { players });
  if (desk.view.players !== players && desk.view.spare) toast(shares(desk.view));
  offerVoice(desk);
  await desk.move("start");
  byId("draw").focus();
  return true;
}

/**
 * Where a hall plays on paper and no card has been noted, ask which; say whether to go on.
 * @param {Desk} desk
 */
async function askForPaper(desk) {
  const { view } = desk;
  if (
    !isOrdinary(view) ||
    !view.plays_on.includes("paper") ||
    view.paper_cards ||
    !view.cards.length
  )
    return true;
  if (view.place > 1) return true; // It was asked before the first round.
  const field = el("input", { value: view.printed, placeholder: "1-60, 72", autofocus: true });
  const body = [
    el("label", { class: "field" }, _("Cartones entregados"), field),
    _("Solo pueden ganar los que anotes. Si entregas más, añádelos en «Sala»."),
  ];
  if (!(await confirmed(_("¿Qué cartones de papel juegan?"), body, _("Empezar")))) return false;
  return desk.move("hand_out", { cards: field.value });
}

/**
 * With nobody seated, ask for the number of players; say whether it was given.
 * @param {Desk} desk
 */
async function askHowMany(desk) {
  const most = desk.view.cards.length;
  const field = el("input", { type: "number", min: 1, max: most, required: true, autofocus: true });
  const label = el("label", { class: "row" }, _("Jugadores"), field);
  const choices = [
    { label: _("Cancelar"), value: false },
    { label: _("Empezar"), value: true, primary: true },
  ];
  let help = el("p", {}, _("Si van a jugar con el móvil, deja que entren antes, desde «Sala»."));
  while (await ask(_("¿Cuántos juegan?"), [label, help], choices)) {
    if (field.checkValidity()) return desk.move("configure", { players: field.valueAsNumber });
    help = el("p", { class: "notice" }, _("Escribe un número del 1 al {most}.", { most }));
  }
  return false;
}

/**
 * Put every doubt about the room in one question, if there is any; say whether to go on.
 * @param {Desk} desk
 */
async function askWhoPlays(desk) {
  const { view } = desk;
  const free = seated(view).length ? unclaimed(view) : [];
  const waiting = seated(view).filter(({ cards, absent }) => !cards && !absent).length;
  const doubts = doubtsAbout(view, free.length, waiting);
  const marks = isOrdinary(view) ? [] : attendance(view); // In a hall, the absent never shout.
  if (!doubts.length && !marks.length) return true;

  const remedy = remedyFor(desk, free, waiting);
  /** @type {Way[]} */
  const ways = [
    { label: _("Cancelar"), value: async () => false },
    { label: remedy ? _("Empezar así") : _("Empezar"), value: async () => true, primary: !remedy },
    ...(remedy ? [remedy] : []),
  ];
  const way = await ask(_("¿Quién juega?"), [...doubts, ...marks.map(({ label }) => label)], ways);
  if (!(await way?.())) return false;
  for (const { box, players, absent } of marks) {
    // A phone may have woken up while the host was reading.
    const still = players.filter((player) => desk.view.connected?.includes(player) !== absent);
    if (box.checked) await desk.move("absent", { players: still, absent });
  }
  return true;
}

/**
 * @param {HostView} view
 * @param {number} free How many numbers are nobody's.
 * @param {number} waiting How many people have no cards.
 */
function doubtsAbout(view, free, waiting) {
  const here = ngettext(
    "Hay {count} persona en la sala.",
    "Hay {count} personas en la sala.",
    seated(view).length,
  );
  const nobodys = ngettext(
    "Queda {count} número libre, que también tiene cartones y podría ganar.",
    "Quedan {count} números libres, que también tienen cartones y podrían ganar.",
    free,
  );
  const left = ngettext(
    "{count} persona no tiene cartones y se quedará sin jugar.",
    "{count} personas no tienen cartones y se quedarán sin jugar.",
    waiting,
  );
  return [
    free > 0 && `${here} ${nobodys}`,
    waiting > 0 && view.cards.length > 0 && left,
    !view.in_play.length &&
      !view.plays_on.includes("bought") &&
      _("No hay ningún cartón en juego: nadie podrá ganar."),
  ].filter(Boolean);
}

/**
 * Choose the main button. Paper that people already hold is not dealt again.
 * @param {Desk} desk
 * @param {number[]} free
 * @param {number} waiting
 * @returns {Way | null}
 */
function remedyFor(desk, free, waiting) {
  const { deal, printed, paper_players } = desk.view;
  if (deal === "arrival" || !(free.length || waiting)) return null;
  if (printed && paper_players && !waiting) {
    const value = () => desk.move("absent", { players: free });
    return { label: _("Jugar sin los números libres"), value, primary: true };
  }
  const value = () => desk.move("gather");
  return { label: _("Repartir entre quienes están"), value, primary: true };
}

/**
 * Make the boxes that mark phones absent, or present again. At bingo a silent phone is more often
 * asleep than gone, and its cards should still win, so there that box starts empty.
 * @param {HostView} view
 */
function attendance(view) {
  /**
   * @param {number[]} players
   * @param {boolean} absent
   */
  const mark = (players, absent) => {
    const names = players.slice(0, NAMED).map((player) => playerName(view, player));
    const rest = players.length - names.length;
    if (rest) names.push(ngettext("y {count} persona más", "y {count} personas más", rest));
    const who = names.join(", ");
    const text = absent
      ? _("Marcar ausentes a quienes no tienen el móvil conectado: {who}", { who })
      : _("Marcar presentes a quienes han vuelto: {who}", { who });
    const box = el("input", { type: "checkbox", checked: !absent || boot.lesson });
    return { box, players, absent, label: el("label", { class: "check" }, box, text) };
  };
  const { away, back } = rollCall(view);
  return [mark(away, true), mark(back, false)].filter(({ players }) => players.length);
}
