/** The Inicio tab: the way into every mode, and back into unfinished games. */

import { download } from "/static/shared/api.js";
import { timeText } from "/static/shared/clock.js";
import { byId, el, onSubmit, setText } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { confirmed } from "/static/shared/notices.js";
import { changeName, openTable, ownName } from "/static/shared/seats.js";
import { showMyTables } from "./my-tables.js";
import { showRanking } from "./ranking.js";
import { changeSetting, setting, settingMenus } from "./settings.js";
import { newGame } from "./solo.js";
import { openTab } from "./tabs.js";
import { boot, settingText } from "./view.js";

/**
 * Ask how a mode with company is to be played, and go to its table.
 * @param {HTMLButtonElement} card
 */
async function openMode(card) {
  const mode = card.value;
  const explanation = {
    duel: _(
      "Cada cual esconde un número y busca el de su rival, por turnos. Si acierta quien empezó, su rival tiene un último intento para empatar.",
    ),
    bot: _(
      "Escondes un número y buscas el de la máquina, por turnos. Ella solo conoce sus propias respuestas, y juega la última.",
    ),
    race: _(
      "Todo el mundo entra con un código y busca el mismo número. Gana quien use menos intentos y, a igualdad, menos tiempo.",
    ),
    reverse: _(
      "Piensa un número de cifras distintas y apúntalo en un papel. La máquina irá probando, y tú le dirás las fijas y las picas.",
    ),
  }[mode];
  const { menus, chosen } = settingMenus();
  const name = el("input", { value: ownName(), maxlength: boot.max_name });
  const limit = mode === "race" ? setting().time_limit : null;
  const body = [
    explanation,
    el("div", { class: "row" }, ...menus),
    limit && _("Límite de tiempo, según Opciones: {time}.", { time: timeText(limit) }),
    el("label", { class: "field" }, _("Tu nombre"), name),
  ];
  if (!(await confirmed(card.querySelector("b")?.textContent ?? "", body, _("Empezar")))) return;
  changeName(name.value);
  changeSetting(chosen());
  const seat = await openTable("picas", { mode, ...chosen(), time_limit: limit }, name.value);
  location.assign(seat.href);
}

function show() {
  byId("player", HTMLInputElement).value = ownName();
  setText(byId("setting"), settingText(setting()));
  return Promise.all([showMyTables(), showRanking()]);
}

/** Make the tab work. */
export function setUpStart() {
  byId("start").addEventListener("shown", show);
  addEventListener("pageshow", (event) => event.persisted && show());
  const name = byId("player", HTMLInputElement);
  name.addEventListener("input", () => changeName(name.value));
  onSubmit(byId("begin"), newGame);
  byId("open-instructions").addEventListener("click", () => openTab("instructions"));
  byId("open-options").addEventListener("click", () => openTab("options"));
  byId("download").addEventListener("click", () => download("/api/stats/picas/csv"));
  byId("exit").addEventListener("click", () => location.assign(boot.local ? "/#cerrar" : "/"));
  for (const card of byId("modes").querySelectorAll("button")) {
    card.addEventListener("click", () => openMode(card));
  }
}
