/** The day's standings and podium, and the badge that each member is known by. */

import { boot as page } from "/static/shared/boot.js";
import { byId, setText } from "/static/shared/dom.js";
import { _, ngettext, playerName } from "/static/shared/i18n.js";
import { showLanes, showPodium } from "/static/shared/lanes.js";
import { fanfare } from "/static/shared/sound.js";

/** @import {Boot, GroupView} from "#types/group" */

export const boot = /** @type {typeof page & Boot} */ (page);

/**
 * Return the attributes of a badge's image.
 * @param {{colour: string, emblem: string}} looks
 */
export function badge({ colour, emblem }) {
  const src = `/static/group/emblems.svg#${emblem}`;
  return { class: "badge", src, alt: "", "data-colour": colour };
}

/** @param {number} count */
export function points(count) {
  return ngettext("{count} punto", "{count} puntos", count);
}

/**
 * Show a view on `scoreboard.html`. Those who tie share a place.
 * @param {GroupView} view
 * @param {GroupView | null} before
 */
export function showScoreboard(view, before) {
  const { standings, members, status } = view;
  const [over, scored] = [status === "finished", Boolean(standings[0]?.points)];
  const lanes = standings.flatMap(({ player, points: own }) => {
    const member = members.find((each) => each.player === player);
    if (!member || (member.device === "awaited" && !own && view.player !== 0)) return [];
    const gain = !over && view.gains.find((each) => each.player === player)?.points;
    const device = { phone: "", paper: _("En papel"), awaited: _("Sin entrar") }[member.device];
    return {
      player,
      name: playerName(view, player),
      badge: badge(member),
      tag: gain ? `+${gain}` : "",
      note: own ? points(own) : device,
      tries: 0,
      used: 0,
      place: own ? 1 + standings.filter((each) => each.points > own).length : null,
      state: member.device === "awaited" ? "away" : null,
      own: player === view.player,
    };
  });
  const gathering = lanes.length ? _("Quién está") : _("Todavía no ha entrado nadie");
  const scores = over ? _("El podio del día") : _("Marcador");
  setText(byId("score-title"), scored || over ? scores : gathering);
  const columns = Math.ceil(Math.sqrt(lanes.length / 4)) || 1;
  byId("scoreboard").style.setProperty("--columns", String(columns));
  byId("scoreboard").style.setProperty("--rows", String(Math.ceil(lanes.length / columns) || 1));
  byId("scoreboard").classList.toggle("over", over && scored);
  showLanes(byId("standings"), lanes);
  showPodium(byId("podium"), over ? lanes : []);
  const onPodium =
    view.player === null || lanes.some(({ own, place }) => own && place && place < 4);
  if (over && scored && onPodium && before?.status === "playing") fanfare();
}
