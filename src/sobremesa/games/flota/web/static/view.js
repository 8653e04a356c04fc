/** What the players and fleets of a Hundir la Flota view are called. */

import { boot as page } from "/static/shared/boot.js";
import { _, playerName } from "/static/shared/i18n.js";

/** @import {Boot, FlotaView, RaceView, ShotView} from "#types/flota" */

export const boot = /** @type {typeof page & Boot} */ (page);

/** @typedef {Pick<ShotView, "cell" | "result">} Answered */

export const PLAYERS = [1, 2];

/**
 * @param {FlotaView} view
 * @param {number} player
 */
export function isComputer(view, player) {
  return view.mode === "bot" && player === PLAYERS[1];
}

/**
 * Return what a player is called; the computer goes by its level.
 * @param {FlotaView | RaceView} view
 * @param {number} player
 * @returns {string}
 */
export function nameOf(view, player) {
  const level = view.mode === "bot" && isComputer(view, player) && view.level;
  return level ? boot.levels[level] : playerName(view, player);
}

/**
 * @param {FlotaView} view
 * @param {number} owner
 */
export function fleetName(view, owner) {
  if (view.mode === "solo") return _("Flota enemiga");
  return _("Flota de {name}", { name: nameOf(view, owner) });
}
