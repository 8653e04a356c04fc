/** The record on Inicio: a ranking for each number of digits and level, and the latest games. */

import { request } from "/static/shared/api.js";
import { timeText } from "/static/shared/clock.js";
import { byId, el, fill } from "/static/shared/dom.js";
import { day } from "/static/shared/i18n.js";
import { settingMenus } from "./settings.js";
import { boot, hintsText, settingText, triesText } from "./view.js";

const LATEST = 10;

/**
 * @typedef {{name: string, date: string, mode: string, outcome: string, digits: number,
 *   level: string, tries: number, seconds: number, hints: number}} Game
 * @typedef {{digits: number, level: string, best: Game[]}} Ranking
 */

/** Fetch the record and show it, starting at the player's own setting. */
export async function showRanking() {
  /** @type {{rankings: Ranking[], latest: Game[]}} */
  const { rankings, latest } = await request("/api/stats/picas");
  const { menus, chosen } = settingMenus();
  const draw = () => {
    const { digits, level } = chosen();
    const best =
      rankings.find((each) => each.digits === digits && each.level === level)?.best ?? [];
    fill(byId("ranking", HTMLTableElement).tBodies[0], ...best.map(place));
    byId("ranking").hidden = best.length === 0;
    byId("ranking-empty").hidden = best.length > 0;
  };
  for (const menu of menus) menu.addEventListener("change", draw);
  fill(byId("ranking-choice"), ...menus);
  draw();
  byId("latest").hidden = latest.length === 0;
  fill(byId("latest-games"), ...latest.slice(-LATEST).reverse().map(line));
}

/**
 * @param {Game} game
 * @param {number} index
 */
function place(game, index) {
  return el(
    "tr",
    {},
    el("td", {}, el("span", { class: "medal", "data-place": index + 1 }, index + 1)),
    el("th", { scope: "row" }, game.name, " ", el("small", { class: "soft" }, day(game.date))),
    el("td", { class: "number" }, game.tries),
    el("td", { class: "number" }, timeText(game.seconds)),
  );
}

/** @param {Game} game */
function line(game) {
  const facts = [
    day(game.date),
    game.mode !== "solo" && boot.modes[game.mode],
    settingText(game),
    triesText(game.tries),
    timeText(game.seconds),
    game.hints > 0 && hintsText(game.hints),
  ];
  return el(
    "li",
    {},
    el("b", {}, game.name),
    " ",
    el("span", { class: "tag" }, boot.outcomes[game.outcome]),
    el("p", { class: "soft" }, facts.filter(Boolean).join(" · ")),
  );
}
