/** The archive: a month of days, each marked with how its challenge went. */

import { byId, el, fill, setText } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { dateText } from "./words.js";

/** @import {Day, Diary} from "#types/parlour" */

const A_MONDAY = "2024-01-01";
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/**
 * Return the date so many days after another.
 * @param {string} date
 * @param {number} days
 */
function after(date, days) {
  return new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);
}

/** @param {string} date */
function firstOfMonth(date) {
  return `${date.slice(0, 8)}01`;
}

/** @param {Day} day */
function sign({ won, finished }) {
  if (won) return "✓";
  return finished ? "✕" : "…";
}

/** It is one stop for the Tab key; the arrows move within it, and on into other months. */
export class Calendar {
  /** @param {(date: string) => void} onPick */
  constructor(onPick) {
    this.onPick = onPick;
    /** @type {Pick<Diary, "today" | "days">} */
    this.diary = { today: "", days: [] };
    this.picked = "";
    this.cursor = "";
    byId("earlier").onclick = () => this.moveTo(after(firstOfMonth(this.cursor), -1));
    byId("later").onclick = () => this.moveTo(firstOfMonth(after(firstOfMonth(this.cursor), 31)));
    byId("calendar").onkeydown = (event) => {
      const step = /** @type {Record<string, number>} */ (STEPS)[event.key];
      if (!(step && event.target instanceof HTMLButtonElement) || event.altKey) return;
      event.preventDefault();
      this.moveTo(after(event.target.value, step))?.focus();
    };
  }

  /**
   * @param {Diary} diary
   * @param {string} picked
   */
  show(diary, picked) {
    this.diary = diary;
    this.picked = picked;
    this.moveTo(picked);
  }

  /**
   * Draw a date's month, unless the date has not come, and return its button.
   * @private
   * @param {string} date
   */
  moveTo(date) {
    if (date > this.diary.today) return null;
    this.cursor = date;
    const [first, month] = [firstOfMonth(date), date.slice(0, 7)];
    const dates = Array.from({ length: 31 }, (_none, nth) => after(first, nth));
    const buttons = dates.filter((each) => each.startsWith(month)).map((each) => this.button(each));
    buttons[0].style.gridColumnStart = String(new Date(first).getUTCDay() || 7);
    const weekdays = Array.from({ length: 7 }, (_none, nth) =>
      el("span", { "aria-hidden": "true" }, dateText(after(A_MONDAY, nth), { weekday: "narrow" })),
    );
    fill(byId("calendar"), ...weekdays, ...buttons);
    setText(byId("month"), dateText(date, { month: "long", year: "numeric" }));
    byId("later").setAttribute("aria-disabled", String(this.diary.today.startsWith(month)));
    return buttons.find(({ value }) => value === date);
  }

  /**
   * @private
   * @param {string} date
   */
  button(date) {
    const day = this.diary.days.find((each) => each.date === date);
    const attributes = {
      type: "button",
      value: date,
      class: day?.won && "solved",
      disabled: date > this.diary.today,
      tabindex: date === this.cursor ? 0 : -1,
      "data-sign": day && sign(day),
      "aria-current": date === this.picked && "date",
      "aria-label": `${dateText(date)}: ${day?.summary ?? _("Sin jugar")}`,
      onclick: () => this.onPick(date),
    };
    return el("button", attributes, Number(date.slice(8)));
  }
}
