/** The Juego tab: one player's game, its questions and its end. */

import { challengePage, showChallenge } from "/static/challenge/banner.js";
import { insist } from "/static/shared/api.js";
import { timeText } from "/static/shared/clock.js";
import { byId, el } from "/static/shared/dom.js";
import { showFingerprints } from "/static/shared/fingerprints.js";
import { _, ngettext } from "/static/shared/i18n.js";
import { ask, dropQuestions, toast } from "/static/shared/notices.js";
import { openTable, ownName } from "/static/shared/seats.js";
import { fanfare } from "/static/shared/sound.js";
import { visit } from "/static/shared/storage.js";
import { Table } from "/static/shared/table.js";
import { Board } from "./board.js";
import { askHint, showHint } from "./hints.js";
import { isPlainKey } from "./keypad.js";
import { setting } from "./settings.js";
import { tiles } from "./sheet.js";
import { signature, unsigned } from "./signing.js";
import { currentTab, goTo, openTab, showTabs } from "./tabs.js";

/** @import {SoloView} from "#types/picas" */
/** @typedef {{code: string, token: string}} Seat */

const board = new Board();
/** @type {Table<SoloView> | null} */
let table = null;
let opening = false;

/** Start a game with the visit's setting. A second press while it opens does nothing. */
export async function newGame() {
  if (opening) return;
  opening = true;
  try {
    await resumeGame(await openTable("picas", setting(), ownName()));
  } finally {
    opening = false;
  }
}

/**
 * Go to a game.
 * @param {Seat} seat
 */
export function resumeGame(seat) {
  return follow(seat, () => goTo("game"));
}

/** After a reload, take up the visit's game behind whichever tab was open. */
export function restoreGame() {
  const seat = visit.get("picas.game", /** @type {Seat | null} */ (null));
  return seat ? follow(seat, showTabs) : goHome();
}

/**
 * @param {Seat} seat
 * @param {() => void} reveal Shows the tab, once there is a view to fill it with.
 */
async function follow({ code, token }, reveal) {
  /** @param {Error} refusal */
  const gone = (refusal) => {
    toast(refusal.message);
    goHome();
  };
  // The reply also sets this page's clock by the server's.
  if (!(await insist(`/api/tables/${code}`, { token }).catch(gone))) return;
  visit.set("picas.game", { code, token });
  table?.close();
  await new Promise((shown) => {
    /** @type {(view: SoloView, before: SoloView | null) => void} */
    const onView = (view, before) => {
      show(view, before);
      if (!before) shown(reveal());
      if (view.status === "finished" && before?.status !== "finished") finish(view, before);
    };
    table = new Table(code, token, onView, gone);
  });
}

function goHome() {
  table?.close();
  table = null;
  visit.set("picas.game", null);
  goTo("start");
}

/**
 * @param {SoloView} view
 * @param {SoloView | null} before
 */
function show(view, before) {
  if (!table) return;
  board.show(table, before);
  showChallenge(view);
  showHint(table, (code) => board.keypad.enter(code));
  showFingerprints(byId("fingerprints"), view);
}

/**
 * Give the secret and the number of moves, then offer what comes next.
 * @param {SoloView} view
 * @param {SoloView | null} before
 */
async function finish(view, before) {
  const { code, outcome, secret, guesses, seconds } = view;
  if (outcome === "surrendered" || visit.get("picas.accepted", "") === code) return;
  dropQuestions();
  goTo("game");
  if (outcome === "won" && before) fanfare();
  const title = { won: _("¡Has ganado!"), timed_out: _("Se acabó el tiempo") }[String(outcome)];
  const summary = ngettext(
    "Has hecho {count} jugada en {time}.",
    "Has hecho {count} jugadas en {time}.",
    guesses.length,
    { time: timeText(seconds ?? 0) },
  );
  const caption = el("p", { class: "caption" }, _("El número secreto era"));
  const felt = el("div", { class: "felt", "data-outcome": outcome }, caption, tiles(secret ?? ""));
  const signing = table && unsigned(view) ? signature(table) : null;
  const accepted = ask(
    title ?? _("Se acabaron los intentos"),
    [felt, summary, signing?.field],
    [{ label: _("Aceptar"), value: true, primary: true }],
  );
  if (outcome === "timed_out") catchGuess(felt);
  await accepted;
  await signing?.sign().catch((refusal) => toast(refusal.message));
  visit.set("picas.accepted", code);
  const onward = view.daily
    ? { label: _("Ver el reto y mi racha"), value: () => location.assign(challengePage(view)) }
    : { label: _("Nuevo juego"), value: newGame };
  const choices = [
    { key: "1", ...onward, primary: true },
    { key: "2", label: _("Ir a Inicio"), value: goHome },
    { key: "3", label: _("Ver el repaso"), value: () => location.assign("#review-title") },
  ];
  const next = await ask(_("¿Y ahora?"), [], guesses.length ? choices : choices.slice(0, -1));
  await next?.();
}

/**
 * Keep a guess that the clock interrupted from pressing Aceptar, however slowly it is finished:
 * its digits put the focus on the secret, and its Enter only hands the focus back.
 * @param {HTMLElement} secret In the open dialog.
 */
function catchGuess(secret) {
  const accept = /** @type {HTMLElement} */ (document.activeElement);
  secret.tabIndex = -1;
  if (board.keypad.code) secret.focus();
  secret.closest("dialog")?.addEventListener("keydown", (event) => {
    if (/^\d$/.test(event.key)) secret.focus();
    if (event.key !== "Enter" || event.target !== secret) return;
    event.preventDefault();
    accept.focus();
  });
}

/**
 * Do something that leaves the game. One that is under way is given up, after asking, unless it is
 * a challenge, of which there is no second first attempt.
 * @param {string} question
 * @param {string} action
 * @param {() => unknown} leave
 */
async function leaving(question, action, leave) {
  if (table?.view?.status === "playing") {
    const { daily } = table.view;
    const choices = [
      { key: "1", label: action, value: true },
      { key: "2", label: _("Volver al juego"), value: false, primary: true },
    ];
    const cost = daily
      ? _("El reto te espera donde lo dejas.")
      : _("Esta partida contará como abandonada.");
    if (!(await ask(question, [cost], choices))) return;
    if (!daily) {
      const { secret } = await table.move("surrender");
      toast(_("El número secreto era {secret}.", { secret: secret ?? "" }));
    }
  }
  await leave();
}

/** Make the tab work. */
export function setUpGame() {
  const restart = () => leaving(_("¿Empezar un juego nuevo?"), _("Nuevo juego"), newGame);
  byId("new-game").addEventListener("click", restart);
  byId("leave-game").addEventListener("click", () =>
    leaving(
      _("¿Volver a Inicio?"),
      table?.view?.daily ? _("Salir") : _("Abandonar y salir"),
      goHome,
    ),
  );
  byId("game-instructions").addEventListener("click", () => openTab("instructions"));
  byId("ask-hint").addEventListener("click", () => table && askHint(table));
  byId("game").addEventListener("shown", () => byId("entry").focus({ preventScroll: true }));
  addEventListener("keydown", (event) => {
    if (event.key !== "F2" || event.repeat || currentTab() !== "game" || !isPlainKey(event)) return;
    event.preventDefault();
    restart();
  });
}
