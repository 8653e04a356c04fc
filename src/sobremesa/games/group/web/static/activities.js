/** The host's choice of game: a card for each activity, and the few questions that it has. */

import { byId, el, fill } from "/static/shared/dom.js";
import { _, playerName } from "/static/shared/i18n.js";
import { confirmed, toast } from "/static/shared/notices.js";
import { lasting } from "/static/shared/storage.js";
import { goToTable } from "./following.js";
import { boot } from "./scoreboard.js";

/** @import {HostView, Offered} from "#types/group" */
/** @typedef {import("/static/shared/table.js").Table<HostView>} Group */

/** @param {Group} group */
export function offerActivities(group) {
  /** @param {Offered} activity */
  const card = (activity) =>
    el(
      "button",
      { type: "button", "data-area": activity.game, onclick: () => open(group, activity) },
      el("img", { src: activity.picture, alt: "", width: 320, height: 170 }),
      el("b", {}, activity.title),
    );
  fill(byId("activities"), ...boot.activities.map(card));
}

/**
 * @param {Group} group
 * @param {Offered} activity
 */
async function open(group, { game, title, questions, duel, options: defaults }) {
  const view = /** @type {HostView} */ (group.view);
  if (group.unconfirmed.some(({ type }) => type === "open")) return;
  const rivals = duel ? rivalFields(view) : [];
  if (!rivals) return toast(_("Para un duelo hacen falta dos personas con móvil."));
  const kept = `group.answers.${title}`;
  /** @type {Record<string, unknown>} */
  const options = { ...defaults, ...lasting.get(kept, {}) };
  const warning = _("Hay una partida sin terminar. Si abres otra, se cierra como está.");
  const body = [
    ...(view.in_play ? [el("p", { class: "notice" }, warning)] : []),
    ...rivals.map((select, nth) =>
      el("label", { class: "field" }, nth ? _("Contra") : _("Juega"), select),
    ),
    ...questions.map((question) => answers(question, options)),
  ];
  if (body.length && !(await confirmed(title, body, _("Abrir")))) return;
  const players = rivals.map(({ value }) => Number(value));
  if (duel && players[0] === players[1]) return toast(_("Elige a dos personas distintas."));
  lasting.set(kept, Object.fromEntries(questions.map(({ option }) => [option, options[option]])));
  await goToTable(await group.move("open", { game, options, players }), group.token);
}

/**
 * Make the pills of a question, which write their answer in `options`.
 * @param {Offered["questions"][number]} question
 * @param {Record<string, unknown>} options
 */
function answers({ option, title, answers }, options) {
  const pills = answers.map(([value, words]) => {
    const onchange = () => (options[option] = value);
    const radio = {
      type: "radio",
      name: option,
      checked: String(options[option]) === String(value),
      onchange,
    };
    return el("label", {}, el("input", radio), words);
  });
  const choices = el("div", { class: "choices" }, ...pills);
  return el("fieldset", { class: "field" }, el("legend", {}, title), choices);
}

/**
 * Make the choice of two rivals, or null if there are not two. Those who just played come last.
 * @param {HostView} view
 */
function rivalFields(view) {
  const able = view.members.flatMap(({ player, device }) => (device === "phone" ? [player] : []));
  const next = able.indexOf(Math.max(...view.chosen)) + 1;
  /** @param {number} nth */
  const field = (nth) => {
    const selected = able[(next + nth) % able.length];
    /** @param {number} value */
    const option = (value) =>
      el("option", { value, selected: value === selected }, playerName(view, value));
    return el("select", {}, ...able.map(option));
  };
  return able.length < 2 ? null : [field(0), field(1)];
}
