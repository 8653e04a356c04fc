/** The tools of whoever runs a table: lock it, and rename, remove or strike its people. */

import { boot } from "./boot.js";
import { el, redraw, setText, syncList } from "./dom.js";
import { _, ngettext, playerName } from "./i18n.js";
import { announce, ask, confirmed } from "./notices.js";

/** @import {GameView} from "#types/parlour" */
/** @typedef {import("./notices.js").Choice<() => Promise<unknown>>} Action */

/**
 * @typedef {object} Person
 * @property {number} player
 * @property {string} note How they stand, in a few words.
 * @property {boolean} removable
 * @property {boolean} strikable
 * @property {boolean} absent
 * @property {boolean} [onPaper] With no device, they cannot come back by themselves.
 */

/**
 * @template {GameView} View
 * @typedef {object} Hosting What the tools need from a game.
 * @property {() => View} view The latest one.
 * @property {(type: string, details: object) => Promise<unknown>} move Null if it was not made.
 * @property {(view: View) => Person[]} people
 * @property {(view: View, players: number[]) => string} removing What that would mean just now.
 * @property {(view: View) => string} striking Likewise.
 * @property {(view: View, player: number) => boolean} mayBeAnother Whether a new name could be
 *   somebody else, who must not inherit the seat's results.
 * @property {(view: View, player: number) => {body: import("./dom.js").Child[], choices: Action[]}}
 *   [more] What the game adds to a person's dialog.
 */

const NAMED = 4; // A longer list of people ends in a count.

document.head.append(el("link", { rel: "stylesheet", href: "/static/shared/host-tools.css" }));

/**
 * Build the tools inside a box, and return what brings them up to date.
 * @template {GameView} View
 * @param {HTMLElement} box
 * @param {Hosting<View>} game
 */
export function hostTools(box, game) {
  /** @type {Map<number, string | undefined>} With the name: a tick never passes to a newcomer. */
  const ticked = new Map();
  const everyone = () => game.people(game.view());
  const tickable = () => everyone().filter((each) => each.removable || each.strikable);
  /** @param {"removable" | "strikable"} able */
  const chosen = (able) =>
    everyone().flatMap((each) => (each[able] && ticked.has(each.player) ? [each.player] : []));

  /** @type {(players: number[], on: boolean) => void} */
  const tick = (players, on) => {
    for (const player of players) {
      if (on) ticked.set(player, game.view().names[player]);
      else ticked.delete(player);
    }
    show();
  };
  /** @type {(tool: typeof remove, able: "removable" | "strikable") => Promise<void>} */
  const use = async (tool, able) => {
    if (!(await tool(game, chosen(able)))) return;
    tick([...ticked.keys()], false);
    all.focus(); // The button that had it is now disabled.
  };

  const lock = checkbox((locked) => game.move("lock", { locked }).finally(show));
  const all = checkbox((on) =>
    tick(
      tickable().map(({ player }) => player),
      on,
    ),
  );
  const removal = button(() => use(remove, "removable"));
  const striking = button(() => use(strike, "strikable"));
  const watchers = el("p", { class: "soft" });
  const groups = el("ul", { class: "addresses" });
  const doubt = _("Puede ser una persona con varios sitios, o varias tras un mismo router.");
  const shared = el("div", { class: "notice" }, groups, el("p", { class: "soft" }, doubt));
  const list = el("ul", { id: "roster", class: "roster" });
  box.classList.add("stack", "host-tools");
  box.append(
    el("label", { class: "check" }, lock, _("Cerrar la sala: no entra nadie más")),
    watchers,
    shared,
    el(
      "div",
      { class: "row bulk" },
      el("label", { class: "check" }, all, _("Todos")),
      striking,
      removal,
    ),
    list,
  );

  /** @param {number} first The lowest number at an address, by which its line is known. */
  const groupRow = (first) => {
    const group = () => (game.view().same_address ?? []).find(([each]) => each === first) ?? [];
    const input = checkbox((on) =>
      tick(
        group().filter((each) => each !== game.view().player),
        on,
      ),
    );
    return el("li", {}, el("label", { class: "check" }, input, el("span")));
  };
  /** @param {Person} person */
  const personRow = ({ player }) =>
    el(
      "li",
      {},
      el(
        "label",
        { class: "check" },
        checkbox((on) => tick([player], on)),
      ),
      el("button", { type: "button", onclick: () => manage(game, player) }),
    );

  function show() {
    const [view, able] = [game.view(), tickable().map(({ player }) => player)];
    for (const [player, name] of ticked) {
      if (!able.includes(player) || view.names[player] !== name) ticked.delete(player);
    }
    /** @type {(input: HTMLInputElement, players: number[]) => void} */
    const reflect = (input, players) => {
      const count = players.filter((player) => ticked.has(player)).length;
      input.checked = count > 0 && count === players.length;
      input.indeterminate = count > 0 && !input.checked;
    };
    lock.checked = view.locked;
    reflect(all, able);
    setText(watchers, spectators(view));
    const [toRemove, toStrike] = [chosen("removable").length, chosen("strikable").length];
    setText(removal, _("Quitar ({count})", { count: toRemove }));
    setText(striking, _("Anular ({count})", { count: toStrike }));
    removal.disabled = !toRemove;
    striking.disabled = !toStrike;
    striking.hidden = !everyone().some(({ strikable }) => strikable);

    const addresses = [...(view.same_address ?? [])].sort((a, b) => b.length - a.length);
    shared.hidden = !addresses.length;
    syncList(
      groups,
      addresses,
      ([first]) => first,
      ([first]) => groupRow(first),
      (row, group) => {
        const words = { count: group.length, who: listed(view, group) };
        setText(part(row, "span"), _("{count} sitios desde una misma dirección: {who}", words));
        reflect(
          part(row, "input"),
          group.filter((each) => each !== view.player),
        );
      },
    );
    syncList(
      list,
      everyone(),
      ({ player }) => player,
      personRow,
      (row, person) => {
        describe(row, view, person);
        row.classList.toggle("ticked", ticked.has(person.player));
        reflect(part(row, "input"), [person.player]);
      },
    );
  }
  return show;
}

/**
 * Say in a line what should make a host look: spectators, and seats that share an address.
 * @param {GameView} view
 */
export function onlookers(view) {
  const count = view.same_address?.flat().length;
  const sharing = count && _("{count} sitios comparten dirección", { count });
  return [sharing, view.spectators && spectators(view)].filter(Boolean).join(" · ");
}

/** @param {GameView} view */
function spectators({ spectators = 0 }) {
  return ngettext(
    "{count} pantalla mira sin jugar",
    "{count} pantallas miran sin jugar",
    spectators,
  );
}

/** @param {(checked: boolean) => unknown} changed */
function checkbox(changed) {
  const input = el("input", { type: "checkbox" });
  input.onchange = () => changed(input.checked);
  return input;
}

/** @param {() => unknown} onclick */
function button(onclick) {
  return el("button", { type: "button", class: "button", onclick });
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {HTMLElement} row
 * @param {Tag} tag
 */
function part(row, tag) {
  return /** @type {HTMLElementTagNameMap[Tag]} */ (row.querySelector(tag));
}

/**
 * @param {GameView} view
 * @param {number[]} players
 */
function listed(view, players) {
  const names = players.slice(0, NAMED).map((player) => playerName(view, player));
  const rest = players.length - names.length;
  const others = rest ? ngettext("y {count} persona más", "y {count} personas más", rest) : "";
  return `${names.join(", ")} ${others}`.trim();
}

/**
 * @param {HTMLElement} row
 * @param {GameView} view
 * @param {Person} person
 */
function describe(row, view, { player, note, absent, removable, strikable }) {
  const name = playerName(view, player);
  // A whole hall can be behind one router, so only a small group is repeated on its people's lines.
  const group = view.same_address?.find((each) => each.length <= NAMED && each.includes(player));
  const others = group?.filter((each) => each !== player);
  const twin = others && _("Misma dirección que {who}", { who: listed(view, others) });
  row.classList.toggle("connected", Boolean(view.connected?.includes(player)));
  row.classList.toggle("absent", absent);
  part(row, "input").disabled = !removable && !strikable;
  part(row, "input").setAttribute("aria-label", _("Elegir a {name}", { name }));
  redraw(part(row, "button"), [name, note, twin], () => [
    el("b", {}, player),
    el("span", {}, name, note && el("small", {}, note), twin && el("small", {}, twin)),
  ]);
}

/**
 * Ask what to do about one person.
 * @template {GameView} View
 * @param {Hosting<View>} game
 * @param {number} player
 */
async function manage(game, player) {
  const view = game.view();
  const person = game.people(view).find((each) => each.player === player);
  if (!person) return;
  const name = el("input", { value: view.names[player], maxlength: boot.max_name });
  const { body = [], choices = [] } = game.more?.(view, player) ?? {};
  const actions = [
    ...choices,
    person.strikable && { label: _("Anular su resultado"), value: () => strike(game, [player]) },
    person.removable && { label: _("Quitar"), value: () => remove(game, [player]) },
    { label: _("Cancelar"), value: async () => {} },
    { label: _("Guardar"), value: () => rename(game, player, name.value), primary: true },
  ];
  /** @type {Action[]} */
  const offered = actions.filter((action) => action !== false);
  const field = el("label", { class: "field" }, _("Nombre"), name);
  await (await ask(playerName(view, player), [field, ...body], offered))?.();
}

/**
 * @template {GameView} View
 * @param {Hosting<View>} game
 * @param {number} player
 * @param {string} name
 */
async function rename(game, player, name) {
  const view = game.view();
  if (name.trim() === (view.names[player] ?? "")) return;
  const same_person =
    !game.mayBeAnother(view, player) ||
    (await ask(
      _("¿Es la misma persona?"),
      [
        _(
          "Si lo es, sus resultados anteriores llevarán el nombre nuevo. Si no, se quedan con {name}.",
          { name: playerName(view, player) },
        ),
      ],
      [
        { label: _("Es otra persona"), value: false },
        { label: _("Es la misma"), value: true, primary: true },
      ],
    ));
  if (same_person !== null) await game.move("rename", { player, name, same_person });
}

/**
 * Leave out of a list whoever has gone, or changed, while the host was being asked about them.
 * @template {GameView} View
 * @param {Hosting<View>} game
 * @param {View} asked The view that the question was about.
 * @param {number[]} players
 * @param {"removable" | "strikable"} able
 */
function still(game, asked, players, able) {
  const view = game.view();
  const can = game.people(view).flatMap((each) => (each[able] ? [each.player] : []));
  return players.filter((each) => can.includes(each) && view.names[each] === asked.names[each]);
}

/**
 * Remove people in one move, after one question; say whether it was done.
 * @template {GameView} View
 * @param {Hosting<View>} game
 * @param {number[]} players
 */
async function remove(game, players) {
  const [view, count] = [game.view(), players.length];
  const who = listed(view, players);
  const onDevices = game
    .people(view)
    .some((each) => players.includes(each.player) && !each.onPaper);
  const lock = el("input", { type: "checkbox", checked: onDevices && !view.locked });
  const title =
    count > 1 ? _("¿Quitar a {count} personas?", { count }) : _("¿Quitar a {name}?", { name: who });
  const body = [
    count > 1 && who,
    game.removing(view, players),
    lock.checked &&
      el("label", { class: "check" }, lock, _("Cerrar la sala, para que nadie vuelva a entrar")),
  ];
  if (!(await confirmed(title, body, _("Quitar")))) return false;
  const details = { players: still(game, view, players, "removable"), lock: lock.checked };
  if (!(await game.move("remove", details))) return false;
  announce(_("Fuera de la mesa: {who}.", { who }));
  return true;
}

/**
 * Strike people's results, after one question; say whether it was done.
 * @template {GameView} View
 * @param {Hosting<View>} game
 * @param {number[]} players
 */
async function strike(game, players) {
  const view = game.view();
  const who = listed(view, players);
  const title = _("¿Anular el resultado de {who}?", { who });
  if (!(await confirmed(title, game.striking(view), _("Anular")))) return false;
  for (const player of players) {
    if (still(game, view, [player], "strikable").length)
      await game.move("strike", { player, round: view.round });
  }
  announce(_("Resultado anulado: {who}.", { who }));
  return true;
}
