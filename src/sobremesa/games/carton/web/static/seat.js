/** What a player's phone has at bingo and in a lesson: the way in, marks, and an unmistakable win. */

import { byId, el, redraw, setText } from "/static/shared/dom.js";
import { showFingerprints } from "/static/shared/fingerprints.js";
import { _, ngettext, playerName } from "/static/shared/i18n.js";
import { arrive, leaveSeat, unseated } from "/static/shared/join.js";
import { fanfare } from "/static/shared/sound.js";
import { Table } from "/static/shared/table.js";
import { winnerElement } from "./card.js";
import { throwConfetti } from "./celebration.js";
import { boot, celebrated, changedKind, isVoided, newWins, winSentence } from "./view.js";

/** @import {PlayerView, WinView} from "#types/carton" */

/** @type {Table<PlayerView>} */
export let table;

/**
 * Show whose phone this is, and who has won.
 * @param {PlayerView} view
 * @param {PlayerView | null} before
 */
export function showSeat(view, before) {
  byId("seat").hidden = false;
  byId("seat").parentElement?.classList.toggle("many-cards", view.cards.length > 2);
  showFingerprints(byId("fingerprints"), view);
  const player = view.player ?? 0;
  const number = view.names[player] ? ` · ${playerName({ names: {} }, player)}` : "";
  setText(byId("who"), playerName(view, player) + number);
  showWin(view, before);
  const words = note(view);
  setText(byId("note"), words);
  byId("note").hidden = !words;
  byId("note").classList.toggle("news", othersWins(view).length > 0);
}

/** @param {PlayerView} view */
function othersWins(view) {
  return celebrated(view).filter(({ player }) => player !== view.player);
}

/** @param {PlayerView} view */
function note(view) {
  const others = othersWins(view);
  if (others.length) return others.map((win) => winSentence(view, win)).join(" ");
  if (!view.set_size)
    return view.status === "setup"
      ? _("Se juega con cartones comprados. Aquí verás las bolas.")
      : "";
  if (view.absent)
    return _("Figuras como ausente y tus cartones no pueden ganar. Avisa a quien dirige.");
  const struck = view.cards.map(({ id }) => id).filter((id) => isVoided(view, id));
  if (struck.length)
    return ngettext(
      "Quien dirige ha anulado tu cartón {cards}: queda fuera de esta ronda.",
      "Quien dirige ha anulado tus cartones {cards}: quedan fuera de esta ronda.",
      struck.length,
      { cards: struck.join(", ") },
    );
  if (!view.cards.length)
    return _("Ahora no quedan cartones libres. Tendrás los tuyos en el próximo reparto.");
  return view.status === "setup" ? _("Ya tienes sitio. La ronda empezará enseguida.") : "";
}

/**
 * List a card's marks, with those still on their way to the server.
 * @param {PlayerView["cards"][number]} card
 */
export function ownMarks(card) {
  const marks = new Set(card.marks);
  for (const move of table.unconfirmed) {
    if (move.type !== "mark" || move.card !== card.id) continue;
    if (move.marked) marks.add(Number(move.ball));
    else marks.delete(Number(move.ball));
  }
  return [...marks];
}

/**
 * Mark a number, or rub it out. The cards are drawn at once, and again when the table answers.
 * @param {{card: number, ball: number, marked: boolean}} mark
 * @param {() => unknown} refresh
 */
export function sendMark(mark, refresh) {
  table.move("mark", { ...mark, round: table.view?.round }).finally(refresh);
  refresh();
}

/**
 * @param {PlayerView} view
 * @param {PlayerView | null} before
 */
function showWin(view, before) {
  /** @param {WinView} win */
  const mine = (win) => win.player === view.player;
  const wins = celebrated(view).filter(mine).reverse();
  const box = byId("won");
  box.hidden = !wins.length;
  redraw(box, [wins, view.names], () => [
    wins.length > 0 && el("h2", {}, _("¡Has ganado!")),
    ...wins.map((win) => winnerElement(view, win)),
  ]);
  if (!newWins(view, before).some(mine)) return;
  scrollTo(0, 0);
  // compat api.Navigator.vibrate: an iPhone has the fanfare alone
  navigator.vibrate?.([250, 100, 250, 100, 600]);
  fanfare();
  throwConfetti();
}

/**
 * Take a seat, and follow the table from it.
 * @param {(view: any, before: any) => void} screen What shows a view.
 */
export async function sitDown(screen) {
  const welcome = { title: _("¡Siéntate a jugar!"), note: `${_("Mesa")} ${boot.code}` };
  const [{ token }] = await arrive(() => welcome);
  /** @type {typeof screen} */
  const follow = (view, before) => changedKind(view) || screen(view, before);
  table = new Table(boot.code, token, follow, unseated);
  byId("leave").onclick = () =>
    leaveSeat(table, _("Tus cartones dejarán de jugar, y tu sitio quedará para otra persona."));
}
