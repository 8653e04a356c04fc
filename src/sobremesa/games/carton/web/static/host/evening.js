/** An ordinary bingo's evening: its list of rounds, their prizes, its title and its set of cards. */

import { byId, el, redraw } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { confirmed, toast } from "/static/shared/notices.js";
import { figureElement } from "../card.js";
import { boot, prizeLabel, setSizeFor } from "../view.js";
import { choices, offer, take } from "./desk.js";
import { mayLeaveRound } from "./settings.js";

/** @import {HostView, StakesView} from "#types/carton" */
/** @typedef {import("./desk.js").Desk} Desk */

const SIDE = 5; // Of the card that a figure is drawn on. Its centre is free.

/**
 * Wire the screen up, and return what shows a view on it.
 * @param {Desk} desk
 * @returns {import("./desk.js").Screen}
 */
export function eveningScreen(desk) {
  const [title, size] = ["title", "set-size"].map((id) => byId(id, HTMLInputElement));
  title.onchange = () => desk.move("configure", { title: take(title) });
  size.onchange = () =>
    size.reportValidity() && desk.move("configure", { set_size: Number(take(size)) });
  for (const input of choices("plays_on")) input.onchange = () => changeMedia(desk, input);
  byId("add-round").onclick = () => addRound(desk);
  byId("new-evening").onclick = async () => {
    const text = _("La lista de rondas vuelve al principio, y el resumen empieza de cero.");
    if (
      (await confirmed(_("¿Empezar otra velada?"), text, _("Empezar"))) &&
      (await mayLeaveRound(desk))
    )
      await desk.move("new_evening");
  };

  return (view) => {
    const rounds = roundsOf(view);
    redraw(byId("rounds"), [rounds, view.place, view.status, view.rounds], () =>
      rounds.map((_stakes, index) => roundRow(desk, index)),
    );
    byId("set").hidden = !view.cards.length;
    if (desk.table.unconfirmed.length) return; // The controls are ahead of this view.
    offer(title, view.title);
    offer(size, view.cards.length);
    for (const input of choices("plays_on"))
      input.checked = view.plays_on.some((each) => each === input.value);
  };
}

/**
 * Change which cards are played on. Between rounds, the set grows to have enough for them.
 * @param {Desk} desk
 * @param {HTMLInputElement} changed
 */
async function changeMedia(desk, changed) {
  const plays_on = choices("plays_on").flatMap(({ checked, value }) => (checked ? [value] : []));
  if (!plays_on.length) {
    changed.checked = true;
    return toast(_("Marca con qué cartones se juega."));
  }
  const { status, cards } = desk.view;
  const grows = changed.checked && status === "setup" && setSizeFor(plays_on) > cards.length;
  await desk.move("configure", { plays_on, set_size: grows ? setSizeFor(plays_on) : null });
}

/**
 * List the evening's rounds. With no list, every round is like the current one.
 * @param {HostView} view
 * @returns {StakesView[]}
 */
function roundsOf({ evening, prizes, prize_names, figure }) {
  return evening.length ? evening : [{ prizes, prize_names, figure }];
}

/**
 * @param {Desk} desk
 * @param {number} index
 */
function roundRow(desk, index) {
  const { view } = desk;
  const [rounds, listed] = [roundsOf(view), view.rounds > 0];
  const stakes = rounds[index];
  const next = view.place - (view.status === "setup" ? 1 : 0); // The first that has not begun.
  const open = listed ? index >= next : view.status === "setup";
  const name = listed ? _("Ronda {round}", { round: index + 1 }) : _("Cada ronda");
  /** @type {(label: string, sign: string, onclick: () => unknown) => HTMLElement} */
  const tool = (label, sign, onclick) =>
    el(
      "button",
      { type: "button", class: "button quiet", "aria-label": `${label}: ${name}`, onclick },
      sign || label,
    );
  /** @type {(from: number, count: number, ...added: StakesView[]) => Promise<unknown>} */
  const splice = async (from, count, ...added) => {
    const evening = [...rounds.slice(0, from), ...added, ...rounds.slice(from + count)];
    await desk.move("configure", { evening });
    byId("add-round").focus(); // The button that had it has been drawn again.
  };
  const change = async () => {
    const changed = await askStakes(view, name, stakes);
    if (changed) await (listed ? splice(index, 1, changed) : desk.move("configure", changed));
  };
  const prizes = stakes.prizes.map((prize) =>
    el("span", {}, figureElement(view, prize, stakes), prizeLabel(stakes, prize)),
  );
  const state =
    index + 1 < view.place || view.status === "finished" ? _("Ya jugada") : _("En juego");
  return el(
    "li",
    { "aria-current": listed && index + 1 === view.place && "step" },
    el("b", {}, name),
    el("div", { class: "stakes" }, ...prizes),
    el(
      "div",
      {},
      open ? tool(_("Cambiar"), "", change) : el("span", { class: "tag" }, state),
      open &&
        listed &&
        index > next &&
        tool(_("Adelantar"), "↑", () => splice(index - 1, 2, stakes, rounds[index - 1])),
      open && listed && tool(_("Quitar"), "", () => splice(index, 1)),
    ),
  );
}

/** @param {Desk} desk */
async function addRound(desk) {
  const { view } = desk;
  const rounds = roundsOf(view);
  const last = rounds[rounds.length - 1];
  // Rounds that were played beyond the list take their places in it first.
  const earlier = Array.from(
    { length: Math.max(rounds.length, view.tonight.length, view.rounds ? 0 : view.place) },
    (_each, i) => rounds[i] ?? last,
  );
  const added = await askStakes(view, _("Ronda {round}", { round: earlier.length + 1 }), last);
  if (added) await desk.move("configure", { evening: [...earlier, added] });
}

/**
 * Ask what a round is played for; resolve to null if the host thinks better of it.
 * @param {HostView} view
 * @param {string} title
 * @param {StakesView} stakes
 * @returns {Promise<StakesView | null>}
 */
async function askStakes(view, title, stakes) {
  const drawing = figureEditor(stakes.figure);
  const rows = Object.entries(boot.prizes).map(([prize, name]) => {
    const box = el("input", { type: "checkbox", checked: stakes.prizes.some((p) => p === prize) });
    const gift = el("input", {
      value: stakes.prize_names[prize] ?? "",
      maxlength: 60,
      placeholder: _("Qué se gana"),
      "aria-label": `${name}: ${_("Qué se gana")}`,
    });
    const details = el("div", { class: "stack" }, gift, prize === "figure" && drawing.element);
    box.onchange = () => details.toggleAttribute("hidden", !box.checked);
    details.hidden = !box.checked;
    const label = el("label", { class: "check" }, box, figureElement(view, prize, stakes), name);
    return { prize, box, gift, element: el("li", {}, label, details) };
  });
  const list = el("ul", { class: "prize-list" }, ...rows.map(({ element }) => element));
  const trouble = el("p", { class: "notice", role: "alert", hidden: true });
  while (await confirmed(title, [trouble, list], _("Guardar"))) {
    const chosen = rows.filter(({ box }) => box.checked);
    const figure = chosen.some(({ prize }) => prize === "figure") ? drawing.read() : null;
    const named = chosen.map(({ prize, gift }) => [
      prize,
      gift.value.replaceAll(/\s+/g, " ").trim(),
    ]);
    if (chosen.length && figure?.squares.length !== 0) {
      const prizes = /** @type {StakesView["prizes"]} */ (chosen.map(({ prize }) => prize));
      return { prizes, prize_names: Object.fromEntries(named.filter(([, gift]) => gift)), figure };
    }
    trouble.hidden = false;
    trouble.textContent = chosen.length
      ? _("La figura necesita al menos una casilla, además de la del centro.")
      : _("Hace falta al menos un premio.");
  }
  return null;
}

/**
 * Make the grid on which the host draws a figure, and the field that names it.
 * @param {StakesView["figure"]} figure
 */
function figureEditor(figure) {
  const name = el("input", { value: figure?.name ?? "", maxlength: 60 });
  const squares = Array.from({ length: SIDE * SIDE }, (_each, nth) => {
    const [row, column] = [Math.floor(nth / SIDE), nth % SIDE];
    const free = 2 * nth + 1 === SIDE * SIDE;
    const box = el("input", {
      type: "checkbox",
      checked: free || figure?.squares.some(([r, c]) => r === row && c === column),
      disabled: free,
      "aria-label": _("Fila {row}, columna {column}", { row: row + 1, column: column + 1 }),
    });
    return { box, square: /** @type {[number, number]} */ ([row, column]) };
  });
  const grid = el(
    "div",
    { class: "drawing", role: "group", "aria-label": _("Las casillas de la figura") },
    ...squares.map(({ box }) => box),
  );
  const read = () => {
    const drawn = squares.filter(({ box }) => box.checked); // The centre always is.
    return {
      name: name.value.trim(),
      squares: drawn.length > 1 ? drawn.map(({ square }) => square) : [],
    };
  };
  const label = el("label", { class: "field" }, _("Nombre de la figura"), name);
  return { read, element: el("div", { class: "stack" }, label, grid) };
}
