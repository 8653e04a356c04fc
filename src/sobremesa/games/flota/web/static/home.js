/** `/flota`: choosing how to play. */

import { Refusal } from "/static/shared/api.js";
import { byId, el } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { ask, confirmed } from "/static/shared/notices.js";
import { changeName, joinTable, openTable, ownName } from "/static/shared/seats.js";
import { lasting } from "/static/shared/storage.js";
import { offerUpload } from "./upload.js";
import { boot } from "./view.js";

/** @import {Upload} from "#types/flota" */

const name = byId("name", HTMLInputElement);
name.value = ownName();
let opening = false;

/**
 * Open a table and go to it.
 * @param {object} options
 * @param {string} [companion] The name of a second player on this device.
 */
async function play(options, companion) {
  if (opening) return;
  opening = true;
  try {
    changeName(name.value);
    const { code } = await openTable("flota", options, name.value);
    if (companion !== undefined) await joinTable(code, companion);
    location.assign(`/${code}`);
  } finally {
    opening = false;
  }
}

async function playOnOneDevice() {
  const second = el("input", {
    maxlength: boot.max_name,
    placeholder: _("Opcional"),
    value: lasting.get("flota.companion", ""),
    autofocus: true,
  });
  const field = el("label", { class: "field" }, _("Nombre del segundo jugador"), second);
  if (!(await confirmed(_("¿Con quién juegas?"), [field], _("Empezar")))) return;
  lasting.set("flota.companion", second.value);
  await play({ mode: "duel" }, second.value);
}

/** @param {Promise<Upload>} reading */
async function playAgainstFile(reading) {
  const upload = await reading.catch((refusal) => {
    if (!(refusal instanceof Refusal)) throw refusal;
    const choices = [{ label: _("Entendido"), value: null, primary: true }];
    return ask(_("No se puede jugar con ese archivo"), [refusal.message], choices);
  });
  if (!upload) return;
  const { differences, note } = upload;
  if (differences.length) {
    const use = _("Sirve para un jugador, y la partida queda marcada en las estadísticas.");
    const title = _("Esta flota no es la reglamentaria");
    if (!(await confirmed(title, [note, ...differences, use], _("Jugar así")))) return;
  } else if (note && !(await confirmed(_("¿Jugar contra esta flota?"), note, _("Jugar")))) {
    return;
  }
  await play({ mode: "solo", fleet: upload.ships });
}

byId("solo").addEventListener("click", () => play({ mode: "solo" }));
byId("duel").addEventListener("click", () => play({ mode: "duel" }));
byId("race").addEventListener("click", () => play({ mode: "race" }));
byId("shared").addEventListener("click", playOnOneDevice);
offerUpload(byId("from-file"), playAgainstFile);
for (const button of document.querySelectorAll("[data-level]")) {
  const level = button.getAttribute("data-level");
  button.addEventListener("click", () => play({ mode: "bot", level }));
}
