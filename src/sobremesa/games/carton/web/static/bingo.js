/** The way into an ordinary bingo: the last evening again, or three questions. */

import { insist, randomId } from "/static/shared/api.js";
import { byId, onSubmit, setText } from "/static/shared/dom.js";
import { _, ngettext } from "/static/shared/i18n.js";
import { confirmed, toast } from "/static/shared/notices.js";
import { mySeats, openTable, remember, storedTables, takeBack } from "/static/shared/seats.js";
import { host, latestHosted } from "./hosted.js";
import { boot, isOrdinary, setSizeFor } from "./view.js";

/** @import {HostView, RoomView} from "#types/carton" */
/** @typedef {{variant: string, drum: string, plays_on: string[]}} Answers */
/** @typedef {{view: RoomView, recent: boolean}} Earlier */

const SAME_EVENING_MS = 8 * 3600 * 1000;

const form = byId("questions", HTMLFormElement);

/**
 * Find the last table of a variant, or of either: on the serving computer, whoever ran it.
 * @param {string} [variant]
 * @returns {Promise<Earlier | null>}
 */
async function earlier(variant) {
  /** @param {any} table */
  const fits = (table) =>
    variant ? table.variant === variant : table.variant && isOrdinary(table);
  const stored = boot.local ? await storedTables({ game: "carton" }) : [];
  const last = stored.find(({ options, status }) => fits(options) && status !== "ended");
  const view = last && (await insist(`/api/tables/${last.code}`).catch(() => null));
  if (view) return { view, recent: Date.now() - 1000 * last.moved_at < SAME_EVENING_MS };
  const own = await latestHosted(fits);
  return own && { view: own.view, recent: Date.now() - own.seat.at < SAME_EVENING_MS };
}

/**
 * Take a table's host's seat: this browser's own if it still works.
 * @param {string} code
 */
async function seatAt(code) {
  const own = mySeats(code).find(({ player }) => player === 0);
  const works = own && (await insist(`/api/tables/${code}`, own).catch(() => null));
  return works ? remember(own) : takeBack(code);
}

/**
 * People arrive in the room first, unless all of them bring their own cards.
 * @param {string[]} media
 */
function firstScreen(media) {
  return media.every((each) => each === "bought") ? "juego" : "sala";
}

/**
 * Begin another evening at a table, which keeps its cards, its title and its list of rounds.
 * @param {Earlier} table
 * @param {Answers} [answers] How this evening differs.
 */
async function repeat({ view, recent }, answers) {
  const warning = _("La ronda en juego se quedará sin terminar y sin acta.");
  const inPlay = recent && view.status === "playing" && view.balls.length > 0;
  if (inPlay && !(await confirmed(_("¿Abandonar la ronda?"), warning, _("Abandonar")))) return;
  const seat = await seatAt(view.code);
  /** @type {(type: string, details?: object) => Promise<HostView>} */
  const move = (type, details) =>
    insist(`/api/tables/${seat.code}/moves`, {
      token: seat.token,
      body: { id: randomId(), type, ...details },
    });
  const { roster, connected = [], cards, plays_on } = await move("new_evening");
  // Last week's phones would keep their cards, and stop the draw for prizes that nobody shouts.
  const gone = roster.filter(({ player, phone }) => phone && !connected.includes(player));
  if (!recent) await move("remove", { players: gone.map(({ player }) => player) });
  if (answers) {
    const set_size = Math.max(setSizeFor(answers.plays_on), cards.length);
    await move("configure", { drum: answers.drum, plays_on: answers.plays_on, set_size });
    if (!answers.plays_on.includes("paper")) await move("hand_out", { cards: "", confirm: true });
  }
  host(seat, firstScreen(answers?.plays_on ?? plays_on));
}

async function begin() {
  const data = new FormData(form);
  const [variant, drum] = ["variant", "drum"].map((name) => String(data.get(name)));
  const answers = { variant, drum, plays_on: data.getAll("plays_on").map(String) };
  if (!answers.plays_on.length) return toast(_("Marca con qué cartones se juega."));
  const table = byId("afresh", HTMLInputElement).checked ? null : await earlier(variant);
  if (table) return repeat(table, answers);
  const seat = await openTable("carton", { ...answers, set_size: setSizeFor(answers.plays_on) });
  host(seat, firstScreen(answers.plays_on));
}

/** @param {Earlier} last */
function offer(last) {
  const { view, recent } = last;
  const answers = [view.variant, view.drum, ...view.plays_on];
  const inputs = [...form.querySelectorAll("input")].filter(({ name }) => name);
  for (const input of inputs) input.checked = answers.includes(input.value);
  const chosen = [...form.querySelectorAll(":checked + span b")].map((each) => each.textContent);
  const rounds = view.rounds && ngettext("{count} ronda", "{count} rondas", view.rounds);
  const terms = [view.title, ...chosen, rounds];
  setText(byId("last-terms"), terms.filter(Boolean).join(" · "));
  byId("last").hidden = byId("afresh-options").hidden = false;
  byId("begin").classList.remove("primary");
  byId(recent ? "go-on" : "again").classList.add("primary");
  byId("go-on").onclick = async () => host(await seatAt(view.code));
  byId("again").onclick = () => repeat(last);
}

onSubmit(form, begin);
earlier().then((last) => {
  if (last) offer(last);
  byId("opening").hidden = false;
});
