/** Going over a finished game, shot by shot, with the coach. */

import { byId, el, fill, setText } from "/static/shared/dom.js";
import { _, fillIn, ngettext } from "/static/shared/i18n.js";
import { skillCard, verdictTag } from "/static/shared/verdicts.js";
import { Board, shipsAfter } from "./board.js";
import { account } from "./reasons.js";
import { showScreen } from "./screens.js";
import { boot, nameOf } from "./view.js";

/** @import {FlotaView, RaceView} from "#types/flota" */
/** @import {Reason} from "./reasons.js" */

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
 * @property {import("/static/shared/verdicts.js").Verdict} verdict
 * @property {Reason | null} reason
 * @property {Reason | null} flaw
 */
/**
 * @typedef {object} Findings
 * @property {Step[]} steps
 * @property {Record<string, number>} levels
 * @property {number} skill
 * @property {{misses: number, expected: number, kind: string}} luck
 * @property {number[]} key_shots
 */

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
    this.judge(findings);
    this.summarize(findings, name, target?.afloat.length ?? 0);
    byId("review").classList.remove("waiting");
    this.go(findings.key_shots[0] ?? 1);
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
      best: step.coach_cell,
      ringed: [step.cell],
    });
    fill(byId("step-story"), ...story(step, position));
    for (const button of byId("key-shots").querySelectorAll("button"))
      button.setAttribute("aria-current", String(button.value === String(count)));
  }

  /**
   * Make a button that goes to a shot.
   * @private
   * @param {number} count
   * @param {(Node | string)[]} label
   */
  shortcut(count, ...label) {
    const onclick = () => {
      this.go(count);
      byId("step-story").scrollIntoView({ block: "nearest" });
      this.board.root.scrollIntoView({ block: "nearest" });
    };
    return el("button", { type: "button", class: "button", value: count, onclick }, ...label);
  }

  /**
   * Give the skill and the luck, and offer the shots that mattered.
   * @private
   * @param {Findings} findings
   */
  judge({ steps, skill, luck, key_shots }) {
    const verdicts = steps.map(({ verdict }) => verdict);
    const places = { misses: luck.misses, expected: Math.round(luck.expected) };
    fill(byId("review-skill"), skillCard(skill, verdicts, fillIn(boot.luck[luck.kind], places)));
    setText(
      byId("key-title"),
      key_shots.length
        ? _("Donde más podías mejorar")
        : _("El entrenador no mejoraría ninguna de tus tiradas."),
    );
    const buttons = key_shots.map((count) =>
      this.shortcut(count, _("Tirada {count}", { count }), verdictTag(verdicts[count - 1])),
    );
    fill(byId("key-shots"), ...buttons);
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
    const wasted = steps.flatMap(({ cell, wasted }, index) =>
      wasted ? [this.shortcut(index + 1, cell)] : [],
    );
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
 * Tell a shot, what the coach would have done, and why.
 * @param {Step} step
 * @param {string} position
 */
function story(step, position) {
  const { result, exact, verdict } = step;
  const [shot, choice, aside] = account(step);
  const answer = el("b", { class: "answer", "data-answer": result }, result);
  const method = exact ? _("Probabilidades exactas.") : _("Probabilidades estimadas.");
  return [
    el("p", { class: "row spread" }, el("b", {}, position), verdictTag(verdict)),
    el("p", {}, el("i", { class: "sample ringed" }), shot, " ", answer),
    el("p", {}, el("i", { class: "sample best" }), choice),
    el("p", { class: "soft" }, aside, " ", method),
  ];
}
