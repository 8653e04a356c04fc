/** The settings' list of this computer's tables: taking one back, ending it, and deleting it. */

import { request } from "../shared/api.js";
import { boot as page } from "../shared/boot.js";
import { byId, el, fill } from "../shared/dom.js";
import { _, day } from "../shared/i18n.js";
import { ask, confirmed, toast } from "../shared/notices.js";
import { mySeats, storedTables, takeBack } from "../shared/seats.js";
import { row } from "./table-row.js";

const boot = /** @type {typeof page & import("#types/parlour").SettingsBoot} */ (page);

/** @import {StoredTable} from "#types/parlour" */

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
  if (choice === "end") await request(`/api/stored/${code}/end`, { body: {} }).then(afterChange);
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
  await afterChange();
}

/** List the tables afresh, if their panel is open. */
export async function listAgain() {
  if (byId("mesas", HTMLDetailsElement).open) await list(0);
}

async function afterChange() {
  byId("mesas").querySelector("summary")?.focus();
  await listAgain();
}

/** @param {StoredTable} table */
async function line(table) {
  const note = [...table.names, day(1000 * table.moved_at, "long")].join(" · ");
  const item = await row("button", { type: "button", onclick: () => reopen(table) }, table, note);
  const label = _("Cerrar o borrar la mesa {code}", { code: table.code });
  const away = { type: "button", class: "away", "aria-label": label, title: label };
  item.append(el("button", { ...away, onclick: () => putAway(table) }, "×"));
  return item;
}

/**
 * Keep the first lines, and put the next page of tables after them.
 * @param {number} kept
 */
async function list(kept) {
  const lines = byId("stored-tables");
  const tables = await storedTables({ skip: String(kept) });
  const added = await Promise.all(tables.map(line));
  fill(lines, ...[...lines.children].slice(0, kept), ...added);
  byId("older").hidden = tables.length < boot.tables_listed;
  byId("no-tables").hidden = lines.children.length > 0;
  byId("unplayed").hidden = lines.children.length === 0;
}

byId("unplayed").onclick = removeUnplayed;
byId("older").onclick = () => list(byId("stored-tables").children.length);
byId("mesas").addEventListener("toggle", listAgain);
