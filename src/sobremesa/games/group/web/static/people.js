/** The host's care of a group's people: a pasted list, somebody on paper, and a change of phone. */

import { byId, el } from "/static/shared/dom.js";
import { hostTools } from "/static/shared/host-tools.js";
import { _, ngettext, playerName } from "/static/shared/i18n.js";
import { reviewedNames } from "/static/shared/name-list.js";
import { ask, confirmed, toast } from "/static/shared/notices.js";
import { boot } from "./scoreboard.js";

/** @import {HostView} from "#types/group" */
/** @import {Group} from "./activities.js" */

/**
 * Wire the buttons up, and return what brings the list of people up to date.
 * @param {Group} group
 */
export function peopleTools(group) {
  const view = () => /** @type {HostView} */ (group.view);
  const [box, pasted] = [el("div"), el("textarea", { rows: 8, autofocus: true })];
  const notes = {
    phone: "",
    awaited: _("Sin entrar"),
    paper: _("Sin móvil: juega al bingo en papel"),
  };
  byId("manage").onclick = () => {
    ask(_("Personas"), [box], [{ label: _("Listo"), value: true }]);
    box.closest("dialog")?.classList.add("wide");
  };
  byId("add-list").onclick = () => addList(group, pasted);
  byId("add-paper").onclick = () => addOnPaper(group);
  return hostTools(box, {
    view,
    move: (type, details) => group.move(type, details),
    people: ({ members }) =>
      members.map(({ player, device }) => ({
        player,
        note: notes[device],
        removable: true,
        strikable: false,
        absent: false,
        onPaper: device !== "phone",
      })),
    removing: () => _("Sus puntos y sus notas dejan de verse. No se puede deshacer."),
    striking: () => "",
    mayBeAnother: () => false,
    more: (latest, player) => ({ body: [], choices: changesOfPhone(group, latest, player) }),
  });
}

/**
 * @param {Group} group
 * @param {HostView} view
 * @param {number} player
 */
function changesOfPhone(group, view, player) {
  const device = view.members.find((each) => each.player === player)?.device;
  const release = async () => {
    await group.move("release", { player });
    const name = playerName(view, player);
    toast(_("En el otro móvil, entra con el código del grupo y toca «{name}».", { name }));
  };
  const toPaper = () => group.move("release", { player, on_paper: true });
  return [
    ...(device === "paper" ? [] : [{ label: _("No tiene móvil"), value: toPaper }]),
    ...(device === "phone" ? [{ label: _("Pasar a otro móvil"), value: release }] : []),
  ];
}

/**
 * Add the people of a pasted list who are not in the group yet.
 * @param {Group} group
 * @param {HTMLTextAreaElement} pasted It keeps its text until that has been added.
 */
async function addList(group, pasted) {
  const only = el("input", { type: "checkbox", checked: group.view?.locked });
  const body = [
    el(
      "label",
      { class: "field" },
      _("Un nombre en cada línea, o las columnas de una hoja de cálculo"),
      pasted,
    ),
    el("label", { class: "check" }, only, _("Que solo entre quien esté en la lista")),
  ];
  if (!(await confirmed(_("Pegar una lista"), body, _("Seguir")))) return;
  const listed = pasted.value.trim() ? await reviewedNames(pasted.value, boot.most) : [];
  if (!listed) return;
  const known = Object.values(group.view?.names ?? {}).map((name) => name.toLowerCase());
  const names = listed.filter((name) => {
    const index = known.indexOf(name.toLowerCase());
    return index < 0 || !known.splice(index, 1);
  });
  if (names.length) await group.move("add", { names });
  if (only.checked !== group.view?.locked) await group.move("lock", { locked: only.checked });
  pasted.value = "";
  const already = listed.length - names.length;
  if (already)
    toast(ngettext("{count} ya estaba en el grupo.", "{count} ya estaban en el grupo.", already));
}

/** @param {Group} group */
async function addOnPaper(group) {
  const name = el("input", { maxlength: boot.max_name, autofocus: true });
  const body = [
    _("Tendrá un cartón de papel en cada bingo, y sus premios cuentan en el marcador."),
    el("label", { class: "field" }, _("Nombre"), name),
  ];
  if (await confirmed(_("Alguien sin móvil"), body, _("Añadir")))
    await group.move("add", { names: [name.value], on_paper: true });
}
