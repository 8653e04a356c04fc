/** The small facts of a lesson's view, and how the plain game's pieces get to see it. */

import { call, nextBall, spell } from "../view.js";

/** @import {ClassView, PupilView, TeacherView} from "#types/carton" */
/** @typedef {PupilView | ClassView | TeacherView} LessonView */

/**
 * Return a view as the cards see it: a plain game in their base, of the revealed balls only.
 * Cards, the wall and winners are drawn from this, so they cannot give the open ball away.
 * @template {LessonView} Seen
 * @param {Seen} view
 * @returns {Seen}
 */
export function onCards(view) {
  return { ...view, base: view.lesson.card_base, balls: view.balls.slice(0, view.revealed) };
}

/**
 * Say whether a ball has been called and not yet revealed.
 * @param {LessonView} view
 */
export function isOpen(view) {
  return view.balls.length > view.revealed;
}

/**
 * Give the move that reveals the open ball, or else draws the next.
 * @param {LessonView} view
 */
export function nextStep(view) {
  const { balls, round } = view;
  return isOpen(view) ? { type: "reveal", nth: balls.length, round } : nextBall(view);
}

/**
 * Write a ball as the class is given it: with its column only if the teacher allows that clue.
 * @param {LessonView} view
 * @param {number} ball
 */
export function asCalled(view, ball) {
  return view.lesson.letter ? call(ball, view) : spell(ball, view.base);
}

/**
 * Write a revealed ball in both bases: `2F → 47`.
 * @param {LessonView} view
 * @param {number} ball
 */
export function solved({ lesson }, ball) {
  return `${spell(ball, lesson.base)} → ${spell(ball, lesson.card_base)}`;
}
