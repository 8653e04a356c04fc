/** A pupil's answer: typed on a keypad for the cards' base, or on a keyboard, and then sent. */

import { Refusal } from "/static/shared/api.js";
import { byId, el, onSubmit, redraw, setText } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { announce, toast } from "/static/shared/notices.js";
import { boot, spell } from "../view.js";
import { writeOnSlate } from "./question.js";
import { isOpen } from "./view.js";

/** @import {PupilView} from "#types/carton" */

/** The answer to the open ball. */
export class Keypad {
  /** @param {() => import("/static/shared/table.js").Table<PupilView>} table The pupil's seat. */
  constructor(table) {
    this.table = table;
    /** @type {string | null} What is being typed; null once it is sent. */
    this.typed = null;
    this.ball = "";
    onSubmit(byId("answering"), () => this.send());
    byId("change").onclick = () => {
      this.write("");
      byId("keypad").querySelector("button")?.focus();
    };
    addEventListener("keydown", (event) => this.key(event));
  }

  /** The latest view. The keypad is hidden until there is one. */
  get view() {
    return /** @type {PupilView} */ (this.table().view);
  }

  /** Show the keypad while a ball is open and unanswered, and afterwards what was sent. */
  show() {
    const { view } = this;
    const [open, ball] = [isOpen(view), `${view.round}.${view.balls.length}`];
    const sending = this.table().unconfirmed.filter(
      ({ type, nth }) => type === "answer" && nth === view.balls.length,
    );
    const sent = String(sending.pop()?.text ?? view.answer ?? "");
    if (ball !== this.ball || !open) this.typed = null;
    if (open && !sent) this.typed ??= "";
    this.ball = ball;
    redraw(byId("keypad"), view.lesson.card_base, () => this.keys(view.lesson.card_base));
    byId("keypad").hidden = this.typed === null;
    byId("sent").hidden = !open || this.typed !== null;
    const next = view.by_hand ? _("Enviada. Márcala si está en tu cartón.") : _("Enviada.");
    setText(byId("sent-note"), sending.length || sent !== view.answer ? _("Enviando…") : next);
    if (open) writeOnSlate(this.typed ?? sent);
  }

  /** Send what has been typed, if anything. */
  async send() {
    const [text, { balls, round }] = [this.typed, this.view];
    if (!text) return;
    const sent = this.table().move("answer", { text, nth: balls.length, round });
    this.write(null);
    byId("sent-note").focus({ preventScroll: true });
    try {
      await sent;
      announce(_("Respuesta enviada: {answer}", { answer: text }));
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "ball_revealed")) throw error;
      toast(_("Tu respuesta llegó cuando ya se había mostrado la solución."));
    } finally {
      this.show();
    }
  }

  /**
   * @private
   * @param {string | null} text
   */
  write(text) {
    this.typed = text?.slice(0, boot.max_digits) ?? null;
    this.show();
    if (text) announce(text);
  }

  /**
   * @private
   * @param {number} base
   */
  keys(base) {
    /** @param {number} value */
    const digit = (value) => {
      const text = spell(value, base);
      const onclick = () => this.write(this.typed + text);
      return el("button", { type: "button", class: "button", "data-key": text, onclick }, text);
    };
    const erase = {
      type: "button",
      class: "button",
      "data-key": "BACKSPACE",
      "aria-label": _("Borrar"),
      onclick: () => this.write(this.typed?.slice(0, -1) ?? ""),
    };
    byId("keypad").dataset.base = String(base);
    return [
      ...Array.from({ length: base }, (_unused, value) => digit(value)),
      el("button", erase, "⌫"),
      el("button", { class: "button primary send" }, _("Enviar")),
    ];
  }

  /**
   * Let a keyboard press the keypad's keys. Enter sends, once the typing began on the keyboard.
   * @private
   * @param {KeyboardEvent} event
   */
  key(event) {
    if (this.typed === null || event.ctrlKey || event.metaKey || event.altKey) return;
    const keys = [...byId("keypad").querySelectorAll("button")];
    const pressed = keys.find(({ dataset }) => dataset.key === event.key.toUpperCase());
    if (!pressed || byId("seat").hidden) return;
    event.preventDefault();
    pressed.click();
    keys.pop()?.focus();
  }
}
