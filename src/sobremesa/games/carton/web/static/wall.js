/** The wall: 100 small cards that fill up, and light when they hold the ball. */

import { el, fill, fitText, measure, redraw, svg } from "/static/shared/dom.js";
import { _, ngettext, playerName } from "/static/shared/i18n.js";
import { call } from "./view.js";

/** @import {CardView, RoomView} from "#types/carton" */

const NAMED_NEAR = 4;

/**
 * List the numbers of the cards in play that hold a ball.
 * @param {RoomView} view
 * @param {number} ball
 */
export function holding(view, ball) {
  return view.in_play.filter((id) => view.cards[id - 1].rows.some((row) => row.includes(ball)));
}

/**
 * Bring the wall up to date, lit for one ball: the current one unless another is given.
 * @param {HTMLElement} box
 * @param {RoomView} view
 * @param {number} [ball]
 */
export function showWall(box, view, ball = view.balls[view.balls.length - 1]) {
  if (!box.firstChild) {
    box.className = "wall";
    box.setAttribute("role", "img");
    measure(box);
    fill(box, ...view.cards.map(tile));
  }
  const [drawn, lit] = [new Set(view.balls), ball ? holding(view, ball) : []];
  const words = { ball: ball ? call(ball, view) : "", cards: lit.join(", ") };
  box.setAttribute(
    "aria-label",
    ball ? _("{ball} está en los cartones {cards}", words) : _("Muro de cartones"),
  );
  view.cards.forEach(({ id, rows }, index) => {
    const small = box.children[index];
    const [filled, hit] = small.querySelectorAll("path");
    filled.setAttribute(
      "d",
      squares(rows, (number) => drawn.has(number)),
    );
    hit.setAttribute(
      "d",
      squares(rows, (number) => number === ball),
    );
    small.classList.toggle("lit", lit.includes(id));
    small.classList.toggle("out", !view.in_play.includes(id));
    small.classList.toggle("near", view.one_away.includes(id));
    small.classList.toggle(
      "crowned",
      view.winners.some(({ card }) => card === id),
    );
  });
}

/**
 * Say who is one ball away.
 * @param {HTMLElement} line
 * @param {RoomView} view
 */
export function showNear(line, view) {
  /** @type {Map<number, number[]>} */
  const cardsOf = new Map();
  for (const id of view.one_away) {
    const player = view.cards[id - 1].player ?? 0;
    cardsOf.set(player, [...(cardsOf.get(player) ?? []), id]);
  }
  const first = [...cardsOf].slice(0, NAMED_NEAR);
  const named = first.map(([player, cards]) => `${playerName(view, player)} (${cards.join(", ")})`);
  const rest = cardsOf.size - first.length;
  if (rest) named.push(ngettext("y {count} persona más", "y {count} personas más", rest));
  showFitted(line, named.length ? _("A una bola: {who}", { who: named.join(", ") }) : "");
}

/**
 * Write a line that shrinks, rather than be cut, where its style sheet fixes its size.
 * @param {HTMLElement} line
 * @param {string} text
 */
export function showFitted(line, text) {
  redraw(line, text, () => [text && fitText(el("span", {}, text))]);
}

/** @param {CardView} card */
function tile({ id, rows }) {
  const grid = svg(
    "svg",
    { viewBox: `0 0 ${rows[0].length} ${rows.length}` },
    svg("path"),
    svg("path", { class: "hit" }),
  );
  return el("div", { "data-card": id }, el("b", {}, id), grid);
}

/**
 * Outline some of a card's squares as one path, which keeps the wall to a few hundred elements.
 * @param {CardView["rows"]} rows
 * @param {(number: number) => boolean} wanted
 */
function squares(rows, wanted) {
  const outline = rows.flatMap((row, y) =>
    row.map((number, x) => (number && wanted(number) ? `M${x}.06 ${y}.06h.88v.88h-.88z` : "")),
  );
  return outline.join("");
}
