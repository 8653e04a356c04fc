/** Entering a code: ten digit buttons, Borrar and the send button, or the keyboard. */

import { byId, el, setText, syncList } from "/static/shared/dom.js";
import { _, ngettext } from "/static/shared/i18n.js";
import { visit } from "/static/shared/storage.js";

/** @import {PicasView} from "#types/picas" */

const SEPARATOR = /(\d)[-,;./\u2010-\u2015\u2212](?=\d)/g; // As `scoring.parse_code` reads a code.

/**
 * Tell an event that is the page's own from one meant for a field or a dialog.
 * @param {Event} event
 */
function isForPage({ target }) {
  const typing = target instanceof Element && target.matches("input, select");
  return !typing && !document.querySelector("dialog[open]");
}

/**
 * Tell a key press that is the page's own from a browser shortcut, typing, or a dialog's.
 * @param {KeyboardEvent} event
 */
export function isPlainKey(event) {
  return isForPage(event) && !(event.ctrlKey || event.metaKey || event.altKey);
}

/** The page's one keypad. What is half entered outlives a reload. */
export class Keypad {
  /** @param {(code: string) => unknown} onSend */
  constructor(onSend) {
    this.onSend = onSend;
    this.box = byId("keypad");
    this.entry = byId("entry");
    this.keys = [...byId("keys").querySelectorAll("button")];
    this.digits = 0;
    this.purpose = "";
    this.code = "";
    /** Why a whole code cannot be sent yet, if it cannot. */
    this.wait = "";
    for (const key of this.keys) key.addEventListener("click", () => this.type(key.value));
    byId("erase").addEventListener("click", () => this.enter(this.code.slice(0, -1)));
    byId("send").addEventListener("click", () => this.send());
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("paste", (event) => this.paste(event));
  }

  /**
   * Get ready for a code. A new `purpose` starts it afresh.
   * @param {PicasView} view
   * @param {{purpose?: string, label?: string, action?: string, wait?: string}} [use]
   */
  show(
    view,
    { purpose = "guess", label = _("Nº ingresado"), action = _("Jugar"), wait = "" } = {},
  ) {
    const key = `${view.code}.${view.round}.${view.player}.${purpose}`;
    if (key !== this.purpose || wait !== this.wait) this.say("");
    if (key !== this.purpose) {
      const [savedFor, saved] = visit.get("picas.entry", ["", ""]);
      this.code = savedFor === key ? saved : "";
    }
    Object.assign(this, { digits: view.digits, purpose: key, wait });
    setText(byId("entry-label"), label);
    setText(byId("send"), action);
    this.draw();
  }

  /**
   * Replace what has been entered. The focus rests on it, so that Enter presses no button again.
   * @param {string} code
   */
  enter(code) {
    this.code = code;
    visit.set("picas.entry", [this.purpose, code]);
    this.say("");
    this.draw();
    this.entry.focus({ preventScroll: true });
  }

  /**
   * Clear the entry while a move is on its way, and put it back if the move is refused.
   * @param {Promise<unknown>} move
   */
  async sending(move) {
    const { code } = this;
    this.enter("");
    await move.catch((refusal) => {
      if (!this.code) this.enter(code);
      throw refusal;
    });
  }

  /**
   * @private
   * @param {string} digit
   */
  type(digit) {
    const refusal = this.refusal(digit);
    this.enter(refusal ? this.code : this.code + digit);
    this.say(refusal);
  }

  /**
   * @private
   * @param {string} digit
   * @param {string} [code] What it would follow.
   */
  refusal(digit, code = this.code) {
    if (code.length === this.digits) {
      return ngettext("Solo cabe {count} cifra.", "Solo caben {count} cifras.", this.digits);
    }
    return code.includes(digit) ? _("El {digit} ya está puesto.", { digit }) : "";
  }

  /** @private */
  send() {
    const lacking = this.digits - this.code.length;
    if (this.wait) this.say(this.wait);
    else if (!lacking) this.onSend(this.code);
    else if (this.code)
      this.say(ngettext("Falta {count} cifra.", "Faltan {count} cifras.", lacking));
  }

  /**
   * @private
   * @param {KeyboardEvent} event
   */
  press(event) {
    if (!this.box.offsetParent || !isPlainKey(event)) return;
    const onControl = event.target instanceof Element && event.target.matches("button, a, summary");
    if (/^\d$/.test(event.key)) event.repeat || this.type(event.key);
    else if (event.key === "Backspace") this.enter(this.code.slice(0, -1));
    else if (event.key === "Enter" && !onControl) event.repeat || this.send();
    else return;
    event.preventDefault();
  }

  /**
   * Take pasted digits in place of the entry, or say why not and leave it as it was.
   * @private
   * @param {ClipboardEvent} event
   */
  paste(event) {
    if (!this.box.offsetParent || !isForPage(event)) return;
    event.preventDefault();
    const text = event.clipboardData?.getData("text") ?? "";
    const code = text.replace(/\s/g, "").replace(SEPARATOR, "$1");
    if (!/^\d+$/.test(code)) return this.say(_("Escribe solo cifras, del 0 al 9."));
    const refusal = [...code.slice(0, this.digits + 1)]
      .map((digit, place) => this.refusal(digit, code.slice(0, place)))
      .find(Boolean);
    if (refusal) this.say(refusal);
    else this.enter(code);
  }

  /**
   * @private
   * @param {string} text
   */
  say(text) {
    setText(byId("entry-note"), text);
  }

  /** @private */
  draw() {
    const places = [...Array(this.digits).keys()];
    /** @type {(tile: HTMLElement, place: number) => void} */
    const fillTile = (tile, place) => setText(tile, this.code[place] ?? "");
    syncList(this.entry, places, String, () => el("span"), fillTile);
    for (const key of this.keys) key.classList.toggle("away", this.code.includes(key.value));
    byId("send").classList.toggle("away", this.code.length < this.digits || Boolean(this.wait));
  }
}
