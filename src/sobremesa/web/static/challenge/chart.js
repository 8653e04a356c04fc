/** A bar for each of a person's latest challenges, crossed by a mark at the coach's par. */

import { byId, el, fill } from "../shared/dom.js";
import { parOf, pars, parText } from "./par.js";
import { dateText } from "./words.js";

/** @import {Day} from "#types/parlour" */

const BARS = 10;

let drawings = 0;

/** @param {Day[]} days */
function draw(days) {
  const heights = days.flatMap(({ won, moves, code }) => [won ? moves : 0, pars.get(code) ?? 0]);
  /** @type {(kind: string, moves: number) => HTMLElement} */
  const part = (kind, moves) => {
    const made = el("i", { class: kind });
    made.style.setProperty("--share", String(moves / Math.max(1, ...heights)));
    return made;
  };
  const columns = days.map(({ date, code, won, moves, helped, summary }) => {
    const par = pars.get(code);
    const said = `${dateText(date)}: ${summary}. ${par ? parText(par) : ""}`;
    return el(
      "li",
      { title: said },
      el("span", { class: "visually-hidden" }, said),
      el("div", {}, won && part(helped ? "bar helped" : "bar", moves), par && part("mark", par)),
      el("b", { "aria-hidden": "true" }, won ? moves : "✕"),
      el("small", { "aria-hidden": "true" }, Number(date.slice(8))),
    );
  });
  fill(byId("chart"), ...columns);
}

/**
 * Draw the finished days at once, and add each par as the coach plays it out, the newest first.
 * @param {Day[]} all
 */
export async function showChart(all) {
  const [days, drawing] = [all.filter(({ finished }) => finished).slice(-BARS), ++drawings];
  byId("results").hidden = !days.length;
  byId("no-results").hidden = days.length > 0;
  draw(days);
  for (const day of [...days].reverse()) {
    await parOf(day.code);
    if (drawing !== drawings) return;
    draw(days);
  }
}
