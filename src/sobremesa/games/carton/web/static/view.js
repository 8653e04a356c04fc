/** The shapes of CARTON's views, and the small facts that every screen reads from them. */

import { boot } from "/static/shared/boot.js";
import { _, playerName } from "/static/shared/i18n.js";

/**
 * @typedef {{id: number, player: number | null, rows: number[][], lacks: number}} Card
 * @typedef {{card: number, player: number, prize: string, nth: number}} Win
 * @typedef {{id: number, rows: number[][], prize: string, shape: number[], missing: number[]}} Judged
 * @typedef {Judged & {player: number | null, won: boolean, won_before: string[], in_play: boolean}} Checked
 * @typedef {{player: number, cards: number, phone: boolean, paper: boolean, absent: boolean}} Person
 */

/**
 * @typedef {import("/static/shared/table.js").TableView & {
 *   base: number, prizes: string[], prize: string, set_code: string, balls: number[],
 *   winners: Win[], winning_cards: (Judged & {fresh: boolean})[], voided: Win[],
 * }} View
 * @typedef {View & {
 *   cards: (Card & {marks: number[]})[], by_hand: boolean, absent: boolean,
 * }} PlayerView
 * @typedef {View & {
 *   cards: Card[], in_play: number[], one_away: number[], checked: Checked | null,
 *   timer: "off" | "auto" | "rush", pace: number, phones: number, locked: boolean,
 * }} RoomView
 * @typedef {RoomView & {
 *   players: number, deal: "all" | "equal" | "arrival", per_phone: number, share: number,
 *   spare: number, one_more: number[], reserve: number, waiting: number[], roster: Person[],
 *   paper_players: string, paper_cards: string, printed: string, voidable: number[],
 *   recorded: number[], voice: string | null, repeats: number, connected: number[],
 * }} HostView
 */

/** @type {number[][]} The balls of each column. */
export const COLUMNS = boot.columns;

/** @param {number} ball */
export function columnOf(ball) {
  return COLUMNS.findIndex((column) => column.includes(ball));
}

/**
 * Write a ball's number in a base.
 * @param {number} ball
 * @param {number} base
 * @returns {string}
 */
export function spell(ball, base) {
  return boot.spellings[base][ball];
}

/**
 * Write a ball with its letter set apart: `C · A`.
 * @param {number} ball
 * @param {number} base
 */
export function call(ball, base) {
  return `${boot.letters[columnOf(ball)]} · ${spell(ball, base)}`;
}

/**
 * List the balls that came out between two views of one round.
 * @param {View} view
 * @param {View | null} before
 */
export function newBalls(view, before) {
  return before?.round === view.round ? view.balls.slice(before.balls.length) : [];
}

/**
 * List the wins that were awarded between two views of one round.
 * @param {View} view
 * @param {View | null} before
 */
export function newWins(view, before) {
  if (before?.round !== view.round) return [];
  /** @param {Win} win */
  const known = (win) => before.winners.some((w) => w.card === win.card && w.prize === win.prize);
  return view.winners.filter((win) => !known(win));
}

/**
 * List the wins still being celebrated: all of them at the end, else those of the current ball.
 * @param {View} view
 */
export function celebrated(view) {
  return view.winners.filter(
    (_win, i) => view.status === "finished" || view.winning_cards[i].fresh,
  );
}

/**
 * Say in one sentence who won what.
 * @param {View} view
 * @param {Win} win
 */
export function winSentence(view, { prize, card, player }) {
  const words = { prize: boot.prizes[prize], card, name: playerName(view, player) };
  return _("{prize}: cartón {card}, de {name}.", words);
}
