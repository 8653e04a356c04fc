/** What the host's screens share: the table, and moves that may first need the host's word. */

import { Refusal } from "/static/shared/api.js";
import { _ } from "/static/shared/i18n.js";
import { confirmed } from "/static/shared/notices.js";
import { Table } from "/static/shared/table.js";
import { changedKind } from "../view.js";

/** @import {HostView} from "#types/carton" */
/** @typedef {(view: HostView, before: HostView | null) => void} Screen */

// These name their round: one held up by a lost connection must not land on the next.
const OF_A_ROUND = [
  "restart",
  "draw",
  "auto",
  "rush",
  "void",
  "call",
  "uncall",
  "award",
  "check_numbers",
];
// The timer, another screen or an earlier press got there first: there is nothing to report.
const LATE = ["not_next_ball", "ball_revealed", "round_over"];

/** The host's seat at a table. */
export class Desk {
  /**
   * @param {string} code
   * @param {string} token
   * @param {() => void} onGone The token no longer holds the seat.
   */
  constructor(code, token, onGone) {
    /** @type {Screen[]} */
    this.screens = [];
    /** @type {Table<HostView>} */
    this.table = new Table(code, token, (view, before) => this.show(view, before), onGone);
  }

  /** The latest view. Nothing on the page can be pressed before the first one. */
  get view() {
    return /** @type {HostView} */ (this.table.view);
  }

  /**
   * Show a view on every screen.
   * @param {HostView} view
   * @param {HostView | null} before
   */
  show(view = this.view, before = this.table.view) {
    if (changedKind(view)) return;
    for (const screen of this.screens) screen(view, before);
  }

  /**
   * Make a move, asking first if it would make printed paper wrong. If it is not made, the
   * controls go back to what the table says.
   * @param {string} type
   * @param {object} [given]
   * @returns {Promise<HostView | null>}
   */
  async move(type, given = {}) {
    const details = OF_A_ROUND.includes(type) ? { round: this.view.round, ...given } : given;
    try {
      return await this.table.move(type, details);
    } catch (error) {
      if (!(error instanceof Refusal && error.code.startsWith("paper_"))) throw error;
      const go = await confirmed(
        _("¿Dejar sin valor el papel?"),
        error.message,
        _("Cambiar igualmente"),
      );
      return go ? await this.table.move(type, { ...details, confirm: true }) : null;
    } finally {
      this.show();
    }
  }

  /**
   * Make a move of the draw, unless the round has already gone past it.
   * @param {import("../clicker.js").Step} step
   */
  async advance({ type, ...details }) {
    try {
      await this.move(type, details);
    } catch (error) {
      if (!(error instanceof Refusal && LATE.includes(error.code))) throw error;
    }
  }
}

/**
 * List the radio buttons or checkboxes of one name.
 * @param {string} name
 * @returns {HTMLInputElement[]}
 */
export function choices(name) {
  return [.../** @type {NodeListOf<HTMLInputElement>} */ (document.getElementsByName(name))];
}

/**
 * Have every button that a selector finds do something.
 * @param {string} selector
 * @param {(button: Element) => unknown} action
 */
export function onEach(selector, action) {
  for (const button of document.querySelectorAll(selector))
    button.addEventListener("click", () => action(button));
}

/**
 * Show the table's value in a field, unless the host is in the middle of changing it.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string | number} value
 */
export function offer(field, value) {
  if (field.value === field.defaultValue) field.value = String(value);
  field.defaultValue = String(value);
}

/**
 * Take what the host typed, leaving the field free to follow the table again.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export function take(field) {
  field.defaultValue = field.value;
  return field.value;
}
