/** The way back to the groups that this browser is in. */

import { request } from "/static/shared/api.js";
import { el } from "/static/shared/dom.js";
import { mySeats } from "/static/shared/seats.js";

/** @import {GroupView} from "#types/group" */

/** Make a link to each, newest first. Those that it runs are marked `data-host`. */
export async function groupLinks() {
  const seats = mySeats().filter(({ game }) => game === "group");
  /** @type {(GroupView | null)[]} */
  const views = await Promise.all(
    seats.map(({ code, token }) => request(`/api/tables/${code}`, { token }).catch(() => null)),
  );
  const links = views.flatMap((view, index) => {
    if (!view) return [];
    const { href, player } = seats[index];
    const label = [view.title || view.code, view.names[player]].filter(Boolean).join(" · ");
    return el("a", { class: "button large", href, "data-host": !player }, label);
  });
  links[0]?.classList.add("primary");
  return links;
}
