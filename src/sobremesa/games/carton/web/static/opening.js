/** The way into CARTON: back to this browser's latest table, to a stored one, or to a new one. */

import { insist } from "/static/shared/api.js";
import { boot } from "/static/shared/boot.js";
import { byId, el } from "/static/shared/dom.js";
import { _, day } from "/static/shared/i18n.js";
import { mySeats, openTable, storedTables, takeBack } from "/static/shared/seats.js";

/** @import {StoredTable} from "#types/parlour" */

/** @param {{code: string}} seat */
function host({ code }) {
  location.replace(`/${code}/anfitrion`);
}

async function openNew() {
  host(await openTable("carton", { ask_players: true }));
}

async function latestSeat() {
  const seat = mySeats().find(({ game, player }) => game === "carton" && player === 0);
  if (!seat) return null;
  const view = insist(`/api/tables/${seat.code}`, { token: seat.token });
  return view.then(() => seat).catch(() => null);
}

/** @param {StoredTable} table */
function entry({ code, status, moved_at, names }) {
  const facts = [day(1000 * moved_at, "long"), status === "playing" && _("En juego"), ...names];
  const button = el(
    "button",
    { type: "button", class: "button", onclick: () => takeBack(code).then(host) },
    el("b", {}, `${_("Mesa")} ${code}`),
    el("small", {}, facts.filter(Boolean).join(" · ")),
  );
  return el("li", {}, button);
}

/**
 * Add a page of tables to the list, and offer the next if there is one.
 * @param {StoredTable[]} tables
 */
async function list(tables) {
  byId("older").hidden = true;
  byId("tables").append(...tables.map(entry));
  const older = await storedTables({ game: "carton", skip: `${byId("tables").children.length}` });
  byId("older").hidden = !older.length;
  byId("older").onclick = () => list(older);
}

async function enter() {
  if (new URLSearchParams(location.search).has("nueva")) return openNew();
  const seat = await latestSeat();
  if (seat) return host(seat);
  const tables = boot.local ? await storedTables({ game: "carton" }) : [];
  if (!tables.length) return openNew();
  byId("preparing").hidden = true;
  byId("stored").hidden = false;
  byId("new-table").onclick = openNew;
  await list(tables);
}

enter();
