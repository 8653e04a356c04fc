/** One fleet in a battle: its name, its board, and which of its ships are still afloat. */

import { el, measure, redraw, setText } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { Board, shipsAfter } from "./board.js";
import { berthOf } from "./notation.js";

/** @import {BoardView, ShotView} from "#types/flota" */

/** Draws a fleet as far as the shots at it have been told. */
export class Side {
  /**
   * @param {number} owner
   * @param {(cell: string) => unknown} onPick
   */
  constructor(owner, onPick) {
    this.board = new Board(onPick);
    this.title = el("h3");
    this.afloat = el("div", { class: "afloat", role: "img" });
    /** @type {string[]} */
    this.water = [];
    const parts = [this.title, this.board.root, this.afloat];
    this.root = el("div", { class: "side", "data-owner": owner }, ...parts);
    measure(this.title, this.root);
  }

  /**
   * @param {BoardView} waters
   * @param {ShotView[]} told Both players' shots.
   * @param {{label: string, open: boolean, advice?: import("./hints.js").Advice}} how
   *   With `open`, the ships afloat are drawn too.
   */
  show(waters, told, { label, open, advice }) {
    const shots = told.filter(({ player }) => player === waters.shooter);
    const ships = shipsAfter(waters.ships ?? waters.sunk, shots);
    const wrecks = ships.filter(({ look }) => look === "sunk");
    // The water that untold shots have ruled out would give them away.
    if (shots.length === waters.shots) this.water = waters.known_water;
    setText(this.title, label);
    this.board.show({
      label,
      ships: open ? ships : wrecks,
      shots,
      water: this.water,
      odds: advice?.odds,
      best: advice?.cell,
      ringed: shots.slice(-1).map(({ cell }) => cell),
    });
    const untold = waters.sunk.filter((ship) => !wrecks.some((wreck) => wreck.ship === ship));
    this.list(
      [...waters.afloat, ...untold.map(lengthOf)],
      wrecks.map(({ ship }) => lengthOf(ship)),
    );
  }

  /**
   * @private
   * @param {number[]} afloat
   * @param {number[]} sunk
   */
  list(afloat, sunk) {
    const lengths = afloat.sort((one, other) => other - one).join(", ");
    const said = lengths ? _("A flote: {ships}", { ships: lengths }) : _("Ningún barco a flote");
    this.afloat.setAttribute("aria-label", said);
    const fleet = [
      ...afloat.map((length) => ({ length, sunk: false })),
      ...sunk.map((length) => ({ length, sunk: true })),
    ].sort((one, other) => other.length - one.length);
    redraw(this.afloat, fleet, () => fleet.map((ship) => silhouette(ship)));
  }
}

/**
 * Draw a ship as so many squares, which can be counted at any size.
 * @param {{length: number, sunk: boolean}} ship
 */
function silhouette({ length, sunk }) {
  return el("span", { class: sunk && "sunk" }, ...Array.from({ length }, () => el("i")));
}

/** @param {string} ship */
function lengthOf(ship) {
  return berthOf(ship).length;
}
