/** The notepad: the player's own marks on the ten digits. They never leave this browser. */

import { byId, el, fill } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { lasting } from "/static/shared/storage.js";

/** @import {PicasView} from "#types/picas" */

const REMEMBERED = 20;

/** @type {Record<string, string>} */
const NEXT = { "": "crossed", crossed: "circled", circled: "" };

/** @typedef {[string, Record<string, string>]} Page A game, and the mark on each digit. */

/** @returns {Page[]} */
function pages() {
  return lasting.get("picas.notes", /** @type {Page[]} */ ([]));
}

/**
 * Make the notepad, whose marks also show on the keypad's keys.
 * @param {HTMLButtonElement[]} keys
 * @returns {(view: PicasView) => void} It turns to that game's page.
 */
export function makeNotepad(keys) {
  let game = "";
  const marks = () => new Map(pages()).get(game) ?? {};

  const draw = () => {
    const marked = marks();
    for (const [digit, button] of buttons.entries()) {
      const mark = marked[digit] ?? "";
      const label = {
        crossed: _("Cifra {digit}: tachada", { digit }),
        circled: _("Cifra {digit}: rodeada", { digit }),
      }[mark];
      button.setAttribute("aria-label", label ?? _("Cifra {digit}: sin marcar", { digit }));
      button.dataset.note = keys[digit].dataset.note = mark;
    }
  };

  /** @param {string} digit */
  const mark = (digit) => {
    const page = [game, { ...marks(), [digit]: NEXT[marks()[digit] ?? ""] }];
    const others = pages().filter(([other]) => other !== game);
    lasting.set("picas.notes", [page, ...others].slice(0, REMEMBERED));
    draw();
  };

  const buttons = keys.map(({ value }) =>
    el("button", { type: "button", onclick: () => mark(value) }, value),
  );
  fill(byId("notepad"), ...buttons);
  return (view) => {
    const before = game;
    game = `${view.code}.${view.round}.${view.player}`;
    if (game !== before) draw();
  };
}
