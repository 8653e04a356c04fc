/** What the modes with a page of their own add to `shared/sitting.js`: signing, and the review. */

import { byId } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { confirmed } from "/static/shared/notices.js";
import * as sitting from "/static/shared/sitting.js";
import { signature, unsigned } from "./signing.js";
import { canClose, settingText } from "./view.js";

/** @import {PicasView} from "#types/picas" */

/**
 * Follow the page's table. `title` is what a newcomer is greeted with.
 * @template {PicasView} Seen
 * @param {Omit<sitting.Sitting<Seen>, "welcome" | "canClose"> & {title: string}} mode
 */
export function sitDown({ title, show, ...mode }) {
  /** @type {sitting.Sitting<Seen>} */
  const own = {
    ...mode,
    welcome: (view) => ({ title, note: settingText(view) }),
    canClose,
    canWait: (view) => ["bot", "reverse"].includes(view.mode),
    show(table, view, before) {
      showAfterwards(table, view);
      show(table, view, before);
    },
  };
  return sitting.sitDown(own);
}

/**
 * Offer what comes after a game: signing a win, and the way to the review.
 * @param {import("/static/shared/table.js").Table<any>} table
 * @param {PicasView} view
 */
export function showAfterwards(table, view) {
  byId("to-review").hidden =
    view.status !== "finished" || view.mode === "reverse" || !view.guesses.length;
  byId("sign").hidden = !unsigned(view);
  byId("sign").onclick = async () => {
    const { field, sign } = signature(table);
    field.querySelector("input")?.setAttribute("autofocus", "");
    if (await confirmed(_("¡Has ganado!"), [field], _("Firmar"))) await sign();
  };
}
