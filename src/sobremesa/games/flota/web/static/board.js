/** A board on the screen: the sea, its ships, the marks of the shots and the coach's odds. */

import { el, measure, setText, syncList } from "/static/shared/dom.js";
import { _, percent } from "/static/shared/i18n.js";
import { berthOf, COLUMNS, cellName, cellsOf, placeOf, SIZE } from "./notation.js";
import { boot } from "./view.js";

/** @typedef {import("./view.js").Answered} Answered */
/** @typedef {{ship: string, look: "afloat" | "sunk" | "current" | "refused" | "ghost"}} Drawn */

/**
 * @typedef {object} Picture
 * @property {string} label
 * @property {Drawn[]} ships
 * @property {Answered[]} [shots]
 * @property {string[]} [water] The cells that can only be water.
 * @property {number[][]} [odds] With 0 and 1 only for what is certain.
 * @property {string} [best] The coach's cell.
 * @property {string[]} [ringed] The cells to draw attention to.
 */

const NEARLY_NEVER = 0.01;
const NEARLY_SURE = 0.99;

/** @type {Record<string, number[]>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -SIZE],
  End: [0, SIZE],
  PageUp: [-SIZE, 0],
  PageDown: [SIZE, 0],
};

/** Ten rows of ten cells. While it is playable, it takes taps, arrow keys and Enter. */
export class Board {
  /** @param {(cell: string) => unknown} [onPick] */
  constructor(onPick = () => null) {
    this.onPick = onPick;
    this.playable = false;
    this.drawn = "";
    this.cursor = cellName({ row: 0, column: 0 });
    /** @type {Map<string, HTMLElement>} */
    this.cells = new Map();
    const rows = COLUMNS.map((_letter, row) =>
      el("div", { role: "row" }, ...COLUMNS.map((_each, column) => this.makeCell({ row, column }))),
    );
    this.grid = el("div", { class: "cells", role: "table" }, ...rows);
    this.grid.addEventListener("keydown", (event) => this.press(event));
    this.fleet = el("div", { class: "fleet" });
    this.sea = el("div", { class: "sea" }, this.fleet, this.grid);
    measure(this.sea);
    const numbers = COLUMNS.map((_letter, row) => row + 1);
    const rulers = [ruler("letters", COLUMNS), ruler("numbers", numbers)];
    this.root = el("div", { class: "board" }, ...rulers, this.sea);
  }

  /** @param {boolean} playable */
  setPlayable(playable) {
    if (playable === this.playable) return;
    this.playable = playable;
    this.grid.setAttribute("role", playable ? "grid" : "table");
    for (const [name, cell] of this.cells) {
      cell.setAttribute("role", playable ? "gridcell" : "cell");
      if (playable) cell.tabIndex = name === this.cursor ? 0 : -1;
      else cell.removeAttribute("tabindex");
    }
  }

  /**
   * Make a cell the one at which the keyboard enters the board.
   * @param {string} cell
   */
  aim(cell) {
    this.cells.get(this.cursor)?.setAttribute("tabindex", "-1");
    this.cursor = cell;
    this.cells.get(cell)?.setAttribute("tabindex", "0");
  }

  /** Put the focus on a cell, or where it last was. */
  focus(cell = this.cursor) {
    this.aim(cell);
    this.cells.get(cell)?.focus();
  }

  /**
   * Find the row and column under a pointer. They may be off the board.
   * @param {MouseEvent} pointer
   */
  placeAt({ clientX, clientY }) {
    const { top, left, width } = this.grid.getBoundingClientRect();
    const count = (/** @type {number} */ pixels) => Math.floor((pixels * SIZE) / width);
    return { row: count(clientY - top), column: count(clientX - left) };
  }

  /** @param {Picture} picture */
  show(picture) {
    const key = JSON.stringify(picture);
    if (key === this.drawn) return;
    this.drawn = key;
    const { label, ships, shots = [], water = [], odds, best, ringed = [] } = picture;
    this.grid.setAttribute("aria-label", label);
    this.showShips(ships);
    const solid = ships.filter(({ look }) => look !== "ghost");
    const hulls = new Map(solid.flatMap((each) => cellsOf(each.ship).map((cell) => [cell, each])));
    const answers = new Map(shots.map(({ cell, result }) => [cell, result]));
    const chanceAt = (/** @type {string} */ cell) =>
      answers.has(cell) ? undefined : odds?.[placeOf(cell).row][placeOf(cell).column];
    const chances = [...this.cells.keys()].map((cell) => chanceAt(cell) ?? 0);
    // A sure hit would leave every other cell looking cold.
    const highest = Math.max(NEARLY_NEVER, ...chances.filter((chance) => chance < NEARLY_SURE));
    for (const [name, cell] of this.cells) {
      const [hull, chance] = [hulls.get(name), chanceAt(name)];
      const answer = hull?.look === "sunk" ? "HUNDIDO" : answers.get(name);
      const onlyWater = !answer && (water.includes(name) || chance === 0);
      const shown = onlyWater || chance === undefined ? null : roundOdds(chance);
      cell.dataset.mark = answer ?? (onlyWater ? "water" : shown === null ? "" : "odds");
      cell.classList.toggle("hull", Boolean(hull));
      cell.classList.toggle("sure", shown === 1);
      cell.classList.toggle("best", name === best);
      cell.classList.toggle("ringed", ringed.includes(name));
      cell.style.setProperty("--heat", Math.min(1, (shown ?? 0) / highest).toFixed(2));
      setText(cell, shown === null ? "" : Math.round(100 * shown));
      const said = [
        name,
        hull && boot.ships[berthOf(hull.ship).length],
        answer,
        onlyWater && _("solo puede ser agua"),
        shown !== null && percent(shown),
        name === best && _("la casilla del entrenador"),
      ];
      cell.setAttribute("aria-label", said.filter(Boolean).join(", "));
    }
  }

  /**
   * Flash a shot's answer over the board, clear of its cell.
   * @param {Answered} shot
   */
  stamp({ cell, result }) {
    const half = placeOf(cell).row < SIZE / 2 ? "low" : "high";
    this.sea.querySelector(".stamp")?.remove();
    const attributes = {
      class: `answer stamp ${half}`,
      "data-answer": result,
      "aria-hidden": "true",
    };
    const stamp = el("b", { ...attributes, onanimationend: () => stamp.remove() }, result);
    this.sea.append(stamp);
  }

  /**
   * @private
   * @param {Drawn[]} ships
   */
  showShips(ships) {
    const keyOf = (/** @type {Drawn} */ { ship, look }) => `${ship} ${look}`;
    syncList(this.fleet, ships, keyOf, moor);
  }

  /**
   * @private
   * @param {import("./notation.js").Place} place
   */
  makeCell(place) {
    const name = cellName(place);
    const cell = el("div", { role: "cell", "data-cell": name });
    cell.addEventListener("click", () => {
      if (!this.playable) return;
      this.focus(name);
      this.onPick(name);
    });
    this.cells.set(name, cell);
    return cell;
  }

  /**
   * @private
   * @param {KeyboardEvent} event
   */
  press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      if (!event.repeat) this.onPick(this.cursor);
    } else if (event.key in STEPS) {
      event.preventDefault();
      const [{ row, column }, [down, right]] = [placeOf(this.cursor), STEPS[event.key]];
      const within = (/** @type {number} */ line) => Math.max(0, Math.min(SIZE - 1, line));
      this.focus(cellName({ row: within(row + down), column: within(column + right) }));
    }
  }
}

/**
 * Keep a chance off 0 % and 100 % when it is rounded, since those mean that it is certain.
 * @param {number} chance
 */
export function roundOdds(chance) {
  return chance === 0 || chance === 1
    ? chance
    : Math.max(NEARLY_NEVER, Math.min(NEARLY_SURE, chance));
}

/**
 * Draw ships as they stood after some shots: sunk, once one of their cells has answered HUNDIDO.
 * @param {string[]} ships
 * @param {Answered[]} shots
 * @returns {Drawn[]}
 */
export function shipsAfter(ships, shots) {
  const last = shots.filter(({ result }) => result === "HUNDIDO").map(({ cell }) => cell);
  const sunk = (/** @type {string} */ ship) => cellsOf(ship).some((cell) => last.includes(cell));
  return ships.map((ship) => ({ ship, look: sunk(ship) ? "sunk" : "afloat" }));
}

/**
 * Make the picture of a ship, which takes its size from `--cell`.
 * @param {number} length
 */
export function hullOf(length) {
  return el("i", { class: "ship", "data-length": length });
}

/** @param {Drawn} drawn */
function moor({ ship, look }) {
  const { row, column, length, vertical } = berthOf(ship);
  const hull = hullOf(length);
  Object.assign(hull.dataset, { ship, look });
  hull.classList.toggle("vertical", vertical);
  hull.style.setProperty("--row", String(row));
  hull.style.setProperty("--column", String(column));
  return hull;
}

/**
 * @param {string} kind
 * @param {(string | number)[]} labels
 */
function ruler(kind, labels) {
  const marks = labels.map((label) => el("span", {}, label));
  return el("div", { class: kind, "aria-hidden": "true" }, ...marks);
}
