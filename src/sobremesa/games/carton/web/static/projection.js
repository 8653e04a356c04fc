/** What the projector has at bingo and in a lesson: the lobby and the spotlight. It holds no token. */

import { byId, el, fitText, redraw, setText } from "/static/shared/dom.js";
import { _, ngettext } from "/static/shared/i18n.js";
import { invitation } from "/static/shared/invite.js";
import { Table } from "/static/shared/table.js";
import { verdict, winnerElement } from "./card.js";
import { onKeys, relayToHost } from "./clicker.js";
import { boot, changedKind, headline, headlined } from "./view.js";

/** @import {RoomView} from "#types/carton" */

const invite = invitation(boot.code, { controls: false });

/**
 * Fill the lobby, or else the latecomers' corner, and say whether the lobby is showing.
 * @param {RoomView} view
 * @param {string} base What the lobby says of the base.
 */
export function showFrame(view, base) {
  const lobby = view.status === "setup" && !view.checked;
  byId("lobby").hidden = !lobby;
  const phones = ngettext("{count} móvil en la sala", "{count} móviles en la sala", view.phones);
  setText(byId("arrivals"), `${base} · ${view.locked ? _("Sala cerrada") : phones}`);
  const place = byId(lobby ? "invitation" : "late-invitation");
  if (invite.parentNode !== place) place.append(invite);
  byId("latecomers").hidden = lobby || view.locked;
  return lobby;
}

/**
 * Fill the spotlight, and say whether there is anything in it.
 * @param {RoomView} view
 */
export function showSpotlight(view) {
  const spotlight = spotlit(view);
  byId("spotlight").hidden = spotlight === null;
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
    const draw = () => {
      const { title, reason, element } = verdict(view, checked);
      const words = el(
        "div",
        { class: "stack" },
        el("h2", {}, title),
        reason && fitText(el("p", {}, reason)),
      );
      return [el("div", { class: checked.won ? "verdict valid" : "verdict" }, element, words)];
    };
    return { data: [checked, view.balls, view.names], draw };
  }
  const wins = headlined(view);
  if (!wins.length) return null;
  const draw = () => {
    const cards = el("div", { class: "podium" }, ...wins.map((win) => winnerElement(view, win)));
    for (const name of cards.querySelectorAll("h3")) fitText(name);
    const rows = Math.round(Math.sqrt(wins.length));
    cards.style.setProperty("--rows", String(rows));
    cards.style.setProperty("--across", String(Math.ceil(wins.length / rows)));
    return [el("h2", {}, headline(view, wins)), cards];
  };
  return { data: [wins, view.names, view.round], draw };
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.();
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
