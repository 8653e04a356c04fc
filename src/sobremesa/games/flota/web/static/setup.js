/** Before the battle: inviting the rival, handing the device over, placing, and waiting. */

import { byId, redraw, setText } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { invitation } from "/static/shared/invite.js";
import { announce } from "/static/shared/notices.js";
import { visit } from "/static/shared/storage.js";
import { Board, shipsAfter } from "./board.js";
import { Dock } from "./dock.js";
import { showScreen } from "./screens.js";
import { nameOf, PLAYERS } from "./view.js";

/** @import {FlotaView} from "#types/flota" */

/** Shows whichever of those steps this device is at. */
export class Setup {
  /** @param {import("./seats.js").Seats} seats */
  constructor(seats) {
    this.seats = seats;
    /** @type {Dock | null} */
    this.dock = null;
    this.board = new Board();
    /** Whose turn to place has been confirmed, on a shared device. A reload asks again. */
    this.holder = "";
    /** @type {FlotaView | null} */
    this.view = null;
    byId("lobby-board").append(this.board.root);
    // Back shows a page just as it was left, and it may be the other player who presses it.
    addEventListener("pagehide", () => this.cover());
    addEventListener("pageshow", ({ persisted }) => persisted && this.cover());
  }

  /** @param {FlotaView} view */
  show(view) {
    this.view = view;
    const unplaced = PLAYERS.filter((player) => !view.boards.some(({ owner }) => owner === player));
    const player = this.seats.players.find((each) => unplaced.includes(each));
    const key = `${view.code}.${view.round}.${player}`;
    const inviting = view.waiting_for_player && !visit.get(`placing.${view.code}`, false);
    if (!player || view.mode === "solo" || inviting) {
      this.wait(view, unplaced);
    } else if (this.seats.shared && this.holder !== key) {
      this.handOver(view, player, key);
    } else {
      const name = nameOf(view, player);
      const title = this.seats.shared
        ? _("{name}, coloca tu flota", { name })
        : _("Coloca tu flota");
      setText(byId("dock-title"), title);
      this.dock ??= new Dock(this.seats.seat(player));
      this.dock.open(key, this.seats.seat(player));
      showScreen("dock");
    }
  }

  /**
   * On a shared device, take any fleet off the screen: the one being placed, or one in a dialog.
   * @private
   */
  cover() {
    if (!this.seats.shared) return;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    this.holder = "";
    if (this.view && !byId("dock").hidden) this.show(this.view);
  }

  /**
   * @private
   * @param {FlotaView} view
   * @param {number} player
   * @param {string} key
   */
  handOver(view, player, key) {
    const [name, other] = [player, ...PLAYERS.filter((each) => each !== player)].map((each) =>
      nameOf(view, each),
    );
    setText(byId("hand-over-title"), _("Le toca a {name}", { name }));
    setText(
      byId("hand-over-text"),
      _("Va a colocar su flota. {name}, ¡no mires!", { name: other }),
    );
    setText(byId("take-over"), _("Soy {name}", { name }));
    byId("take-over").onclick = () => {
      this.holder = key;
      this.show(view);
    };
    showScreen("hand-over");
  }

  /**
   * @private
   * @param {FlotaView} view
   * @param {number[]} unplaced
   */
  wait(view, unplaced) {
    const seated = this.seats.players.length > 0;
    const inviting = view.waiting_for_player;
    const call = seated ? _("Invita a tu rival") : _("¿Quién acepta el reto?");
    const [heading, title] = [byId("lobby-title"), inviting ? call : awaited(view, unplaced)];
    if (!byId("lobby").hidden && heading.textContent !== title) announce(title);
    setText(heading, title);
    byId("lobby").classList.toggle("inviting", inviting);
    byId("lobby-invitation").hidden = !inviting;
    redraw(byId("lobby-invitation"), inviting, () => [
      inviting && invitation(view.code, { controls: seated }),
    ]);
    byId("place-meanwhile").hidden = !(seated && inviting) || Boolean(view.fleet);
    byId("place-meanwhile").onclick = () => {
      visit.set(`placing.${view.code}`, true);
      this.show(view);
    };
    byId("lobby-board").hidden = !view.fleet;
    this.board.show({ label: _("Tu flota"), ships: shipsAfter(view.fleet ?? [], []) });
    showScreen("lobby");
  }
}

/**
 * @param {FlotaView} view
 * @param {number[]} unplaced
 */
function awaited(view, unplaced) {
  if (view.mode === "solo") return _("La flota enemiga se está escondiendo…");
  if (unplaced.length > 1) return _("Las dos flotas se están colocando…");
  return _("{name} está colocando su flota…", { name: nameOf(view, unplaced[0]) });
}
