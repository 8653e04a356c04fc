/** Paper from the host's screen: the cards, the record of each round, and an evening's summary. */

import { download, request } from "/static/shared/api.js";
import { byId, el, fill, redraw } from "/static/shared/dom.js";
import { _, playerName } from "/static/shared/i18n.js";
import { confirmed } from "/static/shared/notices.js";
import { lasting } from "/static/shared/storage.js";
import { isOrdinary, PAPER_CARDS } from "../view.js";
import { onEach } from "./desk.js";

/** @typedef {import("./desk.js").Desk} Desk */

/** Return the size of paper that this browser last printed on. */
export function paperSize() {
  return lasting.get("paper", "a4");
}

/**
 * Keep a size of paper for whatever is printed next.
 * @param {string} size
 */
export function choosePaperSize(size) {
  lasting.set("paper", size);
}

/**
 * Wire up printing, and return what lists the finished rounds.
 * @param {Desk} desk
 * @returns {import("./desk.js").Screen}
 */
export function printing(desk) {
  const form = /** @type {HTMLFormElement} */ (
    document.importNode(byId("print-form", HTMLTemplateElement).content, true).firstElementChild
  );
  form.paper.value = paperSize();
  form.onchange = () => {
    for (const field of form.querySelectorAll("label[data-which]")) {
      field.toggleAttribute("hidden", field.getAttribute("data-which") !== form.which.value);
    }
  };
  onEach("[data-print]", () => printCards(desk, form));
  onEach("[data-summary]", () => printSummary(desk));
  return ({ recorded, tonight }) => {
    document.querySelector("[data-summary]")?.toggleAttribute("hidden", !tonight.length);
    byId("records").hidden = !recorded.length;
    redraw(byId("record-list"), recorded, () => recorded.map((round) => recordButton(desk, round)));
  };
}

/**
 * Make the button that downloads a round's printable record.
 * @param {Desk} desk
 * @param {number} round
 */
export function recordButton(desk, round) {
  const save = async () => {
    if (!(await legible(desk, { round }))) return;
    await download(`${desk.table.path}/record.pdf?round=${round}&paper=${paperSize()}`);
  };
  const label = _("Acta de la ronda {round}", { round });
  return el("button", { type: "button", class: "button", onclick: save }, label);
}

/**
 * Make the button that downloads who has won what this evening.
 * @param {Desk} desk
 */
export function summaryButton(desk) {
  const onclick = () => printSummary(desk);
  return el("button", { type: "button", class: "button", onclick }, _("Imprimir el resumen"));
}

/** @param {Desk} desk */
async function printSummary(desk) {
  const { path, token } = desk.table;
  if (!(await legible(desk, { summary: true }))) return;
  await download(`${path}/summary.pdf?paper=${paperSize()}`, { token });
}

/**
 * @param {Desk} desk
 * @param {HTMLFormElement} form
 */
async function printCards(desk, form) {
  const { table, view } = desk;
  const holders = view.roster.filter(({ cards }) => cards && !isOrdinary(view));
  form.hall.value = view.title;
  form.hall.disabled = view.status !== "setup";
  // Phones take their cards from the top of the set, so paper is offered from the bottom.
  if (isOrdinary(view) && view.plays_on.includes("phones") && !form.cards.value) {
    form.which.value = "cards";
    form.cards.value = view.printed || `1-${Math.min(PAPER_CARDS, view.cards.length)}`;
    form.dispatchEvent(new Event("change"));
  }
  fill(
    form.player,
    ...holders.map(({ player }) => el("option", { value: player }, playerName(view, player))),
  );
  if (!(await confirmed(_("Imprimir cartones"), [form], _("Descargar el PDF")))) return;
  choosePaperSize(form.paper.value);
  if (form.hall.value !== view.title) await desk.move("configure", { title: form.hall.value });
  const nobody = form.which.value === "player" && !form.player.value;
  const body = {
    cards: form.which.value === "cards" || nobody ? form.cards.value : null,
    player: form.which.value === "player" && !nobody ? Number(form.player.value) : null,
    with_players: form.with_players.checked,
    paper: form.paper.value,
    per_page: Number(form.per_page.value),
  };
  if (!(await legible(desk, body))) return;
  await download(`${table.path}/cards.pdf`, { token: table.token, body });
}

/**
 * Say whether to go on printing, asking first if the font would spoil a name.
 * @param {Desk} desk
 * @param {object} body The cards ordered, the `round` of a record, or the `summary`.
 */
async function legible({ table: { path, token }, view }, body) {
  const spoilt = Object.entries(await request(`${path}/unprintable`, { token, body }));
  if (!spoilt.length) return true;
  const lines = spoilt.map(([name, printed]) =>
    el("li", {}, _("«{name}» saldrá como «{printed}»", { name, printed })),
  );
  const advice = _("Cada nombre lleva al lado su número de jugador. Puedes cambiarlos en «Sala».");
  const title = _("Hay letras que no se pueden imprimir");
  const numbered = isOrdinary(view) ? [] : [advice];
  return confirmed(title, [el("ul", {}, ...lines), ...numbered], _("Imprimir así"));
}
