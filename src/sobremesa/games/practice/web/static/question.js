/** A pupil's open question, and the answer being typed. */

import { showKeys, typeKey, writeOnSlate } from "/static/bases/answering.js";
import { byId, el, fill, measure, onSubmit, setText } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { announce } from "/static/shared/notices.js";
import { boot } from "./view.js";

/** @import {Question} from "#types/practice" */

const BYTE = 8; // Longer numbers are spaced in fours, to be read without losing one's place.

/** The question on the screen. Nothing is sent until the pupil says so: an answer is final. */
export class Asking {
  /** @param {(answer: {text: string, nth: number}) => Promise<unknown>} send */
  constructor(send) {
    /** @type {Question | null} */
    this.question = null;
    /** @type {string | null} Null while there is nothing to answer, or the answer is on its way. */
    this.typed = null;
    for (const box of [byId("asking"), byId("slate").parentElement]) box && measure(box);
    onSubmit(byId("answering"), () => this.submit(send));
    addEventListener("keydown", (event) => {
      if (event.target instanceof HTMLSelectElement) return;
      // A space between groups of bits must not press Enviar.
      const spacing = event.key === " " && this.typed && document.activeElement?.matches(".send");
      if (!typeKey(event, this, boot) && spacing) event.preventDefault();
    });
  }

  /**
   * Put a question up, or take it down. What is typed stays for as long as it is the same.
   * @param {Question | null} question
   */
  show(question) {
    byId("answering").hidden = !question;
    if (JSON.stringify(question) === JSON.stringify(this.question)) return;
    this.question = question;
    this.typed = question && "";
    if (!question) return;
    const { text, from_base, to_base } = question;
    const words = { ball: text, base: boot.bases[from_base], card_base: boot.bases[to_base] };
    const groups = text.length > BYTE ? text.split(/(?=(?:.{4})+$)/) : [text];
    fill(byId("number"), ...groups.map((group) => el("span", {}, group)));
    byId("number").style.setProperty("--digits", String(text.length));
    setText(byId("from"), _("De {base}", words));
    setText(byId("to"), _("a {card_base}", words));
    setText(byId("spoken"), _("{ball} en {base}: ¿cómo se escribe en {card_base}?", words));
    showKeys(to_base, this);
    writeOnSlate("");
    byId("asking").focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /**
   * Replace what has been typed.
   * @param {string} text
   */
  write(text) {
    if (this.typed === null) return;
    this.typed = text.slice(0, boot.max_digits);
    writeOnSlate(this.typed);
    if (text) announce(this.typed);
  }

  /**
   * @private
   * @param {(answer: {text: string, nth: number}) => Promise<unknown>} send
   */
  async submit(send) {
    const { typed: text, question } = this;
    if (!text || !question || text === boot.prefixes[question.to_base]) return;
    this.typed = null;
    try {
      await send({ text, nth: question.nth });
    } finally {
      if (this.question === question) this.typed = text; // It was refused.
    }
  }
}
