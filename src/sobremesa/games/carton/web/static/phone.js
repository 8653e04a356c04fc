/** A player's phone at bingo: the balls, and their own cards with the nearest to the prize first. */

import { byId, syncList } from "/static/shared/dom.js";
import { showBoard, showCalling } from "./balls.js";
import { cardElement, markCard, standing } from "./card.js";
import { ownMarks, sendMark, showSeat, sitDown, table } from "./seat.js";
import { isVoided } from "./view.js";

/** @import {PlayerView} from "#types/carton" */

const SETTLE_MS = 2500; // Cards keep their places this long after a touch: none moves under a thumb.

/** @type {number[]} */
let order = [];
let touchedAt = -SETTLE_MS;

/**
 * @param {PlayerView} view
 * @param {PlayerView | null} before
 */
function show(view, before) {
  showCalling(view, before);
  showBoard(byId("board"), view);
  const byHand = byId("by-hand", HTMLInputElement);
  byHand.checked = view.by_hand;
  byHand.onchange = () => table.move("marking", { by_hand: byHand.checked });
  showCards(view);
  showSeat(view, before);
}

/** @param {PlayerView} view */
function showCards(view) {
  const settled = performance.now() - touchedAt > SETTLE_MS;
  /** @param {PlayerView["cards"][number]} card */
  const distance = ({ id, lacks }) => (isVoided(view, id) ? Number.MAX_SAFE_INTEGER : lacks);
  const cards = [...view.cards].sort((a, b) =>
    settled ? distance(a) - distance(b) : order.indexOf(a.id) - order.indexOf(b.id),
  );
  order = cards.map(({ id }) => id);
  const pressable = view.by_hand && view.status === "playing";
  syncList(
    byId("cards"),
    cards,
    ({ id }) => [view.set_code, id, view.base, pressable].join(),
    (card) => cardElement(card, view, {}, pressable ? marker(card.id) : undefined),
    (element, card) =>
      markCard(element, {
        marked: view.by_hand ? ownMarks(card) : view.balls,
        latest: view.balls[view.balls.length - 1],
        note: view.status === "setup" ? "" : standing(view, card),
      }),
  );
}

/** @param {number} card */
function marker(card) {
  const refresh = () => table.view && showCards(table.view);
  /** @type {(ball: number, marked: boolean) => void} */
  return (ball, marked) => {
    touchedAt = performance.now();
    sendMark({ card, ball, marked }, refresh);
  };
}

sitDown(show);
