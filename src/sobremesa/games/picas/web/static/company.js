/** What the pages of the modes with company share: finding a seat, the headline, giving up. */

import { insist } from "/static/shared/api.js";
import { boot } from "/static/shared/boot.js";
import { byId, onSubmit, setText } from "/static/shared/dom.js";
import { showFingerprints } from "/static/shared/fingerprints.js";
import { _ } from "/static/shared/i18n.js";
import { confirmed, toast } from "/static/shared/notices.js";
import { changeName, joinTable, mySeats, ownName, seatFromLink } from "/static/shared/seats.js";
import { Table } from "/static/shared/table.js";
import { settingText } from "./wording.js";

/**
 * Ask a newcomer's name, and resolve to their seat's token.
 * @param {import("./wording.js").View} view
 * @returns {Promise<string>}
 */
function welcome(view) {
  const [form, name, sit] = [byId("join"), byId("name", HTMLInputElement), byId("sit")];
  setText(byId("join-setting"), settingText(view));
  name.value = ownName();
  form.hidden = false;
  name.focus();
  return new Promise((resolve) => {
    onSubmit(form, async () => {
      sit.toggleAttribute("disabled", true);
      try {
        resolve((await joinTable(view.code, name.value)).token);
        changeName(name.value);
        form.hidden = true;
      } finally {
        sit.toggleAttribute("disabled", false);
      }
    });
  });
}

/**
 * Follow the page's table: from this browser's seat, from a new one, or as a spectator.
 * @template {import("./wording.js").View} View
 * @param {object} mode
 * @param {(view: View) => boolean} mode.hasRoom Whether to offer a newcomer a seat.
 * @param {(table: Table<View>, view: View, before: View | null) => void} mode.show
 * @param {(view: View) => string} mode.headline
 * @param {(view: View) => boolean} mode.canGiveUp
 * @param {boolean} [mode.watching] Whether to be a spectator even with a seat.
 */
export async function sitDown({ hasRoom, show, headline, canGiveUp, watching }) {
  // The reply also sets this page's clock by the server's.
  const outside = await insist(`/api/tables/${boot.code}`);
  const seat = (await seatFromLink(boot.code).catch(() => null)) ?? mySeats(boot.code)[0];
  const token = watching
    ? null
    : (seat?.token ?? (hasRoom(outside) ? await welcome(outside) : null));

  /** @type {(view: View, before: View | null) => void} */
  const onView = (view, before) => {
    byId("table").hidden = false;
    setText(byId("headline"), headline(view));
    byId("surrender").hidden = !canGiveUp(view);
    showFingerprints(byId("fingerprints"), view);
    show(table, view, before?.round === view.round ? before : null);
  };
  /** @param {Error} refusal */
  const onGone = (refusal) => {
    toast(refusal.message);
    byId("table").hidden = true;
    welcome(outside).then(() => location.reload());
  };
  const table = new Table(boot.code, token, onView, onGone);

  byId("surrender").addEventListener("click", async () => {
    const warning = _("Esta partida contará como abandonada.");
    if (await confirmed(_("¿Te rindes?"), warning, _("Rendirme"))) await table.move("surrender");
  });
  return table;
}
