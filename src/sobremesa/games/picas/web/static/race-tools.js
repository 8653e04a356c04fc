/** The host's tools in a race, which open in a dialog: the page behind it may be on a projector. */

import { byId, el, setText } from "/static/shared/dom.js";
import { hostTools, onlookers } from "/static/shared/host-tools.js";
import { _ } from "/static/shared/i18n.js";
import { ask } from "/static/shared/notices.js";

/** @import {RaceView, Standing} from "#types/picas" */

/**
 * Wire the tools up, and return what brings them up to date.
 * @param {import("/static/shared/table.js").Table<RaceView>} table
 * @param {(view: RaceView, racer: Standing) => string} note How a racer stands.
 */
export function raceTools(table, note) {
  const latest = () => /** @type {RaceView} */ (table.view);
  const box = el("div");

  /** @param {RaceView} view */
  const people = (view) =>
    (view.seated ?? []).map((player) => {
      const racer = view.players.find((each) => each.player === player);
      const gone = view.gone.includes(player);
      const facts = [gone && _("Ya no está"), racer ? note(view, racer) : _("No corre")];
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
