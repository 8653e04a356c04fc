/** The page of a race: a racer's own board, or the big screen, whose sea is empty until the end. */

import { download } from "/static/shared/api.js";
import { byId, el, redraw, setText } from "/static/shared/dom.js";
import { _, ngettext } from "/static/shared/i18n.js";
import { announce } from "/static/shared/notices.js";
import { joinRace, ownLane, underWay } from "/static/shared/race.js";
import { Board, shipsAfter } from "./board.js";
import { SIZE } from "./notation.js";
import { Review } from "./review.js";
import { showScreen } from "./screens.js";
import { Side } from "./side.js";
import { sound } from "./sounds.js";
import { takeTypedShots } from "./typing.js";
import { boot } from "./view.js";

/** @import {RaceView} from "#types/flota" */
/** @typedef {import("/static/shared/table.js").Table<RaceView>} Table */

const NOBODY = 0; // The fleet's owner.

const side = new Side(NOBODY, shoot);
const sea = new Board();
/** @type {Review | undefined} */
let review;
byId("own-waters").append(side.root);
byId("stage-sea").append(sea.root);

/** @param {number} count */
function shotsText(count) {
  return ngettext("{count} tirada", "{count} tiradas", count);
}

/**
 * Fire, unless that very shot is still on its way, and resolve to whether it was fired.
 * @param {string} cell
 */
async function shoot(cell) {
  if (table.unconfirmed.some((move) => move.cell === cell)) return false;
  await table.move("shoot", { cell });
  return true;
}

/**
 * @param {RaceView} view
 * @param {RaceView | null} before
 */
function showHunt(view, before) {
  const [{ shots, boards }, shooting] = [view, underWay(view)];
  const last = shots.at(-1);
  side.show(boards[0], shots, { label: _("Flota enemiga"), open: view.status === "finished" });
  side.board.setPlayable(shooting);
  side.root.classList.toggle("under-fire", shooting);
  byId("aids").hidden = !shooting;
  setText(byId("tally"), shotsText(shots.length));
  redraw(byId("last-shot"), last ?? null, () => [
    last && `${last.cell}: `,
    last && el("b", { class: "answer", "data-answer": last.result }, boot.answers[last.result]),
  ]);
  if (!last || !before || before.shots.length === shots.length) return;
  announce(`${last.cell}: ${boot.answers[last.result]}`);
  sound(last.result);
  side.board.stamp(last);
}

/**
 * @param {Table} table
 * @param {RaceView} view
 * @param {RaceView | null} before
 */
function show(table, view, before) {
  const over = view.status === "finished" && !view.closed;
  byId("hunt").hidden = !ownLane(view);
  if (ownLane(view)) showHunt(view, before);
  const ships = shipsAfter(view.boards[0]?.ships ?? [], []);
  sea.show({ label: _("Flota enemiga"), ships });
  byId("stage-sea").hidden = !over;
  byId("stage-fleet").hidden = over;

  const seats = { players: view.player ? [view.player] : [], seat: () => table };
  review ??= new Review(seats, () => table.view && show(table, table.view, table.view));
  if (over) review.follow(view);
  else review.expire(view);
  if (!review.shown) showScreen("course", "headline");
  byId("open-review").hidden = !over || !view.shots.length || review.shown;
  byId("salida").hidden = !over || !view.player;
}

/** @type {import("/static/shared/race.js").Course<RaceView>} */
const course = {
  words: {
    seek: _("¡A hundir la flota!"),
    nobody: _("Nadie hundió la flota"),
    ending: _("Quien siga disparando se quedará sin tiempo, y se verá la flota."),
    placed: (place) => _("¡Flota hundida! De momento, puesto {place}", { place }),
    finished: (name) => _("{name} ha hundido la flota.", { name }),
    tries: shotsText,
  },
  setting: () => _("Hunde la flota en menos tiradas que nadie"),
  tries: () => SIZE * SIZE,
  show,
};
const table = await joinRace(course);

takeTypedShots(shoot, async () => byId("surrender").click());
byId("open-review").addEventListener("click", () => {
  if (table.view?.player) review?.enter(table.view.round, table.view.player);
});
byId("salida").addEventListener("click", () =>
  download(`${table.path}/salida.xls`, { token: table.token }),
);
