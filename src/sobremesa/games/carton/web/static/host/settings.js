/** What every table's settings have: its cards, how its balls are called, and starting again. */

import { byId, redraw, setText } from "/static/shared/dom.js";
import { _, playerName } from "/static/shared/i18n.js";
import { confirmed } from "/static/shared/notices.js";
import { cardElement } from "../card.js";
import { boot, isOrdinary } from "../view.js";
import { choices, onEach } from "./desk.js";

/** @typedef {import("./desk.js").Desk} Desk */

const CHOSEN = /** @type {const} */ (["drum", "announce"]);

/**
 * Wire them up, and return what shows a view on them.
 * @param {Desk} desk
 * @returns {import("./desk.js").Screen}
 */
export function settings(desk) {
  const showSample = sampleCard(desk);
  onEach("[data-keep]", (button) => restart(desk, button.getAttribute("data-keep")));
  for (const input of CHOSEN.flatMap(choices))
    input.onchange = () => desk.move("configure", { [input.name]: input.value });

  return (view, before) => {
    for (const group of document.querySelectorAll(".between-rounds"))
      group.toggleAttribute("disabled", view.status !== "setup");
    byId("new-cards").hidden = view.status !== "setup";
    showSample(view, before);
    if (desk.table.unconfirmed.length) return; // The controls are ahead of this view.
    for (const name of CHOSEN)
      for (const input of choices(name)) input.checked = input.value === view[name];
  };
}

/**
 * Say whether the round may be put away, asking first if it is in play.
 * @param {Desk} desk
 */
export async function mayLeaveRound({ view }) {
  const abandon = _("La ronda en juego se quedará sin terminar y sin acta.");
  return view.status !== "playing" || confirmed(_("¿Abandonar la ronda?"), abandon, _("Abandonar"));
}

/**
 * Show a random card whenever the cards or the base change, or the one that the host asks for.
 * @param {Desk} desk
 * @returns {import("./desk.js").Screen}
 */
function sampleCard(desk) {
  const field = byId("sample-number", HTMLInputElement);
  const draw = () => {
    const { view } = desk;
    field.max = String(view.cards.length);
    const card = view.cards[field.valueAsNumber - 1];
    if (!card) return;
    const holder = card.player ? playerName(view, card.player) : _("En reserva");
    const note = isOrdinary(view) ? "" : boot.bases[view.base];
    const series = _("Serie {code}", { code: view.set_code });
    const printed = view.printed && _("Impresos: {cards}", { cards: view.printed });
    setText(
      byId("series"),
      [!view.ask_players && !isOrdinary(view) && holder, series, printed]
        .filter(Boolean)
        .join(" · "),
    );
    redraw(byId("sample"), [card.rows, note], () => [cardElement(card, view, { note })]);
  };
  const shuffle = () => {
    field.valueAsNumber = 1 + Math.floor(Math.random() * desk.view.cards.length);
    draw();
  };
  field.oninput = draw;
  field.onchange = () => field.reportValidity();
  byId("sample-random").onclick = shuffle;
  return (view, before) => {
    if (view.set_code !== before?.set_code || view.base !== before.base) shuffle();
    else draw();
  };
}

/**
 * @param {Desk} desk
 * @param {string | null} keep
 */
async function restart(desk, keep) {
  if (!(await mayLeaveRound(desk))) return;
  // With paper about, the table's own warning asks instead.
  if (keep === "nothing" && !desk.view.printed) {
    const replace = _("Todos los cartones se cambiarán por otros nuevos.");
    if (!(await confirmed(_("¿Cambiar los cartones?"), replace, _("Cambiar los cartones")))) return;
  }
  await desk.move("restart", { keep });
}
