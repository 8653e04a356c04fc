/** The shape of a Hundir la Flota view, and what its players and fleets are called. */

import { boot } from "/static/shared/boot.js";
import { _, playerName } from "/static/shared/i18n.js";

/** @typedef {{cell: string, result: "AGUA" | "TOCADO" | "HUNDIDO"}} Answered */
/** @typedef {Answered & {player: number}} Shot */

/**
 * One fleet under fire. `ships` is null while the viewer may not see them.
 * @typedef {object} Waters
 * @property {number} owner
 * @property {number} shooter
 * @property {boolean} regulation
 * @property {boolean} revealed
 * @property {number} shots
 * @property {number} hits
 * @property {number[]} afloat
 * @property {string[]} sunk
 * @property {string[]} known_water
 * @property {string[] | null} ships
 */

/**
 * @typedef {object} Fields
 * @property {"solo" | "duel" | "bot"} mode
 * @property {string | null} level
 * @property {boolean} waiting_for_player
 * @property {number} turn
 * @property {string[] | null} fleet
 * @property {Shot[]} shots
 * @property {Waters[]} boards
 * @property {number} hints
 * @property {boolean} hint_unlocked
 * @property {number | null} [winner]
 * @property {number | null} [surrendered]
 * @property {number[]} [rematch]
 */

/** @typedef {import("/static/shared/table.js").TableView & Fields} View */

export const PLAYERS = [1, 2];

/**
 * @param {View} view
 * @param {number} player
 */
export function isComputer(view, player) {
  return view.mode === "bot" && player === PLAYERS[1];
}

/**
 * Return what a player is called; the computer goes by its level.
 * @param {View} view
 * @param {number} player
 * @returns {string}
 */
export function nameOf(view, player) {
  return isComputer(view, player) ? boot.levels[String(view.level)] : playerName(view, player);
}

/**
 * @param {View} view
 * @param {number} owner
 */
export function fleetName(view, owner) {
  if (view.mode === "solo") return _("Flota enemiga");
  return _("Flota de {name}", { name: nameOf(view, owner) });
}
