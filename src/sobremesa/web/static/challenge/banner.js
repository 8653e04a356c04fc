/** Above a challenge's game: its day, whether it counts and, once it is over, the par. */

import { insist } from "../shared/api.js";
import { byId, el, fill } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { parOf, parText } from "./par.js";
import { dateText } from "./words.js";

/** @typedef {import("#types/parlour").GameView & {daily: string | null}} DailyView */

let shown = "";

/**
 * Return the address of a table's challenge.
 * @param {DailyView} view
 */
export function challengePage({ game, daily }) {
  return `/reto/${game}?dia=${daily}`;
}

/**
 * Fill the page's `#challenge-banner`, or hide it at any other table.
 * @param {DailyView} view
 */
export async function showChallenge(view) {
  const { code, daily, status } = view;
  const [banner, wanted] = [byId("challenge-banner"), `${code}.${status}`];
  if (wanted === shown) return;
  shown = wanted;
  banner.hidden = !daily;
  if (!daily) return;
  const title = _("Reto del {day}", { day: dateText(daily) });
  const link = el("a", { href: challengePage(view) }, title);
  fill(banner, link);
  const counts = await insist(`/api/tables/${code}/counts`);
  if (wanted !== shown) return;
  if (!counts) banner.append(el("span", { class: "tag" }, _("Esta partida no cuenta")));
  if (status !== "finished") return;
  const par = await parOf(code);
  if (wanted === shown) banner.append(el("span", {}, parText(par)));
}
