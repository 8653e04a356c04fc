/** What the projector has at bingo and in a lesson: the lobby and the spotlight. It holds no token. */

import { byId, el, fitText, redraw, setText } from "/static/shared/dom.js";
import { _, ngettext } from "/static/shared/i18n.js";
import { invitation } from "/static/shared/invite.js";
import { Table } from "/static/shared/table.js";
import { verdict } from "./card.js";
import { podium } from "./celebration.js";
import { onKeys, relayToHost } from "./clicker.js";
import { boot, changedKind, headline, headlined } from "./view.js";

/** @import {RoomView} from "#types/carton" */

const invite = invitation(boot.code, { controls: false });
// Until phones are let in, the invitation has no code to scan.
new MutationObserver(() => {
  document.body.classList.toggle("scannable", invite.querySelector("img") !== null);
}).observe(invite, { childList: true });

/**
 * Fill the lobby, or else the latecomers' corner, and say whether the lobby is showing.
 * @param {RoomView} view
 * @param {string} base What the lobby says of the base, if anything.
 */
export function showFrame(view, base) {
  const lobby = view.status === "setup" && !view.checked;
  byId("lobby").hidden = !lobby;
  const phones = ngettext("{count} móvil en la sala", "{count} móviles en la sala", view.phones);
  setText(
    byId("arrivals"),
    [base, view.locked ? _("Sala cerrada") : phones].filter(Boolean).join(" · "),
  );
  const place = byId(lobby ? "invitation" : "late-invitation");
  if (invite.parentNode !== place) place.append(invite);
  byId("latecomers").hidden = lobby || view.locked;
  byId("stop-watching").hidden = view.locked;
  return lobby;
}

/**
 * Fill the spotlight, and say whether there is anything in it.
 * @param {RoomView} view
 */
export function showSpotlight(view) {
  const spotlight = spotlit(view);
  byId("spotlight").hidden = spotlight === null;
  byId("spotlight").classList.toggle("refused", spotlight?.valid === false);
  if (spotlight) redraw(byId("spotlight"), spotlight.data, spotlight.draw);
  return spotlight !== null;
}

/**
 * Choose what takes the wall's place: a card being checked, or the winners.
 * @param {RoomView} view
 */
function spotlit(view) {
  const { checked } = view;
  if (checked) {
    const { valid, title, reason, element } = verdict(view, checked);
    const draw = () => {
      const words = el(
        "div",
        { class: "stack" },
        fitText(el("h2", {}, title)),
        reason && fitText(el("p", {}, reason)),
      );
      return [el("div", { class: valid ? "verdict valid" : "verdict" }, element, words)];
    };
    return { data: [checked, view.balls, view.names], draw, valid };
  }
  const wins = headlined(view);
  if (!wins.length || view.checked_numbers) return null;
  const gifts = new Set(wins.map(({ prize }) => view.prize_names[prize]).filter(Boolean));
  const draw = () => [
    el(
      "div",
      { class: "cheer" },
      fitText(el("h2", {}, headline(view, wins))),
      gifts.size > 0 && fitText(el("p", { class: "gift" }, [...gifts].join(" · "))),
    ),
    podium(view, wins),
  ];
  return { data: [wins, view.names, view.round], draw, valid: true };
}

// compat api.Document.fullscreenEnabled: where it is missing, the full screen is not offered
byId("windowed").hidden = !document.fullscreenEnabled;

function toggleFullScreen() {
  if (byId("windowed").hidden) return;
  // compat api.Document.fullscreenElement: guarded above
  // compat api.Document.exitFullscreen: guarded above
  if (document.fullscreenElement) document.exitFullscreen();
  // compat api.Element.requestFullscreen: guarded above
  else document.documentElement.requestFullscreen();
}

addEventListener("dblclick", toggleFullScreen);
addEventListener("keydown", (event) => {
  if (event.key.toLowerCase() === "f" && !event.ctrlKey && !event.metaKey) toggleFullScreen();
});

byId("invitation").append(invite);

/**
 * Follow the table as a spectator, and pass a clicker's presses on to the host.
 * @param {(view: any, before: any) => void} screen
 * @param {(view: any) => import("./clicker.js").Step} next What a press does.
 */
export function project(screen, next) {
  const table = new Table(
    boot.code,
    null,
    (view, before) => changedKind(view) || screen(view, before),
  );
  onKeys(() => table.view?.status === "playing" && next(table.view), relayToHost());
}
