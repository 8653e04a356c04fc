/** Going with a group to its tables, and remembering the way back. */

import { Refusal } from "/static/shared/api.js";
import { followTo, mySeats } from "/static/shared/seats.js";
import { visit } from "/static/shared/storage.js";

/** @import {GroupView} from "#types/group" */

const WATCHING = "/proyector";
const HOSTING = "/anfitrion";

/**
 * Go to the group's current table: to one's own seat, or to watch if there is none to be had.
 * @param {GroupView} view
 * @param {string | null} token
 */
export async function goToTable({ code: group, current }, token) {
  if (!current) return;
  const seat =
    token &&
    (await followTo(current.code, token).catch((refusal) => {
      const noSeat = ["only_watching", "table_full", "room_locked", "play_already_begun"];
      if (!(refusal instanceof Refusal && noSeat.includes(refusal.code))) throw refusal;
    }));
  visit.set(`group.${group}`, { page: location.pathname, table: current.code });
  location.replace(seat ? seat.href : `/${current.code}${WATCHING}`);
}

/**
 * Make what takes a screen to each game as it opens. A tab that has left one is not sent back to it.
 * @param {string | null} token
 * @returns {(view: GroupView) => boolean} It says whether the screen is on its way.
 */
export function follower(token) {
  let going = false;
  return (view) => {
    const [key, { current, in_play }] = [`group.${view.code}`, view];
    const last = visit.get(key, { page: "", table: "" });
    if (!in_play) visit.set(key, { ...last, table: "" });
    if (in_play && !going && (!token || last.table !== current?.code)) {
      going = true;
      goToTable(view, token).catch((refusal) => {
        going = false;
        throw refusal;
      });
    }
    return going;
  };
}

/**
 * Say which of a group's pages this screen belongs to, and which token it has there.
 * @param {string} group
 */
export function wayBack(group) {
  const seats = mySeats(group);
  const [member, host] = [seats.find((seat) => seat.player), seats.find((seat) => !seat.player)];
  const own = location.pathname.endsWith(HOSTING) ? host : (member ?? host);
  const guess = location.pathname.endsWith(WATCHING) ? `/${group}${WATCHING}` : own?.href;
  const address = visit.get(`group.${group}`, { page: "" }).page || guess || `/${group}`;
  // A tab that the host opened for the projector inherits what the host's own remembers.
  const projector = window.name === "proyector" && location.pathname.endsWith(WATCHING);
  const hosting = address.endsWith(HOSTING) && !projector;
  if (projector || address.endsWith(WATCHING))
    return { address: `/${group}${WATCHING}`, token: null, hosting };
  return { address, token: (hosting ? host : member)?.token ?? null, hosting };
}
