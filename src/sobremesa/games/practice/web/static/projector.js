/** The projector during practice: the places' values, and how to join. It names no pupil. */

import { byId, el, fill, redraw, setText } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { invitation } from "/static/shared/invite.js";
import { Table } from "/static/shared/table.js";
import { boot, limits } from "./view.js";

/** @import {RoomView} from "#types/practice" */

/** @type {Record<number, number>} How many places are shown: in binary, a byte's. */
const PLACES = { 2: 8, 8: 5, 16: 4 };

/** @param {number} base */
function places(base) {
  const cells = Array.from({ length: PLACES[2] }, (_cell, power) =>
    el("td", {}, power < PLACES[base] && base ** power),
  );
  return el("tr", {}, el("th", { scope: "row" }, boot.bases[base]), ...cells.reverse());
}

/** @param {RoomView} view */
function show(view) {
  byId("wall").hidden = false;
  setText(byId("title"), view.ended ? _("La práctica ha terminado.") : _("Cada cual, a su ritmo"));
  setText(byId("limits"), limits(view));
  redraw(byId("places"), view.bases, () => view.bases.filter((base) => base in PLACES).map(places));
  byId("invitation").hidden = !view.seat_free;
}

fill(byId("invitation"), invitation(boot.parent || boot.code, { controls: false }));
new Table(boot.code, null, show, () => location.reload());
