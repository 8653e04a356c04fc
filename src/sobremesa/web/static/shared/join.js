/** The one way to a table: by a link, back to this browser's seats, by taking one, or to watch. */

import { insist, Refusal } from "./api.js";
import { stayAwake } from "./awake.js";
import { boot } from "./boot.js";
import { byId, onSubmit, setText } from "./dom.js";
import { _ } from "./i18n.js";
import { Live } from "./live.js";
import { confirmed, showLoading, toast } from "./notices.js";
import { changeName, forget, joinTable, mySeats, ownName, seatFromLink } from "./seats.js";
import { lasting, visit } from "./storage.js";

/** @import {GameView} from "#types/parlour" */
/** @import {Seat} from "./seats.js" */
/** @typedef {{title: string, note?: string, action?: string}} Welcome What the doorway says. */

const { code } = boot;
/** Whether this page is for a room to watch, even on a computer that holds a seat. */
export const projecting =
  location.pathname.endsWith("/proyector") || new URLSearchParams(location.search).has("projector");
let leaving = false;
/** @type {Live | undefined} It says whether the seat on offer is still free. */
let live;

// Back may bring the page out of the browser's memory just as it was, with the seat given up.
addEventListener("pageshow", ({ persisted }) => persisted && leaving && location.reload());

/**
 * Resolve to the players' seats that this browser holds at the page's table; none is a spectator.
 * @template {GameView} View
 * @param {(view: View) => Welcome} welcome It gets a spectator's view.
 * @param {boolean} [watching] Whether to be a spectator even with a seat.
 * @returns {Promise<Seat[]>}
 */
export async function arrive(welcome, watching = false) {
  showLoading(true);
  let why = visit.get("unseated", "");
  visit.set("unseated", null);
  const linked = await seatFromLink(code).catch((refusal) => {
    why = refusal.message;
  });
  if (linked?.player === 0) return goTo(linked.href);
  const seats = heldSeats();
  /** @type {View} The reply also sets this page's clock by the server's. */
  const view = await insist(seats.length ? "/api/health" : `/api/tables/${code}`).finally(() =>
    showLoading(false),
  );
  if (watching) return [];
  if (view.hosted) stayAwake(); // The tap that takes a seat may be the only one.
  if (!seats.length && boot.parent) return goTo(`/${boot.parent}`);
  const door = view.hosted || view.seat_free || view.locked;
  if (!seats.length && door) return offerSeat(view, welcome(view), why);
  if (why) toast(why);
  return seats;
}

/**
 * Ask, and then give this seat up for good with the game's `leave` move.
 * @param {import("./table.js").Table<any>} table
 * @param {string} consequence What leaving means just now, in a sentence.
 * @param {string} [home] Where to go afterwards.
 */
export async function leaveSeat(table, consequence, home = "/") {
  if (!(await confirmed(_("¿Dejar la mesa?"), consequence, _("Dejar la mesa")))) return;
  leaving = true;
  try {
    await table.move("leave");
  } catch (error) {
    leaving = error instanceof Refusal && error.code === "bad_token"; // An earlier try did it.
    if (!leaving) throw error;
  }
  forget(table.token ?? "");
  location.assign(home);
}

/**
 * Arrive afresh, saying why: the seat has gone to another device, or been taken away.
 * @param {Error} refusal
 */
export function unseated(refusal) {
  if (leaving) return;
  visit.set("unseated", refusal.message);
  location.reload();
}

function heldSeats() {
  return mySeats(code).filter(({ player }) => player > 0);
}

/**
 * @param {string} address
 * @returns {Promise<never>}
 */
function goTo(address) {
  return new Promise(() => location.replace(address));
}

/**
 * @param {GameView} view
 * @param {Welcome} welcome
 * @param {string} why
 * @returns {Promise<Seat[]>}
 */
async function offerSeat({ hosted, locked }, { title, note = "", action }, why) {
  const [form, name] = [byId("doorway"), byId("name", HTMLInputElement)];
  for (const [id, text] of Object.entries({ "doorway-title": title, "doorway-note": note, why })) {
    setText(byId(id), text);
    byId(id).hidden = !text;
  }
  byId("doorway-locked").hidden = !locked;
  if (action) setText(byId("sit"), action);
  byId("to-host").hidden = !mySeats(code).length;
  name.value = ownName();
  byId("stop-watching").onclick = () => {
    visit.set(`watching.${code}`, null);
    location.reload();
  };
  const watching = () => visit.get(`watching.${code}`, false);
  form.hidden = watching();
  name.focus();
  /** @type {Seat[]} */
  const seats = await new Promise((resolve) => {
    // Another tab of this browser may take the seat meanwhile: it is then this one's too.
    const seated = () => {
      if (heldSeats().length) resolve(heldSeats());
      return heldSeats().length > 0;
    };
    addEventListener("storage", seated);
    onSubmit(form, async () => {
      changeName(name.value);
      if (seated()) return;
      const seat = await joinTable(code, name.value).catch((refusal) => {
        if (!hosted && refusal.code === "table_full") resolve([]);
        throw refusal;
      });
      resolve([seat]);
    });
    byId("watch").onclick = () => {
      if (hosted) return location.assign(`/${code}/proyector#stop-watching`);
      visit.set(`watching.${code}`, true);
      byId("stop-watching").hidden = false;
      resolve([]);
    };
    if (watching()) resolve([]);
    if (hosted) return; // A hall is too many to each follow every card while they type a name.
    /** @param {GameView} view */
    const follow = ({ seat_free, locked }) => {
      byId("doorway-locked").hidden = !locked;
      byId("stop-watching").hidden = !(seat_free && watching());
      if (seat_free || locked || form.hidden) return;
      if (lasting.get(`joining.${code}`, null) || seated()) return;
      toast(_("Otra persona acaba de ocupar la plaza. Puedes mirar la partida."));
      resolve([]);
    };
    live = new Live(code, null, follow, unseated);
  });
  if (seats.length) live?.close();
  form.hidden = true;
  return seats;
}
