/** Walking away from a contest: what it would mean, asked before it happens. */

import { boot } from "./boot.js";
import { byId } from "./dom.js";
import { _ } from "./i18n.js";
import { ask } from "./notices.js";

/** @import {GameView} from "#types/parlour" */

/**
 * @typedef {object} Parting What a player does to the game by leaving it now.
 * @property {string} note
 * @property {string} action The label of the button that makes `move` and leaves.
 * @property {string} move
 * @property {boolean} [keeps] Whether the game can wait instead, since it holds nobody up.
 */

/** The table that opened this one, or else the page where this game's tables are opened. */
export const HOME = `/${boot.parent || document.documentElement.dataset.area}`;

/**
 * Put a question before the links that lead away, and before the browser's Back during play.
 * @template {GameView} Seen
 * @param {import("./table.js").Table<Seen>} table
 * @param {(view: Seen) => Parting | null} parting Null when leaving changes nothing.
 * @returns {() => void} To be called with each new view.
 */
export function askBeforeLeaving(table, parting) {
  const atStake = () => table.view && parting(table.view);

  /** @param {string} address */
  const leave = async (address) => {
    const stake = atStake();
    if (!stake || document.querySelector("dialog[open]")) return;
    const choices = [
      { key: "1", label: stake.action, value: "move" },
      { key: "2", label: _("Volver al juego"), value: "", primary: true },
      ...(stake.keeps ? [{ key: "3", label: _("Seguir más tarde"), value: "keep" }] : []),
    ];
    const chosen = await ask(_("¿Salir de la partida?"), [stake.note], choices);
    if (chosen === "move") await table.move(stake.move);
    if (chosen) location.assign(address);
  };

  for (const link of [byId("home"), ...document.querySelectorAll(".wordmark")]) {
    link.addEventListener("click", (event) => {
      if (!atStake()) return;
      event.preventDefault();
      leave(link.getAttribute("href") ?? "/");
    });
  }

  // An extra entry in the history is what lets the page hear Back without being left.
  const holdBack = () => {
    const needed = table.view?.status === "playing" && atStake() && !history.state?.held;
    if (needed) history.pushState({ held: true }, "");
    return needed;
  };
  addEventListener("popstate", () => holdBack() && leave(HOME));
  return holdBack;
}
