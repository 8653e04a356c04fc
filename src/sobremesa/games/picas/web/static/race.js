/** The page of a race: a racer's board, or the big screen, which shows progress and no clue. */

import { byId } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { toast } from "/static/shared/notices.js";
import { joinRace, ownLane } from "/static/shared/race.js";
import { Board } from "./board.js";
import { showTiles } from "./sheet.js";
import { showAfterwards } from "./table.js";
import { boot, settingText, triesText } from "./view.js";

/** @import {RaceView} from "#types/picas" */
/** @typedef {import("/static/shared/table.js").Table<RaceView>} Table */

const board = new Board();

/**
 * @param {Table} table
 * @param {RaceView} view
 * @param {RaceView | null} before
 */
function show(table, view, before) {
  byId("board").hidden = !ownLane(view);
  if (ownLane(view)) board.show(table, before);
  else showTiles(byId("stage-secret"), view.secret ?? "?".repeat(view.digits));
  showAfterwards(table, view);
  if (before && before.level !== "easy" && view.level === "easy")
    toast(_("Ahora juegas en Fácil: cada pista te dice qué cifras son."));
}

/**
 * Offer the opener to put a racer on Fácil or take them off it, while the rules allow it.
 * @param {Table} table
 * @param {RaceView} view
 * @param {number} player
 */
function tools(table, { status, race_level, eased, players }, player) {
  const racer = players.find((each) => each.player === player);
  const easy = !eased.includes(player);
  const settled = status === "finished" || racer?.outcome || (!easy && racer?.tries_used);
  if (race_level === "easy" || settled) return [];
  const label = easy ? _("Poner en Fácil") : _("Sacar de Fácil");
  return [{ label, value: () => table.move("ease", { player, easy }) }];
}

/** @type {import("/static/shared/race.js").Course<RaceView>} */
const course = {
  words: {
    seek: _("¡A por el número secreto!"),
    nobody: _("Nadie dio con el número"),
    ending: _("Quien siga buscando se quedará sin tiempo, y se verá el número."),
    placed: (place) => _("¡Acertaste! De momento, puesto {place}", { place }),
    finished: (name) => _("{name} ha acertado.", { name }),
    tries: triesText,
  },
  setting: (view) => settingText({ ...view, level: view.race_level }),
  tries: ({ eased, race_level }, player) =>
    boot.tries[eased.includes(player) ? "easy" : race_level],
  tag: ({ eased }, player) => (eased.includes(player) ? boot.levels.easy : ""),
  tools,
  show,
};
await joinRace(course);
