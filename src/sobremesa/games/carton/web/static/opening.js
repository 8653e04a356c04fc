/** The way into CARTON or a lesson: to this browser's latest table, a stored one, or a new one. */

import { byId, el } from "/static/shared/dom.js";
import { _, day } from "/static/shared/i18n.js";
import { openTable, storedTables, takeBack } from "/static/shared/seats.js";
import { host, latestHosted } from "./hosted.js";
import { boot } from "./view.js";

/** @import {StoredTable} from "#types/parlour" */

let read = 0;

async function openNew() {
  host(await openTable("carton", boot.lesson ? { lesson: {} } : { ask_players: true }));
}

/**
 * Read the next page of stored tables that has any with CARTON's cards.
 * @returns {Promise<StoredTable[]>}
 */
async function nextTables() {
  const tables = await storedTables({ game: "carton", skip: String(read) });
  read += tables.length;
  const own = tables.filter(({ options }) => (options.variant ?? "carton") === "carton");
  // A table that was opened for CARTON may have become a lesson since.
  const fitting = own.filter(({ options }) => boot.lesson || !options.lesson);
  return fitting.length || !tables.length ? fitting : nextTables();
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
  const older = await nextTables();
  byId("older").hidden = !older.length;
  byId("older").onclick = () => list(older);
}

async function enter() {
  if (new URLSearchParams(location.search).has("nueva")) return openNew();
  const latest = await latestHosted(
    (view) => view.variant === "carton" && "lesson" in view === boot.lesson,
  );
  if (latest) return host(latest.seat);
  const tables = boot.local ? await nextTables() : [];
  if (!tables.length) return openNew();
  byId("preparing").hidden = true;
  byId("stored").hidden = false;
  byId("new-table").onclick = openNew;
  await list(tables);
}

enter();
