/** Being kept waiting in a duel: warning the rival, the time that they have, and ending it. */

import { serverNow } from "/static/shared/api.js";
import { byId, setText } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { announce, confirmed } from "/static/shared/notices.js";
import { boot, nameOf } from "./view.js";

/** @import {FlotaView} from "#types/flota" */

const TICK_MS = 1000;

/** The countdown that both players see, and the buttons of the one who waits. */
export class Waiting {
  /** @param {import("./seats.js").Seats} seats */
  constructor(seats) {
    this.seats = seats;
    /** @type {FlotaView | null} */
    this.view = null;
    this.tick = 0;
    byId("nudge").addEventListener("click", () => this.view && this.nudge(this.view));
    byId("end").addEventListener("click", () => this.view && this.end(this.view));
  }

  /** @param {FlotaView} view */
  show(view) {
    const { deadline, player, turn } = view;
    const fresh = deadline !== this.view?.deadline;
    this.view = view;
    const apart = view.mode === "duel" && view.status === "playing" && !this.seats.shared;
    const waits = apart && player !== null && player !== turn;
    const left = Math.max(0, Math.ceil((deadline ?? 0) - serverNow()));
    byId("nudge").hidden = !waits || deadline !== null;
    byId("end").hidden = !waits || deadline === null || left > 0;
    byId("deadline").hidden = !apart || deadline === null;
    clearTimeout(this.tick);
    if (byId("deadline").hidden) return;
    const warning = countdown(view, left);
    setText(byId("deadline"), warning);
    if (fresh) announce(warning);
    if (left) this.tick = setTimeout(() => this.show(view), TICK_MS);
  }

  /**
   * @private
   * @param {FlotaView} view
   */
  async nudge(view) {
    const places = { name: nameOf(view, view.turn), minutes: boot.grace_seconds / 60 };
    const rule = _(
      "Si no dispara en {minutes} minutos, podrás terminar la partida: ganas si llevas más aciertos y, si no, es un empate.",
      places,
    );
    if (await confirmed(_("¿Avisar a {name}?", places), rule, _("Avisar")))
      await this.move("nudge");
  }

  /**
   * @private
   * @param {FlotaView} view
   */
  async end(view) {
    const [theirs, own] = [true, false].map(
      (late) => view.boards.find(({ shooter }) => (shooter === view.turn) === late)?.hits ?? 0,
    );
    const outcome =
      own > theirs
        ? _("Llevas más aciertos, así que ganas.")
        : _("No llevas más aciertos que tu rival, así que será un empate.");
    if (await confirmed(_("¿Terminar la partida?"), outcome, _("Terminar"))) await this.move("end");
  }

  /**
   * @private
   * @param {string} type
   */
  move(type) {
    return this.seats.seat(this.seats.players[0]).move(type);
  }
}

/**
 * @param {FlotaView} view
 * @param {number} left Seconds.
 */
function countdown(view, left) {
  const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  const places = { name: nameOf(view, view.turn), time };
  if (view.turn === view.player) {
    return left
      ? _("Tu rival te espera. Si no disparas en {time}, podrá terminar la partida.", places)
      : _("Tu rival ya puede terminar la partida. ¡Dispara!");
  }
  return left
    ? _("A {name} le quedan {time} para disparar.", places)
    : _("A {name} se le ha acabado el tiempo.", places);
}
