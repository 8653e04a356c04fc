/** The seats that this browser holds: opening a table, joining one, and finding the way back. */

import { insist, randomId, request } from "./api.js";
import { lasting } from "./storage.js";

const REMEMBERED = 200;

/**
 * `player` is 0 for a host. `href` is the page that leads back to the seat.
 * @typedef {{game: string, code: string, player: number, token: string, href: string, at: number}} Seat
 */

/**
 * List this browser's seats, newest first: all of them, or those at one table.
 * @param {string} [code]
 * @returns {Seat[]}
 */
export function mySeats(code) {
  const seats = lasting.get("seats", /** @type {Seat[]} */ ([]));
  return code ? seats.filter((seat) => seat.code === code) : seats;
}

/**
 * Keep a seat, in place of any earlier token for it.
 * @param {Omit<Seat, "at">} seat
 * @returns {Seat}
 */
export function remember(seat) {
  const kept = { ...seat, at: Date.now() };
  const others = mySeats().filter(
    ({ code, player, token }) =>
      token !== seat.token && !(code === seat.code && player === seat.player),
  );
  // Hosts' seats are never dropped for room: paper printed weeks ago may depend on them.
  const recent = others.filter((other, index) => index < REMEMBERED || other.player === 0);
  lasting.set("seats", [kept, ...recent]);
  return kept;
}

/**
 * Drop a seat from this browser. The table itself stays.
 * @param {string} token
 */
export function forget(token) {
  lasting.set(
    "seats",
    mySeats().filter((seat) => seat.token !== token),
  );
}

/** Return the name that this browser last played under, in any game. */
export function ownName() {
  return lasting.get("name", "");
}

/**
 * Keep a name, to offer it the next time that one is asked for.
 * @param {string} name
 */
export function changeName(name) {
  lasting.set("name", name);
}

/**
 * Open a table, and keep its creator's seat.
 * @param {string} game
 * @param {object} options
 * @param {string | null} [name]
 */
export async function openTable(game, options, name = null) {
  const body = { game, options, name, key: randomId() };
  const { code, token } = await insist("/api/tables", { body });
  return claim(code, token);
}

/**
 * Take the next free seat. The key outlives a reload, so a lost reply never costs a second seat.
 * @param {string} code
 * @param {string | null} name
 */
export async function joinTable(code, name) {
  const key = lasting.get(`joining.${code}`, randomId());
  lasting.set(`joining.${code}`, key);
  const { token } = await insist(`/api/tables/${code}/seats`, { body: { name, key } });
  const seat = await claim(code, token);
  lasting.set(`joining.${code}`, null);
  return seat;
}

/**
 * On the serving computer, list a page of the stored tables, the last one played first.
 * @param {{game?: string, skip?: string}} [which]
 * @returns {Promise<import("#types/parlour").StoredTable[]>}
 */
export function storedTables(which = {}) {
  return request(`/api/stored?${new URLSearchParams(which)}`);
}

/**
 * On the serving computer, take the seat of whoever opened a table. Any other device loses it.
 * @param {string} code
 */
export async function takeBack(code) {
  return claim(code, (await request(`/api/stored/${code}/token`, { body: {} })).token);
}

/**
 * Take the seat in the address's `#token=…`, if there is one, and wipe it from the address bar.
 * @param {string} code
 */
export async function seatFromLink(code) {
  addEventListener("hashchange", () => location.hash.includes("token=") && location.reload());
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return null;
  try {
    return await claim(code, token);
  } finally {
    history.replaceState(null, "", location.pathname + location.search);
  }
}

/**
 * @param {string} code
 * @param {string} token
 */
async function claim(code, token) {
  const { game, player } = await insist(`/api/tables/${code}`, { token });
  return remember({ game, code, player, token, href: player ? `/${code}` : `/${code}/anfitrion` });
}
