/** The seats that this browser holds: opening a table, joining one, and finding the way back. */

import { insist, randomId, request } from "./api.js";
import { boot } from "./boot.js";
import { lasting } from "./storage.js";

const REMEMBERED = 200;
const CHILDREN_REMEMBERED = 10; // A parent's token gives these again.

/**
 * @typedef {object} Seat
 * @property {string} game
 * @property {string} code
 * @property {number} player 0 for a host.
 * @property {string} token
 * @property {string} href The page that leads back to it.
 * @property {number} at
 * @property {boolean} [child] Whether another table opened this one, and leads to it.
 */

function allSeats() {
  return lasting.get("seats", /** @type {Seat[]} */ ([]));
}

/**
 * List this browser's seats, newest first: those at one table, or all that stand by themselves.
 * @param {string} [code]
 * @returns {Seat[]}
 */
export function mySeats(code) {
  return allSeats().filter((seat) => (code ? seat.code === code : !seat.child));
}

/**
 * Keep a seat, in place of any earlier token for it.
 * @param {Omit<Seat, "at">} seat
 * @returns {Seat}
 */
export function remember(seat) {
  const kept = { ...seat, at: Date.now() };
  const others = allSeats().filter(
    ({ code, player, token }) =>
      token !== seat.token && !(code === seat.code && player === seat.player),
  );
  // Hosts' seats are never dropped for room: paper printed weeks ago may depend on them.
  const recent = others.filter(({ child, player }, index) =>
    child ? index < CHILDREN_REMEMBERED : index < REMEMBERED || player === 0,
  );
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
    allSeats().filter((seat) => seat.token !== token),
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
 * Take one's own seat at a table that another has opened, with the token of that other.
 * @param {string} code
 * @param {string} token
 */
export async function followTo(code, token) {
  return claim(code, (await insist(`/api/tables/${code}/seats`, { token, body: {} })).token, true);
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
 * @param {boolean} [child]
 */
async function claim(code, token, child = Boolean(boot.parent)) {
  const { game, player } = await insist(`/api/tables/${code}`, { token });
  const href = player ? `/${code}` : `/${code}/anfitrion`;
  return remember({ game, code, player, token, href, child });
}
