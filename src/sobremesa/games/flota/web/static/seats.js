/** The seats that this device holds at a table: none, one, or both of a duel. */

import { unseated } from "/static/shared/join.js";
import { Table } from "/static/shared/table.js";

/** @import {FlotaView} from "#types/flota" */

/** A line to the table for each seat. */
export class Seats {
  /**
   * @param {string} code
   * @param {import("/static/shared/seats.js").Seat[]} seats
   * @param {(view: FlotaView) => void} onView Gets the newest view of any seat.
   */
  constructor(code, seats, onView) {
    this.players = seats.map(({ player }) => player).sort();
    /** Whether two people share this screen, which must then show neither fleet. */
    this.shared = seats.length > 1;
    let seq = 0;
    /** @param {FlotaView} view */
    const follow = (view) => {
      if (view.seq < seq) return;
      seq = view.seq;
      onView(view);
    };
    const held = seats.length ? seats : [{ player: null, token: null }];
    this.tables = new Map(
      held.map(({ player, token }) => [player, new Table(code, token, follow, unseated)]),
    );
  }

  /**
   * Return the line of one of `players`.
   * @param {number} player
   */
  seat(player) {
    const table = this.tables.get(player);
    if (!table) throw new Error(`Player ${player} does not sit here`);
    return table;
  }
}
