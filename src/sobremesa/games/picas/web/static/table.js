/** What the pages of the modes with a page of their own share: finding a seat, the headline, ways out. */

import { byId, setText } from "/static/shared/dom.js";
import { showFingerprints } from "/static/shared/fingerprints.js";
import { _ } from "/static/shared/i18n.js";
import { arrive, unseated } from "/static/shared/join.js";
import { confirmed } from "/static/shared/notices.js";
import { Table } from "/static/shared/table.js";
import { askBeforeLeaving } from "./leaving.js";
import { signature, unsigned } from "./signing.js";
import { boot, canClose, settingText } from "./view.js";

/** @import {PicasView} from "#types/picas" */
/** @import {Parting} from "./leaving.js" */

/**
 * Follow the page's table: from this browser's seat, from a new one, or as a spectator.
 * @template {PicasView} Seen
 * @param {object} mode
 * @param {string} mode.title What a newcomer is greeted with.
 * @param {(table: Table<Seen>, view: Seen, before: Seen | null) => void} mode.show
 * @param {(view: Seen) => string} mode.headline
 * @param {(view: Seen) => boolean} mode.canGiveUp
 * @param {(view: Seen) => string} [mode.givingUp] What giving up would mean, if not the usual.
 * @param {(view: Seen) => Parting | null} [mode.parting] What leaving does, short of giving up.
 * @param {boolean} [mode.watching] Whether to be a spectator even with a seat.
 */
export async function sitDown({ title, show, headline, canGiveUp, watching, ...mode }) {
  const welcome = (/** @type {Seen} */ view) => ({ title, note: settingText(view) });
  const [seat] = await arrive(welcome, watching);

  /** @param {Seen} view */
  const givingUp = (view) => mode.givingUp?.(view) || _("Esta partida contará como abandonada.");
  const closing = _("La partida no ha empezado. Si cierras la mesa, no contará para nadie.");

  /** @type {(view: Seen) => Parting | null} */
  const parting = (view) => {
    if (canClose(view))
      return { note: closing, action: _("Cerrar la mesa"), move: "close", keeps: true };
    if (!canGiveUp(view)) return mode.parting?.(view) ?? null;
    const keeps = ["bot", "reverse"].includes(view.mode);
    return { note: givingUp(view), action: _("Abandonar y salir"), move: "surrender", keeps };
  };

  /** @type {(view: Seen, before: Seen | null) => void} */
  const onView = (view, before) => {
    byId("table").hidden = false;
    setText(byId("headline"), view.closed ? _("Esta mesa se ha cerrado") : headline(view));
    byId("play").hidden = view.closed;
    byId("close").hidden = !canClose(view);
    byId("sign").hidden = !unsigned(view);
    byId("to-review").hidden =
      view.status !== "finished" || view.mode === "reverse" || !view.guesses.length;
    byId("surrender").hidden = !canGiveUp(view);
    showFingerprints(byId("fingerprints"), view);
    show(table, view, before?.round === view.round ? before : null);
    holdBack();
  };
  const table = new Table(boot.code, seat?.token ?? null, onView, unseated);
  const holdBack = askBeforeLeaving(table, parting);

  byId("surrender").addEventListener("click", async () => {
    const warning = givingUp(/** @type {Seen} */ (table.view));
    if (await confirmed(_("¿Te rindes?"), warning, _("Rendirme"))) await table.move("surrender");
  });
  byId("close").addEventListener("click", async () => {
    if (!(await confirmed(_("¿Cerrar la mesa?"), closing, _("Cerrar")))) return;
    await table.move("close");
    location.assign("/picas");
  });
  byId("sign").addEventListener("click", async () => {
    const { field, sign } = signature(table);
    field.querySelector("input")?.setAttribute("autofocus", "");
    if (await confirmed(_("¡Has ganado!"), [field], _("Firmar"))) await sign();
  });
  return table;
}
