/** The frame of a host's or teacher's page: it finds their seat, and moves between the screens. */

import { byId, setText } from "/static/shared/dom.js";
import { _, ngettext } from "/static/shared/i18n.js";
import { mySeats, seatFromLink, takeBack } from "/static/shared/seats.js";
import { boot, isOrdinary } from "../view.js";
import { forecastTable } from "./forecast.js";
import { paperForms } from "./paper.js";
import { printing } from "./printing.js";
import { roomScreen } from "./room.js";
import { settings } from "./settings.js";
import { start } from "./starting.js";

/** @typedef {import("./desk.js").Desk} Desk */

const SCREENS = ["configuracion", "sala", "juego", "muro"].filter((id) =>
  document.getElementById(id),
);

/** @param {string} screen */
function goTo(screen) {
  for (const id of SCREENS) {
    byId(id).hidden = id !== screen;
    const link = document.querySelector(`.screens [href="#${id}"]`);
    link?.setAttribute("aria-current", id === screen ? "page" : "false");
  }
  byId("desk").dataset.screen = screen;
  history.replaceState(null, "", `#${screen}`);
  scrollTo(0, 0);
}

/** @type {import("./desk.js").Screen} */
function frame(view, before) {
  const setup = view.status === "setup";
  byId("desk").hidden = false;
  byId("starter").hidden = !setup;
  setText(byId("phones"), ngettext("{count} móvil", "{count} móviles", view.phones));
  const cards = ngettext(
    "{count} cartón en juego",
    "{count} cartones en juego",
    view.in_play.length,
  );
  const hall = isOrdinary(view);
  const round = _("Ronda {round}", { round: hall ? view.place : view.round });
  const facts = [round, !hall && boot.bases[view.base], view.cards.length > 0 && cards];
  setText(byId("summary"), facts.filter(Boolean).join(" · "));
  byId("desk").classList.toggle("hall", hall);
  byId("phones").hidden = !view.plays_on.includes("phones");
  if (!before && SCREENS.includes(location.hash.slice(1))) goTo(location.hash.slice(1));
  else if (!before || setup !== (before.status === "setup"))
    goTo(setup && !hall ? "configuracion" : "juego");
}

function lockOut() {
  byId("desk").hidden = true;
  byId("locked-out").hidden = false;
  if (boot.local)
    byId("take-back").onclick = () => takeBack(boot.code).then(() => location.reload());
}

/**
 * Take the host's seat, and set the screens going.
 * @param {(code: string, token: string, onGone: () => void) => Desk} makeDesk
 * @param {((desk: Desk) => import("./desk.js").Screen)[]} game The parts that it has besides.
 */
export async function arrive(makeDesk, game) {
  await seatFromLink(boot.code).catch(() => null);
  const seat = mySeats(boot.code).find(({ player }) => player === 0);
  if (!seat) return lockOut();
  const desk = makeDesk(boot.code, seat.token, lockOut);
  const parts = [settings, forecastTable, printing, roomScreen, paperForms];
  desk.screens = [frame, ...[...parts, ...game].map((part) => part(desk))];
  byId("start").addEventListener("click", () => start(desk));
  addEventListener("hashchange", () => {
    if (SCREENS.includes(location.hash.slice(1))) goTo(location.hash.slice(1));
  });
}
