/** The front page's offer to restore a backup, when the database has gone missing. */

import { Refusal, request } from "../shared/api.js";
import { byId, setText } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { confirmed } from "../shared/notices.js";
import { moment, restore } from "./restoring.js";

let backup = "";

/** @param {import("#types/parlour").Offer} offer */
function show(offer) {
  backup = offer.backup ?? "";
  byId("offer").hidden = !backup;
  const when = moment(offer.made);
  setText(byId("offer-text"), _("Hay una copia de seguridad del {when}.", { when }));
}

/**
 * @param {string} text
 * @param {boolean} working
 */
function say(text, working) {
  setText(byId("offer-state"), text);
  for (const id of ["restore", "decline"]) byId(id, HTMLButtonElement).disabled = working;
}

const refresh = () => request("/api/backup").then(show, () => null);

byId("restore").onclick = async () => {
  say(_("Recuperando las partidas…"), true);
  try {
    await restore(backup);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    say(error.message, false);
    byId("restore").focus();
  }
};

byId("decline").onclick = async () => {
  const kept = _("La copia se conserva en Ajustes, pero no se volverá a ofrecer aquí.");
  if (!(await confirmed(_("¿Seguir sin tus partidas?"), kept, _("Seguir sin ellas")))) return;
  await request("/api/backups/decline", { body: { backup } });
  refresh();
};

for (const event of ["focus", "network"]) addEventListener(event, refresh);
refresh();
