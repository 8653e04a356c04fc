/** The room screen: the invitation, who is here, and what the host can do about each of them. */

import { request } from "/static/shared/api.js";
import { byId, el, redraw, setText, syncList } from "/static/shared/dom.js";
import { _, ngettext, playerName } from "/static/shared/i18n.js";
import { invitation } from "/static/shared/invite.js";
import { ask, confirmed } from "/static/shared/notices.js";
import { boot } from "../view.js";
import { seated, unclaimed } from "./roster.js";

/** @import {HostView, Person} from "#types/carton" */

/** @typedef {import("./desk.js").Desk} Desk */

/**
 * Wire the screen up, and return what shows a view on it.
 * @param {Desk} desk
 * @returns {import("./desk.js").Screen}
 */
export function roomScreen(desk) {
  const lock = byId("lock", HTMLInputElement);
  byId("invitation").append(invitation(boot.code));
  lock.onchange = () => desk.move("lock", { locked: lock.checked });
  byId("host-phone").onclick = () => {
    const warning = _("Quien abra este enlace dirige la mesa: que no salga en el proyector.");
    handOver(_("Dirigir desde mi móvil"), warning, desk.table.token ?? "");
  };
  byId("unclaimed").onclick = () => desk.move("absent", { players: unclaimed(desk.view) });

  return (view) => {
    lock.checked = view.locked;
    const onPaper = view.roster.filter(({ paper }) => paper).length;
    const counts = { connected: view.connected?.length ?? 0, phones: view.phones, paper: onPaper };
    setText(
      byId("attendance"),
      _("Móviles conectados: {connected} de {phones} · En papel: {paper}", counts),
    );
    byId("unclaimed").hidden = view.ask_players || !unclaimed(view).length || !seated(view).length;
    syncList(
      byId("roster"),
      view.ask_players ? seated(view) : view.roster,
      ({ player }) => player,
      ({ player }) =>
        el("li", {}, el("button", { type: "button", onclick: () => manage(desk, player) })),
      (row, person) => describe(/** @type {HTMLElement} */ (row.firstElementChild), view, person),
    );
  };
}

/**
 * @param {HTMLElement} button
 * @param {HostView} view
 * @param {Person} person
 */
function describe(button, view, { player, cards, phone, paper, absent }) {
  const connected = Boolean(view.connected?.includes(player));
  let how = paper ? _("En papel") : _("Libre");
  if (phone) how = connected ? _("Conectado") : _("Sin conexión");
  const held = cards ? ngettext("{count} cartón", "{count} cartones", cards) : _("Sin cartones");
  const facts = [absent ? _("Ausente") : how, held].join(" · ");
  const name = playerName(view, player);
  button.classList.toggle("connected", connected);
  button.classList.toggle("absent", absent);
  redraw(button, [name, facts], () => [
    el("b", {}, player),
    el("span", {}, name, el("small", {}, facts)),
  ]);
}

/**
 * @param {Desk} desk
 * @param {number} player
 */
async function manage(desk, player) {
  const { view } = desk;
  const person = view.roster.find((each) => each.player === player);
  if (!person) return;
  const who = playerName(view, player);
  const name = el("input", { value: view.names[player], maxlength: boot.max_name });
  const cards = view.cards.filter((card) => card.player === player).map(({ id }) => id);
  const actions = [
    {
      label: person.absent ? _("Marcar presente") : _("Marcar ausente"),
      value: () => desk.move("absent", { players: [player], absent: !person.absent }),
    },
    person.phone && { label: _("Pasar a otro móvil"), value: () => moveSeat(desk, player, who) },
    (person.phone || person.paper) && {
      label: _("Quitar"),
      value: () => remove(desk, player, who),
    },
    { label: _("Cancelar"), value: async () => {} },
    {
      label: _("Guardar"),
      value: () => rename(desk, player, name.value),
      primary: true,
    },
  ];
  const body = [
    el("label", { class: "field" }, _("Nombre"), name),
    cards.length > 0 && _("Cartones: {cards}", { cards: cards.join(", ") }),
  ];
  /** @type {import("/static/shared/notices.js").Choice<() => Promise<unknown>>[]} */
  const choices = actions.filter((action) => action !== false);
  await (await ask(who, body, choices))?.();
}

/**
 * @param {Desk} desk
 * @param {number} player
 * @param {string} name
 */
async function rename(desk, player, name) {
  const { view } = desk;
  if (name.trim() === (view.names[player] ?? "")) return;
  const won = view.winners.some((win) => win.player === player);
  const doubtful = view.recorded.length > 0 && view.status !== "playing" && !won;
  const same_person =
    !doubtful ||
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
  if (same_person !== null) await desk.move("rename", { player, name, same_person });
}

/**
 * @param {Desk} desk
 * @param {number} player
 * @param {string} name
 */
async function remove(desk, player, name) {
  const warning = _(
    "Perderá su sitio, y sus cartones no podrán ganar hasta que los tenga otra persona.",
  );
  const reports = _("No saldrá en el informe de esta clase. Para que salga, márcalo ausente.");
  const said = boot.lesson && desk.view.status === "playing" ? `${warning} ${reports}` : warning;
  if (await confirmed(_("¿Quitar a {name}?", { name }), said, _("Quitar"))) {
    await desk.move("remove", { player });
  }
}

/**
 * @param {Desk} desk
 * @param {number} player
 * @param {string} name
 */
async function moveSeat({ table }, player, name) {
  const warning = _("Su móvil de ahora dejará de jugar, y tendrás un enlace para el nuevo.");
  const question = _("¿Pasar a {name} a otro móvil?", { name });
  if (!(await confirmed(question, warning, _("Pasar a otro móvil")))) return;
  const path = `${table.path}/seats/${player}/token`;
  const { token } = await request(path, { token: table.token, body: {} });
  const note = _(
    "El móvil que abra este enlace sigue con sus cartones y sus marcas. El anterior ya no juega.",
  );
  await handOver(_("Otro móvil para {name}", { name }), note, token);
}

/**
 * @param {string} title
 * @param {string} note
 * @param {string} token
 */
function handOver(title, note, token) {
  const done = { label: _("Listo"), value: true, primary: true };
  return ask(title, [note, invitation(boot.code, { token })], [done]);
}
