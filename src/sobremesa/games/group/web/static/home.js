/** The way in for a host: their groups, and a new one. */

import { byId, el, fill, onSubmit } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { mySeats, openTable, storedTables, takeBack } from "/static/shared/seats.js";
import { groupLinks } from "./links.js";
import { boot } from "./scoreboard.js";

onSubmit(byId("new"), async () => {
  const title = byId("title", HTMLInputElement).value.trim() || _("Familia");
  location.assign((await openTable("group", { title })).href);
});

/** On the serving computer, offer the groups that this browser has forgotten, or never ran. */
async function forgotten() {
  const stored = boot.local ? await storedTables({ game: "group" }) : [];
  return stored
    .filter(({ code }) => !mySeats(code).some(({ player }) => player === 0))
    .map(({ code, options }) => {
      const onclick = async () => location.assign((await takeBack(code)).href);
      const label = _("Dirigir «{title}» desde aquí", { title: String(options.title || code) });
      return el("button", { type: "button", class: "button", onclick }, label);
    });
}

const groups = [...(await groupLinks()), ...(await forgotten())];
fill(byId("groups"), ...groups);
byId("new").hidden = false;
byId("mine").hidden = !groups.length;
byId("create").classList.toggle("primary", !groups.length);
