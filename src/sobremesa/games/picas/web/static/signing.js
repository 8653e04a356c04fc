/** Putting a name to a win that has none. */

import { el } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { changeName } from "/static/shared/seats.js";
import { boot } from "./view.js";

/** @import {PicasView} from "#types/picas" */

/** @param {PicasView & {winner?: number | null}} view */
export function unsigned({ status, outcome, mode, winner, names, player }) {
  const drawn = mode !== "race" && winner === null;
  return status === "finished" && outcome === "won" && !drawn && !names[String(player)];
}

/**
 * Make a field for the name; `sign` sends what it holds, if anything.
 * @param {import("/static/shared/table.js").Table<any>} table
 */
export function signature(table) {
  const input = el("input", { maxlength: boot.max_name, autocomplete: "nickname" });
  const sign = async () => {
    const name = input.value.trim();
    if (!name) return;
    await table.move("sign", { name });
    changeName(name);
  };
  return { field: el("label", { class: "field" }, _("Firma con tu nombre"), input), sign };
}
