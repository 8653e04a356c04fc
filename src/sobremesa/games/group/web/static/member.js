/** A member's phone: joining by name, their badge, and the standings until the next game opens. */

import { byId, el, redraw, setText } from "/static/shared/dom.js";
import { _, playerName } from "/static/shared/i18n.js";
import { arrive, leaveSeat, unseated } from "/static/shared/join.js";
import { Live } from "/static/shared/live.js";
import { confirmed } from "/static/shared/notices.js";
import { Table } from "/static/shared/table.js";
import { follower, goToTable } from "./following.js";
import { badge, boot, showScoreboard } from "./scoreboard.js";

/** @import {GroupView, MemberView} from "#types/group" */

/**
 * Let a newcomer tap their own name at the door. Return what stops following the list.
 * @param {GroupView} first
 */
function offerNames(first) {
  const [form, name] = [byId("doorway", HTMLFormElement), byId("name", HTMLInputElement)];
  const list = el("div", { class: "listed" });
  const prompt = el("p", {}, _("Toca tu nombre"));
  let [view, sure] = [first, false];
  const enter = () => {
    sure = true;
    byId("sit").click();
    sure = false;
  };
  /** @param {MemberView} member */
  const choice = (member) => {
    const own = view.names[member.player];
    const onclick = async () => {
      if (!(await confirmed(_("¿Eres {name}?", { name: own }), [], _("Sí, soy yo")))) return;
      name.value = own;
      enter();
    };
    return el(
      "button",
      { type: "button", class: "button", onclick },
      el("img", badge(member)),
      own,
    );
  };
  /** @param {GroupView} latest */
  const show = (latest) => {
    view = latest;
    const free = view.members.filter(
      ({ device, player }) => device !== "phone" && view.names[player],
    );
    free.sort((a, b) => view.names[a.player].localeCompare(view.names[b.player]));
    redraw(list, [free, view.names], () => free.map(choice));
    list.hidden = prompt.hidden = !free.length;
    byId("doorway-locked").hidden = !view.locked || free.length > 0;
    for (const part of [name.closest("label"), byId("sit")])
      part?.toggleAttribute("hidden", view.locked);
  };
  // It comes before the doorway's own listener, which takes the seat.
  form.addEventListener("submit", async (event) => {
    const same = (/** @type {MemberView} */ { player, device }) =>
      device === "phone" &&
      view.names[player]?.localeCompare(name.value.trim(), "es", { sensitivity: "accent" }) === 0;
    if (sure || !view.members.some(same)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const advice = _(
      "Si eres tú desde otro móvil, pide a quien dirige que te pase a este: así conservas tus puntos.",
    );
    if (await confirmed(_("Ese nombre ya está en el grupo"), advice, _("Soy otra persona")))
      enter();
  });
  name.required = true;
  byId("doorway-locked").after(prompt, list);
  show(first);
  return new Live(boot.code, null, show, unseated);
}

/**
 * Build the choice of colour and emblem.
 * @param {Table<GroupView>} table
 * @param {MemberView} own
 */
function wardrobe(table, own) {
  /** @type {(part: "colour" | "emblem", title: string, words: Record<string, string>) => Node} */
  const choices = (part, title, words) => {
    const labels = Object.entries(words).map(([value, alt]) => {
      const onchange = () => table.move("dress", { [part]: value });
      const radio = { type: "radio", name: part, value, checked: own[part] === value, onchange };
      return el(
        "label",
        {},
        el("input", radio),
        el("img", { ...badge({ ...own, [part]: value }), alt }),
      );
    });
    const within = el("div", { class: "choices" }, ...labels);
    return el("fieldset", { class: "field" }, el("legend", {}, title), within);
  };
  return [
    choices("colour", _("Color"), boot.colours),
    choices("emblem", _("Emblema"), boot.emblems),
  ];
}

/** @param {GroupView} view */
function whatNext({ in_play, status }) {
  if (in_play) return _("El grupo está en una partida.");
  if (status === "finished") return _("¡Hasta el próximo día! Tu sitio te espera.");
  return _("Ya estás dentro. Cuando se abra un juego, irás a él sin tocar nada.");
}

/** @type {Live | undefined} */
let door;
const [seat] = await arrive((/** @type {GroupView} */ view) => {
  door = offerNames(view);
  return { title: view.title || _("Entra en el grupo") };
});
door?.close();
const follow = follower(seat.token);

/** @type {Table<GroupView>} */
const table = new Table(boot.code, seat.token, show, unseated);

/** @type {(view: GroupView, before: GroupView | null) => void} */
function show(view, before) {
  const own = view.members.find(({ player }) => player === view.player);
  if (!own || follow(view)) return;
  byId("member").hidden = false;
  byId("rejoin").hidden = !view.in_play;
  byId("rejoin").onclick = () => goToTable(view, seat.token);
  setText(byId("who"), playerName(view, own.player));
  setText(byId("next"), whatNext(view));
  redraw(byId("badge"), own, () => [el("img", badge(own))]);
  const part = document.activeElement?.closest("#wardrobe input")?.getAttribute("name");
  redraw(byId("wardrobe"), own, () => wardrobe(table, own));
  if (part) /** @type {HTMLElement} */ (document.querySelector(`[name=${part}]:checked`)).focus();
  if (!before && door) byId("looks").toggleAttribute("open", true);
  showScoreboard(view, before);
}

byId("leave").onclick = () =>
  leaveSeat(
    table,
    _("Tu nombre y tus puntos siguen en el grupo, para cuando vuelvas a entrar."),
    `/${boot.code}`,
  );
