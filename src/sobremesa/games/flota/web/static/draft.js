/** A fleet that is being placed. The parlour judges every change, and a reload loses nothing. */

import { insist } from "/static/shared/api.js";
import { boot } from "/static/shared/boot.js";
import { lasting } from "/static/shared/storage.js";

/**
 * @typedef {object} Verdict
 * @property {string[]} ships
 * @property {Record<string, string[]>} around The cells that each ship keeps clear.
 * @property {number[]} lacking
 * @property {string | null} warning
 */

/** The ships that the parlour has accepted so far. A refused change leaves them as they were. */
export class Draft {
  /** @param {string} key Which table, round and player it is for. */
  constructor(key) {
    this.key = `flota.draft.${key}`;
    /** @type {Verdict} */
    this.verdict = lasting.get(this.key, {
      ships: [],
      around: {},
      lacking: boot.regulation,
      warning: null,
    });
    /** @type {string[][]} */
    this.earlier = [];
    /** @type {string[] | null} The ships that were there before the rest were put at random. */
    this.chosen = null;
  }

  /** Have it judged as it stands, which also gets a worker ready for the first ship. */
  refresh() {
    return this.judge(this.verdict.ships);
  }

  /** Drop what is kept in the browser, once the fleet is fixed. */
  discard() {
    lasting.set(this.key, null);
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
    this.verdict = await insist("/api/flota/draft", { body: { ships, complete } });
    this.chosen = null;
    lasting.set(this.key, this.verdict.ships.length ? this.verdict : null);
  }
}
