/** The end of a game: who won, the figures, and what to do next. */

import { download } from "/static/shared/api.js";
import { byId, el, redraw, setText } from "/static/shared/dom.js";
import { _, ngettext } from "/static/shared/i18n.js";
import { ask } from "/static/shared/notices.js";
import { figures } from "./figures.js";
import { Review } from "./review.js";
import { sound } from "./sounds.js";
import { boot, nameOf } from "./view.js";

/** @import {FlotaView} from "#types/flota" */

/** The panel beside the two final boards. */
export class Ending {
  /**
   * @param {import("./seats.js").Seats} seats
   * @param {() => void} onBack The review has been closed.
   */
  constructor(seats, onBack) {
    this.seats = seats;
    this.review = new Review(onBack);
    byId("salida").addEventListener("click", () => download(`/api/tables/${boot.code}/salida.xls`));
    byId("rematch").addEventListener("click", () =>
      Promise.all(seats.players.map((player) => seats.seat(player).move("rematch"))),
    );
  }

  /**
   * Say whether the review of this game is on the screen.
   * @param {FlotaView} view
   */
  reviewing(view) {
    return this.review.round === view.round;
  }

  /**
   * @param {FlotaView} view
   * @param {boolean} fresh Whether it has ended this moment.
   */
  show(view, fresh) {
    const { players, shared } = this.seats;
    if (fresh && players.includes(view.winner ?? 0)) sound("won");
    const quitter = view.surrendered && nameOf(view, view.surrendered);
    setText(
      byId("ending-title"),
      quitter ? _("{name} se rinde", { name: quitter }) : _("FLOTA HUNDIDA"),
    );
    setText(byId("verdict"), verdict(view, shared ? null : view.player));
    redraw(byId("scores"), [view.round, view.names], () => scores(view));
    const marks = {
      hints: view.hints,
      revealed: view.boards.some(({ revealed }) => revealed),
      irregular: view.boards.some(({ regulation }) => !regulation),
    };
    const tags = Object.entries(marks).flatMap(([mark, has]) => (has ? [boot.marks[mark]] : []));
    redraw(byId("ending-marks"), tags, () => tags.map((tag) => el("span", { class: "tag" }, tag)));

    const asker = shared ? undefined : view.rematch?.at(0);
    setText(byId("rematch-note"), asker ? rematchNote(view, asker) : "");
    setText(byId("rematch"), view.mode === "solo" ? _("Otra partida") : _("Revancha"));
    byId("rematch").hidden = !players.length || asker === view.player;
    const shooters = players.filter((player) => view.shots.some((shot) => shot.player === player));
    byId("open-review").hidden = !shooters.length;
    byId("open-review").onclick = () => this.openReview(view, shooters);
  }

  /**
   * @private
   * @param {FlotaView} view
   * @param {number[]} shooters
   */
  async openReview(view, shooters) {
    const choices = shooters.map((value) => ({ label: nameOf(view, value), value }));
    const player =
      choices.length > 1 ? await ask(_("¿Las tiradas de quién?"), [], choices) : shooters[0];
    if (player) await this.review.open(view, player, this.seats.seat(player).consult("review"));
  }
}

/**
 * @param {FlotaView} view
 * @param {number | null} reader
 */
function verdict(view, reader) {
  if (!view.winner) return _("Aquí estaban los barcos.");
  if (view.mode === "solo") {
    return ngettext("¡En {count} tirada!", "¡En {count} tiradas!", view.shots.length);
  }
  if (view.winner === reader) return _("¡Has ganado!");
  return _("¡Gana {name}!", { name: nameOf(view, view.winner) });
}

/**
 * @param {FlotaView} view
 * @param {number} asker
 */
function rematchNote(view, asker) {
  if (asker === view.player) return _("Has pedido la revancha. Falta que tu rival la acepte.");
  return _("{name} pide la revancha.", { name: nameOf(view, asker) });
}

/**
 * Lay the figures out with a column for each shooter.
 * @param {FlotaView} view
 */
function scores(view) {
  const sides = [...view.boards].sort((one, other) => one.shooter - other.shooter);
  const columns = sides.map(figures);
  const names = sides.map(({ shooter }) =>
    el("th", { scope: "col", class: "number" }, nameOf(view, shooter)),
  );
  const rows = columns[0].map(({ title }, row) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, title),
      ...columns.map((column) => el("td", { class: "number" }, column[row].value)),
    ),
  );
  return [el("thead", {}, el("tr", {}, el("td"), ...names)), el("tbody", {}, ...rows)];
}
