/** The gradebook: pupils down the side and days across the top. A name opens that pupil's outlook. */

import { download, insist, randomId } from "/static/shared/api.js";
import { byId, el, fill } from "/static/shared/dom.js";
import { _, number } from "/static/shared/i18n.js";
import { ask, showLoading } from "/static/shared/notices.js";
import { mySeats } from "/static/shared/seats.js";
import { boot, dateOf, outlookParts } from "./outlook.js";

/** @import {Column, Gradebook, Row} from "#types/group" */

const PASS = 5;

const path = `/api/tables/${boot.code}`;
const token = mySeats(boot.code).find(({ player }) => player === 0)?.token;
let queue = Promise.resolve();

/**
 * @param {number | null} mark
 * @param {string} kind
 * @param {string} [detail]
 */
function markCell(mark, kind, detail) {
  if (mark === null) return el("td", { class: kind });
  const figure = el("b", { class: mark < PASS && "failing" }, number(mark, 1));
  return el("td", { class: kind }, figure, detail && el("small", {}, detail));
}

/** @param {Column} column */
const kindOf = ({ left_out }) => (left_out ? "left-out" : "counted");

/** @param {Column} column */
function heading(column) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    const body = {
      id: randomId(),
      type: "leave_out",
      column: column.key,
      left_out: !target.checked,
    };
    const sent = queue.then(() => insist(`${path}/moves`, { token, body })).finally(load);
    queue = sent.catch(() => undefined);
    return sent;
  };
  const box = el("input", {
    type: "checkbox",
    id: column.key.replace(" ", "-"),
    checked: !column.left_out,
    onchange,
  });
  const label = el("label", {}, dateOf(column), " ", el("small", {}, boot.kinds[column.kind]), box);
  return el("th", { scope: "col", class: kindOf(column) }, label);
}

/**
 * @param {Row} row
 * @param {Column[]} columns
 */
function pupilLine(row, columns) {
  const open = () => {
    const marks = row.cells.map((cell) => cell?.mark ?? null);
    const level = row.level && _("En la práctica va por el nivel {level}.", { level: row.level });
    const outlook = el(
      "div",
      { class: "outlook", tabindex: 0, role: "group", "aria-label": row.name, autofocus: true },
      ...outlookParts(row, columns, marks),
    );
    ask(row.name, [level || null, outlook], [{ label: _("Cerrar"), value: true }]);
    const dialog = outlook.closest("dialog");
    dialog?.classList.add("pupil");
    dialog?.scrollTo(0, 0); // The focus had pushed the name out of sight.
  };
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, el("button", { type: "button", onclick: open }, row.name)),
    markCell(row.mean, "mean"),
    ...row.cells.map((cell, index) =>
      markCell(cell?.mark ?? null, kindOf(columns[index]), `${cell?.right}/${cell?.asked}`),
    ),
  );
}

/** @param {Gradebook} book */
function show({ columns, rows, overall }) {
  const focused = document.activeElement?.id;
  byId("gradebook").hidden = false;
  byId("empty").hidden = columns.length > 0;
  for (const id of ["hint", "scroller", "class", "csv"]) byId(id).hidden = !columns.length;
  fill(
    byId("columns"),
    el("th", { scope: "col" }, _("Alumno")),
    el("th", { scope: "col", class: "mean" }, _("Media")),
    ...columns.map(heading),
  );
  fill(byId("rows"), ...rows.map((row) => pupilLine(row, columns)));
  fill(
    byId("means"),
    el("th", { scope: "row" }, _("Toda la clase")),
    markCell(overall.mean, "mean"),
    ...columns.map((column) => markCell(column.mean, kindOf(column))),
  );
  fill(
    byId("outlook"),
    ...outlookParts(
      overall,
      columns,
      columns.map(({ mean }) => mean),
    ),
  );
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

async function load() {
  show(await insist(`${path}/gradebook`, { token }));
}

byId("csv").onclick = () => download(`${path}/gradebook.csv`, { token });
byId("worksheet").onclick = () =>
  download(`${path}/worksheet.pdf?paper=${byId("paper", HTMLSelectElement).value}`, { token });
showLoading(true);
// The host's own page knows what to do with a browser that is not the host's.
await load().catch(() => location.replace(`/${boot.code}/anfitrion`));
showLoading(false);
byId("scroller").scrollLeft = byId("scroller").scrollWidth; // The latest days.
