/** The screen for placing a fleet: by tap, drag, keyboard, typing, file or chance. */

import { Refusal } from "/static/shared/api.js";
import { byId, el, onSubmit, setText } from "/static/shared/dom.js";
import { _, ngettext } from "/static/shared/i18n.js";
import { Board, hullOf } from "./board.js";
import { Draft } from "./draft.js";
import { drag } from "./dragging.js";
import { Hand } from "./hand.js";
import { berthOf, cellName, cellsOf, onBoard } from "./notation.js";
import { offerUpload } from "./upload.js";
import { boot } from "./view.js";

/** @import {Upload} from "#types/flota" */
/** @typedef {import("./board.js").Drawn} Drawn */

/** One dock serves every fleet that is placed on this page. */
export class Dock {
  /** @param {Draft["table"]} table The seat of whoever places first. */
  constructor(table) {
    this.key = "";
    this.hand = new Hand(new Draft(table), () => null);
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
    this.refusal = "";
    /** What there is to say about the file that has just been read. */
    this.note = "";
    /** @type {string | null} The cell under the mouse or the keyboard's focus. */
    this.pointed = null;
    /** @type {{ship: string | null, from: string | null} | null} */
    this.dragged = null;
    this.board = new Board((cell) => this.act((hand) => hand.tap(cell)));
    this.board.setPlayable(true);
    this.board.grid.setAttribute("aria-describedby", "dock-keys");
    byId("dock-board").append(this.board.root);
    /** @type {Map<number, HTMLButtonElement>} */
    this.tray = new Map(
      boot.regulation.map((/** @type {number} */ each) => [each, this.slip(each)]),
    );
    byId("tray").append(...this.tray.values());
    this.listenToBoard();
    this.listenToButtons();
  }

  /**
   * Turn to the draft of one table, round and player.
   * @param {string} key
   * @param {Draft["table"]} table
   */
  open(key, table) {
    if (key === this.key) return;
    this.key = key;
    this.hand = new Hand(new Draft(table), () => this.draw());
    // Nothing may be left of the fleet that the other player has just placed here.
    this.pointed = null;
    this.board.aim(cellName({ row: 0, column: 0 }));
    byId("typed-ship", HTMLInputElement).value = "";
    this.draw();
    this.act(({ draft }) => draft.resume(`flota.draft.${key}`));
  }

  /**
   * Do something once the changes before it have been judged, and show the outcome.
   * @private
   * @param {(hand: Hand) => unknown} action
   */
  act(action) {
    const { hand } = this;
    const run = async () => {
      this.refusal = this.note = "";
      try {
        await action(hand);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.refusal = error.message;
      }
      this.draw();
    };
    this.queue = this.queue.then(run, run);
  }

  /**
   * Make the tray's button for the ships of one length.
   * @private
   * @param {number} length
   */
  slip(length) {
    const choose = (/** @type {Hand} */ hand) => {
      hand.hold(null);
      hand.length = length;
    };
    const slip = el("button", { type: "button" }, hullOf(length), el("span"));
    slip.addEventListener("click", () => this.act(choose));
    slip.addEventListener("pointerdown", (event) => {
      if (slip.disabled) return;
      this.carry(event, { length, vertical: this.hand.vertical, grip: 0 }, null);
    });
    return slip;
  }

  /**
   * @private
   * @param {PointerEvent} event
   * @param {import("./dragging.js").Load} load
   * @param {string | null} from
   */
  carry(event, load, from) {
    const show = (/** @type {Dock["dragged"]} */ dragged) => {
      if (dragged && dragged.ship === this.dragged?.ship) return;
      this.dragged = dragged;
      this.draw();
    };
    drag(event, this.board, load, {
      over: (ship) => show({ ship, from }),
      cancel: () => show(null),
      drop: (ship) => {
        this.dragged = null;
        this.act((hand) => (ship ? hand.put({ ship, from }) : hand.remove({ from })));
      },
    });
  }

  /** @private */
  listenToBoard() {
    const { board } = this;
    const cellUnder = (/** @type {PointerEvent} */ event) => {
      const place = board.placeAt(event);
      return onBoard(place) ? cellName(place) : null;
    };
    const point = (/** @type {string | null} */ cell) => {
      if (cell === this.pointed) return;
      this.pointed = cell;
      this.draw();
    };
    board.grid.addEventListener("pointerdown", (event) => {
      const cell = cellUnder(event);
      const move = cell && this.hand.at(cell);
      if (!move) return;
      const grip = Math.max(0, cellsOf(move.ship).indexOf(cell));
      this.carry(event, { ...berthOf(move.ship), grip }, move.from);
    });
    board.grid.addEventListener("pointermove", (event) => {
      point(event.pointerType === "mouse" ? cellUnder(event) : null);
    });
    board.grid.addEventListener("pointerleave", () => point(null));
    board.grid.addEventListener("focusout", () => point(null));
    board.grid.addEventListener("keyup", () => point(board.cursor));
    board.grid.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (ctrlKey || metaKey) return;
      const { cursor } = board;
      if (key.toLowerCase() === "r")
        this.act((hand) => hand.rotate(hand.at(cursor) ?? hand.moving));
      if (key === "Delete" || key === "Backspace") this.act((hand) => hand.remove(hand.at(cursor)));
      if (key === "Escape") this.act((hand) => hand.hold(null));
    });
  }

  /** @private */
  listenToButtons() {
    /** @param {(draft: Draft) => Promise<unknown>} change */
    const wholesale = (change) => async (/** @type {Hand} */ hand) => {
      hand.hold(null);
      await change(hand.draft);
    };
    /** @type {Record<string, (hand: Hand) => unknown>} */
    const buttons = {
      rotate: (hand) => hand.rotate(hand.held),
      remove: (hand) => hand.remove(hand.held),
      scatter: wholesale((draft) => draft.scatter()),
      undo: (hand) => (hand.adrift ? hand.hold(null) : wholesale((draft) => draft.undo())(hand)),
      clear: wholesale((draft) => draft.replace([])),
      ready: async ({ adrift, draft }) => {
        if (adrift)
          throw new Refusal("ship_adrift", _("Antes mueve, gira o quita el barco marcado."));
        await draft.table.move("place", { ships: draft.verdict.ships });
      },
    };
    for (const [id, action] of Object.entries(buttons)) {
      byId(id).addEventListener("click", () => this.act(action));
    }
    const typed = byId("typed-ship", HTMLInputElement);
    onSubmit(byId("typed-ship-form"), () => {
      const text = typed.value;
      typed.select();
      this.act(async (hand) => {
        hand.hold(null);
        hand.hold(await hand.draft.put(text));
        if (typed.value === text) typed.value = "";
      });
    });
    offerUpload(byId("from-file"), (reading) =>
      this.act(wholesale(async (draft) => (this.note = await load(draft, reading)))),
    );
  }

  /** @private */
  draw() {
    const { hand, dragged } = this;
    const { ships, around, lacking, warning } = hand.draft.verdict;
    const lifted = (dragged ?? hand.adrift)?.from;
    const moored = ships.filter((ship) => ship !== lifted);
    /** @type {Drawn[]} */
    const drawn = moored.map((ship) => ({
      ship,
      look: ship === hand.current ? "current" : "afloat",
    }));
    if (hand.adrift && !dragged) {
      const { ship, refused } = hand.adrift;
      drawn.push({ ship, look: refused ? "refused" : "current" });
    }
    const aimed = this.pointed && !hand.at(this.pointed) ? hand.bound(this.pointed) : null;
    const ghost = (dragged ?? aimed)?.ship;
    if (ghost) drawn.push({ ship: ghost, look: "ghost" });
    const water = moored.flatMap((ship) => around[ship]);
    this.board.show({ label: _("Tu flota"), ships: drawn, water });

    for (const [length, slip] of this.tray) {
      const count = lacking.filter((each) => each === length).length;
      const places = { ship: boot.ships[length], length, count };
      slip.disabled = count === 0;
      slip.setAttribute("aria-pressed", String(length === hand.next));
      slip.setAttribute("aria-label", _("{ship}, de {length}: ×{count}", places));
      setText(slip.children[1], `×${count}`);
    }
    const trouble = this.refusal || warning;
    byId("dock-message").classList.toggle("trouble", Boolean(trouble));
    setText(byId("dock-message"), trouble || this.note || guidance(hand));
    byId("ready").setAttribute("aria-disabled", String(Boolean(lacking.length || hand.adrift)));
  }
}

/**
 * Put a file's fleet in the draft, and return the note on which one it is, if any.
 * @param {Draft} draft
 * @param {Promise<Upload>} reading
 */
async function load(draft, reading) {
  const { ships, differences, note } = await reading;
  if (differences.length) {
    const need = _("Aquí hace falta la flota reglamentaria.");
    throw new Refusal("fleet_irregular", [note, need, ...differences].join(" ").trim());
  }
  await draft.replace(ships);
  return note ?? "";
}

/**
 * Say what can be done next.
 * @param {Hand} hand
 */
function guidance({ draft, picked, current, next, vertical }) {
  if (picked && current) {
    return _("{ship}: toca otra casilla para moverlo, o tócalo para girarlo.", { ship: current });
  }
  if (!next) return _("Flota completa. Aún puedes arrastrar o girar cualquier barco.");
  const count = draft.verdict.lacking.length;
  const places = { ship: boot.ships[next], length: next };
  return [
    ngettext("Falta {count} barco.", "Faltan {count} barcos.", count),
    vertical
      ? _("{ship}, de {length}, en vertical: toca una casilla.", places)
      : _("{ship}, de {length}: toca una casilla o arrastra.", places),
  ].join(" ");
}
