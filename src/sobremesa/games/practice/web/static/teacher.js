/** The teacher's page: where each pupil is, who needs a hand, and the limits of the practice. */

import { directionName, mistake } from "/static/bases/words.js";
import { serverNow } from "/static/shared/api.js";
import { byId, el, fill, redraw, setText, syncList } from "/static/shared/dom.js";
import { _, language, ngettext, playerName } from "/static/shared/i18n.js";
import { invitation } from "/static/shared/invite.js";
import { confirmed } from "/static/shared/notices.js";
import { mySeats, seatFromLink } from "/static/shared/seats.js";
import { Table } from "/static/shared/table.js";
import { boot, dots, levelName, limits, termsForm } from "./view.js";

/** @import {PupilsLine, TeacherView} from "#types/practice" */

const SLOW_MINUTES = 2; // On one question.
const TICK_MS = 10_000;

const lockedOut = () => location.replace(boot.parent ? `/${boot.parent}/anfitrion` : "/");

/**
 * @param {HTMLElement} card
 * @param {TeacherView} view
 * @param {PupilsLine} pupil
 */
function showPupil(card, view, { player, level, round, grades, right, asked, since, stuck }) {
  const minutes = since ? Math.floor((serverNow() - since) / 60) : 0;
  let note = minutes < SLOW_MINUTES ? "" : _("{minutes} min en esta pregunta", { minutes });
  if (!view.ended && !view.connected?.includes(player)) note = _("Sin conexión");
  const name = playerName(view, player);
  const where = `${levelName(level)} · ${_("Ronda {round}", { round })}`;
  card.className = stuck ? "panel stuck" : "panel";
  redraw(card, [name, where, grades, stuck, note], () => [
    el("div", { class: "row spread" }, el("h3", {}, name), el("b", {}, `${right} / ${asked}`)),
    el("p", { class: "soft" }, where),
    dots(grades),
    note && el("p", { class: "tag" }, note),
    stuck &&
      el(
        "p",
        { class: "trouble" },
        el("b", {}, _("Necesita ayuda")),
        el("small", {}, directionName(stuck, boot.bases)),
        ...mistake(stuck),
        stuck.slip && el("small", {}, boot.slips[stuck.slip]),
      ),
  ]);
}

/** @param {TeacherView} view */
function showClass(view) {
  const { players, ended } = view;
  const total = (/** @type {"right" | "asked"} */ figure) =>
    players.reduce((sum, pupil) => sum + pupil[figure], 0);
  const count = ngettext(
    "{count} persona practicando",
    "{count} personas practicando",
    players.length,
  );
  setText(byId("count"), ended ? _("La práctica ha terminado.") : count);
  const overall = _("Aciertos: {right} de {asked}", {
    right: total("right"),
    asked: total("asked"),
  });
  setText(byId("overall"), total("asked") ? overall : _("Nadie ha respondido todavía."));
  setText(byId("limits"), _("Límites: {limits}", { limits: limits(view) }));
  for (const id of ["end", "options", "invitation"]) byId(id).hidden = ended;
  /** @type {(a: PupilsLine, b: PupilsLine) => number} */
  const order = (a, b) =>
    Number(!a.stuck) - Number(!b.stuck) ||
    playerName(view, a.player).localeCompare(playerName(view, b.player), language);
  syncList(
    byId("pupils"),
    [...players].sort(order),
    ({ player }) => player,
    () => el("li"),
    (card, pupil) => showPupil(card, view, pupil),
  );
}

/** @param {string} token */
function teach(token) {
  /** @type {Table<TeacherView>} */
  const table = new Table(boot.code, token, show, lockedOut);
  const showTerms = termsForm(table);

  /** @param {TeacherView} view */
  function show(view) {
    byId("desk").hidden = false;
    showClass(view);
    showTerms();
  }

  setInterval(() => table.view && showClass(table.view), TICK_MS);
  byId("end").onclick = async () => {
    const text = _("Cuenta todo lo respondido, aunque la ronda esté a medias.");
    if (!(await confirmed(_("¿Terminar la práctica?"), text, _("Terminar")))) return;
    await table.move("end");
    byId("count").focus();
  };
  if (!boot.parent) fill(byId("invitation"), invitation(boot.code));
}

await seatFromLink(boot.code);
const seat = mySeats(boot.code).find(({ player }) => player === 0);
if (seat) teach(seat.token);
else lockedOut();
