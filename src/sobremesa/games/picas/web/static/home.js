/** The page with the five tabs. */

import { byId, setText } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { toast } from "/static/shared/notices.js";
import { mySeats, seatFromLink } from "/static/shared/seats.js";
import { setUpOptions } from "./options.js";
import { restoreGame, resumeGame, setUpGame } from "./solo.js";
import { setUpStart } from "./start.js";
import { goBack, goTo, inGame, showTabs } from "./tabs.js";
import { boot } from "./view.js";

/**
 * Follow a solo table's own address, which then becomes the page's usual one.
 * @param {string} code
 */
async function arriveAt(code) {
  const seat = (await seatFromLink(code).catch(() => null)) ?? mySeats(code)[0];
  history.replaceState(null, "", "/picas");
  if (seat) return resumeGame(seat);
  toast(_("Esa partida es de una sola persona. Aquí puedes empezar la tuya."));
  goTo("start");
}

/** Tell an arrival from another of the parlour's pages from a reload or a change of language. */
function cameByLink() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return load?.type === "navigate" && Boolean(document.referrer) && !location.search;
}

setUpStart();
setUpGame();
setUpOptions();
byId("leave-about").addEventListener("click", goBack);
byId("leave-instructions").addEventListener("click", goBack);
byId("instructions").addEventListener("shown", () => {
  setText(byId("leave-instructions"), inGame() ? _("VOLVER AL JUEGO") : _("VOLVER A INICIO"));
});

if (boot.code) arriveAt(boot.code);
else if (cameByLink()) goTo("start");
else if (inGame()) restoreGame();
else showTabs();
