/**
 * A pupil's answer: typed on a keypad for the cards' base, or on a keyboard, and then sent.
 *
 * Only what the table has before the reveal can count, and the last answer is the one graded. So
 * what is typed also goes by itself once the pupil pauses, and from then on with every digit.
 */

import { showKeys, typeKey, writeOnSlate } from "/static/bases/answering.js";
import { Refusal } from "/static/shared/api.js";
import { byId, onSubmit, setText } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { announce, toast } from "/static/shared/notices.js";
import { boot } from "../view.js";
import { isOpen } from "./view.js";

/** @import {PupilView} from "#types/carton" */

const PAUSE_MS = 700;
const PAUSE_AFTER_SPACE_MS = 3000; // A space announces another group of digits.
const LATE = ["ball_revealed", "round_over"];

/** The answer to the open ball. */
export class Keypad {
  /** @param {() => import("/static/shared/table.js").Table<PupilView>} table The pupil's seat. */
  constructor(table) {
    this.table = table;
    /** @type {string | null} What is being typed; null once it is sent. */
    this.typed = null;
    this.ball = "";
    /** The timer that will send what is typed, if one is running. */
    this.pause = 0;
    /** Whether the table has a part of what is being typed. */
    this.begun = false;
    /** Whether typing, and not Tab, put the focus on Enviar. */
    this.onKeyboard = false;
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
    if (ball !== this.ball || !open) {
      if (this.pause) sayLate();
      this.sendAfter(null);
      [this.typed, this.begun, this.onKeyboard] = [null, false, false];
    }
    if (open && !sent) this.typed ??= "";
    this.ball = ball;
    showKeys(view.lesson.card_base, this);
    byId("keypad").hidden = this.typed === null;
    byId("sent").hidden = !open || this.typed !== null;
    const next = view.by_hand ? _("Enviada. Márcala si está en tu cartón.") : _("Enviada.");
    setText(byId("sent-note"), sending.length || sent !== view.answer ? _("Enviando…") : next);
    if (open) writeOnSlate(this.typed ?? sent);
  }

  /** What has been typed, if it has a digit: a prefix alone is no answer. */
  get answer() {
    return this.typed === boot.prefixes[this.view.lesson.card_base] ? null : this.typed;
  }

  /** Send what has been typed, if anything, and put the keypad away. */
  async send() {
    const text = this.answer;
    if (!text) return;
    const sent = this.deliver();
    this.write(null);
    byId("sent-note").focus({ preventScroll: true });
    if (await sent) announce(_("Respuesta enviada: {answer}", { answer: text }));
  }

  /**
   * Give the table what has been typed, and say whether it came in time.
   * @private
   */
  async deliver() {
    const { balls, round } = this.view;
    this.sendAfter(null);
    this.begun = true;
    try {
      await this.table().move("answer", { text: this.answer, nth: balls.length, round });
      return true;
    } catch (error) {
      if (!(error instanceof Refusal && LATE.includes(error.code))) throw error;
      sayLate();
      return false;
    } finally {
      this.show();
    }
  }

  /**
   * @private
   * @param {number | null} wait Milliseconds, or null for never.
   */
  sendAfter(wait) {
    clearTimeout(this.pause);
    this.pause = wait !== null && this.answer ? setTimeout(() => this.deliver(), wait) : 0;
  }

  /**
   * Replace what has been typed.
   * @param {string | null} text
   */
  write(text) {
    const longer = (text?.length ?? 0) > (this.typed?.length ?? 0);
    this.typed = text?.slice(0, boot.max_digits) ?? null;
    if (text === null) [this.begun, this.onKeyboard] = [false, false];
    this.sendAfter(this.begun && longer ? 0 : PAUSE_MS);
    this.show();
    if (text) announce(text);
  }

  /**
   * Let a keyboard press the keypad's keys. Enter sends, once the typing began on the keyboard.
   * @private
   * @param {KeyboardEvent} event
   */
  key(event) {
    if (this.typed === null || byId("seat").hidden) return;
    if (event.key === "Tab") this.onKeyboard = false;
    if (typeKey(event, this, boot)) this.onKeyboard = true;
    else if (event.key === " " && this.onKeyboard) {
      event.preventDefault();
      this.sendAfter(PAUSE_AFTER_SPACE_MS);
    }
  }
}

function sayLate() {
  toast(_("Tu respuesta llegó cuando ya se había mostrado la solución."));
}
