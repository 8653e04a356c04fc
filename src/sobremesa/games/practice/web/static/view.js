/** The small facts and pieces that every screen of practice has. */

import { boot as page } from "/static/shared/boot.js";
import { byId, el } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";

/** @import {Boot, RoomView} from "#types/practice" */

export const boot = /** @type {typeof page & Boot} */ (page);

/**
 * Name a level, with the size of its numbers.
 * @param {number} level
 */
export function levelName(level) {
  return _("Nivel {level}: {size}", { level, size: boot.levels[level] });
}

/**
 * Say which bases and levels are being asked.
 * @param {RoomView} view
 */
export function limits({ bases, min_level, max_level }) {
  const names = bases.map((base) => boot.bases[base]).join(", ");
  const sizes = new Set([min_level, max_level].map((level) => boot.levels[level].toLowerCase()));
  return `${names[0].toUpperCase()}${names.slice(1)} · ${[...sizes].join(" – ")}`;
}

/**
 * Draw a round as a dot for each question.
 * @param {string[]} grades Of those answered.
 */
export function dots(grades) {
  const right = grades.filter((grade) => grade === "right").length;
  const label = _("Aciertos: {right} de {asked}", { right, asked: grades.length });
  const each = Array.from({ length: boot.questions }, (_dot, nth) =>
    el("i", { class: grades[nth] }),
  );
  return el("span", { class: "dots", role: "img", "aria-label": label }, ...each);
}

/**
 * Wire the page's #terms up, and return what shows the table's in them.
 * @param {import("/static/shared/table.js").Table<any>} table
 */
export function termsForm(table) {
  const boxes = [...byId("terms").querySelectorAll("input")];
  const [least, most] = ["min_level", "max_level"].map((id) => byId(id, HTMLSelectElement));
  const show = () => {
    /** @type {RoomView} */
    const { bases, min_level, max_level } = table.view;
    if (table.unconfirmed.some(({ type }) => type === "configure")) return;
    for (const box of boxes) box.checked = bases.includes(Number(box.value));
    [least.value, most.value] = [String(min_level), String(max_level)];
  };
  byId("terms").onchange = ({ target }) => {
    // The limit that was moved pushes the other along.
    if (least.value > most.value)
      least.value = most.value = (target === least ? least : most).value;
    const bases = boxes.filter(({ checked }) => checked).map(({ value }) => Number(value));
    const levels = { min_level: Number(least.value), max_level: Number(most.value) };
    return table.move("configure", { bases, ...levels }).finally(show);
  };
  return show;
}
