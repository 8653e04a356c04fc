/** The controls of the draw: by button, space bar or clicker, timed, or to the end. */

import { byId, setText } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { confirmed } from "/static/shared/notices.js";
import { onKeys, onRelayed } from "../clicker.js";
import { nextBall } from "../view.js";

/** @import {Step} from "../clicker.js" */

/**
 * Wire the controls up, and return what shows the draw's true state on them.
 * @param {import("./desk.js").Desk} desk
 * @returns {import("./desk.js").Screen}
 */
export function drawControls(desk) {
  const pace = byId("pace", HTMLSelectElement);

  byId("auto").onclick = () => desk.move(desk.view.timer === "off" ? "auto" : "pause");
  byId("rush").onclick = () => rush(desk);
  byId("repeat").onclick = () => desk.move("repeat");
  pace.onchange = () => desk.move("configure", { pace: Number(pace.value) });

  onNext(desk, () => nextBall(desk.view));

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

/** @param {import("./desk.js").Desk} desk */
async function rush(desk) {
  const { round } = desk.view;
  const text = _("Las bolas saldrán en unos segundos, sin cantarlas, hasta el último premio.");
  if (await confirmed(_("¿Sortear hasta el final?"), text, _("Sortear"))) {
    await desk.advance({ type: "rush", round });
  }
}

/**
 * Let the main button, the space bar and a clicker, here or at the projector, take the next step.
 * @param {import("./desk.js").Desk} desk
 * @param {() => Step} next
 */
export function onNext(desk, next) {
  /** @param {Step} step */
  const take = (step) => desk.advance(step);
  const drawing = () => !byId("juego").hidden && desk.view?.status === "playing";
  byId("draw").onclick = () => take(next());
  releaseAfterPointer(byId("juego"));
  onKeys((event) => drawing() && !claimed(event) && next(), take);
  onRelayed(() => !byId("desk").hidden, take);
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
function claimed({ target, key }) {
  if (!(target instanceof Element)) return true;
  if (key.startsWith("Page")) return target.matches("select");
  if (target === byId("check-number")) return byId("check-number", HTMLInputElement).value !== "";
  const pressable = key === " " ? ", button:not(#draw), summary" : "";
  return target.matches(`input, select, textarea${pressable}`);
}
