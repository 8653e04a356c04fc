/** `/flota/estadisticas`: the totals, a chart of the latest games, and each player's figures. */

import { request } from "/static/shared/api.js";
import { byId, el, fill, setText } from "/static/shared/dom.js";
import { _, day, number } from "/static/shared/i18n.js";
import { figures } from "./figures.js";
import { boot } from "./view.js";

/** @typedef {{name: string, shots: number, hits: number}} Score */
/** @typedef {Score & {date: string, mode: string, level: string, outcome: string} & Record<string, any>} Game */

/**
 * List what sets a game apart from a fair one, as keys of `boot.marks`.
 * @param {Game} game
 */
function marksOf(game) {
  return Object.keys(boot.marks).filter((mark) => game[mark]);
}

/**
 * @param {Game} game
 * @param {number} most The shots of the tallest column.
 */
function column(game, most) {
  const { name, shots, hits } = game;
  const marks = marksOf(game);
  const told = _("{name}. Tiradas: {shots}. Aciertos: {hits}.", { name, shots, hits });
  const title = [told, boot.outcomes[game.outcome], ...marks.map((mark) => boot.marks[mark])].join(
    " · ",
  );
  /** @param {string} kind @param {number} count */
  const bar = (kind, count) => {
    const part = el("i", { class: kind });
    part.style.setProperty("--share", String(count / most));
    return part;
  };
  const signs = marks.map((mark) => el("i", { class: "sign", "data-sign": mark }));
  const parts = [el("b", {}, shots), bar("misses", shots - hits), bar("hits", hits)];
  const picture = el(
    "div",
    { role: "img", "aria-label": title, title },
    el("span", {}, ...signs, ...parts),
    el("small", {}, name),
  );
  return el("li", {}, picture);
}

/** @param {Score} player */
function playerRow(player) {
  const cells = figures(player).map(({ value }) => el("td", { class: "number" }, value));
  return el("tr", {}, el("th", { scope: "row" }, player.name), ...cells);
}

/** @param {Game} game */
function gameRow(game) {
  const tags = marksOf(game).map((mark) => el("span", { class: "tag" }, boot.marks[mark]));
  const mode = [boot.modes[game.mode], boot.levels[game.level]].filter(Boolean).join(" · ");
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, game.name),
    el("td", {}, el("div", { class: "row" }, mode, ...tags)),
    el("td", {}, boot.outcomes[game.outcome]),
    el("td", {}, day(game.date)),
    el("td", { class: "number" }, game.shots),
    el("td", { class: "number" }, game.hits),
  );
}

/**
 * Fill a table. Each cell gets its column's heading, which a narrow screen shows beside it.
 * @param {string} id
 * @param {HTMLTableRowElement[]} rows
 */
function tabulate(id, rows) {
  const headings = byId(id).closest("table")?.rows[0].cells ?? [];
  for (const cell of rows.flatMap(({ cells }) => [...cells]))
    cell.dataset.heading = headings[cell.cellIndex].textContent ?? "";
  fill(byId(id), ...rows);
}

/** @param {{games: number, players: Score[], latest: Game[]} & Record<string, any>} history */
function show(history) {
  const { games, players, latest } = history;
  byId("empty").hidden = games > 0;
  byId("history").hidden = games === 0;
  byId("people").hidden = players.length === 0;
  for (const total of document.querySelectorAll("[data-total]")) {
    setText(total, number(history[String(total.getAttribute("data-total"))]));
  }
  const most = Math.max(1, ...latest.map(({ shots }) => shots));
  fill(byId("chart"), ...latest.map((game) => column(game, most)));
  byId("chart-frame").scrollLeft = byId("chart-frame").scrollWidth;
  tabulate("players", players.map(playerRow));
  tabulate("latest", latest.map(gameRow).reverse());
}

request("/api/stats/flota").then(show);
