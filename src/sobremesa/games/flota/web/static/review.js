/** Going over a finished game, shot by shot, with the coach. */

import { byId, el, fill, setText } from "/static/shared/dom.js";
import { _, ngettext, percent } from "/static/shared/i18n.js";
import { Board, roundOdds, shipsAfter } from "./board.js";
import { placeOf } from "./notation.js";
import { showScreen } from "./screens.js";
import { boot, nameOf } from "./view.js";

/** @import {FlotaView, RaceView} from "#types/flota" */

/**
 * A shot beside what could be known just before it.
 * @typedef {object} Step
 * @property {string} cell
 * @property {import("./view.js").Answered["result"]} result
 * @property {number[][]} odds
 * @property {boolean} exact
 * @property {string[]} known_water
 * @property {string} coach_cell
 * @property {boolean} wasted
 */
/** @typedef {{steps: Step[], levels: Record<string, number>}} Findings */

/** The review screen. It has an entry in the browser's history, so Back returns to the ending. */
export class Review {
  /**
   * @param {{players: number[], seat: (player: number) => {consult: (topic: string) => Promise<any>}}} seats
   * @param {() => void} onChange The history has moved: the page must call `follow`.
   */
  constructor(seats, onChange) {
    this.seats = seats;
    this.onChange = onChange;
    /** @type {Promise<Findings> | null} */
    this.asked = null;
    /** @type {Step[]} */
    this.steps = [];
    /** @type {string[]} */
    this.sunk = [];
    this.board = new Board();
    this.slider = byId("step", HTMLInputElement);
    byId("review-board").append(this.board.root);
    this.slider.addEventListener("input", () => this.go(this.slider.valueAsNumber));
    byId("earlier").addEventListener("click", () => this.go(this.slider.valueAsNumber - 1));
    byId("later").addEventListener("click", () => this.go(this.slider.valueAsNumber + 1));
    byId("close-review").addEventListener("click", () => history.back());
    addEventListener("popstate", onChange);
  }

  /** Whether it is on the screen. */
  get shown() {
    return this.asked !== null;
  }

  /**
   * @param {number} round
   * @param {number} player Whose shots to go over.
   */
  enter(round, player) {
    history.pushState({ review: { round, player } }, "");
    this.onChange();
  }

  /**
   * Open or close, as the history's present entry says.
   * @param {FlotaView | RaceView} view A finished game.
   */
  follow(view) {
    this.expire(view);
    const player = history.state?.review?.player;
    if (!this.seats.players.includes(player)) this.asked = null;
    else if (!this.shown) this.open(view, player);
  }

  /**
   * Drop the review of an earlier round, once a rematch has begun.
   * @param {FlotaView | RaceView} view
   */
  expire(view) {
    const round = history.state?.review?.round;
    if (round && round !== view.round) this.drop();
  }

  /** @private */
  drop() {
    this.asked = null;
    history.replaceState(null, "");
    history.back();
  }

  /**
   * @private
   * @param {FlotaView | RaceView} view
   * @param {number} player
   */
  async open(view, player) {
    /** @type {Promise<Findings>} */
    const asked = this.seats.seat(player).consult("review");
    const [name, target] = [
      nameOf(view, player),
      view.boards.find((each) => each.shooter === player),
    ];
    Object.assign(this, { asked, steps: [], sunk: target?.sunk ?? [] });
    setText(byId("review-title"), _("Las tiradas de {name}", { name }));
    fill(byId("step-story"), el("p", {}, _("El entrenador repasa la partida…")));
    this.board.show({ label: _("Repaso"), ships: [] });
    byId("review").classList.add("waiting");
    showScreen("review");
    const findings = await asked.catch((refusal) => {
      if (asked === this.asked) this.drop();
      throw refusal;
    });
    if (asked !== this.asked) return;
    this.steps = findings.steps;
    this.slider.max = String(this.steps.length);
    this.summarize(findings, name, target?.afloat.length ?? 0);
    byId("review").classList.remove("waiting");
    this.go(1);
  }

  /**
   * Show the board just before a shot, counted from 1.
   * @private
   * @param {number} count
   */
  go(count) {
    const step = this.steps[count - 1];
    if (!step) return;
    const shots = this.steps.slice(0, count - 1);
    const position = _("Tirada {count} de {total}", { count, total: this.steps.length });
    this.slider.valueAsNumber = count;
    this.slider.setAttribute("aria-valuetext", position);
    this.board.show({
      label: position,
      ships: shipsAfter(this.sunk, shots).filter(({ look }) => look === "sunk"),
      shots,
      water: step.known_water,
      odds: step.odds,
      exact: step.exact,
      best: step.coach_cell,
      ringed: [step.cell],
    });
    fill(byId("step-story"), ...story(step, position));
  }

  /**
   * @private
   * @param {Findings} findings
   * @param {string} name
   * @param {number} afloat With any ship left, the shots are no total to set beside the others.
   */
  summarize({ steps, levels }, name, afloat) {
    const totals = [
      ...(afloat ? [] : [{ who: name, shots: steps.length, own: true }]),
      ...Object.entries(levels).map(([level, shots]) => ({
        who: boot.levels[level],
        shots,
        own: false,
      })),
    ];
    const most = Math.max(...totals.map(({ shots }) => shots));
    const bars = totals.map(({ who, shots, own }) => {
      const bar = el("i");
      bar.style.setProperty("--share", String(shots / most));
      return el("li", { class: own && "own" }, el("span", {}, who), bar, el("b", {}, shots));
    });
    fill(byId("comparison"), ...bars);
    byId("unfinished").hidden = !afloat;
    setText(
      byId("unfinished"),
      ngettext(
        "Tiradas de {name}: {shots}, pero quedó {count} barco a flote: no se pueden comparar.",
        "Tiradas de {name}: {shots}, pero quedaron {count} barcos a flote: no se pueden comparar.",
        afloat,
        { name, shots: steps.length },
      ),
    );
    const wasted = steps.flatMap(({ cell, wasted }, index) => {
      const onclick = () => {
        this.go(index + 1);
        this.board.root.scrollIntoView({ block: "nearest" });
      };
      return wasted ? [el("button", { type: "button", class: "button", onclick }, cell)] : [];
    });
    fill(byId("wasted"), ...wasted);
    setText(
      byId("wasted-count"),
      wasted.length
        ? ngettext(
            "{count} tirada fue a una casilla que solo podía ser agua:",
            "{count} tiradas fueron a casillas que solo podían ser agua:",
            wasted.length,
          )
        : _("Ninguna tirada fue a una casilla que solo podía ser agua. ¡Bien visto!"),
    );
  }
}

/**
 * Tell a shot, and what the coach would have done.
 * @param {Step} step
 * @param {string} position
 */
function story({ cell, result, odds, exact, coach_cell, wasted }, position) {
  /** @param {string} at */
  const places = (at) => {
    const { row, column } = placeOf(at);
    return { cell: at, odds: percent(roundOdds(odds[row][column])) };
  };
  const shot = wasted
    ? _("{cell} solo podía ser agua.", { cell })
    : _("{cell} tenía un {odds} de probabilidad.", places(cell));
  const coach =
    coach_cell === cell
      ? _("El entrenador habría hecho lo mismo.")
      : _("El entrenador habría elegido {cell}, con un {odds}.", places(coach_cell));
  const answer = el("b", { class: "answer", "data-answer": result }, result);
  return [
    el("p", { class: "row spread" }, el("b", {}, position), answer),
    el("p", {}, el("i", { class: "sample ringed" }), shot),
    el("p", {}, el("i", { class: "sample best" }), coach),
    el(
      "p",
      { class: "soft" },
      exact ? _("Probabilidades exactas.") : _("Probabilidades estimadas."),
    ),
  ];
}
