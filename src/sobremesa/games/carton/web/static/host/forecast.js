/** How long the chosen prizes will take, and how often they tie. */

import { byId, el, fill, setText } from "/static/shared/dom.js";
import { ngettext, number, percent } from "/static/shared/i18n.js";
import { prizeTitle } from "../view.js";

/** @typedef {{prize: string, balls: number, minutes: number, tie: number}} Forecast */

/**
 * Return what keeps the forecast up to date. It asks one question at a time, however fast people join.
 * @param {import("./desk.js").Desk} desk
 * @returns {import("./desk.js").Screen}
 */
export function forecastTable(desk) {
  let [answered, asking] = ["", false];
  const question = () => {
    const { prizes, figure, in_play, pace } = desk.view;
    return [prizes, figure?.squares, in_play.length, pace].join();
  };
  const folded = byId("forecast").closest("details");

  const refresh = async () => {
    if (asking || question() === answered || folded?.open === false) return;
    const [asked, { pace }] = [question(), desk.view];
    asking = true;
    const answer = await desk.table.consult("forecast").catch(() => null);
    asking = false;
    if (!answer) return;
    answered = asked;
    fill(
      byId("forecast"),
      ...answer.prizes.map((/** @type {Forecast} */ each) => line(desk.view, each)),
    );
    const note = ngettext(
      "Medias con {count} cartón en juego y una bola cada {pace} segundos.",
      "Medias con {count} cartones en juego y una bola cada {pace} segundos.",
      answer.cards,
      { pace },
    );
    setText(byId("forecast-note"), note);
    for (const id of ["forecast-table", "forecast-note"]) byId(id).hidden = !answer.cards;
    byId("forecast-later").hidden = answer.cards > 0;
    refresh();
  };
  folded?.addEventListener("toggle", refresh);
  return refresh;
}

/**
 * @param {import("#types/carton").HostView} view
 * @param {Forecast} forecast
 */
function line(view, { prize, balls, minutes, tie }) {
  const figures = [number(balls, 1), number(minutes, 1), percent(tie, 1)];
  const cells = figures.map((figure) => el("td", { class: "number" }, figure));
  return el("tr", {}, el("th", { scope: "row" }, prizeTitle(view, prize)), ...cells);
}
