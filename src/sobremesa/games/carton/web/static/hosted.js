/** Finding a host's way back: the tables that this browser runs, and those that it has forgotten. */

import { insist } from "/static/shared/api.js";
import { mySeats } from "/static/shared/seats.js";

/** @import {HostView} from "#types/carton" */

const LOOKED_UP = 12;

/**
 * Find the newest table of some kind that this browser is the host of.
 * @param {(view: HostView) => boolean} wanted
 */
export async function latestHosted(wanted) {
  const seats = mySeats().filter(({ game, player }) => game === "carton" && player === 0);
  for (const seat of seats.slice(0, LOOKED_UP)) {
    /** @type {HostView | null} */
    const view = await insist(`/api/tables/${seat.code}`, seat).catch(() => null);
    if (view && wanted(view)) return { seat, view };
  }
  return null;
}

/**
 * Go to a table's desk. The way in is left out of the history, or Back would bounce.
 * @param {{code: string}} seat
 * @param {string} [screen]
 */
export function host({ code }, screen = "") {
  location.replace(`/${code}/anfitrion${screen && `#${screen}`}`);
}
