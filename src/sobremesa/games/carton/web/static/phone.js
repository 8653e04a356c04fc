/** A player's phone at bingo: the balls, their own cards, and the button to shout with. */

import { byId, redraw, syncList } from "/static/shared/dom.js";
import { showBoard, showCalling, showCorrection } from "./balls.js";
import { cardElement, figureElement, markCard, standing } from "./card.js";
import { showClaim, wrongMarks } from "./claim.js";
import { ownMarks, sendMark, showSeat, sitDown, table } from "./seat.js";
import { isOrdinary, isVoided, prizeLabel } from "./view.js";

/** @import {PlayerView} from "#types/carton" */

const STRIP = 6;
const SETTLE_MS = 2500; // Cards keep their places this long after a touch: none moves under a thumb.

/** @type {number[]} */
let order = [];
let touchedAt = -SETTLE_MS;

/**
 * @param {PlayerView} view
 * @param {PlayerView | null} before
 */
function show(view, before) {
  const brief = isOrdinary(view) && view.status !== "finished";
  showCalling(view, before, brief ? prizeLabel(view, view.prize) : undefined);
  showCorrection(view, before);
  redraw(byId("figure"), [view.prize, view.figure], () => [figureElement(view, view.prize)]);
  byId("figure").hidden = view.status === "finished";
  showBoard(byId("board"), view);
  if (!view.cards.length) byId("all-balls", HTMLDetailsElement).open = true;
  byId("seat").dataset.variant = view.variant;
  byId("seat").dataset.cards = String(view.cards.length);
  byId("marking").hidden = !view.cards.length;
  const byHand = byId("by-hand", HTMLInputElement);
  byHand.checked = view.by_hand;
  byHand.onchange = () => table.move("marking", { by_hand: byHand.checked });
  showStrip(view);
  showCards(view);
  showClaim(view);
  showSeat(view, before);
}

/**
 * Offer a whole strip, until the first ball.
 * @param {PlayerView} view
 */
function showStrip({ variant, balls, cards, per_phone }) {
  byId("strip-offer").hidden =
    variant !== "90" || per_phone >= STRIP || balls.length > 0 || !cards.length;
  const strip = byId("strip", HTMLInputElement);
  strip.checked = cards.length === STRIP;
  strip.onchange = () =>
    table.move("strip", { whole: strip.checked }).catch((refusal) => {
      strip.checked = !strip.checked;
      throw refusal;
    });
}

/**
 * Where a win has to be shouted, finding it is the game: nothing says how near a card is.
 * @param {PlayerView} view
 */
function showCards(view) {
  const told = view.announce === "at_once";
  const settled = performance.now() - touchedAt > SETTLE_MS;
  /** @param {PlayerView["cards"][number]} card */
  const distance = ({ id, lacks }) => (isVoided(view, id) ? Number.MAX_SAFE_INTEGER : lacks);
  const cards = [...view.cards];
  if (told && !isOrdinary(view))
    cards.sort((a, b) =>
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
        wrong: view.false_claim ? wrongMarks(view, card) : [],
        latest: view.balls[view.balls.length - 1],
        note:
          view.status !== "setup" && (told || isVoided(view, card.id)) ? standing(view, card) : "",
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
