/** CARTON's configuration screen: the base, the deal, the prizes, and starting again. */

import { byId, setText } from "/static/shared/dom.js";
import { _, ngettext, playerName } from "/static/shared/i18n.js";
import { toast } from "/static/shared/notices.js";
import { boot } from "../view.js";
import { choices, offer, take } from "./desk.js";

/** @import {HostView} from "#types/carton" */
/** @typedef {import("./desk.js").Desk} Desk */

/** In one column the base and the deal come first. The panel really moves, so that Tab follows. */
function arrangeSteps() {
  const oneColumn = matchMedia("(max-width: 42rem)");
  const arrange = () =>
    byId("settings")[oneColumn.matches ? "after" : "before"](byId("cards-step"));
  oneColumn.addEventListener("change", () => {
    const focused = document.activeElement;
    arrange();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  });
  arrange();
}

/**
 * Wire the screen up, and return what shows a view on it.
 * @param {Desk} desk
 * @returns {import("./desk.js").Screen}
 */
export function configurationScreen(desk) {
  const [players, perPhone] = ["players", "per-phone"].map((id) => byId(id, HTMLInputElement));
  const uncounted = _("Escribe el número, o deja que entren con el móvil y reparte al empezar.");
  arrangeSteps();
  /** @param {object} change */
  const configure = (change) => desk.move("configure", change);

  for (const input of choices("base"))
    input.onchange = () => configure({ base: Number(input.value) });
  for (const input of choices("kind")) input.onchange = () => desk.move(input.value);
  for (const input of choices("deal")) input.onchange = () => changeDeal(desk, input.value);
  for (const input of choices("prize")) {
    input.onchange = () => {
      const prizes = choices("prize").flatMap(({ checked, value }) => (checked ? [value] : []));
      if (prizes.length) return configure({ prizes });
      input.checked = true;
      toast(_("Hace falta al menos un premio."));
    };
  }
  players.onchange = () =>
    players.reportValidity() && configure({ players: Number(take(players)) });
  perPhone.onchange = () =>
    perPhone.reportValidity() && configure({ per_phone: Number(take(perPhone)) });

  return (view) => {
    const setup = view.status === "setup";
    byId("again").hidden = setup;
    byId("players-field").hidden = view.deal === "arrival";
    byId("per-phone-field").hidden = view.deal !== "arrival";
    byId("equal").hidden = view.deal !== "equal" && !view.spare && !view.ask_players;
    for (const button of byId("again").querySelectorAll("button")) {
      // Only a new deal has cards for those who are waiting.
      button.classList.toggle(
        "primary",
        button.dataset.keep === (view.waiting.length ? "cards" : "deal"),
      );
    }
    byId("queue").hidden = !view.waiting.length;
    setText(byId("queue"), waitingNote(view));
    setText(
      byId("shares"),
      view.ask_players ? uncounted : [shares(view), waitingNote(view)].join(" "),
    );
    if (desk.table.unconfirmed.length) return; // The controls are ahead of this view.
    for (const input of choices("base")) input.checked = Number(input.value) === view.base;
    for (const input of choices("kind")) input.checked = (input.value === "lesson") === boot.lesson;
    for (const input of choices("deal")) input.checked = input.value === view.deal;
    for (const input of choices("prize"))
      input.checked = view.prizes.some((each) => each === input.value);
    offer(players, view.ask_players ? "" : view.players);
    offer(perPhone, view.per_phone);
  };
}

/**
 * Change the deal. Bare numbers listed as playing on paper stay listed, as the cards handed out.
 * @param {Desk} desk
 * @param {string} deal
 */
async function changeDeal(desk, deal) {
  const view = await desk.move("configure", { deal });
  if (view?.deal !== "arrival" || view.paper_cards || !view.paper_players) return;
  if (view.roster.some(({ player, paper }) => paper && view.names[player])) return;
  const cards = view.paper_players;
  if (await desk.move("hand_out", { cards })) toast(_("Cartones entregados: {cards}", { cards }));
}

/**
 * Say how the cards fall, and who gets one more.
 * @param {HostView} view
 */
export function shares(view) {
  if (view.deal === "arrival") {
    return ngettext(
      "Queda {count} cartón libre. Anota en «Sala» los que entregues en papel: los demás no pueden ganar.",
      "Quedan {count} cartones libres. Anota en «Sala» los que entregues en papel: los demás no pueden ganar.",
      view.reserve,
    );
  }
  const each = ngettext("{count} cartón por jugador.", "{count} cartones por jugador.", view.share);
  if (view.one_more.length) {
    const who = view.one_more
      .map((player) => (view.names[player] ? playerName(view, player) : player))
      .join(", ");
    const more = ngettext(
      "Por sorteo, recibe uno más el jugador {who}.",
      "Por sorteo, reciben uno más los jugadores {who}.",
      view.one_more.length,
      { who },
    );
    return `${each} ${more}`;
  }
  const rest = ngettext(
    "Queda {count} en reserva, que no puede ganar.",
    "Quedan {count} en reserva, que no pueden ganar.",
    view.reserve,
  );
  return view.reserve ? `${each} ${rest}` : each;
}

/** @param {HostView} view */
function waitingNote({ waiting, deal }) {
  if (!waiting.length) return "";
  const note = ngettext(
    "{count} persona espera cartones.",
    "{count} personas esperan cartones.",
    waiting.length,
  );
  return deal === "arrival" ? note : `${note} ${_("Con un nuevo reparto juega todo el mundo.")}`;
}
