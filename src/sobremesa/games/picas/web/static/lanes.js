/** A player's lane: their name, a pip for each try, and how they stand. It never holds a clue. */

import { el, redraw, syncList } from "/static/shared/dom.js";

/**
 * @typedef {object} Lane
 * @property {number} player
 * @property {string} name
 * @property {string} note
 * @property {number} used How many pips are filled.
 * @property {number | null} [place]
 * @property {string | null} [state] For the style sheet: an outcome, or `turn`.
 * @property {boolean} [own]
 */

/**
 * @param {HTMLElement} list
 * @param {Lane[]} lanes
 * @param {number} tries How many pips each has.
 */
export function showLanes(list, lanes, tries) {
  /** @param {Lane} lane */
  const parts = ({ name, note, used, place }) => {
    const pips = Array.from({ length: tries }, (_pip, nth) => el("i", { "data-used": nth < used }));
    return [
      Boolean(place) && el("span", { class: "medal", "data-place": place }, place),
      el("b", {}, name),
      tries > 0 && el("span", { class: "pips" }, ...pips),
      Boolean(note) && el("small", {}, note),
    ];
  };
  syncList(
    list,
    lanes,
    ({ player }) => player,
    () => el("li"),
    (row, lane) => {
      row.dataset.state = lane.state ?? "";
      row.classList.toggle("own", Boolean(lane.own));
      redraw(row, [lane, tries], () => parts(lane));
    },
  );
}
