/** Ways out of a table: closing it before the battle, and asking before a duel is walked out of. */

import { byId, setText } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { ask, confirmed } from "/static/shared/notices.js";
import { mySeats } from "/static/shared/seats.js";
import { showScreen } from "./screens.js";
import { nameOf } from "./view.js";

/** @import {FlotaView} from "#types/flota" */

/** Watches the masthead's links, the tab itself, and the button that closes the table. */
export class Exits {
  /** @param {import("./seats.js").Seats} seats */
  constructor(seats) {
    this.seats = seats;
    /** @type {FlotaView | null} */
    this.view = null;
    /** Whether the page is being left by one of its own links, so the browser need not ask. */
    this.meant = false;
    byId("close-table").addEventListener("click", () => this.close());
    for (const link of document.querySelectorAll(".masthead a")) {
      link.addEventListener("click", (event) => this.follow(event, link));
    }
    addEventListener("pageshow", () => (this.meant = false));
    // compat api.Window.beforeunload_event: an iPhone leaves without asking, and the game waits
    addEventListener("beforeunload", (event) => {
      const { view, meant } = this;
      const awaited = view?.status === "playing" && !seats.shared && mySeats(view.code).length;
      if (meant || !awaited || !this.duel) return;
      event.preventDefault();
      event.returnValue = true; // Before Chrome 119, only this makes it ask.
    });
  }

  /** The view, if this device plays in a duel that has not ended. */
  get duel() {
    const { view, seats } = this;
    return view?.mode === "duel" && view.status !== "finished" && seats.players.length
      ? view
      : null;
  }

  /** @param {FlotaView} view */
  show(view) {
    this.view = view;
    const unstarted = view.status === "setup" && view.mode !== "solo";
    byId("close-table").hidden = !(unstarted && this.seats.players.length);
    byId("invite").hidden = Boolean(view.closed_by);
    if (!view.closed_by) return;
    const name = nameOf(view, view.closed_by);
    setText(byId("closed-title"), _("{name} ha cerrado la mesa", { name }));
    showScreen("closed");
  }

  /** @private */
  async close() {
    const warning = _("Nadie podrá seguir jugando en ella. No cuenta en las estadísticas.");
    if (await confirmed(_("¿Cerrar la mesa?"), warning, _("Cerrar la mesa")))
      await this.leave("/flota", "close");
  }

  /**
   * @private
   * @param {Event} event
   * @param {Element} link
   */
  async follow(event, link) {
    const view = this.duel;
    this.meant = link.matches(".language"); // It comes straight back.
    if (!view || this.meant) return;
    event.preventDefault();
    const [begun, { shared }] = [view.status === "playing", this.seats];
    const body = [
      _("La partida te espera en «Tus mesas», en la portada."),
      begun && !shared && _("Si tardas en disparar, tu rival podrá darla por terminada."),
    ];
    const forGood = begun
      ? { label: _("Rendirme y salir"), value: "surrender" }
      : { label: _("Cerrar la mesa"), value: "close" };
    const chosen = await ask(_("¿Salir de la partida?"), body, [
      ...(begun && shared ? [] : [forGood]), // On one device, it is not known who would give up.
      { label: _("Salir y volver luego"), value: "" },
      { label: _("Seguir aquí"), value: null, primary: true },
    ]);
    if (chosen !== null) await this.leave(String(link.getAttribute("href")), chosen);
  }

  /**
   * @private
   * @param {string} address
   * @param {string} move What to do first, if anything.
   */
  async leave(address, move) {
    const { seats, view } = this;
    if (move && view?.status !== "finished") await seats.seat(seats.players[0]).move(move);
    this.meant = true;
    location.assign(address);
  }
}
