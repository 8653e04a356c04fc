/** The page of a contest, `sitting.html`: finding a seat, the headline, and the ways out. */

import { boot } from "./boot.js";
import { byId, setText } from "./dom.js";
import { showFingerprints } from "./fingerprints.js";
import { _ } from "./i18n.js";
import { arrive, projecting, unseated } from "./join.js";
import { askBeforeLeaving, HOME } from "./leaving.js";
import { confirmed } from "./notices.js";
import { Table } from "./table.js";

/** @import {GameView} from "#types/parlour" */
/** @import {Parting} from "./leaving.js" */

/**
 * @template {GameView} View
 * @typedef {object} Sitting What the page needs from a game's mode.
 * @property {(view: View) => import("./join.js").Welcome} welcome What a newcomer is greeted with.
 * @property {(table: Table<View>, view: View, before: View | null) => void} show
 * @property {(view: View) => string} headline
 * @property {(view: View) => boolean} canClose
 * @property {(view: View) => boolean} canGiveUp
 * @property {(view: View) => boolean} [canWait] Whether leaving it unfinished holds nobody up.
 * @property {(view: View) => string} [givingUp] What giving up would mean, if not the usual.
 * @property {(view: View) => Parting | null} [parting] What leaving does, short of giving up.
 */

/**
 * Follow the page's table: from this browser's seat, from a new one, or as a spectator.
 * @template {GameView & {closed: boolean}} View
 * @param {Sitting<View>} mode
 */
export async function sitDown({ welcome, show, headline, canClose, canGiveUp, ...mode }) {
  const [seat] = await arrive(welcome, projecting);

  /** @param {View} view */
  const givingUp = (view) => mode.givingUp?.(view) || _("Esta partida contará como abandonada.");
  const closing = _("La partida no ha empezado. Si cierras la mesa, no contará para nadie.");

  /** @type {(view: View) => Parting | null} */
  const parting = (view) => {
    if (canClose(view))
      return { note: closing, action: _("Cerrar la mesa"), move: "close", keeps: true };
    if (!canGiveUp(view)) return mode.parting?.(view) ?? null;
    const keeps = mode.canWait?.(view);
    return { note: givingUp(view), action: _("Abandonar y salir"), move: "surrender", keeps };
  };

  /** @type {(view: View, before: View | null) => void} */
  const onView = (view, before) => {
    byId("table").hidden = false;
    setText(byId("headline"), view.closed ? _("Esta mesa se ha cerrado") : headline(view));
    byId("play").hidden = view.closed;
    byId("close").hidden = !canClose(view);
    byId("surrender").hidden = !canGiveUp(view);
    showFingerprints(byId("fingerprints"), view);
    show(table, view, before?.round === view.round ? before : null);
    holdBack();
  };
  const table = new Table(boot.code, seat?.token ?? null, onView, unseated);
  const holdBack = askBeforeLeaving(table, parting);

  byId("surrender").addEventListener("click", async () => {
    const warning = givingUp(/** @type {View} */ (table.view));
    if (await confirmed(_("¿Te rindes?"), warning, _("Rendirme"))) await table.move("surrender");
  });
  byId("close").addEventListener("click", async () => {
    if (!(await confirmed(_("¿Cerrar la mesa?"), closing, _("Cerrar")))) return;
    await table.move("close");
    location.assign(HOME);
  });
  return table;
}

/**
 * Lay the page out for a room to watch, or for a player.
 * @param {boolean} watched
 */
export function showBigScreen(watched) {
  byId("table").classList.toggle("big-screen", watched);
  byId("table").closest("main")?.classList.toggle("wide", watched);
}
