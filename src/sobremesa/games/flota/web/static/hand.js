/** What the player is doing with a draft: which ship is in hand, and what a tap means for it. */

import { Refusal } from "/static/shared/api.js";
import { berthOf, cellsOf, placeOf, shipName } from "./notation.js";

/** @typedef {{ship: string, from: string | null}} Move A ship's new place, and its old one. */

/** The ship last touched stays in hand. A refused one stays where it was put, until it is moved. */
export class Hand {
  /**
   * @param {import("./draft.js").Draft} draft
   * @param {() => void} onLift A ship is on its way to being judged.
   */
  constructor(draft, onLift) {
    this.draft = draft;
    this.onLift = onLift;
    /** @type {string | null} The accepted ship in hand. */
    this.current = null;
    /** Whether it was picked to be moved, so that a tap on the water takes it there. */
    this.picked = false;
    /** @type {(Move & {refused: boolean}) | null} A ship that is not, or not yet, accepted. */
    this.adrift = null;
    this.length = 0;
    this.vertical = false;
  }

  /** The length that a tap on the water places: the one chosen, else the longest lacking. */
  get next() {
    const { lacking } = this.draft.verdict;
    return lacking.includes(this.length) ? this.length : lacking.at(0);
  }

  /** @returns {Move | null} */
  get held() {
    return this.adrift ?? (this.current ? { ship: this.current, from: this.current } : null);
  }

  /** The ship in hand, if a tap on the water would move it. */
  get moving() {
    return this.adrift || this.picked || !this.next ? this.held : null;
  }

  /**
   * Find the ship that is drawn over a cell.
   * @param {string} cell
   * @returns {Move | null}
   */
  at(cell) {
    const covers = (/** @type {string | null} */ ship) => ship && cellsOf(ship).includes(cell);
    if (this.adrift && (covers(this.adrift.ship) || covers(this.adrift.from))) return this.adrift;
    const ship = this.draft.verdict.ships.find(covers);
    return ship ? { ship, from: ship } : null;
  }

  /**
   * Say what a tap on a cell of open water would put there.
   * @param {string} cell
   * @returns {Move | null}
   */
  bound(cell) {
    const [{ moving, next, vertical }, place] = [this, placeOf(cell)];
    if (moving) {
      return { ship: shipName({ ...berthOf(moving.ship), ...place }), from: moving.from };
    }
    return next ? { ship: shipName({ ...place, length: next, vertical }), from: null } : null;
  }

  /**
   * On the water, put a ship there; on a ship, pick it; on the ship in hand, turn it.
   * @param {string} cell
   */
  async tap(cell) {
    const [touched, bound] = [this.at(cell), this.bound(cell)];
    if (touched && touched.ship === this.held?.ship) return this.rotate(touched);
    if (touched) return this.hold(touched.ship, true);
    if (bound) await this.put(bound);
  }

  /**
   * Turn a ship about its first cell; with none, turn the next one to be placed.
   * @param {Move | null} move
   */
  async rotate(move) {
    if (!move) {
      this.vertical = !this.vertical;
      return;
    }
    const berth = berthOf(move.ship);
    const ship = shipName({ ...berth, vertical: !berth.vertical });
    await this.put({ ship, from: move.from }, this.picked);
  }

  /** @param {Move} move */
  async put({ ship, from }, picked = false) {
    const adrift = { ship, from, refused: false };
    this.adrift = adrift;
    this.onLift();
    try {
      this.hold(await this.draft.put(ship, from), picked);
    } catch (error) {
      adrift.refused = error instanceof Refusal;
      throw error;
    }
  }

  /** @param {Pick<Move, "from"> | null} move */
  async remove(move) {
    if (move?.from) await this.draft.remove(move.from);
    this.hold(null);
  }

  /**
   * Take an accepted ship in hand, or none. A refused one goes back to where it came from.
   * @param {string | null} ship
   */
  hold(ship, picked = false) {
    this.current = ship;
    this.picked = picked;
    this.adrift = null;
  }
}
