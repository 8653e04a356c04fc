/** The controls of the draw: the one large button, the space bar or a clicker, and the paces. */

import { byId, setText } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { confirmed } from "/static/shared/notices.js";
import { onKeys, onRelayed } from "../clicker.js";
import { isOrdinary, nextBall } from "../view.js";
import { onEach } from "./desk.js";
import { start } from "./starting.js";

/** @import {HostView} from "#types/carton" */
/** @import {Step} from "../clicker.js" */

/**
 * Wire the controls up, and return what shows the draw's true state on them.
 * @param {import("./desk.js").Desk} desk
 * @returns {import("./desk.js").Screen}
 */
export function drawControls(desk) {
  const pace = byId("pace", HTMLSelectElement);

  /** @param {number} seconds */
  const timed = async (seconds) => {
    if (desk.view.status !== "setup" || (await start(desk)))
      await desk.move("auto", { pace: seconds });
  };
  onEach("#paces button", (button) =>
    button.matches("[aria-pressed=true]")
      ? desk.move("pause")
      : timed(Number(button.getAttribute("value"))),
  );
  byId("auto").onclick = () => timed(Number(pace.value));
  byId("rush").onclick = () => rush(desk);
  byId("repeat").onclick = () => desk.move("repeat");
  pace.onchange = () => desk.move("configure", { pace: Number(pace.value) });

  onNext(desk, () => {
    const { view } = desk;
    return view.drum === "program" && (view.timer === "off" ? nextBall(view) : { type: "pause" });
  });
  byId("draw").addEventListener("click", async () => {
    const { status, round } = desk.view;
    if (status === "finished") await desk.advance({ type: "restart", round });
    if (status === "setup" && (await start(desk)) && desk.view.drum === "program")
      await desk.advance(nextBall(desk.view));
  });

  return (view) => {
    const [program, hall, { status }] = [view.drum === "program", isOrdinary(view), view];
    const emptied = view.balls.length === Math.max(...view.layout.columns.flat());
    setText(byId("draw"), mainLabel(view));
    byId("draw").hidden = status === "playing" ? !program : status === "finished" && !hall;
    byId("draw").toggleAttribute("disabled", status === "playing" ? emptied : !hall);
    document.getElementById("next-round")?.toggleAttribute("hidden", status !== "finished");
    byId("paces").hidden =
      !program || emptied || status === "finished" || (status === "setup" && !hall);
    for (const button of byId("paces").querySelectorAll("button")) {
      const running = view.timer === "auto" && view.pace === Number(button.value);
      button.setAttribute("aria-pressed", String(running));
    }
    byId("controls").hidden = status !== "playing";
    byId("rush").hidden = byId("own-pace").hidden = !program;
    if (document.activeElement !== pace) pace.value = String(view.pace);
  };
}

/** @param {HostView} view */
function mainLabel(view) {
  const { status, drum, timer, place, rounds } = view;
  if (status === "finished")
    return place === rounds ? _("Terminar la velada") : _("Siguiente ronda");
  if (status === "setup" && isOrdinary(view)) {
    if (rounds && place > rounds) return _("Una ronda más");
    return drum === "real" ? _("Empezar la ronda") : _("Sacar la primera bola");
  }
  return timer === "off" ? _("Sacar bola") : _("Pausar");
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
 * @param {() => Step | false} next
 */
export function onNext(desk, next) {
  /** @param {Step} step */
  const take = (step) => desk.advance(step);
  const playing = () => desk.view?.status === "playing";
  const drawing = () => ["juego", "muro"].includes(byId("desk").dataset.screen ?? "") && playing();
  byId("draw").onclick = () => {
    const step = playing() && next();
    return step && take(step);
  };
  for (const screen of document.querySelectorAll("#juego, #muro, .screens"))
    releaseAfterPointer(screen);
  onKeys((event) => drawing() && !claimed(event) && next(), take);
  onRelayed(() => !byId("desk").hidden, take);
}

/**
 * Take the focus off a control that was used by mouse or finger: it would keep the space bar.
 * @param {Element} screen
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
