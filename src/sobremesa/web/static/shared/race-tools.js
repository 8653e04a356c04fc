/** The host's tools in a race, which open in a dialog: the page behind it may be on a projector. */

import { byId, el, setText } from "./dom.js";
import { hostTools, onlookers } from "./host-tools.js";
import { _ } from "./i18n.js";
import { ask } from "./notices.js";

/** @import {Standing} from "#types/parlour" */
/** @import {Course, RaceView} from "./race.js" */

/**
 * Wire the tools up, and return what brings them up to date.
 * @template {RaceView} View
 * @param {import("./table.js").Table<View>} table
 * @param {Course<View>} course
 * @param {(view: RaceView, racer: Standing) => string} note How a racer stands.
 */
export function raceTools(table, { tag, tools }, note) {
  const latest = () => /** @type {View} */ (table.view);
  const box = el("div");

  /** @param {View} view */
  const people = (view) =>
    (view.seated ?? []).map((player) => {
      const racer = view.players.find((each) => each.player === player);
      const gone = view.gone.includes(player);
      const facts = [
        gone && _("Ya no está"),
        tag?.(view, player),
        racer ? note(view, racer) : _("No corre"),
      ];
      return {
        player,
        note: facts.filter(Boolean).join(" · "),
        absent: gone || view.away.includes(player),
        removable: player !== view.player && !gone,
        strikable: view.status !== "setup" && Boolean(racer) && racer?.outcome !== "struck",
      };
    });

  const show = hostTools(box, {
    view: latest,
    move: (type, details) => table.move(type, details),
    people,
    more: (view, player) => ({ body: [], choices: tools?.(table, view, player) ?? [] }),
    removing: ({ status }) =>
      ({
        setup: _("Quien sale pierde su sitio."),
        playing: _("Quien sale pierde su sitio, y su resultado en esta carrera no cuenta."),
        finished: _("Quien sale pierde su sitio. Su resultado se mantiene, salvo que lo anules."),
      })[status],
    striking: () =>
      _("Esta carrera deja de contarle: pierde su puesto y los demás suben. No se puede deshacer."),
    mayBeAnother: ({ status, round }) => status === "setup" && round > 1,
  });
  byId("manage").onclick = () => {
    ask(_("Jugadores"), [box], [{ label: _("Listo"), value: true }]);
    box.closest("dialog")?.classList.add("wide");
  };

  return () => {
    show();
    setText(byId("onlookers"), onlookers(latest()));
    byId("onlookers").hidden = !byId("onlookers").textContent;
    byId("manage").hidden = false;
  };
}
