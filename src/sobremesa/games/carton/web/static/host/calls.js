/** What the caller says about a view's news, in the phrases that `speech.py` names. */

import { columnOf, newBalls, newWins, spell, winSentence } from "../view.js";

/** @import {HostView, TeacherView, WinView} from "#types/carton" */

/** @typedef {"once" | "twice" | "digits"} Manner How each ball is said. */

/**
 * @typedef {object} Call Something said in one breath.
 * @property {"ball" | "echo" | "win" | "remark"} kind An echo only says its ball again.
 * @property {string[]} phrases
 * @property {string} [text] What a system voice says instead, as it can pronounce names.
 */

/**
 * List what to say about the change between two views. Of wins, only those given are told.
 * @param {HostView | TeacherView} view
 * @param {HostView} before
 * @param {Manner} manner
 * @returns {Call[]}
 */
export function news(view, before, manner) {
  const { base, letter } = "lesson" in view ? view.lesson : { base: view.base, letter: true };
  /** @param {number} ball */
  const called = (ball) => {
    const column = letter && view.layout.letters[columnOf(ball, view)];
    return callBall(ball, base, column ? [`letter-${column}`] : [], manner);
  };
  const repeated = view.repeats > before.repeats ? view.balls.slice(-1) : [];
  // "Sortear hasta el final" is over before any voice could keep up, so only its wins are called.
  const rushing = view.timer === "rush" || before.timer === "rush";
  const balls = rushing ? [] : [...new Set([...newBalls(view, before), ...repeated])];
  const began = view.round !== before.round || before.status === "setup";
  const moved = began || view.prize !== before.prize || view.status !== before.status;
  const next = moved && view.status === "playing" && !rushing;
  const stakes = next ? [remark(`next-${prizeAt(view, view.prize)}`)] : [];
  const events = [
    ...takenBack(view, before).map((ball) => remark("taken-back", ...number(ball, base))),
    ...balls.flatMap(called),
    ...callWins(view, newWins(view, before)),
  ];
  return began ? [...stakes, ...events] : [...events, ...stakes];
}

/**
 * Make a call that is neither a ball nor a win.
 * @param {string[]} phrases
 * @returns {Call}
 */
export function remark(...phrases) {
  return { kind: "remark", phrases };
}

/**
 * @param {HostView} view
 * @param {HostView} before
 */
function takenBack(view, before) {
  if (view.round !== before.round) return [];
  return before.balls.filter((ball) => !view.balls.includes(ball)).reverse();
}

/**
 * Only decimal is read whole: 17 in octal is no "diecisiete".
 * @param {number} ball
 * @param {number} base
 */
function number(ball, base) {
  return base === 10 ? [String(ball)] : [...spell(ball, base)];
}

/**
 * @param {number} ball
 * @param {number} base
 * @param {string[]} column
 * @param {Manner} manner
 * @returns {Call[]}
 */
function callBall(ball, base, column, manner) {
  /** @type {Call} */
  const call = { kind: "ball", phrases: [...column, ...number(ball, base)] };
  // Without "repito", "siete, siete" would be taken for 77.
  if (manner === "twice")
    return [call, { kind: "echo", phrases: ["again", ...number(ball, base)] }];
  const spelt = manner === "digits" && base === 10 && ball > 9;
  return spelt ? [call, { kind: "echo", phrases: [...String(ball)] }] : [call];
}

/**
 * Cheer each prize once, and give the number of each card that has one.
 * @param {HostView} view
 * @param {WinView[]} wins
 * @returns {Call[]}
 */
function callWins(view, wins) {
  return [...new Set(wins.map(({ prize }) => prize))].map((prize) => {
    const tied = wins.filter((win) => win.prize === prize);
    const cards = tied.flatMap(({ card }) => (card ? ["card", ...cardNumber(card)] : []));
    const text = tied.map((win) => winSentence(view, win)).join(" ");
    return { kind: "win", phrases: [`won-${prizeAt(view, prize)}`, ...cards], text };
  });
}

/**
 * @param {HostView} view
 * @param {string} prize
 */
function prizeAt({ variant }, prize) {
  return prize === "full" && variant !== "carton" ? "bingo" : prize;
}

/**
 * Read a number below 2,000: 1,142 is "mil", "ciento", "cuarenta y dos".
 * @param {number} card
 */
function cardNumber(card) {
  const rest = card % 100;
  const hundreds = (card % 1000) - rest;
  const parts = [card - hundreds - rest, hundreds === 100 && rest ? "hundred-and" : hundreds, rest];
  return parts.filter(Boolean).map(String);
}
