/** The front page: joining by code, this browser's tables, and closing the parlour. */

import { Refusal, request } from "../shared/api.js";
import { boot as page } from "../shared/boot.js";
import { byId, el, fill, onSubmit } from "../shared/dom.js";
import { _, day, playerName } from "../shared/i18n.js";
import { confirmed } from "../shared/notices.js";
import { forget, mySeats } from "../shared/seats.js";

const boot = /** @type {typeof page & import("#types/parlour").FrontBoot} */ (page);
const LOOKED_UP = 30;

/** @typedef {import("../shared/seats.js").Seat} Seat */

onSubmit(byId("join"), async () => {
  const code = encodeURIComponent(byId("code", HTMLInputElement).value.trim().toUpperCase());
  await request(`/api/tables/${code}`);
  location.assign(`/${code}`);
});

document.getElementById("close")?.addEventListener("click", async () => {
  const warning = _("Se cerrará también para quien esté jugando. Las partidas quedan guardadas.");
  if (!(await confirmed(_("¿Cerrar Sobremesa?"), warning, _("Cerrar")))) return;
  await request("/api/close", { body: {} });
  byId("front").hidden = true;
  byId("closed").hidden = false;
  byId("closed").querySelector("h1")?.focus();
});

/**
 * Make a seat's line, unless its game is over. A hosted table stays: it keeps its cards.
 * @param {Seat} seat
 */
async function line(seat) {
  /** @type {import("#types/parlour").GameView | undefined} */
  const view = await request(`/api/tables/${seat.code}`, { token: seat.token }).catch((error) => {
    if (error instanceof Refusal && error.code === "bad_token") forget(seat.token);
  });
  if (!view || (view.status === "finished" && !view.hosted)) return null;
  const who = view.player === 0 ? _("Tú diriges") : playerName(view, seat.player);
  const when = day(seat.at, "long");
  return el(
    "li",
    { "data-area": seat.game },
    el(
      "a",
      { href: seat.href },
      el("span", { class: "code" }, seat.code),
      el("span", {}, el("b", {}, boot.titles[seat.game]), el("small", {}, `${who} · ${when}`)),
      el("span", { class: "tag" }, boot.statuses[view.status]),
    ),
  );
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
