/** The end of a game: who won, the figures, and what to do next. */

import { challengePage } from "/static/challenge/banner.js";
import { download } from "/static/shared/api.js";
import { byId, el, redraw, setText } from "/static/shared/dom.js";
import { _, ngettext } from "/static/shared/i18n.js";
import { ask, toast } from "/static/shared/notices.js";
import { figures } from "./figures.js";
import { Review } from "./review.js";
import { sound } from "./sounds.js";
import { boot, nameOf } from "./view.js";

/** @import {FlotaView} from "#types/flota" */

/** The panel beside the two final boards. */
export class Ending {
  /**
   * @param {import("./seats.js").Seats} seats
   * @param {() => void} onBack The review is to be opened or closed.
   */
  constructor(seats, onBack) {
    this.seats = seats;
    this.review = new Review(seats, onBack);
    byId("salida").addEventListener("click", () => download(`/api/tables/${boot.code}/salida.xls`));
    for (const id of ["rematch", "review-rematch"]) {
      byId(id).addEventListener("click", () =>
        Promise.all(seats.players.map((player) => seats.seat(player).move("rematch"))),
      );
    }
  }

  /**
   * @param {FlotaView} view
   * @param {boolean} fresh Whether it has ended this moment.
   */
  show(view, fresh) {
    const { players, shared } = this.seats;
    if (fresh && players.includes(view.winner ?? 0)) sound("won");
    setText(byId("ending-title"), headline(view));
    setText(byId("verdict"), verdict(view, shared ? null : view.player));
    redraw(byId("scores"), [view.round, view.names], () => scores(view));
    const marks = {
      hints: view.hints,
      revealed: view.boards.some(({ revealed }) => revealed),
      irregular: view.boards.some(({ regulation }) => !regulation),
    };
    const tags = Object.entries(marks).flatMap(([mark, has]) => (has ? [boot.marks[mark]] : []));
    redraw(byId("ending-marks"), tags, () => tags.map((tag) => el("span", { class: "tag" }, tag)));

    this.review.follow(view);
    this.offerRematch(view);
    const shooters = players.filter((player) => view.shots.some((shot) => shot.player === player));
    byId("open-review").hidden = !shooters.length;
    byId("open-review").onclick = () => this.openReview(view, shooters);
  }

  /**
   * Show who has asked for a rematch, here and in the review.
   * @private
   * @param {FlotaView} view
   */
  offerRematch(view) {
    const { players, shared } = this.seats;
    const asker = shared ? undefined : view.rematch?.at(0);
    const request = asker ? rematchNote(view, asker) : "";
    const fresh = request && request !== byId("review-note").textContent;
    const swap = view.given_fleet && players.length;
    const warning = swap ? _("Esta flota venía de un archivo. La próxima será al azar.") : "";
    setText(byId("rematch-note"), request || warning);
    setText(byId("review-note"), request);
    byId("review-offer").hidden = !request;
    const another = swap ? _("Otra partida, con flota al azar") : _("Otra partida");
    setText(byId("rematch"), view.mode === "solo" ? another : _("Revancha"));
    for (const id of ["rematch", "review-rematch"])
      byId(id).hidden = !players.length || asker === view.player || Boolean(view.daily);
    byId("to-challenge").hidden = !view.daily;
    if (view.daily) byId("to-challenge").setAttribute("href", challengePage(view));
    const { top, bottom } = byId("rematch-note").getBoundingClientRect();
    if (fresh && !byId("battle").hidden && (top < 0 || bottom > innerHeight)) toast(request);
    if (fresh && this.review.shown) toast(request);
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
    if (player) this.review.enter(view.round, player);
  }
}

/** @param {FlotaView} view */
function headline(view) {
  if (view.surrendered) return _("{name} se rinde", { name: nameOf(view, view.surrendered) });
  if (view.deserted) return _("{name} dejó de jugar", { name: nameOf(view, view.deserted) });
  return _("FLOTA HUNDIDA");
}

/**
 * @param {FlotaView} view
 * @param {number | null} reader
 */
function verdict(view, reader) {
  if (!view.winner) return view.deserted ? _("Empate") : _("Aquí estaban los barcos.");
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
