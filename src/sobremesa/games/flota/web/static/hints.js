/** The coach's odds during a game, for as long as the player keeps them on. */

import { Refusal } from "/static/shared/api.js";
import { byId, el, redraw } from "/static/shared/dom.js";
import { _, number } from "/static/shared/i18n.js";
import { confirmed, toast } from "/static/shared/notices.js";
import { whyNotLikeliest } from "./reasons.js";

/** @typedef {import("./pacing.js").Scene} Scene */
/** @typedef {import("./reasons.js").Reason} Reason */
/** @typedef {{cell: string, odds: number[][], layouts: number | null, reason: Reason | null}} Advice */

/** Asks for each position's hint, and drops an answer that comes after the next shot. */
export class Hints {
  /**
   * @param {import("./seats.js").Seats} seats
   * @param {() => void} onChange
   */
  constructor(seats, onChange) {
    this.seats = seats;
    this.onChange = onChange;
    /** The round in which they are on. Each game starts without them. */
    this.round = 0;
    this.position = "";
    /** @type {Advice | undefined} */
    this.advice = undefined;
  }

  /** @param {Scene} scene */
  async toggle(scene) {
    const on = this.round === scene.round;
    const warning = scene.daily
      ? _("Tu resultado en el reto dirá «con ayuda».")
      : _(
          "Verás la probabilidad de que haya un barco en cada casilla. La partida quedará marcada en las estadísticas.",
        );
    if (!on && !scene.hints && !(await confirmed(_("¿Pedir pistas?"), warning, _("Ver pistas"))))
      return;
    this.round = on ? 0 : scene.round;
    this.onChange();
  }

  /**
   * Keep up with the game, and return the advice for this position if it has come.
   * @param {Scene} scene
   */
  follow(scene) {
    const on = this.round === scene.round && scene.status === "playing";
    const due = on && scene.turn === scene.player && !scene.paused;
    const position = due ? `${scene.round}.${scene.shots.length}` : "";
    if (position !== this.position) {
      this.position = position;
      this.advice = undefined;
      if (due) this.fetch(scene, position);
    }
    byId("hint").setAttribute("aria-pressed", String(on));
    byId("advice").hidden = !on;
    const { advice } = this;
    redraw(byId("advice-text"), [advice && position], () =>
      advice ? caption(advice) : [el("p", {}, _("El entrenador piensa…"))],
    );
    return this.advice;
  }

  /**
   * @private
   * @param {Scene} scene
   * @param {string} position
   */
  async fetch(scene, position) {
    const table = this.seats.seat(scene.turn);
    try {
      if (!scene.hint_unlocked) await table.move("hint");
      const advice = await table.consult("hint");
      if (position === this.position) this.advice = advice;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (position !== this.position || error.code === "hint_not_asked") return;
      this.round = 0;
      toast(error.message);
    }
    this.onChange();
  }
}

/** @param {Advice} advice */
function caption({ cell, odds, layouts, reason }) {
  const choice = el("b", {}, _("El entrenador dispararía a {cell}.", { cell }));
  const method =
    layouts === null
      ? _("Probabilidades estimadas: hay demasiadas flotas para contarlas.")
      : _("Probabilidades exactas. Flotas que aún encajan: {layouts}.", {
          layouts: number(layouts),
        });
  return [
    el("p", {}, choice, " ", reason && whyNotLikeliest(reason, cell, odds)),
    el("p", { class: "soft" }, method),
  ];
}
