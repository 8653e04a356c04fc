/** The teacher's report. It opens only when asked for, since the screen may still be mirrored. */

import { download, request } from "/static/shared/api.js";
import { byId, el, redraw, setText } from "/static/shared/dom.js";
import { _, ngettext, percent, playerName } from "/static/shared/i18n.js";
import { paperSize } from "../host/printing.js";
import { boot, spell } from "../view.js";
import { solved } from "./view.js";

/** @import {Score, Tally, TeacherView, WrongAnswer} from "#types/carton" */
/** @typedef {import("./host.js").TeachersDesk} TeachersDesk */

const HARDEST = 10;
const GRADES = /** @type {(keyof Score)[]} */ (Object.keys(boot.grades));

/**
 * Wire the report up, and return what shows a view in it.
 * @param {TeachersDesk} desk
 * @returns {import("./host.js").Screen}
 */
export function reportPanel(desk) {
  const button = byId("open-report");
  let wanted = false;
  button.onclick = () => {
    wanted = !wanted;
    desk.show();
    if (wanted) byId("report-title").focus();
  };

  return (view) => {
    wanted &&= Boolean(view.report);
    button.hidden = !view.report;
    button.setAttribute("aria-expanded", String(wanted));
    setText(button, wanted ? _("Ocultar el informe") : _("Ver el informe (solo para ti)"));
    byId("report").hidden = !wanted;
    if (wanted) showReport(desk, view);
    byId("reports").hidden = !view.reported.length;
    redraw(byId("report-list"), view.reported, () =>
      view.reported.map((round) =>
        el("div", { class: "row" }, _("Ronda {round}", { round }), ...csvButtons(desk, round)),
      ),
    );
  };
}

/**
 * @param {TeachersDesk} desk
 * @param {TeacherView} view
 */
async function showReport(desk, view) {
  const { report = [], hardest = [], mistakes = [] } = view;
  const [right, wrong, missed] = GRADES.map((grade) =>
    hardest.reduce((sum, ball) => sum + ball[grade], 0),
  );
  const overall = ngettext(
    "En {count} bola, la clase acertó el {share}.",
    "En {count} bolas, la clase acertó el {share}.",
    view.revealed,
    { share: percent(right / (right + wrong + missed)) },
  );
  const nothing = _("No hay respuestas de móviles. Las hojas se corrigen con las «Soluciones».");
  setText(byId("overall"), right + wrong + missed ? overall : nothing);
  redraw(byId("by-balls"), hardest, () =>
    hardest.slice(0, HARDEST).map((ball) => line(solved(view, ball.ball), ball, commonest(ball))),
  );
  redraw(byId("exports"), view.round, () => [
    right + wrong > 0 && worksheetButton(desk),
    ...csvButtons(desk, view.round),
  ]);
  const { path, token } = desk.table;
  const names = await request(`${path}/lesson/names?round=${view.round}`, { token });
  const namesakes = view.namesakes.filter((player) => names[player] === view.names[player]);
  redraw(byId("by-pupils"), [report, mistakes, names, namesakes], () =>
    report.map((pupil) => {
      const own = mistakes.filter(({ player }) => player === pupil.player);
      const notes = own.map((each) => `${spell(each.ball, view.lesson.base)} → ${quoted(each)}`);
      return line(playerName({ names, namesakes }, pupil.player), pupil, notes);
    }),
  );
}

/**
 * Make a row of a chart: a bar split by grade over its notes, and the same counts as figures.
 * @param {string} title
 * @param {Score} score
 * @param {string[]} notes
 */
function line(title, score, notes) {
  const parts = GRADES.filter((grade) => score[grade]).map((grade) => {
    const part = el("i", { class: grade });
    part.style.setProperty("flex-grow", String(score[grade]));
    return part;
  });
  const heading = el(
    "th",
    { scope: "row" },
    el("b", {}, title),
    el("span", { class: "bar" }, ...parts),
    ...notes.map((note) => el("small", {}, note)),
  );
  return el("tr", {}, heading, ...GRADES.map((each) => el("td", { class: "number" }, score[each])));
}

/** @param {Tally} ball */
function commonest({ commonest: wrong }) {
  if (!wrong) return [];
  const answer = quoted(wrong);
  return [ngettext("{count} vez {answer}", "{count} veces {answer}", wrong.count, { answer })];
}

/** @param {WrongAnswer} wrong */
function quoted({ text, slip }) {
  const answer = _("«{answer}»", { answer: text });
  return slip ? `${answer} (${boot.slips[slip]})` : answer;
}

/** @param {TeachersDesk} desk */
function worksheetButton({ table: { path, token } }) {
  const save = () => download(`${path}/lesson/worksheet.pdf?paper=${paperSize()}`, { token });
  return el("button", { type: "button", class: "button", onclick: save }, _("Ficha de repaso"));
}

/**
 * @param {TeachersDesk} desk
 * @param {number} round
 */
function csvButtons({ table }, round) {
  const files = { pupils: _("CSV por alumno"), balls: _("CSV por bola") };
  return Object.entries(files).map(([by, label]) => {
    const save = () =>
      download(`${table.path}/lesson/${by}.csv?round=${round}`, { token: table.token });
    return el("button", { type: "button", class: "button", onclick: save }, label);
  });
}
