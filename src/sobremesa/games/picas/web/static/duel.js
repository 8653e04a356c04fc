/** The page of a duel, against a person or the computer. */

import { makeClock } from "/static/shared/clock.js";
import { byId, redraw, setText } from "/static/shared/dom.js";
import { _, playerName } from "/static/shared/i18n.js";
import { invitation } from "/static/shared/invite.js";
import { showLanes } from "/static/shared/lanes.js";
import { confirmed, dropQuestions, toast } from "/static/shared/notices.js";
import { showBigScreen } from "/static/shared/sitting.js";
import { chime, fanfare } from "/static/shared/sound.js";
import { Board } from "./board.js";
import { showSheet, showTiles } from "./sheet.js";
import { sitDown } from "./table.js";
import { triesText } from "./view.js";

/** @import {DuelView, Side} from "#types/picas" */

const board = new Board();
const showDue = makeClock("due");

/**
 * @param {DuelView} view
 * @param {number} player
 */
function nameOf(view, player) {
  return view.mode === "bot" && player === 2 ? _("La máquina") : playerName(view, player);
}

/** @param {DuelView} view */
function rivalOf({ players, player }) {
  return players[0].player === player ? players[1] : players[0];
}

/** @param {DuelView} view */
function choosing({ players, player }) {
  return players.some((side) => side.player === player && !side.ready);
}

/** @param {DuelView} view */
function headline(view) {
  if (view.status === "finished") return verdict(view);
  const rival = rivalOf(view);
  const name = nameOf(view, view.turn ?? rival.player);
  if (view.status === "setup") {
    if (!view.player) return _("El duelo está a punto de empezar");
    if (choosing(view)) return _("Esconde un número para tu rival");
    return view.waiting_for_player
      ? _("Solo falta tu rival")
      : _("{name} está eligiendo…", { name });
  }
  if (view.turn === view.player) {
    return rival.outcome === "won" ? _("¡Han dado con tu número! Acierta y empatas") : _("Te toca");
  }
  return view.outcome === "won"
    ? _("¡Acertaste! {name} tiene la última palabra", { name })
    : _("{name} está pensando…", { name });
}

/** @param {DuelView} view */
function verdict(view) {
  const { winner, players } = view;
  if (winner && winner === view.player) return _("¡Has ganado el duelo!");
  if (winner) return _("{name} gana el duelo", { name: nameOf(view, winner) });
  return players[0].outcome === "won" ? _("Empate: ¡doble acierto!") : _("Empate: nadie acertó");
}

/**
 * @param {DuelView} view
 * @param {Side} side
 */
function note(view, side) {
  if (view.rematch?.includes(side.player)) return _("Pide la revancha");
  if (side.outcome === "surrendered") return _("Se rindió");
  if (side.outcome === "timed_out") return _("No jugó a tiempo");
  if (view.status !== "setup") return triesText(side.tries_used);
  if (side.ready) return _("Ya escondió su número");
  return view.waiting_for_player && side.player === 2 ? _("Aún no ha entrado") : _("Eligiendo…");
}

/**
 * Say whether the viewer waits for a person's guess, and has not yet given them notice.
 * @param {DuelView} view
 */
function canHurry({ mode, player, turn, due }) {
  return mode === "duel" && Boolean(player && turn) && turn !== player && due === null;
}

/** @param {DuelView} view */
function hurrying({ outcome }) {
  return outcome === "lost"
    ? _("Le avisaremos con una cuenta atrás de uno o dos minutos. Si no juega, será un empate.")
    : _("Le avisaremos con una cuenta atrás de uno o dos minutos. Si no juega, ganas el duelo.");
}

/**
 * Show both sides the countdown that follows a notice.
 * @param {DuelView} view
 */
function showNotice(view) {
  const { due, turn, player } = view;
  byId("hurry").hidden = !canHurry(view);
  byId("notice").hidden = due === null;
  const text =
    turn === player ? _("¡Juega, o se acaba el duelo!") : _("Si no juega, se acaba el duelo.");
  setText(byId("notice-text"), due === null ? "" : text);
  showDue({ ...view, time_limit: due }, due === null ? 0 : undefined);
}

/**
 * Show a spectator what each side seeks, face down; at the end, that and how they went about it.
 * @param {DuelView} view
 */
function showRingside(view) {
  showBigScreen(!view.player);
  byId("ringside").hidden = Boolean(view.player) || view.waiting_for_player;
  if (view.player) return;
  for (const { player, secret, guesses = [] } of view.players) {
    const name = nameOf(view, player);
    const caption = secret ? _("{name} buscaba el", { name }) : _("{name} busca el", { name });
    setText(byId(`seeker-${player}`), caption);
    showTiles(byId(`sought-${player}`), secret ?? "?".repeat(view.digits));
    byId(`history-${player}`).hidden = !guesses.length;
    showSheet(byId(`history-${player}`), guesses);
  }
}

/**
 * @param {import("/static/shared/table.js").Table<DuelView>} table
 * @param {DuelView} view
 * @param {DuelView | null} before
 */
function show(table, view, before) {
  const { player, status, turn } = view;
  const rival = rivalOf(view);
  const finished = status === "finished" && !view.closed;
  const lanes = view.players.map((side) => ({
    player: side.player,
    name: nameOf(view, side.player),
    note: note(view, side),
    tries: view.tries,
    used: side.tries_used,
    state: turn === side.player ? "turn" : side.outcome,
    own: side.player === player,
  }));
  showLanes(byId("sides"), lanes);
  showNotice(view);
  showRingside(view);

  setText(byId("invite-title"), player ? _("Invita a tu rival") : _("¿Quién acepta el reto?"));
  byId("invite").hidden = !view.waiting_for_player;
  redraw(byId("invitation"), view.waiting_for_player, () => [
    view.waiting_for_player && invitation(view.code, { controls: Boolean(player) }),
  ]);
  byId("board").hidden = !player || (status === "setup" && !choosing(view));
  byId("rematch").hidden = !player || !finished || Boolean(view.rematch?.includes(player));
  byId("rival").hidden = !player || !rival.guesses?.length;
  if (!player) return;

  const wait = turn === player ? "" : _("Espera tu turno.");
  board.show(table, before, { choosing: status === "setup", wait });
  byId("play").classList.toggle("guessing", byId("board").dataset.phase === "guessing");
  setText(byId("rival-title"), _("Así buscó tu rival el {code}", { code: rival.secret ?? "" }));
  showSheet(byId("rival-history"), rival.guesses ?? []);
  if (!before) return;
  if (status !== before.status) {
    dropQuestions();
    scrollTo(0, 0);
    if (view.winner === player) fanfare();
  }
  if (view.rematch?.includes(rival.player) && !before.rematch?.includes(rival.player)) {
    toast(_("{name} pide la revancha.", { name: nameOf(view, rival.player) }));
  }
  if (canHurry(before) && turn === player) dropQuestions();
  if (turn === player && view.due !== null && before.due === null) chime([660, 660, 660]);
  if (view.mode === "duel" && turn === player && before.turn !== player) chime([660]);
}

const table = await sitDown({
  title: _("Te retan a un duelo"),
  canGiveUp: (/** @type {DuelView} */ view) =>
    Boolean(view.player && view.status === "playing" && !view.outcome),
  givingUp: (view) =>
    rivalOf(view).outcome === "lost" ? _("A tu rival no le quedan intentos: será un empate.") : "",
  parting: (view) =>
    canHurry(view) ? { note: hurrying(view), action: _("Avisar y salir"), move: "end" } : null,
  headline,
  show,
});
byId("rematch").addEventListener("click", () => table.move("rematch"));
byId("hurry").addEventListener("click", async () => {
  const note = hurrying(/** @type {DuelView} */ (table.view));
  if (await confirmed(_("¿Tu rival no juega?"), note, _("Avisar"))) await table.move("end");
});
