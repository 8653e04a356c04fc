/** The people who play on paper: their numbers or their cards, and their names. */

import { Refusal, request } from "/static/shared/api.js";
import { byId, onSubmit, setText } from "/static/shared/dom.js";
import { _, ngettext } from "/static/shared/i18n.js";
import { reviewedNames } from "/static/shared/name-list.js";
import { confirmed, toast } from "/static/shared/notices.js";
import { boot } from "../view.js";
import { offer, take } from "./desk.js";

/** @typedef {import("./desk.js").Desk} Desk */

/**
 * Wire up the two forms, and return what shows a view in them.
 * @param {Desk} desk
 * @returns {import("./desk.js").Screen}
 */
export function paperForms(desk) {
  const numbers = byId("paper-numbers", HTMLInputElement);
  const list = byId("name-list", HTMLTextAreaElement);

  /**
   * Tidy a field once its move is made. Until then it keeps what was typed, to be corrected.
   * @param {HTMLInputElement | HTMLTextAreaElement} field
   */
  const saved = (field) => {
    take(field);
    desk.show();
    toast(_("Anotado."));
  };

  onSubmit(byId("paper"), async () => {
    if (await notePaper(desk, numbers.value)) saved(numbers);
  });

  onSubmit(byId("names"), async () => {
    const names = await reviewedNames(list.value, desk.view.cards.length, true);
    const view = names && (await desk.move("names", { names }));
    if (!view) return;
    saved(list);
    const present = view.roster.filter(({ phone, paper }) => phone || paper);
    if (
      view.deal !== "arrival" &&
      present.length &&
      byId("only-listed", HTMLInputElement).checked
    ) {
      await desk.move("configure", { players: present[present.length - 1].player });
    }
  });

  return (view) => {
    const arrival = view.deal === "arrival";
    const [label, help] = arrival
      ? [_("Cartones entregados"), _("Por ejemplo, 1-60. Los móviles reciben de los demás.")]
      : [_("Jugadores que usan papel"), _("Por ejemplo, 1-12. Ningún móvil ocupará esos números.")];
    setText(byId("paper-label"), label);
    setText(byId("paper-help"), help);
    offer(numbers, arrival ? view.paper_cards : view.paper_players);
    const names = view.roster.flatMap(({ player, paper }) =>
      paper ? [view.names[player] ?? "-"] : [],
    );
    offer(list, names.join("\n").replace(/(^|\n)-(\n-)*$/, ""));
    byId("names").hidden = view.status !== "setup";
    byId("only-listed-field").hidden = arrival;
  };
}

/**
 * Say who plays on paper. Numbers past the last player's are most likely cards, which only another
 * deal takes.
 * @param {Desk} desk
 * @param {string} text
 */
async function notePaper(desk, text) {
  const { deal, status } = desk.view;
  const [type, details] =
    deal === "arrival" ? ["hand_out", { cards: text }] : ["paper", { players: text }];
  try {
    if (status === "playing" && !(await lateWinsAllowed(desk, { type, ...details }))) return null;
    return await desk.move(type, details);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "unknown_player")) throw error;
    const why = _("Con este reparto aquí van números de jugador, no de cartón.");
    if (status !== "setup") throw new Refusal(error.code, `${error.message} ${why}`);
    const how = _("Si has entregado esos cartones, reparte según vaya llegando la gente.");
    const title = _("¿Son números de cartón?");
    const body = [`${error.message} ${why}`, how];
    if (!(await confirmed(title, body, _("Cambiar el reparto y anotarlos")))) return null;
    const dealt = await desk.move("configure", { deal: "arrival" });
    return dealt && desk.move("hand_out", { cards: text });
  }
}

/**
 * Say whether to go on with a move, asking first if it would win a prize with past balls.
 * @param {Desk} desk
 * @param {object} move
 * @param {string} [action] The label of the button that goes ahead.
 */
export async function lateWinsAllowed({ table }, move, action = _("Anotar y dar el premio")) {
  /** @type {{prize: string, nth: number, cards: number[]}[]} */
  const wins = await request(`${table.path}/late-wins`, { token: table.token, body: move });
  const sentences = wins.map(({ prize, nth, cards }) =>
    ngettext(
      "{prize}: ganaría el cartón {cards}, con la bola n.º {nth}.",
      "{prize}: ganarían los cartones {cards}, con la bola n.º {nth}.",
      cards.length,
      { prize: boot.prizes[prize], cards: cards.join(", "), nth },
    ),
  );
  const title = _("¿Dar un premio con bolas que ya han salido?");
  return !wins.length || confirmed(title, sentences, action);
}
