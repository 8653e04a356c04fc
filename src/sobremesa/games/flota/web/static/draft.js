/** A fleet that is being placed. The parlour judges every change, and the table keeps it. */

import { insist } from "/static/shared/api.js";
import { lasting } from "/static/shared/storage.js";
import { boot } from "./view.js";

/** @import {FlotaView, Verdict} from "#types/flota" */

/** The ships that the parlour has accepted so far. A refused change leaves them as they were. */
export class Draft {
  /** @param {import("/static/shared/table.js").Table<FlotaView>} table Its owner's seat. */
  constructor(table) {
    this.table = table;
    /** @type {Verdict} */
    this.verdict = { ships: [], around: {}, lacking: boot.regulation, warning: null };
    /** @type {string[][]} */
    this.earlier = [];
    /** @type {string[] | null} The ships that were there before the rest were put at random. */
    this.chosen = null;
  }

  /**
   * Take up the ships that the table has kept, which also gets a worker ready for the next.
   * @param {string} key Where a browser kept them before the table did.
   */
  async resume(key) {
    /** @type {FlotaView} */
    const { draft } = await insist(this.table.path, { token: this.table.token });
    await this.judge(lasting.get(key, { ships: draft }).ships);
    lasting.set(key, null);
  }

  /**
   * Add a ship, perhaps in place of another, and return it as the parlour writes it.
   * @param {string} ship
   * @param {string | null} [instead]
   */
  async put(ship, instead = null) {
    const others = this.without(instead);
    await this.replace([...others, ship]);
    return this.verdict.ships.find((each) => !others.includes(each)) ?? null;
  }

  /** @param {string} ship */
  remove(ship) {
    return this.replace(this.without(ship));
  }

  /** Put the lacking ships at random. Asked again, or with none lacking, it draws afresh. */
  async scatter() {
    const chosen = this.chosen ?? (this.verdict.lacking.length ? this.verdict.ships : []);
    await this.replace(chosen, true);
    this.chosen = chosen;
  }

  /** Take the last change back. */
  async undo() {
    const ships = this.earlier.pop();
    if (ships) await this.judge(ships);
  }

  /**
   * @param {string[]} ships
   * @param {boolean} [complete]
   */
  async replace(ships, complete = false) {
    const before = this.verdict.ships;
    await this.judge(ships, complete);
    this.earlier.push(before);
  }

  /**
   * @private
   * @param {string | null} ship
   */
  without(ship) {
    return this.verdict.ships.filter((each) => each !== ship);
  }

  /**
   * @private
   * @param {string[]} ships
   */
  async judge(ships, complete = false) {
    /** @type {Verdict} */
    const verdict = await insist("/api/flota/draft", { body: { ships, complete } });
    if (String(verdict.ships) !== String(this.table.view?.draft)) {
      await this.table.move("draft", { ships: verdict.ships });
    }
    this.verdict = verdict;
    this.chosen = null;
  }
}
