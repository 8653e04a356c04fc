/** How a pupil or the class is doing: marks over time, weakest directions and commonest slips. */

import { directionName, mistake } from "/static/bases/words.js";
import { boot as page } from "/static/shared/boot.js";
import { el, svg } from "/static/shared/dom.js";
import { _, day, ngettext, number } from "/static/shared/i18n.js";

/** @import {Column, GradebookBoot, Outlook} from "#types/group" */

export const boot = /** @type {typeof page & GradebookBoot} */ (page);

const [WIDTH, HEIGHT, LEFT, EDGE, FOOT] = [300, 130, 26, 8, 24];

/** @param {Column} column */
export function dateOf({ date }) {
  return day(`${date}T12:00`);
}

/**
 * Build the three parts.
 * @param {Outlook} outlook
 * @param {Column[]} columns
 * @param {(number | null)[]} marks One for each column.
 */
export function outlookParts({ weakest, slips }, columns, marks) {
  /** @type {(title: string, items: Node[], none: string) => Node} */
  const part = (title, items, none) =>
    el(
      "div",
      {},
      el("h3", {}, title),
      items.length ? el("ul", { class: "findings" }, ...items) : el("p", { class: "soft" }, none),
    );
  /** @type {(name: string, figure: string, example: Parameters<typeof mistake>[0] | null) => Node} */
  const finding = (name, figure, example) =>
    el(
      "li",
      {},
      el("b", {}, name),
      " ",
      el("span", { class: "tag" }, figure),
      example && el("p", {}, ...mistake(example)),
    );
  const ways = weakest.map((way) =>
    finding(
      directionName(way, boot.bases),
      _("Aciertos: {right} de {asked}", { right: way.right, asked: way.asked }),
      way.example,
    ),
  );
  const habits = slips.map((each) =>
    finding(
      boot.slips[each.slip ?? ""],
      ngettext("{count} vez", "{count} veces", each.count),
      each,
    ),
  );
  return [
    el("div", {}, el("h3", {}, _("Evolución")), chart(columns, marks)),
    part(_("Lo que más cuesta"), ways, _("Ningún fallo.")),
    part(_("Errores más repetidos"), habits, _("Ninguno de los habituales.")),
  ];
}

/**
 * Plot the days that count, evenly spaced. The line passes over an absence.
 * @param {Column[]} columns
 * @param {(number | null)[]} marks
 */
function chart(columns, marks) {
  const days = columns.flatMap((column, index) =>
    column.left_out ? [] : { column, mark: marks[index] },
  );
  const across = (/** @type {number} */ nth) =>
    LEFT + EDGE + (WIDTH - LEFT - 2 * EDGE) * (days.length > 1 ? nth / (days.length - 1) : 0.5);
  const up = (/** @type {number} */ mark) => EDGE + ((HEIGHT - EDGE - FOOT) * (10 - mark)) / 10;
  const points = days.flatMap(({ column, mark }, nth) =>
    mark === null
      ? []
      : { cx: across(nth), cy: up(mark), told: `${dateOf(column)}: ${number(mark, 1)}` },
  );
  if (!points.length) return el("p", { class: "soft" }, _("Todavía no hay notas."));
  const [first, last] = [days[0], days[days.length - 1]].map(({ column }) => dateOf(column));
  const label = points.map(({ told }) => told).join("; ");
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    ...[0, 5, 10].flatMap((mark) => [
      svg("line", { x1: LEFT, x2: WIDTH, y1: up(mark), y2: up(mark) }),
      svg("text", { x: LEFT - 5, y: up(mark) + 4, "text-anchor": "end" }, mark),
    ]),
    svg("text", { x: LEFT, y: HEIGHT - 4 }, first),
    svg("text", { x: WIDTH, y: HEIGHT - 4, "text-anchor": "end" }, last),
    svg("polyline", { points: points.map(({ cx, cy }) => `${cx},${cy}`).join(" ") }),
    ...points.map(({ cx, cy, told }) => svg("circle", { cx, cy, r: 3 }, svg("title", {}, told))),
  );
}
