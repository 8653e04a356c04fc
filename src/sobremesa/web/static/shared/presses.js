/**
 * One press acts once. For a moment after a tap, a shield lies where it landed, so the second half
 * of a double tap hits neither that control nor whatever has taken its place, even on the next
 * page. The rest of the screen stays live. Enter and the space bar are held back in the same way.
 *
 * A control that is meant to be pressed again and again, such as Borrar, has `data-repeat`.
 */

import { visit } from "./storage.js";

const SETTLE_MS = 400;
const WANDER_PX = 10; // How far from the first tap a second one may land.
const CONTROLS = "button, a, summary, label, [role=gridcell]";
const FIELDS = "textarea, select, input:not([type=checkbox], [type=radio])";
const ACTING_KEYS = ["Enter", " "];

const root = document.documentElement;
let [shieldTimer, keyTimer] = [0, 0];
let keyDropped = false;

/** @param {number[]} edges Top, left, bottom and right. */
function shield([top, left, bottom, right]) {
  const sizes = { top, left, height: bottom - top, width: right - left };
  for (const [name, size] of Object.entries(sizes))
    root.style.setProperty(`--tap-${name}`, `${size}px`);
  root.classList.add("tapped");
  clearTimeout(shieldTimer);
  shieldTimer = setTimeout(() => root.classList.remove("tapped"), SETTLE_MS);
}

/** Ignore Enter and the space bar for a moment: they were meant for what was there before. */
export function holdKeys() {
  clearTimeout(keyTimer);
  keyTimer = setTimeout(() => (keyTimer = 0), SETTLE_MS);
}

/** @param {MouseEvent} event */
function onClick({ target, detail, clientX: x, clientY: y }) {
  if (!detail || !(target instanceof Element) || target.matches(FIELDS)) return;
  const control = target.closest(CONTROLS);
  if (!control || control.closest("[data-repeat]")) return;
  const { top, left, bottom, right } = control.getBoundingClientRect();
  const [before, after] = [Math.min, Math.max];
  const edges = [
    before(top, y - WANDER_PX),
    before(left, x - WANDER_PX),
    after(bottom, y + WANDER_PX),
    after(right, x + WANDER_PX),
  ];
  shield(edges);
  visit.set("tap", { edges, at: Date.now() });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, target, repeat } = event;
  if (event.type === "keydown") {
    const typing =
      target instanceof Element && target.matches(key === "Enter" ? "textarea" : FIELDS);
    const repeats = target instanceof Element && target.closest("[data-repeat]");
    const acting = ACTING_KEYS.includes(key) && !typing && !repeats;
    keyDropped = acting && (keyTimer !== 0 || repeat);
    // Any other key begins a new move, but not in a dialog that opened in the middle of typing.
    if (!acting && (key === "Tab" || typing || !document.querySelector("dialog[open]")))
      keyTimer = 0;
    if (acting && !keyDropped) holdKeys();
  }
  if (!keyDropped) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("click", onClick, true);
addEventListener("keydown", onKey, true);
addEventListener("keyup", onKey, true);
addEventListener("input", ({ target }) => {
  if (target instanceof Element && target.matches(FIELDS)) keyTimer = 0; // Pasted or dictated.
});
// A press on the shield must not take the focus away either.
addEventListener("mousedown", (event) => {
  const onShield = event.target instanceof Element && event.target.matches("body, dialog");
  if (onShield && root.classList.contains("tapped")) event.preventDefault();
});

const last = visit.get("tap", { edges: [0], at: 0 });
if (Date.now() - last.at < SETTLE_MS) shield(last.edges);
