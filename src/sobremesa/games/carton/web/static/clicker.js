/** A presenter's clicker and the space bar, at the host's screen or at the projector's. */

import { randomId } from "/static/shared/api.js";
import { _ } from "/static/shared/i18n.js";
import { toast } from "/static/shared/notices.js";
import { boot } from "./view.js";

/** @typedef {{type: string, id?: string, nth?: number, round?: number}} Step A press's move. */

// A clicker sends these for "next slide" and "previous slide".
const NEXT_KEYS = [" ", "PageDown", "ArrowRight"];
const BACK_KEYS = ["PageUp", "ArrowLeft"];
const BOUNCE_MS = 350;
const ANSWER_MS = 2000;

const channel = () => new BroadcastChannel(`sobremesa.clicker.${boot.code}`);

/**
 * Have the keys go on to what is next, or repeat the call.
 * @param {(event: KeyboardEvent) => Step | false} next False if the key is not for the draw now.
 * @param {(step: Step) => unknown} take
 */
export function onKeys(next, take) {
  let pressedAt = -BOUNCE_MS;
  addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, altKey, repeat, timeStamp, target } = event;
    if (ctrlKey || metaKey || altKey || ![...NEXT_KEYS, ...BACK_KEYS].includes(key)) return;
    const step = next(event);
    if (!step) return;
    event.preventDefault();
    const heldBack = key === " " && !(target instanceof HTMLInputElement); // By `presses.js`.
    if (!heldBack && (repeat || timeStamp - pressedAt < BOUNCE_MS)) return;
    pressedAt = timeStamp;
    take(NEXT_KEYS.includes(key) ? step : { type: "repeat" });
  });
}

/**
 * At the projector, which holds no token: return what passes a step to the host's tabs in this
 * browser. It comes with its id, so the table takes it once however many of them send it.
 * @returns {(step: Step) => void}
 */
export function relayToHost() {
  const line = channel();
  let unanswered = 0;
  const explain = () =>
    toast(_("Para usar el mando aquí, abre en este navegador la pantalla de quien dirige."));
  line.onmessage = () => clearTimeout(unanswered);
  return (step) => {
    clearTimeout(unanswered);
    unanswered = setTimeout(explain, ANSWER_MS);
    line.postMessage({ ...step, id: randomId() });
  };
}

/**
 * At the host's screen: take the steps that a projector passes on, while it is `seated`.
 * @param {() => boolean} seated
 * @param {(step: Step) => unknown} take
 */
export function onRelayed(seated, take) {
  const line = channel();
  line.onmessage = ({ data: step }) => {
    if (!step || !seated()) return;
    line.postMessage(null);
    take(step);
  };
}
