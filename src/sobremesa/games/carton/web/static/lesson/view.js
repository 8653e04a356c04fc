/** The shapes of a lesson's views, and how the plain game's pieces get to see them. */

import { call, spell } from "../view.js";

/**
 * @typedef {{base: number, card_base: number, by_hand: boolean, prize_by: string,
 *   letter: boolean, limit: number}} Terms
 * @typedef {{method: string, base: number, steps: Record<string, string | number>[]}} Stage
 * @typedef {{ball: string, answer: string, stages: Stage[]}} Working
 * @typedef {{right: number, wrong: number, missed: number}} Score
 * @typedef {{text: string, slip: string | null}} Wrong
 * @typedef {Score & {nth: number, ball: number, commonest: (Wrong & {count: number}) | null}} Tally
 * @typedef {{lesson: Terms, revealed: number, working: Working | null}} Taught
 * @typedef {import("../view.js").View & Taught} View
 * @typedef {import("../view.js").RoomView & Taught} ClassView
 * @typedef {import("../view.js").PlayerView & Taught & {
 *   answer: string | null, verdict: {grade: keyof Score, slip: string | null} | null,
 *   score: Score | null,
 * }} PupilView
 * @typedef {import("../view.js").HostView & Taught & {
 *   asked: number, answered: number, tally: Tally | null, reported: number[],
 *   report?: (Score & {player: number})[], hardest?: Tally[],
 *   mistakes?: (Wrong & {player: number, ball: number})[],
 * }} TeacherView
 */

/**
 * Return a view as the cards see it: a plain game in their base, of the revealed balls only.
 * Cards, the wall and winners are drawn from this, so they cannot give the open ball away.
 * @template {View} Seen
 * @param {Seen} view
 * @returns {Seen}
 */
export function onCards(view) {
  return { ...view, base: view.lesson.card_base, balls: view.balls.slice(0, view.revealed) };
}

/**
 * Say whether a ball has been called and not yet revealed.
 * @param {View} view
 */
export function isOpen(view) {
  return view.balls.length > view.revealed;
}

/**
 * Write a ball as the class is given it: with its column only if the teacher allows that clue.
 * @param {View} view
 * @param {number} ball
 */
export function asCalled({ lesson }, ball) {
  return (lesson.letter ? call : spell)(ball, lesson.base);
}

/**
 * Write a revealed ball in both bases: `2F → 47`.
 * @param {View} view
 * @param {number} ball
 */
export function solved({ lesson }, ball) {
  return `${spell(ball, lesson.base)} → ${spell(ball, lesson.card_base)}`;
}
