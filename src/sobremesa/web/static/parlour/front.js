/** The front page: joining by code, this browser's tables, and closing the parlour. */

import { Refusal, request } from "../shared/api.js";
import { boot } from "../shared/boot.js";
import { byId, fill, onSubmit } from "../shared/dom.js";
import { _, day, playerName } from "../shared/i18n.js";
import { confirmed } from "../shared/notices.js";
import { forget, mySeats } from "../shared/seats.js";
import { row } from "./table-row.js";

const LOOKED_UP = 30;

/** @typedef {import("../shared/seats.js").Seat} Seat */

onSubmit(byId("join"), async () => {
  const typed = byId("code", HTMLInputElement).value.trim();
  // In a whole address the code follows the computer's, and may come with a seat's token.
  const [, code, token = ""] = /^(?:\w+:\/\/)?[^/]*\/([^/?#]+)[^#]*(#token=.*)?/.exec(typed) ?? [
    "",
    typed,
  ];
  const view = await request(`/api/tables/${code.replaceAll(/[^a-z\d]/gi, "") || "-"}`);
  location.assign(`/${view.code}${token}`);
});

async function close() {
  const warning = _("Se cerrará también para quien esté jugando. Las partidas quedan guardadas.");
  if (!(await confirmed(_("¿Cerrar Sobremesa?"), warning, _("Cerrar")))) return;
  await request("/api/close", { body: {} });
  byId("front").hidden = true;
  byId("closed").hidden = false;
  byId("closed").querySelector("h1")?.focus();
}

/**
 * Make a seat's line, unless its game is over and nobody else could come to it.
 * @param {Seat} seat
 */
async function line(seat) {
  /** @type {import("#types/parlour").GameView | undefined} */
  const view = await request(`/api/tables/${seat.code}`, { token: seat.token }).catch((error) => {
    if (error instanceof Refusal && ["bad_token", "unknown_table"].includes(error.code))
      forget(seat.token);
  });
  const goesOn = view?.hosted || view?.seat_free || view?.locked;
  if (!view || (view.status === "finished" && !goesOn)) return null;
  const who = view.player === 0 ? _("Tú diriges") : playerName(view, seat.player);
  return row("a", { href: seat.href }, view, `${who} · ${day(seat.at, "long")}`);
}

async function listTables() {
  const seats = mySeats().filter(
    (seat, index, all) =>
      (index < LOOKED_UP || seat.player === 0) &&
      all.findIndex(({ code, player }) => code === seat.code && !player === !seat.player) === index,
  );
  const lines = await Promise.all(seats.map(line));
  fill(byId("tables"), ...lines);
  byId("mine").hidden = !lines.some(Boolean);
}

addEventListener("pageshow", listTables);

if (boot.local) {
  byId("close").onclick = close;
  if (location.hash === "#cerrar") {
    history.replaceState(null, "", "/");
    close();
  }
}
