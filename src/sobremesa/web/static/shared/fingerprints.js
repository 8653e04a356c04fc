/** The discreet note that shows a game's fingerprints, and offers its record once it is over. */

import { download } from "./api.js";
import { el, redraw } from "./dom.js";
import { _ } from "./i18n.js";

/**
 * Fill a `<details class="fingerprints">`.
 * @param {HTMLElement} box
 * @param {import("#types/parlour").GameView} view
 */
export function showFingerprints(box, { code, round, status, fingerprints }) {
  box.hidden = fingerprints.length === 0;
  const path = `/api/tables/${code}/record?round=${round}`;
  const save = () => download(path, { name: `sobremesa-${code}-${round}.json` });
  redraw(box, [code, status, fingerprints], () => [
    el("summary", {}, _("Juego limpio")),
    el(
      "p",
      {},
      _(
        "Lo oculto quedó fijado con esta huella. Al terminar, descarga el registro: en Ajustes se comprueba que no cambió.",
      ),
    ),
    ...fingerprints.map((fingerprint) => el("code", {}, fingerprint)),
    status === "finished" &&
      el(
        "button",
        { type: "button", class: "button quiet", onclick: save },
        _("Descargar el registro"),
      ),
  ]);
}
