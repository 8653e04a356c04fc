/** A pupil's page: a question, the working of a wrong answer, or the end of a round. */

import { showVerdict } from "/static/bases/answering.js";
import { showBlackboard } from "/static/bases/blackboard.js";
import { directionName, inBase, mistake } from "/static/bases/words.js";
import { insist } from "/static/shared/api.js";
import { byId, el, measure, redraw, setText } from "/static/shared/dom.js";
import { _, ngettext } from "/static/shared/i18n.js";
import { arrive, unseated } from "/static/shared/join.js";
import { announce, confirmed } from "/static/shared/notices.js";
import { mySeats, openTable, ownName } from "/static/shared/seats.js";
import { fanfare } from "/static/shared/sound.js";
import { visit } from "/static/shared/storage.js";
import { Table } from "/static/shared/table.js";
import { Asking } from "./question.js";
import { boot, dots, levelName, termsForm } from "./view.js";

/** @import {PupilView} from "#types/practice" */

const READ = `practice.read.${boot.code}`; // The last mistake whose working was put away.

/** @param {PupilView} view */
const answerKey = ({ round, last }) => `${round}.${last?.nth}`;

/** @param {string} token */
function practise(token) {
  /** @type {Table<PupilView>} */
  const table = new Table(boot.code, token, show, unseated);
  const asking = new Asking((answer) => table.move("answer", answer));
  const showTerms = termsForm(table);

  /** @type {(view: PupilView, before: PupilView | null) => void} */
  function show(view, before) {
    const grades = view.answers.map(({ grade }) => grade);
    const reviewing = view.last?.grade === "wrong" && visit.get(READ, "") !== answerKey(view);
    byId("practice").hidden = false;
    byId("options").hidden = view.mode !== "solo";
    setText(byId("level"), levelName(view.level));
    redraw(byId("dots"), grades, () => [dots(grades)]);
    asking.show(reviewing ? null : view.question);
    showLast(view, before);
    reveal("review", reviewing, "next");
    showEnding(view);
    reveal("ending", !reviewing && !view.question, "again");
    showTerms();
  }

  measure(byId("working"));
  byId("next").onclick = () => {
    const view = /** @type {PupilView} */ (table.view);
    visit.set(READ, answerKey(view));
    show(view, view);
  };
  byId("again").onclick = () => table.unconfirmed.length || table.move("rematch");
  byId("afresh").onclick = async () => {
    const name = el("input", { value: ownName(), maxlength: boot.max_name, autofocus: true });
    const body = [
      _("Vuelves al primer nivel. La práctica de ahora sigue en «Tus mesas», en la portada."),
      el("label", { class: "field" }, _("Tu nombre"), name),
    ];
    if (await confirmed(_("¿Empezar de cero?"), body, _("Empezar"))) await begin(name.value);
  };
}

/**
 * Show or hide a part of the page. When it appears, its button takes the focus.
 * @param {string} id
 * @param {boolean} shown
 * @param {string} button
 */
function reveal(id, shown, button) {
  const appears = shown && byId(id).hidden;
  byId(id).hidden = !shown;
  if (appears) byId(button).focus({ preventScroll: true });
}

/** @type {(view: PupilView, before: PupilView | null) => void} */
function showLast(view, before) {
  const { last, level } = view;
  const fresh = before && last && answerKey(before) !== answerKey(view);
  const risen = fresh && last.grade === "right" && level > before.level;
  const praise = risen ? _("¡Subes de nivel!") : _("¡Correcto!");
  const cheered = last?.grade === "right" ? last : null;
  redraw(byId("cheer"), cheered, () =>
    cheered ? [el("b", {}, praise), el("span", {}, ...equation(cheered))] : [],
  );
  if (!last) return;
  const told = showVerdict(last, boot);
  showBlackboard(byId("working"), last.working, {
    from: last.from_base,
    to: last.to_base,
    prompt: "",
  });
  if (fresh) announce(cheered ? praise : told);
  if (risen || (fresh && rightIn(view) === boot.questions)) fanfare();
}

/** @param {PupilView["answers"][number]} graded */
function equation({ text, from_base, solution, to_base }) {
  return [...inBase(text, from_base), " = ", ...inBase(solution, to_base)];
}

/** @param {PupilView} view */
function rightIn({ answers }) {
  return answers.filter(({ grade }) => grade === "right").length;
}

/** @param {PupilView} view */
function showEnding(view) {
  const { answers, ended, to_climb, revising } = view;
  const [right, wrong] = [rightIn(view), answers.filter(({ grade }) => grade === "wrong")];
  let praise = right > wrong.length ? _("¡Buena ronda!") : _("De los fallos se aprende.");
  if (!wrong.length) praise = _("¡Ronda perfecta!");
  setText(byId("praise"), ended ? _("La práctica ha terminado.") : praise);
  setText(byId("score"), answers.length ? `${right} / ${answers.length}` : "");
  byId("ending").classList.toggle("perfect", right === boot.questions);
  const climb = (/** @type {number} */ count) =>
    ngettext(
      "Con {count} acierto más, subes de nivel.",
      "Con {count} aciertos más, subes de nivel.",
      count,
    );
  setText(byId("climb"), to_climb && !ended ? climb(to_climb) : "");
  byId("again").hidden = ended;
  redraw(byId("mistakes"), wrong, () =>
    wrong.map((each) =>
      el("li", {}, ...mistake(each), each.slip && el("small", {}, boot.slips[each.slip])),
    ),
  );
  const ways = revising.map((way) => directionName(way, boot.bases).toLowerCase()).join(", ");
  setText(byId("revising"), ways && _("Volverán pronto: {ways}.", { ways }));
}

/** @param {string} name */
async function begin(name) {
  location.replace((await openTable("practice", {}, name)).href);
}

/** Go on with this browser's latest practice, since it has the progress, or else begin one. */
async function enter() {
  for (const { game, code, token, href } of mySeats()) {
    if (game !== "practice") continue;
    const view = await insist(`/api/tables/${code}`, { token }).catch(() => null);
    if (view?.mode === "solo") return location.replace(href);
  }
  return begin(ownName());
}

if (boot.code) {
  const [seat] = await arrive(() => ({ title: _("Práctica de bases") }));
  if (seat) practise(seat.token);
  else byId("elsewhere").hidden = false;
} else {
  await enter();
}
