/** The controls of the draw: by button, space bar or clicker, timed, or to the end. */

import { byId, setText } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";

// A presenter's clicker sends these for "next slide" and "previous slide".
const NEXT_KEYS = [" ", "PageDown", "ArrowRight"];
const BACK_KEYS = ["PageUp", "ArrowLeft"];
const BOUNCE_MS = 350;

/**
 * Wire the controls up, and return what shows the draw's true state on them.
 * @param {import("./desk.js").Desk} desk
 * @returns {import("./desk.js").Screen}
 */
export function drawControls(desk) {
  const pace = byId("pace", HTMLSelectElement);

  const draw = () => desk.advance("draw", { nth: desk.view.balls.length + 1 });

  // The first ball can be back before the second half of a double click, so that half is dropped.
  byId("draw").onclick = (event) => event.detail > 1 || draw();
  byId("auto").onclick = () => desk.move(desk.view.timer === "off" ? "auto" : "pause");
  byId("rush").onclick = () => desk.move("rush");
  byId("repeat").onclick = () => desk.move("repeat");
  pace.onchange = () => desk.move("configure", { pace: Number(pace.value) });

  onClicker(desk, draw);

  return (view) => {
    const finished = view.status === "finished";
    byId("controls").toggleAttribute("disabled", view.status !== "playing");
    byId("controls").hidden = finished;
    byId("next-round").hidden = !finished;
    setText(byId("auto"), view.timer === "off" ? _("Sorteo automático") : _("Pausar"));
    byId("auto").classList.toggle("primary", view.timer !== "off");
    if (document.activeElement !== pace) pace.value = String(view.pace);
  };
}

/**
 * Let the space bar and a clicker go on to what is next, or have the call repeated.
 * @param {import("./desk.js").Desk} desk
 * @param {() => unknown} next
 */
export function onClicker(desk, next) {
  let pressedAt = -BOUNCE_MS;
  releaseAfterPointer(byId("juego"));
  addEventListener("keydown", (event) => {
    if (byId("juego").hidden || desk.view?.status !== "playing" || claimed(event)) return;
    if (![...NEXT_KEYS, ...BACK_KEYS].includes(event.key)) return;
    event.preventDefault();
    if (event.repeat || event.timeStamp - pressedAt < BOUNCE_MS) return;
    pressedAt = event.timeStamp;
    if (NEXT_KEYS.includes(event.key)) next();
    else desk.move("repeat");
  });
}

/**
 * Take the focus off a control that was used by mouse or finger: it would keep the space bar.
 * @param {HTMLElement} screen
 */
function releaseAfterPointer(screen) {
  let pointing = false;
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => (pointing = type === "pointerdown"), true);
  }
  const controls = { click: "button, summary, [type=checkbox]", change: "select" };
  for (const [type, selector] of Object.entries(controls)) {
    /** @param {Event} event */
    const release = ({ target }) => {
      const control = target instanceof Element && target.closest(selector);
      if (pointing && control instanceof HTMLElement) control.blur();
    };
    screen.addEventListener(type, release, true);
  }
}

/**
 * Say whether a key already means something where it was pressed.
 * @param {KeyboardEvent} event
 */
function claimed({ target, key, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return true;
  if (key.startsWith("Page")) return target.matches("select");
  if (target === byId("check-number")) return byId("check-number", HTMLInputElement).value !== "";
  const pressable = key === " " ? ", button:not(#draw), summary" : "";
  return target.matches(`input, select, textarea${pressable}`);
}
