/** The front page's offer to restore a backup. The server stops for it, and comes back. */

import { request } from "../shared/api.js";
import { byId, setText } from "../shared/dom.js";
import { _, language } from "../shared/i18n.js";
import { confirmed, toast } from "../shared/notices.js";

const RESTORED = "#restored";
const LOOK_MS = 500;

/** @type {string | null} */
let backup = null;

/** @param {import("#types/parlour").Offer} offer */
function show(offer) {
  backup = offer.backup;
  byId("offer").hidden = !backup;
  const made = new Date(offer.made * 1000);
  const when = made.toLocaleString(language, { dateStyle: "long", timeStyle: "short" });
  setText(byId("offer-text"), _("Hay una copia de seguridad del {when}.", { when }));
  setText(byId("offer-state"), offer.restoring ? _("Recuperando las partidas…") : offer.failure);
  for (const id of ["restore", "decline"]) byId(id, HTMLButtonElement).disabled = offer.restoring;
  return offer;
}

const refresh = () => request("/api/backup").then(show, () => null);

byId("restore").onclick = async () => {
  /** @type {import("#types/parlour").Offer | null} */
  let offer = show(await request("/api/backup", { body: { backup, restore: true } }));
  while (!offer || offer.restoring) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    offer = await refresh();
  }
  if (offer.failure) return byId("restore").focus();
  location.hash = RESTORED;
  location.reload();
};

byId("decline").onclick = async () => {
  const kept = _("La copia se conserva, pero no se volverá a ofrecer aquí.");
  if (!(await confirmed(_("¿Seguir sin tus partidas?"), kept, _("Seguir sin ellas")))) return;
  show(await request("/api/backup", { body: { backup, restore: false } }));
};

if (location.hash === RESTORED) {
  history.replaceState(null, "", location.pathname);
  toast(_("Partidas recuperadas."));
}
for (const moment of ["focus", "network"]) addEventListener(moment, refresh);
refresh();
