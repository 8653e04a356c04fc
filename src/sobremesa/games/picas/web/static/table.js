/** What the pages of the modes with a page of their own share: finding a seat, the headline, giving up. */

import { byId, setText } from "/static/shared/dom.js";
import { showFingerprints } from "/static/shared/fingerprints.js";
import { _ } from "/static/shared/i18n.js";
import { arrive, unseated } from "/static/shared/join.js";
import { confirmed } from "/static/shared/notices.js";
import { Table } from "/static/shared/table.js";
import { boot, settingText } from "./view.js";

/** @import {PicasView} from "#types/picas" */

/**
 * Follow the page's table: from this browser's seat, from a new one, or as a spectator.
 * @template {PicasView} Seen
 * @param {object} mode
 * @param {string} mode.title What a newcomer is greeted with.
 * @param {(table: Table<Seen>, view: Seen, before: Seen | null) => void} mode.show
 * @param {(view: Seen) => string} mode.headline
 * @param {(view: Seen) => boolean} mode.canGiveUp
 * @param {boolean} [mode.watching] Whether to be a spectator even with a seat.
 */
export async function sitDown({ title, show, headline, canGiveUp, watching }) {
  const welcome = (/** @type {Seen} */ view) => ({ title, note: settingText(view) });
  const [seat] = await arrive(welcome, watching);

  /** @type {(view: Seen, before: Seen | null) => void} */
  const onView = (view, before) => {
    byId("table").hidden = false;
    setText(byId("headline"), headline(view));
    byId("surrender").hidden = !canGiveUp(view);
    showFingerprints(byId("fingerprints"), view);
    show(table, view, before?.round === view.round ? before : null);
  };
  const table = new Table(boot.code, seat?.token ?? null, onView, unseated);

  byId("surrender").addEventListener("click", async () => {
    const warning = _("Esta partida contará como abandonada.");
    if (await confirmed(_("¿Te rindes?"), warning, _("Rendirme"))) await table.move("surrender");
  });
  return table;
}
