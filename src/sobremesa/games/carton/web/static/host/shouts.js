/** Answering a shout: checking a card by its number or by its numbers, and giving the prize. */

import { Refusal } from "/static/shared/api.js";
import { byId, el, onSubmit, redraw, setText } from "/static/shared/dom.js";
import { _, ngettext, playerName } from "/static/shared/i18n.js";
import { ask, confirmed } from "/static/shared/notices.js";
import { numbersVerdict, verdict } from "../card.js";
import { boot, headlined, holderName, isOrdinary, prizeTitle, winSentence } from "../view.js";
import { readBalls } from "./drum.js";
import { summaryButton } from "./printing.js";

/** @import {CheckedCard, HostView, WinView} from "#types/carton" */
/** @typedef {import("./desk.js").Desk} Desk */

const LISTED = 4; // More complete cards than this end in a count.

/**
 * Wire up both checks, and return what shows the desk what the room does not know yet.
 * @param {Desk} desk
 * @returns {import("./desk.js").Screen}
 */
export function shouts(desk) {
  const showCheck = cardCheck(desk);
  const bought = boughtCheck(desk);
  byId("check-bought").onclick = bought.open;

  return (view, before) => {
    const begun = view.status !== "setup";
    byId("check").hidden =
      !view.cards.length || (isOrdinary(view) && !(begun && hasOwnCards(view)));
    byId("check-bought").hidden = !(begun && view.plays_on.includes("bought"));
    showNews(desk, view);
    showCheck(view);
    bought.show(view, before);
  };
}

/** @param {HostView} view */
function hasOwnCards({ plays_on, in_play }) {
  return in_play.length > 0 || plays_on.includes("paper");
}

/**
 * Make the field for a winner's name.
 * @param {string} [name]
 */
export function nameField(name = "") {
  const input = el("input", { value: name, maxlength: boot.max_name, autocomplete: "off" });
  return { input, label: el("label", { class: "field" }, _("Nombre, si quieres"), input) };
}

/**
 * Wire up the checking of a card of the set, and return what shows its verdict.
 * @param {Desk} desk
 * @returns {(view: HostView) => void}
 */
export function cardCheck(desk) {
  const shouted = byId("check-number", HTMLInputElement);
  let checking = false;

  onSubmit(byId("check"), async () => {
    await desk.move("check", { card: shouted.valueAsNumber });
    shouted.value = "";
  });

  return async (view) => {
    shouted.max = String(view.cards.length);
    if (!view.checked || checking) return;
    checking = true;
    await showVerdict(desk, view.checked).finally(() => {
      checking = false;
    });
    refocus();
  };
}

function refocus() {
  (byId("draw").hidden ? document.getElementById("ball") : byId("draw"))?.focus();
}

/**
 * Show the host what the projector is showing, until the host takes it away or gives the prize.
 * @param {Desk} desk
 * @param {CheckedCard} card
 */
async function showVerdict(desk, card) {
  const { view } = desk;
  const { id, player, prize, complete_at } = card;
  const { title, reason, element } = verdict(view, card);
  const known = view.names[player ?? 0] ?? "";
  const onPaper = isOrdinary(view) && view.roster.some((one) => one.player === player && one.paper);
  const name = complete_at !== null && onPaper ? nameField(known) : null;
  const choices = [
    { label: _("Seguir"), value: false, primary: complete_at === null },
    ...(complete_at === null ? [] : [{ label: _("Dar el premio"), value: true, primary: true }]),
  ];
  try {
    if (!(await ask(title, [reason, element, name?.label], choices))) return;
    if (name && name.input.value !== known) {
      const same_person = [...view.winners, ...view.voided].some((win) => win.player === player);
      await desk.move("rename", { player, name: name.input.value, same_person });
    }
    await desk.move("award", { cards: [id], prize });
  } finally {
    if (desk.view.checked) await desk.move("check", { card: null });
  }
}

/**
 * Make the check of a bought card. Each number reaches the projector as soon as it is whole.
 * @param {Desk} desk
 */
function boughtCheck(desk) {
  const field = el("input", { inputmode: "decimal", autocomplete: "off", autofocus: true });
  const names = el("textarea", { rows: 2 });
  const result = el("p", { class: "notice", role: "status" });
  const body = [
    el("label", { class: "field" }, _("Los números que canta, separados"), field),
    result,
    el("label", { class: "field" }, _("Nombre, si quieres. Si son varios, uno por línea."), names),
  ];
  let [trouble, sent] = ["", ""];

  const show = () => {
    const checked = desk.view.checked_numbers;
    const { title = "", reason = "" } = checked ? numbersVerdict(desk.view, checked) : {};
    const help = _("Si ya lo has comprobado a ojo, da el premio sin más.");
    setText(result, trouble || [title, reason].filter(Boolean).join(" · ") || help);
  };
  /** @param {string} text */
  const send = async (text) => {
    try {
      const numbers = readBalls(text, desk.view);
      trouble = "";
      if (sent !== numbers.join()) {
        sent = numbers.join();
        await desk.move("check_numbers", { numbers });
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      [trouble, sent] = [error.message, "?"];
    }
    show();
  };
  field.oninput = () =>
    send(field.value.replace(/[a-z]*\d?$/i, (end) => (isWhole(field) ? end : "")));
  field.onchange = () => send(field.value);
  field.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.stopPropagation(); // It ends a number, and never gives the prize.
    field.value = `${field.value.trim()} `;
    send(field.value);
  };
  field.dataset.repeat = "";

  const open = async () => {
    sent = desk.view.checked_numbers?.numbers.join() ?? "";
    [field.value, names.value, trouble] = [sent.replaceAll(",", " "), "", ""];
    if (desk.view.timer !== "off") desk.move("pause");
    const prize = headlined(desk.view)[0]?.prize ?? desk.view.prize;
    const title = _("¿Es {prize}?", { prize: prizeTitle(desk.view, prize) });
    const choices = [
      { label: _("Seguir"), value: false },
      { label: _("Dar el premio"), value: true, primary: true },
    ];
    show();
    // Whatever goes wrong, the dialog comes back with what was typed.
    while (await ask(title, body, choices)) {
      await send(field.value);
      if (trouble || !(await mayAward(desk.view))) continue;
      const given = names.value.split("\n").filter((name) => name.trim());
      try {
        await desk.move("award", { names: given.length ? given : [""], prize });
        break;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        setText(result, error.message);
      }
    }
    await send("");
    refocus();
  };

  /** @type {import("./desk.js").Screen} */
  const follow = (view, before) => (!before && view.checked_numbers ? open() : show());
  return { open, show: follow };
}

/**
 * Say whether the last number typed can have no more digits.
 * @param {HTMLInputElement} field
 */
function isWhole({ value }) {
  return /\d\d$/.test(value);
}

/**
 * Say whether to give the prize, asking first if the numbers read out do not bear it out.
 * @param {HostView} view
 */
async function mayAward(view) {
  const found = view.checked_numbers && numbersVerdict(view, view.checked_numbers);
  return !found || found.valid || confirmed(found.title, found.reason, _("Darlo igualmente"));
}

/**
 * Tell the desk of the cards that could claim, false claims, the prize just given, and the end.
 * @param {Desk} desk
 * @param {HostView} view
 */
function showNews(desk, view) {
  const due = view.claimable.filter(({ prize }) => prize === view.claimable[0].prize);
  const over = view.status === "setup" && view.rounds > 0 && view.place > view.rounds;
  const wrong = view.false_claims.map(({ player }) => playerName(view, player));
  const given = headlined(view)
    .slice(0, LISTED)
    .map((win) => winSentence(view, win));
  const lines = due.slice(0, LISTED).map((win) => unshouted(view, win));
  const rest = due.length - lines.length;
  const announce = () => {
    const [{ prize }] = desk.view.claimable;
    const cards = desk.view.claimable.flatMap((win) => (win.prize === prize ? [win.card] : []));
    return desk.move("award", { cards, prize });
  };
  redraw(byId("news"), [due, lines, wrong, given, over], () => [
    given.length > 0 && el("p", { class: "notice given" }, given.join(" ")),
    due.length > 0 &&
      el(
        "div",
        { class: "notice unshouted" },
        el("b", {}, _("{prize} sin cantar", { prize: prizeTitle(view, due[0].prize) })),
        ...lines.map((line) => el("p", {}, line)),
        rest > 0 && el("p", {}, ngettext("y {count} cartón más", "y {count} cartones más", rest)),
        el("button", { type: "button", class: "button", onclick: announce }, _("Anunciarlo")),
      ),
    wrong.length > 0 &&
      el(
        "p",
        { class: "notice" },
        _("Ha cantado sin premio: {who}", { who: wrong.slice(-LISTED).join(", ") }),
      ),
    over &&
      el("div", { class: "notice row spread" }, _("La velada ha terminado."), summaryButton(desk)),
  ]);
}

/**
 * @param {HostView} view
 * @param {WinView} win
 */
function unshouted(view, win) {
  const name = holderName(view, win);
  const card = _("Cartón {number}", { number: win.card ?? "" }) + (name && ` (${name})`);
  return _("{card}, desde la bola n.º {nth}", { card, nth: win.nth });
}
