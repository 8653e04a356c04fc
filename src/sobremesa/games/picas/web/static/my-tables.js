/** This browser's tables on Inicio: games under way, those not started, and finished races. */

import { insist, randomId, request } from "/static/shared/api.js";
import { byId, el, fill } from "/static/shared/dom.js";
import { _, day } from "/static/shared/i18n.js";
import { confirmed } from "/static/shared/notices.js";
import { mySeats } from "/static/shared/seats.js";
import { lasting } from "/static/shared/storage.js";
import { resumeGame } from "./solo.js";
import { boot, canClose, settingText } from "./view.js";

/** @import {PicasView} from "#types/picas" */
/** @typedef {{seat: import("/static/shared/seats.js").Seat, view: PicasView}} Mine */

const LOOKED_UP = 30;
const OFFERED = 3; // Of the games under way, and again of those not started.
const RACES = 5;

/** Fetch the newest tables, passing over those that are known to have nothing more to offer. */
async function lookUp() {
  const spent = new Set(lasting.get("picas.spent", /** @type {string[]} */ ([])));
  const seats = mySeats().filter(({ game }) => game === "picas");
  /** @type {(seat: Mine["seat"]) => Promise<Mine[]>} */
  const read = (seat) =>
    request(`/api/tables/${seat.code}`, { token: seat.token }).then(
      (view) => [{ seat, view }],
      () => [],
    );
  const wanted = seats.filter(({ code }) => !spent.has(code)).slice(0, LOOKED_UP);
  const tables = (await Promise.all(wanted.map(read))).flat();
  for (const { code, closed, status, mode } of tables.map(({ view }) => view)) {
    if (closed || (status === "finished" && ["solo", "reverse"].includes(mode))) spent.add(code);
  }
  lasting.set(
    "picas.spent",
    seats.map(({ code }) => code).filter((code) => spent.has(code)),
  );
  return tables.filter(({ view }) => !view.closed);
}

/**
 * Close a table that has not started, or leave somebody else's race.
 * @param {Mine} table
 */
async function discard({ seat, view }) {
  const own = canClose(view);
  const agreed = own
    ? confirmed(
        _("¿Cerrar la mesa?"),
        _("La partida no ha empezado. Si cierras la mesa, no contará para nadie."),
        _("Cerrar"),
      )
    : confirmed(
        _("¿Dejar la mesa?"),
        _("Saldrás de la lista. Para volver, entra otra vez con el código."),
        _("Dejar la mesa"),
      );
  if (!(await agreed)) return;
  const body = { id: randomId(), type: own ? "close" : "leave" };
  await insist(`/api/tables/${seat.code}/moves`, { token: seat.token, body }).finally(showMyTables);
}

/** @param {Mine} table */
function line(table) {
  const { seat, view } = table;
  const solo = view.mode === "solo";
  const what = solo
    ? _("Tienes una partida sin terminar")
    : `${boot.modes[view.mode]} · ${seat.code}`;
  const when = { setup: _("Sin empezar"), playing: "", finished: day(seat.at) }[view.status];
  const go = {
    type: "button",
    class: view.status === "playing" ? "button primary" : "button",
    onclick: () => (solo ? resumeGame(seat) : location.assign(seat.href)),
  };
  const drop = { type: "button", class: "button quiet", onclick: () => discard(table) };
  const challenge = "daily" in view && view.daily && boot.modes.daily;
  const facts = [when, challenge, settingText(view)].filter(Boolean).join(" · ");
  return el(
    "li",
    { class: view.status === "setup" ? "notice unstarted" : "notice" },
    el("p", {}, el("b", {}, what), el("small", {}, facts)),
    view.status === "setup" &&
      el("button", drop, canClose(view) ? _("Cerrar") : _("Dejar la mesa")),
    el("button", go, view.status === "finished" ? _("Ver el resultado") : _("Continuar")),
  );
}

/** Fill Inicio's two lists. */
export async function showMyTables() {
  const tables = await lookUp();
  /** @param {string} status */
  const those = (status) => tables.filter(({ view }) => view.status === status);
  const open = ["playing", "setup"].flatMap((status) => those(status).slice(0, OFFERED));
  const races = those("finished").filter(({ view }) => view.mode === "race");
  fill(byId("unfinished"), ...open.map(line));
  fill(byId("finished"), ...races.slice(0, RACES).map(line));
  byId("unfinished").hidden = open.length === 0;
  byId("races").hidden = races.length === 0;
}
