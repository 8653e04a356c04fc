/** The summary with which a lesson ends on every screen: who was most accurate, and how all did. */

import { byId, el, fitText, redraw } from "/static/shared/dom.js";
import { _, percent, playerName } from "/static/shared/i18n.js";
import { boot } from "../view.js";
import { solved } from "./view.js";

/** @import {LessonView} from "./view.js" */

/**
 * Fill the page's #closing, once there is something to say.
 * @param {LessonView} view
 */
export function showSummary(view) {
  const { honours = [], figures = null } = view.summary ?? {};
  byId("closing").hidden = !honours.length && !figures;
  /** @type {(title: string, body: Node, kind?: string) => HTMLElement} */
  const tile = (title, body, kind) => el("div", { class: kind }, el("h2", {}, title), body);
  const figure = (/** @type {string} */ text) => el("p", { class: "outcome" }, text);
  const names = () =>
    honours.map(({ player, place }) =>
      el("li", {}, el("small", {}, _("{place}.º", { place })), " ", playerName(view, player)),
    );
  redraw(byId("closing"), [view.summary, view.names], () => [
    honours.length > 0 &&
      tile(
        _("Quienes más acertaron"),
        fitText(el("ol", { class: "names" }, ...names())),
        "honours",
      ),
    figures && tile(_("La clase acertó"), figure(percent(figures.right / figures.asked))),
    figures?.hardest && tile(_("La más difícil"), figure(solved(view, figures.hardest))),
    figures?.slip && tile(_("Error más repetido"), el("p", {}, boot.slips[figures.slip])),
  ]);
}
