/** Where a player guesses, in any mode: gauges, history, keypad, notepad, and then the review. */

import { byId } from "/static/shared/dom.js";
import { _, ngettext } from "/static/shared/i18n.js";
import { announce, ask } from "/static/shared/notices.js";
import { showGauges } from "./gauges.js";
import { Keypad } from "./keypad.js";
import { makeNotepad } from "./notepad.js";
import { showReview } from "./review.js";
import { showSheet, showTiles } from "./sheet.js";
import { clueText, spelt } from "./view.js";

/** @import {PicasView} from "#types/picas" */
/** @typedef {import("/static/shared/table.js").Table<any>} Table */

/** The page's one board. */
export class Board {
  constructor() {
    /** @type {Table | null} */
    this.table = null;
    this.choosing = false;
    this.keypad = new Keypad((code) => this.send(code));
    this.showNotepad = makeNotepad(this.keypad.keys);
    // A click leaves the focus where it was, so that Enter still plays the guess.
    for (const id of ["keypad", "aids"]) {
      byId(id).addEventListener("mousedown", (event) => {
        if (event.target instanceof HTMLButtonElement) event.preventDefault();
      });
    }
  }

  /**
   * Show a player's view.
   * @param {Table} table
   * @param {PicasView | null} before
   * @param {{choosing?: boolean, wait?: string}} [now] Whether they are choosing a duel's secret
   *   instead of guessing, or why they cannot guess at the moment.
   */
  show(table, before, { choosing = false, wait = "" } = {}) {
    /** @type {PicasView} */
    const view = table.view;
    Object.assign(this, { table, choosing });
    const finished = view.status === "finished";
    const choice = { purpose: "choose", label: _("Tu número secreto"), action: _("Esconder") };
    this.keypad.show(view, choosing ? choice : { wait });
    this.showNotepad(view);
    showGauges(view);
    byId("board").dataset.phase = choosing ? "choosing" : view.outcome ? "done" : "guessing";
    byId("gauges").hidden = byId("history").hidden = choosing;
    byId("keypad").hidden = Boolean(view.outcome);
    byId("aids").hidden = choosing || Boolean(view.outcome);
    byId("ending").hidden = !finished;
    showSheet(byId("history"), view.guesses);
    if (finished) {
      showTiles(byId("secret"), view.secret ?? "");
      showReview(table);
    }
    if (before && view.guesses.length > before.guesses.length) announceClue(view);
  }

  /**
   * @private
   * @param {string} code
   */
  async send(code) {
    const { table } = this;
    if (!table || !(this.choosing || (await worthPlaying(table, code)))) return;
    await this.keypad.sending(table.move(this.choosing ? "choose" : "guess", { code }));
  }
}

/**
 * Warn before a repeated guess, even one that is still on its way.
 * @param {Table} table
 * @param {string} code
 */
async function worthPlaying(table, code) {
  const move = [...table.view.guesses, ...table.unconfirmed].findIndex((g) => g.code === code) + 1;
  if (!move) return true;
  const warning = _("Ya probaste el {code} en la jugada {move}. Repetirlo gasta un intento.", {
    code,
    move,
  });
  return ask(
    _("Número repetido"),
    [warning],
    [
      { key: "1", label: _("Jugarlo de todos modos"), value: true },
      { key: "2", label: _("Cambiarlo"), value: false, primary: true },
    ],
  );
}

/** @param {PicasView} view */
function announceClue({ guesses, tries_left }) {
  const guess = guesses[guesses.length - 1];
  announce(
    ngettext(
      "{code}: {clue}. Te queda {count} intento.",
      "{code}: {clue}. Te quedan {count} intentos.",
      tries_left,
      { code: spelt(guess.code), clue: clueText(guess) },
    ),
  );
}
