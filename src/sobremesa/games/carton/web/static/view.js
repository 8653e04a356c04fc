/** The small facts that every screen of CARTON reads from a view. */

import { boot as page } from "/static/shared/boot.js";
import { _, playerName } from "/static/shared/i18n.js";

/** @import {Boot, CartonView, StakesView, WinView} from "#types/carton" */

/** How many cards a hall is offered for paper, and for its phones. */
export const PAPER_CARDS = 120;
const PHONE_CARDS = 600;

export const boot = /** @type {typeof page & Boot} */ (page);

/**
 * Say whether this page is the wrong kind for a view; if it is, load the right one.
 * @param {object} view
 */
export function changedKind(view) {
  const changed = "lesson" in view !== boot.lesson;
  if (changed) location.reload();
  return changed;
}

/** @typedef {Pick<CartonView, "layout" | "base">} Notation How a view's balls are written. */

/**
 * Find the column of the cards that a ball belongs to.
 * @param {number} ball
 * @param {Notation} view
 */
export function columnOf(ball, { layout }) {
  return layout.columns.findIndex(([_first, last]) => ball <= last);
}

/**
 * Write a ball's number in a base.
 * @param {number} ball
 * @param {number} base
 */
export function spell(ball, base) {
  return ball.toString(base).toUpperCase();
}

/**
 * Write a ball with its letter set apart: `C · A`.
 * @param {number} ball
 * @param {Notation} view
 */
export function call(ball, view) {
  const letter = view.layout.letters[columnOf(ball, view)];
  return (letter ? `${letter} · ` : "") + spell(ball, view.base);
}

/**
 * Say whether a table plays the bingo that halls know, with 90 or 75 balls.
 * @param {Pick<CartonView, "variant">} view
 */
export function isOrdinary({ variant }) {
  return variant !== "carton";
}

/**
 * Give the size of set that some ways of playing need.
 * @param {string[]} media
 */
export function setSizeFor(media) {
  return (media.includes("paper") ? PAPER_CARDS : 0) + (media.includes("phones") ? PHONE_CARDS : 0);
}

/**
 * Name a prize's pattern: `Línea`, or what the host called a figure.
 * @param {StakesView} stakes
 * @param {string} prize
 */
export function prizeTitle({ figure }, prize) {
  return (prize === "figure" && figure?.name) || boot.prizes[prize];
}

/**
 * Name a prize with what it gives: `Línea: un jamón`.
 * @param {StakesView} stakes
 * @param {string} prize
 */
export function prizeLabel(stakes, prize) {
  return [prizeTitle(stakes, prize), stakes.prize_names[prize]].filter(Boolean).join(": ");
}

/**
 * Give the move that draws the next ball.
 * @param {CartonView} view
 */
export function nextBall({ balls, round }) {
  return { type: "draw", nth: balls.length + 1, round };
}

/**
 * List the balls that came out between two views of one round.
 * @param {CartonView} view
 * @param {CartonView | null} before
 */
export function newBalls(view, before) {
  if (before?.round !== view.round) return [];
  const first = view.balls.findIndex((ball, index) => ball !== before.balls[index]);
  return first < 0 ? [] : view.balls.slice(first); // One may have replaced a ball taken back.
}

/**
 * List the balls that were taken back between two views of one round.
 * @param {CartonView} view
 * @param {CartonView | null} before
 */
export function takenBack(view, before) {
  if (before?.round !== view.round) return [];
  return before.balls.filter((ball) => !view.balls.includes(ball));
}

/**
 * List the wins that were awarded between two views of one round.
 * @param {CartonView} view
 * @param {CartonView | null} before
 */
export function newWins(view, before) {
  if (before?.round !== view.round) return [];
  /** @param {WinView} win */
  const known = (win) =>
    before.winners.some(
      (w) => w.card === win.card && w.player === win.player && w.prize === win.prize,
    );
  return view.winners.filter((win) => !known(win));
}

/**
 * List the wins still being celebrated: all of them at the end, else those of the current ball.
 * @param {CartonView} view
 */
export function celebrated(view) {
  return view.winners.filter(
    (_win, i) => view.status === "finished" || view.winning_cards[i].fresh,
  );
}

/**
 * List the wins that head a screen, the last prize first: the current ball's, if it gave any.
 * @param {CartonView} view
 */
export function headlined(view) {
  const fresh = view.winners.filter((_win, i) => view.winning_cards[i].fresh);
  return (fresh.length ? fresh : celebrated(view)).reverse();
}

/**
 * Cheer each prize among some wins: one ball can give several.
 * @param {CartonView} view
 * @param {WinView[]} wins
 */
export function headline(view, wins) {
  const prizes = [...new Set(wins.map(({ prize }) => prizeTitle(view, prize)))];
  if (prizes.length === 1 && wins.some(({ player }) => player !== wins[0].player))
    return _("¡{prize}! Hay empate", { prize: prizes[0] });
  return prizes.map((prize) => _("¡{prize}!", { prize })).join(" ");
}

/**
 * Say whether the host has struck a card out of this round.
 * @param {CartonView} view
 * @param {number} id
 */
export function isVoided(view, id) {
  return view.voided.some(({ card }) => card === id);
}

/**
 * Name whoever holds a card. A hall does not know its people by number: with no name, it is "".
 * @param {CartonView} view
 * @param {{card: number | null, player: number | null}} held
 */
export function holderName(view, { card, player }) {
  const numbered = card !== null && !isOrdinary(view);
  return player && (numbered || view.names[player]) ? playerName(view, player) : "";
}

/**
 * Say in one sentence who won what.
 * @param {CartonView} view
 * @param {WinView} win
 */
export function winSentence(view, win) {
  const name = holderName(view, win);
  const words = { prize: prizeTitle(view, win.prize), card: win.card ?? "", name };
  if (win.card === null)
    return name ? _("{prize}: {name}.", words) : _("{prize}: un cartón comprado.", words);
  return name
    ? _("{prize}: cartón {card}, de {name}.", words)
    : _("{prize}: cartón {card}.", words);
}
