/** The page of a race: a racer's board, or the big screen, which shows progress and no clue. */

import { byId, redraw, setText } from "/static/shared/dom.js";
import { _, ngettext, playerName } from "/static/shared/i18n.js";
import { invitation } from "/static/shared/invite.js";
import { leaveSeat } from "/static/shared/join.js";
import { announce, confirmed } from "/static/shared/notices.js";
import { fanfare } from "/static/shared/sound.js";
import { Board, dropQuestions } from "./board.js";
import { makeClock } from "./gauges.js";
import { showLanes } from "./lanes.js";
import { showTiles } from "./sheet.js";
import { sitDown } from "./table.js";
import { settingText, timeText, triesText } from "./view.js";

/** @import {RaceView, Standing} from "#types/picas" */

const OPENER = 1;
const ROOMY = 18; // The lanes that fit on a big screen at full size. More are drawn smaller.
const LAYOUTS = [4, 8, 24]; // The big screen has a layout for up to so many lanes.

/** @typedef {import("/static/shared/table.js").Table<RaceView>} Table */

/** @type {Promise<() => void> | undefined} Only the opener's page fetches them. */
let tools;
const board = new Board();
const showClock = makeClock("stage-clock");

/**
 * Return the viewer's own line, if they are in a race that has started.
 * @param {RaceView} view
 */
function ownLane({ status, players, player }) {
  return status === "setup" ? undefined : players.find((racer) => racer.player === player);
}

/** @param {RaceView} view */
function headline(view) {
  const { status, winner, player } = view;
  if (status === "setup") {
    if (!player || player === OPENER) return _("¿Quién se apunta a la carrera?");
    return _("¡Ya estás dentro! Espera la salida");
  }
  if (view.outcome === "struck") return _("Quien dirige ha anulado tu resultado");
  if (status === "finished") {
    if (!winner && view.players.some(({ outcome }) => outcome === "struck"))
      return _("La carrera termina sin ganador");
    if (!winner) return _("Nadie dio con el número");
    if (winner === player) return _("¡Has ganado la carrera!");
    return _("¡{name} gana la carrera!", { name: playerName(view, winner) });
  }
  const { place, outcome } = ownLane(view) ?? {};
  if (place) return _("¡Acertaste! De momento, puesto {place}", { place });
  return outcome ? _("Tu carrera terminó. Espera a los demás") : _("¡A por el número secreto!");
}

/**
 * @param {RaceView} view
 * @param {Standing} racer
 */
function note({ status, away }, { player, outcome, tries_used, seconds }) {
  if (away.includes(player)) return _("Ausente");
  if (status === "setup") return player === OPENER ? _("Dirige") : "";
  const ending = {
    won: timeText(seconds ?? 0),
    lost: _("sin acertar"),
    timed_out: _("sin tiempo"),
    surrendered: _("se rindió"),
    struck: _("anulado"),
  };
  return outcome ? `${triesText(tries_used)} · ${ending[outcome]}` : triesText(tries_used);
}

/** @param {RaceView} view */
function showStandings(view) {
  const { players, status } = view;
  const gathering = status === "setup";
  const lanes = players
    .filter(({ player, outcome }) => !(outcome === "struck" && view.gone.includes(player)))
    .map((racer) => ({
      player: racer.player,
      name: playerName(view, racer.player),
      note: note(view, racer),
      used: racer.tries_used,
      place: racer.place,
      state: view.away.includes(racer.player) ? "away" : racer.outcome,
      own: racer.player === view.player,
    }));
  byId("lanes").style.setProperty(
    "--scale",
    String(Math.min(1.1, Math.sqrt(ROOMY / lanes.length))),
  );
  byId("track").dataset.lanes = String(LAYOUTS.find((most) => lanes.length <= most) ?? "more");
  byId("track").classList.toggle("gathering", gathering);
  showLanes(byId("lanes"), lanes, gathering ? 0 : view.tries);
  const racing =
    players.filter(({ outcome }) => !outcome).length - (gathering ? view.away.length : 0);
  const title = {
    setup: ngettext("{count} persona en la mesa", "{count} personas en la mesa", racing),
    playing: ngettext("{count} sigue buscando", "{count} siguen buscando", racing),
    finished: _("Clasificación"),
  };
  setText(byId("lanes-title"), title[status]);
}

/** @param {RaceView} view */
function showStage(view) {
  const { status, player, players } = view;
  setText(byId("stage-setting"), settingText(view));
  showTiles(byId("stage-secret"), view.secret ?? "?".repeat(view.digits));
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

/**
 * @param {RaceView} view
 * @param {RaceView} before
 */
function markNews(view, before) {
  const placed = new Set(before.players.filter(({ place }) => place).map(({ player }) => player));
  for (const { player, place } of view.players) {
    if (!place || placed.has(player)) continue;
    if (player === view.player) fanfare();
    if (!ownLane(view)) announce(_("{name} ha acertado.", { name: playerName(view, player) }));
  }
  if (view.status !== before.status) {
    dropQuestions();
    scrollTo(0, 0);
  }
}

/**
 * @param {Table} table
 * @param {RaceView} view
 * @param {RaceView | null} before
 */
function show(table, view, before) {
  const racing = Boolean(ownLane(view));
  const runs = view.player === OPENER;
  const offered = {
    "start-watching": "setup",
    "start-playing": "setup",
    end: "playing",
    rematch: "finished",
  };
  for (const [id, status] of Object.entries(offered))
    byId(id).hidden = !runs || view.closed || view.status !== status;
  byId("projector").hidden = !runs || view.closed;
  byId("leave").hidden = runs || view.closed || !view.player;
  byId("table").classList.toggle("big-screen", !racing);
  byId("table").closest("main")?.classList.toggle("wide", !racing);
  byId("table").classList.toggle("standings-first", Boolean(view.outcome));
  byId("board").hidden = !racing;
  byId("stage").hidden = racing;
  if (racing) board.show(table, before);
  else showStage(view);
  showStandings(view);
  byId("lock-choice").hidden = !runs || view.status !== "setup" || view.locked;
  if (runs) {
    tools ??= import("./race-tools.js").then(({ raceTools }) => raceTools(table, note));
    tools.then((showTools) => showTools());
  }
  if (before) markNews(view, before);
  // An open page answers the roll by itself, so that a race never waits for a closed one.
  const missed = view.status !== "finished" && view.away.includes(view.player ?? 0);
  if (missed && !table.unconfirmed.length) table.move("here");
}

const table = await sitDown({
  watching: new URLSearchParams(location.search).has("projector"),
  title: _("Apúntate a la carrera"),
  canGiveUp: (/** @type {RaceView} */ view) => Boolean(ownLane(view)) && !view.outcome,
  headline,
  show,
});

/** @param {boolean} plays */
function start(plays) {
  const lock = byId("lock-at-start", HTMLInputElement).checked;
  return table.move("start", { plays, skip_away: true, lock });
}
byId("unlock").addEventListener("click", () => table.move("lock", { locked: false }));
byId("start-watching").addEventListener("click", () => start(false));
byId("start-playing").addEventListener("click", () => start(true));

function leave() {
  const view = /** @type {RaceView} */ (table.view);
  const racing = ownLane(view) && !view.outcome;
  const note = racing
    ? _("Esta partida contará como abandonada.")
    : _("Saldrás de la lista. Para volver, entra otra vez con el código.");
  return leaveSeat(table, note, "/picas");
}
byId("leave").addEventListener("click", leave);
byId("home").addEventListener("click", (event) => {
  if (table.view?.status !== "setup" || byId("leave").hidden) return;
  event.preventDefault();
  leave();
});
byId("rematch").addEventListener("click", () => table.move("rematch"));
byId("end").addEventListener("click", async () => {
  const warning = _("Quien siga buscando se quedará sin tiempo, y se verá el número.");
  if (await confirmed(_("¿Terminar la carrera?"), warning, _("Terminar"))) await table.move("end");
});
