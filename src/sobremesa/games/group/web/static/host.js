/** The page of a group's host: the game in play, the day's standings, and the group itself. */

import { request } from "/static/shared/api.js";
import { byId, el, fill, redraw, setText } from "/static/shared/dom.js";
import { _, day, ngettext, playerName } from "/static/shared/i18n.js";
import { handOver, invitation } from "/static/shared/invite.js";
import { confirmed } from "/static/shared/notices.js";
import { forget, mySeats, seatFromLink } from "/static/shared/seats.js";
import { Table } from "/static/shared/table.js";
import { offerActivities } from "./activities.js";
import { goToTable } from "./following.js";
import { peopleTools } from "./people.js";
import { boot, points, showScoreboard } from "./scoreboard.js";

/** @import {HostView} from "#types/group" */

const lockedOut = () => location.replace(boot.local ? "/grupo" : `/${boot.code}`);

/** @type {(view: HostView, before: HostView | null) => void} */
function showDay(view, before) {
  const { current, in_play, status, days } = view;
  const game = boot.games[current?.game ?? ""];
  byId("current").hidden = !current;
  setText(
    byId("current-title"),
    in_play ? _("En juego: {game}", { game }) : _("Ha terminado: {game}", { game }),
  );
  setText(byId("visit"), in_play ? _("Ir a la partida") : _("Ver la mesa, o jugar otra"));
  byId("visit").classList.toggle("primary", in_play);
  byId("recall").hidden = !in_play;
  byId("end-day").hidden = status !== "playing";
  byId("new-day").hidden = status !== "finished";
  byId("earlier").hidden = !days.length;
  showScoreboard(view, before);
  redraw(byId("days"), [days, view.names], () =>
    days.flatMap(({ begun, standings }) => {
      const lines = standings.map(
        (each) => `${playerName(view, each.player)}, ${points(each.points)}`,
      );
      return [
        el("dt", {}, day(begun * 1000, "long")),
        el("dd", {}, lines.join(" · ") || _("Sin puntos")),
      ];
    }),
  );
}

/** @param {string} token */
function host(token) {
  /** @type {Table<HostView>} */
  const group = new Table(boot.code, token, show, lockedOut);
  const view = () => /** @type {HostView} */ (group.view);
  const showPeople = peopleTools(group);

  /** @type {(view: HostView, before: HostView | null) => void} */
  function show(view, before) {
    byId("desk").hidden = false;
    byId("desk").classList.toggle("empty", !view.members.length);
    setText(/** @type {Element} */ (document.querySelector("h1")), view.title || _("Grupo"));
    setText(
      byId("people-title"),
      ngettext("{count} persona", "{count} personas", view.members.length),
    );
    showDay(view, before);
    showPeople();
  }

  const closes = _("La partida que está en juego se cierra como está.");
  byId("visit").onclick = () => goToTable(view(), token);
  byId("recall").onclick = async () =>
    (await confirmed(_("¿Traer a todos de vuelta?"), closes, _("Traerlos"))) &&
    group.move("recall");
  byId("end-day").onclick = async () => {
    const body = [
      _("La tele mostrará el podio. El próximo juego empieza un día nuevo, desde cero."),
      view().in_play && closes,
    ];
    if (await confirmed(_("¿Terminar el día?"), body, _("Ver el podio")))
      await group.move("end_day");
  };
  byId("new-day").onclick = () => group.move("rematch");
  byId("host-phone").onclick = () => {
    const warning = _("Quien abra este enlace dirige la mesa: que no salga en el proyector.");
    handOver(_("Dirigir desde mi móvil"), warning, token);
  };
  byId("retitle").onclick = async () => {
    const title = el("input", { value: view().title, maxlength: 60, autofocus: true });
    const field = el("label", { class: "field" }, _("Nombre del grupo"), title);
    if (await confirmed(_("Cambiar el nombre del grupo"), [field], _("Guardar")))
      await group.move("configure", { title: title.value });
  };
  byId("delete").onclick = async () => {
    const warning = _(
      "Se borran sus personas, sus partidas, sus puntos y sus notas. No se puede deshacer.",
    );
    if (!(await confirmed(_("¿Borrar el grupo?"), warning, _("Borrar")))) return;
    group.close();
    await request(`/api/groups/${boot.code}/delete`, { token, body: {} });
    forget(token);
    location.replace("/");
  };
  offerActivities(group);
  fill(byId("invitation"), invitation(boot.code));
}

await seatFromLink(boot.code);
const seat = mySeats(boot.code).find(({ player }) => player === 0);
if (seat) host(seat.token);
else lockedOut();
