/** The five tabs. Only the current one and Acerca de are enabled; buttons lead to the others. */

import { byId } from "/static/shared/dom.js";
import { visit } from "/static/shared/storage.js";

/** @typedef {"start" | "game" | "instructions" | "options" | "about"} Tab */

const tabs = [...byId("tabs").querySelectorAll("button")];

/**
 * The tabs that led here, ending with the current one. It outlives a reload.
 * @type {Tab[]}
 */
let trail = visit.get("picas.trail", /** @type {Tab[]} */ (["start"]));

/** Return the current tab. */
export function currentTab() {
  return trail[trail.length - 1];
}

/** Say whether the current tab is Juego, or was opened from it. */
export function inGame() {
  return trail.includes("game");
}

/**
 * Go to Inicio or Juego.
 * @param {"start" | "game"} tab
 */
export function goTo(tab) {
  showTabs([tab]);
}

/**
 * Open a tab that has a way back.
 * @param {Tab} tab
 */
export function openTab(tab) {
  if (tab !== currentTab()) showTabs([...trail, tab]);
}

/** Return to the tab that the current one was opened from. */
export function goBack() {
  showTabs(trail.slice(0, -1));
}

/**
 * Draw the tabs, and tell the current panel with a `shown` event.
 * @param {Tab[]} [path]
 */
export function showTabs(path = trail) {
  const focused = document.activeElement;
  trail = path;
  visit.set("picas.trail", trail);
  for (const tab of tabs) {
    const name = tab.getAttribute("aria-controls") ?? "";
    const current = name === currentTab();
    tab.setAttribute("aria-selected", String(current));
    tab.disabled = !current && name !== "about";
    byId(name).hidden = !current;
  }
  scrollTo(0, 0);
  if (focused !== document.body) byId(`${currentTab()}-tab`).focus();
  byId(currentTab()).dispatchEvent(new Event("shown"));
}

byId("about-tab").addEventListener("click", () => openTab("about"));
byId("tabs").addEventListener("keydown", (event) => {
  if (!["ArrowLeft", "ArrowRight"].includes(event.key) || event.altKey) return;
  tabs.find((tab) => !tab.disabled && tab !== document.activeElement)?.focus();
});
