/** A win as a moment: the winners' cards as large as they fit, and confetti. */

import { el, fitText } from "/static/shared/dom.js";
import { winnerElement } from "./card.js";

/** @import {CartonView, WinView} from "#types/carton" */

// A winner's height, with their name, as a part of their width.
const LOW_CARD = 0.64;
const SQUARE_CARD = 1.3;

const SCRAPS = 90;
const COLOURS = 9;
const CONFETTI_MS = 7000;

/**
 * Make a podium that keeps its cards in the rows that leave them largest.
 * @param {CartonView} view
 * @param {WinView[]} wins
 */
export function podium(view, wins) {
  const box = el("div", { class: "podium" }, ...wins.map((win) => winnerElement(view, win)));
  for (const name of box.querySelectorAll("h3")) fitText(name);
  const low = view.variant === "90" || wins.every(({ card }) => card === null);
  const tall = low ? LOW_CARD : SQUARE_CARD;
  new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    /** @param {number} across */
    const place = (across) =>
      Math.min(width / across, height / Math.ceil(wins.length / across) / tall);
    const widest = Math.max(...wins.map((_win, index) => place(index + 1)));
    box.style.setProperty("--place", `${widest}px`);
  }).observe(box);
  return box;
}

/** Let confetti fall over the page, once. With reduced motion it stays above the screen. */
export function throwConfetti() {
  const scraps = Array.from({ length: SCRAPS }, (_each, nth) => {
    const scrap = el("i", { "data-column": nth % COLOURS });
    scrap.style.left = `${100 * Math.random()}%`;
    scrap.style.animationDelay = `${(CONFETTI_MS / 2) * Math.random() ** 2}ms`;
    scrap.style.animationDuration = `${(CONFETTI_MS / 4) * (1 + Math.random())}ms`;
    scrap.style.setProperty("--drift", `${30 * Math.random() - 15}vw`);
    return scrap;
  });
  const shower = el("div", { class: "confetti" }, ...scraps);
  document.body.append(shower);
  setTimeout(() => shower.remove(), CONFETTI_MS);
}
