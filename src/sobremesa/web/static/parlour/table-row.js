/** A table's line in a list, on the front page and in the settings. */

import { request } from "../shared/api.js";
import { boot as page } from "../shared/boot.js";
import { el } from "../shared/dom.js";

const boot = /** @type {typeof page & import("#types/parlour").FrontBoot} */ (page);

/**
 * Make the line, as a link or as a button.
 * @param {"a" | "button"} tag
 * @param {Record<string, unknown>} attributes
 * @param {{game: string, code: string, status: string}} table
 * @param {string} note
 */
export async function row(tag, attributes, { game, code, status }, note) {
  // A damaged table has no title to give, and must still be listed to be deleted.
  const title = await request(`/api/tables/${code}/title`).catch(() => boot.titles[game]);
  const parts = [
    el("span", { class: "code" }, code),
    el("span", {}, el("b", {}, title), el("small", {}, note)),
    el("span", { class: "tag" }, boot.statuses[status]),
  ];
  return el("li", { "data-area": game }, el(tag, attributes, ...parts));
}
