/** The room screen: the invitation, who is here, and what the host can do about each of them. */

import { request } from "/static/shared/api.js";
import { byId, setText } from "/static/shared/dom.js";
import { hostTools } from "/static/shared/host-tools.js";
import { _, ngettext, playerName } from "/static/shared/i18n.js";
import { handOver, invitation } from "/static/shared/invite.js";
import { confirmed } from "/static/shared/notices.js";
import { boot, isOrdinary } from "../view.js";
import { choices, onEach } from "./desk.js";
import { lateWinsAllowed } from "./paper.js";
import { seated, unclaimed } from "./roster.js";

/** @import {HostView, Person} from "#types/carton" */

/** @typedef {import("./desk.js").Desk} Desk */

/**
 * Wire the screen up, and return what shows a view on it.
 * @param {Desk} desk
 * @returns {import("./desk.js").Screen}
 */
export function roomScreen(desk) {
  const showPeople = hostTools(byId("people"), {
    view: () => desk.view,
    move: (type, details) => desk.move(type, details),
    people: (view) => listed(view).map((each) => describe(view, each)),
    removing,
    striking: () =>
      _(
        "Se anulan sus cartones del último premio, que vuelve a jugarse si no hay otro ganador. Los premios anteriores no cambian, y sus demás cartones siguen en juego.",
      ),
    mayBeAnother: ({ recorded, status, winners }, player) =>
      recorded.length > 0 && status !== "playing" && !winners.some((win) => win.player === player),
    more: (view, player) => more(desk, view, player),
  });
  byId("invitation").append(invitation(boot.code));
  for (const input of choices("per_phone"))
    input.onchange = () => desk.move("configure", { per_phone: Number(input.value) });
  onEach("[data-host-phone]", () => {
    const warning = _("Quien abra este enlace dirige la mesa: que no salga en el proyector.");
    handOver(_("Dirigir desde mi móvil"), warning, desk.table.token ?? "");
  });
  byId("unclaimed").onclick = () => desk.move("absent", { players: unclaimed(desk.view) });

  return (view) => {
    const onPaper = view.roster.filter(({ paper }) => paper).length;
    const counts = { connected: view.connected?.length ?? 0, phones: view.phones, paper: onPaper };
    setText(
      byId("attendance"),
      _("Móviles conectados: {connected} de {phones} · En papel: {paper}", counts),
    );
    byId("unclaimed").hidden = view.ask_players || !unclaimed(view).length || !seated(view).length;
    for (const panel of byId("sala").querySelectorAll("[data-medium]")) {
      const used = view.plays_on.some((each) => each === panel.getAttribute("data-medium"));
      panel.toggleAttribute("hidden", !used);
    }
    if (!desk.table.unconfirmed.length)
      for (const input of choices("per_phone"))
        input.checked = Number(input.value) === view.per_phone;
    showPeople();
  };
}

/**
 * Choose whom to list. A hall's paper cards are people only once they have a name.
 * @param {HostView} view
 */
function listed(view) {
  if (isOrdinary(view))
    return view.roster.filter(({ phone, player }) => phone || view.names[player]);
  return view.ask_players ? seated(view) : view.roster;
}

/**
 * @param {HostView} view
 * @param {Person} person
 * @returns {import("/static/shared/host-tools.js").Person}
 */
function describe(view, { player, cards, phone, paper, absent }) {
  let how = paper ? _("En papel") : _("Libre");
  if (phone) how = view.connected?.includes(player) ? _("Conectado") : _("Sin conexión");
  if (absent) how = _("Ausente");
  const gone = view.departed.includes(player);
  const held = cards ? ngettext("{count} cartón", "{count} cartones", cards) : _("Sin cartones");
  return {
    player,
    note: [gone ? _("Ya no está") : how, held].join(" · "),
    absent,
    onPaper: paper,
    removable: (phone || paper) && !gone,
    strikable: view.strikable.includes(player),
  };
}

/**
 * @param {HostView} view
 * @param {number[]} players
 */
function removing({ status, winners }, players) {
  const won = winners.some(({ player }) => players.includes(player ?? 0));
  return [
    _(
      "Quien sale pierde su sitio, y sus cartones no pueden ganar hasta que los tenga otra persona.",
    ),
    won && _("Los premios ya dados se mantienen, salvo que los anules."),
    boot.lesson &&
      status === "playing" &&
      _("No saldrá en el informe de esta clase. Para que salga, márcalo ausente."),
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * Give what only a bingo can say of a person, and do about them.
 * @param {Desk} desk
 * @param {HostView} view
 * @param {number} player
 */
function more(desk, view, player) {
  const { absent, phone } = view.roster.find((each) => each.player === player) ?? {};
  const cards = view.cards.filter((card) => card.player === player).map(({ id }) => id);
  const marking = {
    label: absent ? _("Marcar presente") : _("Marcar ausente"),
    value: () => markAbsent(desk, player, !absent),
  };
  const moving = {
    label: _("Pasar a otro móvil"),
    value: () => moveSeat(desk, player, playerName(view, player)),
  };
  return {
    body: [cards.length > 0 && _("Cartones: {cards}", { cards: cards.join(", ") })],
    choices: view.departed.includes(player) ? [] : [marking, ...(phone ? [moving] : [])],
  };
}

/**
 * @param {Desk} desk
 * @param {number} player
 * @param {boolean} absent
 */
async function markAbsent(desk, player, absent) {
  const details = { players: [player], absent };
  const returning = !absent && desk.view.status === "playing";
  const action = _("Marcar presente y dar el premio");
  if (returning && !(await lateWinsAllowed(desk, { type: "absent", ...details }, action))) return;
  await desk.move("absent", details);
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
