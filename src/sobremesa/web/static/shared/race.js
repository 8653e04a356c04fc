/** The page of any race, `racing.html`: its lobby, standings, podium, and its opener's buttons. */

import { boot } from "./boot.js";
import { makeClock, timeText } from "./clock.js";
import { byId, redraw, setText } from "./dom.js";
import { _, ngettext, playerName } from "./i18n.js";
import { invitation } from "./invite.js";
import { leaveSeat } from "./join.js";
import { showLanes, showPodium } from "./lanes.js";
import { HOME } from "./leaving.js";
import { announce, confirmed, dropQuestions } from "./notices.js";
import { showBigScreen, sitDown } from "./sitting.js";
import { fanfare } from "./sound.js";

/** @import {GameView, Roll, Standing} from "#types/parlour" */
/** @import {Table} from "./table.js" */
/** @typedef {GameView & Roll & {players: Standing[]}} RaceView */

/**
 * @typedef {object} Words What a game calls the things that happen in its race.
 * @property {string} seek The headline of a racer who is under way.
 * @property {string} nobody That of a race which nobody finished.
 * @property {string} ending What ending it early would mean.
 * @property {(place: number) => string} placed The headline of a racer who waits for the rest.
 * @property {(name: string) => string} finished The news that somebody has.
 * @property {(count: number) => string} tries
 */

/**
 * @template {RaceView} View
 * @typedef {object} Course What a race needs from its game.
 * @property {Words} words
 * @property {(view: View) => string} setting What is raced for, in a line.
 * @property {(view: View, player: number) => number} tries The most that a racer may use.
 * @property {(table: Table<View>, view: View, before: View | null) => void} show Draws the
 *   viewer's own board, or what the stage shows of what is hidden.
 * @property {(view: View, player: number) => string} [tag] What sets a racer apart, if anything.
 * @property {(table: Table<View>, view: View, player: number) => import("./host-tools.js").Action[]}
 *   [tools] What else the opener can do about a racer.
 */

const OPENER = 1;
const ROOMY = 18; // The lanes that fit on a big screen at full size. More are drawn smaller.
const LAYOUTS = [4, 8, 24]; // The big screen has a layout for up to so many lanes.

const showClock = makeClock("stage-clock");

/**
 * Return the viewer's own line, if they are in a race that has started.
 * @param {RaceView} view
 */
export function ownLane({ status, players, player }) {
  return status === "setup" ? undefined : players.find((racer) => racer.player === player);
}

/**
 * Say whether the viewer is racing, and has not finished.
 * @param {RaceView} view
 */
export function underWay(view) {
  return ownLane(view)?.outcome === null;
}

/**
 * Take a seat at the page's race, or watch it, and keep the page up to date.
 * @template {RaceView} View
 * @param {Course<View>} course
 */
export async function joinRace(course) {
  const { words } = course;
  /** @type {Promise<() => void> | undefined} Only the opener's page fetches them. */
  let tools;
  /** @type {import("./sitting.js").Sitting<View>} */
  const sitting = {
    welcome: (view) => ({ title: _("Apúntate a la carrera"), note: course.setting(view) }),
    headline: (view) => headline(view, words),
    canClose: ({ status, player }) => status === "setup" && player === OPENER,
    canGiveUp: underWay,
    show(table, view, before) {
      showButtons(view);
      showStage(view, course.setting(view));
      showStandings(view, course);
      if (before) markNews(view, before, words);
      course.show(table, view, before);
      if (view.player === OPENER) {
        tools ??= import("./race-tools.js").then(({ raceTools }) =>
          raceTools(table, course, (each, racer) => note(each, racer, words)),
        );
        tools.then((showTools) => showTools());
      }
      // An open page answers the roll by itself, so that a race never waits for a closed one.
      const missed = view.status !== "finished" && view.away.includes(view.player ?? 0);
      if (missed && !table.unconfirmed.length) table.move("here");
    },
  };
  const table = await sitDown(sitting);
  listen(table, words);
  return table;
}

/**
 * @param {RaceView} view
 * @param {Words} words
 */
function headline(view, words) {
  const { status, player } = view;
  if (status === "setup") {
    if (!player || player === OPENER) return _("¿Quién se apunta a la carrera?");
    return _("¡Ya estás dentro! Espera la salida");
  }
  const { place, outcome } = ownLane(view) ?? {};
  if (outcome === "struck") return _("Quien dirige ha anulado tu resultado");
  if (status === "finished") return verdict(view, words);
  if (place) return words.placed(place);
  return outcome ? _("Tu carrera terminó. Espera a los demás") : words.seek;
}

/**
 * @param {RaceView} view
 * @param {Words} words
 */
function verdict(view, words) {
  const { winner, player, players } = view;
  if (winner && winner === player) return _("¡Has ganado la carrera!");
  if (winner) return _("¡{name} gana la carrera!", { name: playerName(view, winner) });
  if (ownLane(view)?.place === 1) return _("¡Compartes el primer puesto!");
  if (players.some(({ place }) => place)) return _("¡Empate en el primer puesto!");
  const struck = players.some(({ outcome }) => outcome === "struck");
  return struck ? _("La carrera termina sin ganador") : words.nobody;
}

/**
 * @param {RaceView} view
 * @param {Standing} racer
 * @param {Words} words
 */
function note({ status, away }, { player, outcome, tries_used, seconds }, words) {
  if (away.includes(player)) return _("Ausente");
  if (status === "setup") return player === OPENER ? _("Dirige") : "";
  const ending = {
    won: timeText(seconds ?? 0),
    lost: _("sin acertar"),
    timed_out: _("sin tiempo"),
    surrendered: _("se rindió"),
    struck: _("anulado"),
  };
  return outcome ? `${words.tries(tries_used)} · ${ending[outcome]}` : words.tries(tries_used);
}

/**
 * @template {RaceView} View
 * @param {View} view
 * @param {Course<View>} course
 */
function showStandings(view, { words, tries, tag }) {
  const [{ status }, gathering] = [view, view.status === "setup"];
  const players = view.players.filter(
    ({ player }) => !(boot.parent && gathering && player === OPENER),
  );
  const lanes = players
    .filter(({ player, outcome }) => !(outcome === "struck" && view.gone.includes(player)))
    .map((racer) => ({
      player: racer.player,
      name: playerName(view, racer.player),
      tag: tag?.(view, racer.player),
      note: note(view, racer, words),
      tries: gathering ? 0 : tries(view, racer.player),
      used: racer.tries_used,
      place: racer.place,
      state: view.away.includes(racer.player) ? "away" : racer.outcome,
      own: racer.player === view.player,
    }));
  const scale = Math.min(1.1, Math.sqrt(ROOMY / lanes.length));
  byId("lanes").style.setProperty("--scale", String(scale));
  byId("track").dataset.lanes = String(LAYOUTS.find((most) => lanes.length <= most) ?? "more");
  byId("track").classList.toggle("gathering", gathering);
  byId("track").classList.toggle("over", status === "finished");
  showLanes(byId("lanes"), lanes);
  showPodium(byId("podium"), status === "finished" ? lanes : []);
  const racing =
    players.filter(({ outcome }) => !outcome).length - (gathering ? view.away.length : 0);
  const title = {
    setup: ngettext("{count} persona en la mesa", "{count} personas en la mesa", racing),
    playing: ngettext("{count} sigue buscando", "{count} siguen buscando", racing),
    finished: _("Clasificación"),
  };
  setText(byId("lanes-title"), title[status]);
}

/**
 * @param {RaceView} view
 * @param {string} setting
 */
function showStage(view, setting) {
  const { status, player, players } = view;
  const own = ownLane(view);
  showBigScreen(!own);
  byId("table").classList.toggle("standings-first", Boolean(own?.outcome));
  byId("stage").hidden = Boolean(own);
  if (own) return;
  setText(byId("stage-setting"), setting);
  byId("stage-time").hidden = status === "setup";
  const lasted = Math.max(...players.map(({ seconds }) => seconds ?? 0));
  showClock(view, status === "finished" ? lasted : undefined);
  const inviting = status !== "finished" && (!player || player === OPENER);
  byId("invitation").hidden = !inviting || view.locked;
  byId("shut").hidden = !(inviting && view.locked && status === "setup");
  byId("unlock").hidden = player !== OPENER;
  redraw(byId("invitation"), inviting, () => [
    inviting && invitation(view.code, { controls: player === OPENER }),
  ]);
}

/** @param {RaceView} view */
function showButtons({ player, status, closed, locked }) {
  const runs = player === OPENER && !closed;
  const offered = {
    "start-watching": runs && status === "setup",
    "start-playing": runs && status === "setup" && !boot.parent, // Only its members score.
    "lock-choice": runs && status === "setup" && !locked && !boot.parent,
    end: runs && status === "playing",
    rematch: runs && status === "finished",
    projector: runs,
    leave: player && !runs && !closed,
  };
  for (const [id, wanted] of Object.entries(offered)) byId(id).hidden = !wanted;
}

/**
 * @param {RaceView} view
 * @param {RaceView} before
 * @param {Words} words
 */
function markNews(view, before, words) {
  const placed = new Set(before.players.filter(({ place }) => place).map(({ player }) => player));
  for (const { player, place } of view.players) {
    if (!place || placed.has(player)) continue;
    if (player === view.player) fanfare();
    if (!ownLane(view)) announce(words.finished(playerName(view, player)));
  }
  if (view.status !== before.status) {
    dropQuestions();
    scrollTo(0, 0);
  }
}

/**
 * @template {RaceView} View
 * @param {Table<View>} table
 * @param {Words} words
 */
function listen(table, words) {
  /** @param {boolean} plays */
  const start = (plays) => {
    const lock = byId("lock-at-start", HTMLInputElement).checked && !boot.parent;
    return table.move("start", { plays, skip_away: true, lock });
  };
  const leave = () => {
    const consequence =
      table.view && underWay(table.view)
        ? _("Esta partida contará como abandonada.")
        : _("Saldrás de la lista. Para volver, entra otra vez con el código.");
    return leaveSeat(table, consequence, HOME);
  };
  const actions = {
    unlock: () => table.move("lock", { locked: false }),
    "start-watching": () => start(false),
    "start-playing": () => start(true),
    rematch: () => table.move("rematch"),
    leave,
    end: async () => {
      if (await confirmed(_("¿Terminar la carrera?"), words.ending, _("Terminar")))
        await table.move("end");
    },
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  byId("home").addEventListener("click", (event) => {
    if (table.view?.status !== "setup" || byId("leave").hidden) return;
    event.preventDefault();
    leave();
  });
}
