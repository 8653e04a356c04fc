/** Carrying a ship with a finger or a mouse. */

import { hullOf } from "./board.js";
import { onBoard, SIZE, shipName } from "./notation.js";

const SLACK_PX = 8; // A tap may wander this far and still be a tap.

/**
 * What is picked up: `grip` is which of its cells, counted from the first, is under the pointer.
 * @typedef {{length: number, vertical: boolean, grip: number}} Load
 */

/**
 * Follow a pointer that has just gone down on a ship. If it hardly moves, nothing is called.
 * @param {PointerEvent} start
 * @param {import("./board.js").Board} board
 * @param {Load} load
 * @param {{over: (ship: string | null) => void, drop: (ship: string | null) => void, cancel: () => void}} on
 *   `ship` is where it would lie, or null away from the board.
 */
export function drag(start, board, { length, vertical, grip }, on) {
  if (start.button !== 0 || !start.isPrimary) return;
  const carried = hullOf(length);
  carried.classList.add("carried");
  carried.classList.toggle("vertical", vertical);
  carried.style.setProperty("--cell", `${board.grid.clientWidth / SIZE}px`);
  carried.style.setProperty("--grip", String(grip));

  /** @param {PointerEvent} event */
  const shipAt = (event) => {
    const place = board.placeAt(event);
    if (!onBoard(place)) return null;
    const along = vertical ? "row" : "column";
    return shipName({ ...place, [along]: Math.max(0, place[along] - grip), length, vertical });
  };

  /** @param {PointerEvent} event */
  const move = (event) => {
    const gone = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
    if (!carried.isConnected && gone < SLACK_PX) return;
    if (!carried.isConnected) document.body.append(carried);
    carried.style.setProperty("--x", `${event.clientX}px`);
    carried.style.setProperty("--y", `${event.clientY}px`);
    on.over(shipAt(event));
  };

  /** @param {PointerEvent} event */
  const end = (event) => {
    listening.abort();
    if (!carried.isConnected) return;
    carried.remove();
    swallowClick();
    if (event.type === "pointerup") on.drop(shipAt(event));
    else on.cancel();
  };

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("pointermove", (event) => event.isPrimary && move(event), { signal });
  addEventListener("pointerup", (event) => event.isPrimary && end(event), { signal });
  addEventListener("pointercancel", (event) => event.isPrimary && end(event), { signal });
}

/** A drag that ends on the cell where it began would also count as a tap. */
function swallowClick() {
  const swallow = (/** @type {Event} */ event) => event.stopPropagation();
  addEventListener("click", swallow, true);
  setTimeout(() => removeEventListener("click", swallow, true));
}
