/** The game's page. */

import { boot } from "/static/shared/boot.js";
import { byId, setText } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { arrive, unseated } from "/static/shared/join.js";
import { openTable, ownName } from "/static/shared/seats.js";
import { Table } from "/static/shared/table.js";

/** @param {import("#types/null").TossView} view */
function show({ secret, player }) {
  byId("call").hidden = Boolean(secret) || !player;
  setText(byId("coin"), secret ? _("Salió {secret}.", { secret }) : "");
}

if (boot.code) {
  const [seat] = await arrive(() => ({ title: _("¡Siéntate a jugar!") }));
  const table = new Table(boot.code, seat?.token ?? null, show, unseated);
  for (const button of byId("call").querySelectorAll("button")) {
    button.onclick = () => table.move("call", { side: button.value });
  }
} else {
  location.replace((await openTable("null", {}, ownName())).href);
}
