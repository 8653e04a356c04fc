/** From `7C` and `1BH3` to places on the screen, and back. Whether they are legal is not known here. */

import { boot } from "./view.js";

/** @type {string[]} */
export const COLUMNS = [...boot.columns];
export const SIZE = COLUMNS.length;

/** @typedef {{row: number, column: number}} Place Counted from 0. */
/** @typedef {Place & {length: number, vertical: boolean}} Berth */

/** @param {Place} place */
export function cellName({ row, column }) {
  return `${row + 1}${COLUMNS[column]}`;
}

/**
 * @param {string} cell
 * @returns {Place}
 */
export function placeOf(cell) {
  return { row: Number(cell.slice(0, -1)) - 1, column: COLUMNS.indexOf(cell.slice(-1)) };
}

/** @param {Place} place */
export function onBoard({ row, column }) {
  return Math.min(row, column) >= 0 && Math.max(row, column) < SIZE;
}

/** @param {Berth} berth */
export function shipName(berth) {
  return `${cellName(berth)}${berth.vertical ? "V" : "H"}${berth.length}`;
}

/**
 * @param {string} ship
 * @returns {Berth}
 */
export function berthOf(ship) {
  const [direction, length] = ship.slice(-2);
  return { ...placeOf(ship.slice(0, -2)), length: Number(length), vertical: direction === "V" };
}

/**
 * List the cells that a ship is drawn over.
 * @param {string} ship
 */
export function cellsOf(ship) {
  const { row, column, length, vertical } = berthOf(ship);
  return Array.from({ length }, (_each, step) =>
    vertical ? { row: row + step, column } : { row, column: column + step },
  )
    .filter(onBoard)
    .map(cellName);
}
