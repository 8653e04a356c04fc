/** The front page: joining by code, this browser's tables, and closing the parlour. */

import { Refusal, request } from "../shared/api.js";
import { boot as page } from "../shared/boot.js";
import { byId, el, fill, onSubmit } from "../shared/dom.js";
import { _, day, playerName } from "../shared/i18n.js";
import { ask, confirmed, toast } from "../shared/notices.js";
import { forget, mySeats, storedTables, takeBack } from "../shared/seats.js";

const boot = /** @type {typeof page & import("#types/parlour").FrontBoot} */ (page);
const LOOKED_UP = 30;

/** @typedef {import("../shared/seats.js").Seat} Seat */
/** @import {StoredTable} from "#types/parlour" */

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

/**
 * @param {"a" | "button"} tag
 * @param {Record<string, unknown>} attributes
 * @param {{game: string, code: string, status: string}} table
 * @param {string} note
 */
function row(tag, attributes, { game, code, status }, note) {
  const parts = [
    el("span", { class: "code" }, code),
    el("span", {}, el("b", {}, boot.titles[game]), el("small", {}, note)),
    el("span", { class: "tag" }, boot.statuses[status]),
  ];
  return el("li", { "data-area": game }, el(tag, attributes, ...parts));
}

/** @param {StoredTable} table */
async function reopen({ code, status }) {
  const { hosted } = await request(`/api/tables/${code}`);
  const own = mySeats(code).find(({ player }) => player === (hosted ? 0 : 1));
  if (own && status !== "ended") return location.assign(own.href);
  const warning = _(
    "Ocuparás el sitio de quien la abrió. Si lo tiene otro dispositivo, lo perderá.",
  );
  if (await confirmed(_("¿Recuperar la mesa {code}?", { code }), warning, _("Recuperar"))) {
    location.assign((await takeBack(code)).href);
  }
}

/** @param {StoredTable} table */
async function putAway({ code, status }) {
  const difference = _(
    "Al cerrarla sale quien esté en ella, y podrás volver a abrirla. Al borrarla se pierden también sus resultados.",
  );
  const choices = [
    { label: _("Cancelar"), value: "" },
    { label: _("Borrar para siempre"), value: "delete" },
    ...(status === "ended" ? [] : [{ label: _("Cerrar la mesa"), value: "end", primary: true }]),
  ];
  const choice = await ask(_("¿Qué hacer con la mesa {code}?", { code }), [difference], choices);
  if (choice === "end") await request(`/api/stored/${code}/end`, { body: {} }).then(listAgain);
  if (choice === "delete") await remove([code]);
}

async function removeUnplayed() {
  const codes = await request("/api/stored/unplayed");
  if (!codes.length) return toast(_("No hay ninguna mesa sin jugadas."));
  const warning = _("Mesas en las que nadie ha jugado y en las que no hay nadie: {count}.", {
    count: codes.length,
  });
  if (await confirmed(_("¿Borrar las mesas sin jugadas?"), warning, _("Borrar")))
    await remove(codes);
}

/** @param {string[]} codes */
async function remove(codes) {
  await request("/api/stored/delete", { body: codes });
  await listAgain();
}

async function listAgain() {
  fill(byId("stored-tables"));
  byId("stored").querySelector("summary")?.focus();
  await Promise.all([listStored(), listTables()]);
}

/** Add the next page of the serving computer's tables. */
async function listStored() {
  const list = byId("stored-tables");
  const tables = await storedTables({ skip: String(list.children.length) });
  for (const table of tables) {
    const note = [...table.names, day(1000 * table.moved_at, "long")].join(" · ");
    const item = row("button", { type: "button", onclick: () => reopen(table) }, table, note);
    const label = _("Cerrar o borrar la mesa {code}", { code: table.code });
    const away = { type: "button", class: "away", "aria-label": label, title: label };
    item.append(el("button", { ...away, onclick: () => putAway(table) }, "×"));
    list.append(item);
  }
  byId("older").hidden = tables.length < boot.tables_listed;
  byId("no-tables").hidden = list.children.length > 0;
  byId("unplayed").hidden = list.children.length === 0;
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
  byId("unplayed").onclick = removeUnplayed;
  byId("older").onclick = listStored;
  byId("stored").addEventListener("toggle", listStored, { once: true });
  if (location.hash === "#cerrar") {
    history.replaceState(null, "", "/");
    close();
  }
}
