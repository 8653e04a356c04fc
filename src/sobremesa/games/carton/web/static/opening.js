/** The way into CARTON: back to this browser's latest table, or on to a new one. */

import { insist } from "/static/shared/api.js";
import { mySeats, openTable } from "/static/shared/seats.js";

async function latestTable() {
  if (new URLSearchParams(location.search).has("nueva")) return null;
  const seat = mySeats().find(({ game, player }) => game === "carton" && player === 0);
  if (!seat) return null;
  const view = insist(`/api/tables/${seat.code}`, { token: seat.token });
  return view.then(() => seat).catch(() => null);
}

async function enter() {
  const seat = (await latestTable()) ?? (await openTable("carton", {}));
  location.replace(`/${seat.code}/anfitrion`);
}

enter();
