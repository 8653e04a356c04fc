/** A pasted list of people, shown to the host as it was read before anything is done with it. */

import { request } from "./api.js";
import { el } from "./dom.js";
import { _, ngettext } from "./i18n.js";
import { confirmed, toast } from "./notices.js";

/**
 * Have a pasted list read, and return its names if the host agrees with them.
 * @param {string} text
 * @param {number} most
 * @param {boolean} [blanks] Whether a lone dash is a player with no name, who keeps a place.
 */
export async function reviewedNames(text, most, blanks = false) {
  /** @type {{names: string[], notes: string[]}} */
  const { names, notes } = await request("/api/names", { body: { text, blanks } });
  if (names.length > most) {
    toast(_("La lista tiene {count} personas, y caben {most}.", { count: names.length, most }));
    return null;
  }
  if (!names.length && text.trim()) {
    toast(_("No encuentro ningún nombre en la lista."));
    return null;
  }
  const title = names.length
    ? ngettext("Hay {count} persona en la lista", "Hay {count} personas en la lista", names.length)
    : _("¿Dejar la lista sin nombres?");
  const people = names.map((name) => el("li", {}, name || el("i", {}, _("Sin nombre"))));
  const body = [
    names.length > 0 &&
      el("ol", { class: "people-found", tabindex: 0, "aria-label": title }, ...people),
    ...notes.map((note) => el("p", { class: "soft" }, note)),
  ];
  return (await confirmed(title, body, _("Guardar"))) ? names : null;
}
