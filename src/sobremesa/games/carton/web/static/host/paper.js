/** The people who play on paper: their numbers or their cards, and their names. */

import { byId, onSubmit, setText } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { toast } from "/static/shared/notices.js";
import { offer, take } from "./desk.js";

/**
 * Wire up the two forms, and return what shows a view in them.
 * @param {import("./desk.js").Desk} desk
 * @returns {import("./desk.js").Screen}
 */
export function paperForms(desk) {
  const numbers = byId("paper-numbers", HTMLInputElement);
  const list = byId("name-list", HTMLTextAreaElement);

  /**
   * Tidy a field once its move is made. Until then it keeps what was typed, to be corrected.
   * @param {HTMLInputElement | HTMLTextAreaElement} field
   */
  const saved = (field) => {
    take(field);
    desk.show();
    toast(_("Anotado."));
  };

  onSubmit(byId("paper"), async () => {
    const made = await (desk.view.deal === "arrival"
      ? desk.move("hand_out", { cards: numbers.value })
      : desk.move("paper", { players: numbers.value }));
    if (made) saved(numbers);
  });

  onSubmit(byId("names"), async () => {
    const view = await desk.move("names", { names: splitNames(list.value) });
    if (!view) return;
    saved(list);
    const present = view.roster.filter(({ phone, paper }) => phone || paper);
    if (
      view.deal !== "arrival" &&
      present.length &&
      byId("only-listed", HTMLInputElement).checked
    ) {
      await desk.move("configure", { players: present[present.length - 1].player });
    }
  });

  return (view) => {
    const arrival = view.deal === "arrival";
    const [label, help] = arrival
      ? [_("Cartones entregados"), _("Por ejemplo, 1-60. Los móviles reciben de los demás.")]
      : [_("Jugadores que usan papel"), _("Por ejemplo, 1-12. Ningún móvil ocupará esos números.")];
    setText(byId("paper-label"), label);
    setText(byId("paper-help"), help);
    offer(numbers, arrival ? view.paper_cards : view.paper_players);
    const names = view.roster.flatMap(({ player, paper }) =>
      paper ? [view.names[player] ?? "-"] : [],
    );
    offer(list, names.join("\n").replace(/(^|\n)-(\n-)*$/, ""));
    byId("names").hidden = view.status !== "setup";
    byId("only-listed-field").hidden = arrival;
  };
}

/**
 * Read a pasted list: a name to a line, or all on one line with commas. A dash is a player with
 * no name, which keeps the others in their places.
 * @param {string} text
 */
function splitNames(text) {
  const parts = text.trim().split(text.trim().includes("\n") ? "\n" : /[,;\t]/);
  const names = parts.map((part) => part.trim()).filter(Boolean);
  return names.map((name) => (name === "-" ? "" : name));
}
