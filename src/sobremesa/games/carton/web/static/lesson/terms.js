/** A lesson's part of the configuration screen: its two bases, its terms, and its sheets. */

import { download } from "/static/shared/api.js";
import { byId, setText } from "/static/shared/dom.js";
import { _, ngettext } from "/static/shared/i18n.js";
import { choices } from "../host/configuration.js";
import { offer, take } from "../host/desk.js";
import { choosePaperSize, paperSize } from "../host/printing.js";
import { direction } from "./question.js";

/**
 * Wire the panels up, and return what shows a view on them.
 * @param {import("./host.js").TeachersDesk} desk
 * @returns {import("./host.js").Screen}
 */
export function termsPanel(desk) {
  const [byHand, letter, limit] = ["by-hand", "letter", "limit"].map((id) =>
    byId(`lesson-${id}`, HTMLInputElement),
  );
  /** @param {object} change */
  const teach = (change) => desk.move("lesson", change);

  for (const input of [...choices("lesson-base"), ...choices("lesson-card_base")]) {
    input.onchange = () => {
      const { base, card_base } = desk.whole.lesson;
      const chosen = Number(input.value);
      // Choosing the base that the other side has turns the lesson round.
      if ([base, card_base].includes(chosen)) teach({ base: card_base, card_base: base });
      else teach({ [input.name.replace("lesson-", "")]: chosen });
    };
  }
  for (const input of choices("lesson-prize_by"))
    input.onchange = () => teach({ prize_by: input.value });
  byHand.onchange = () => teach({ by_hand: byHand.checked });
  letter.onchange = () => teach({ letter: letter.checked });
  limit.onchange = () => limit.reportValidity() && teach({ limit: Number(take(limit)) });
  wireSheets(desk);

  return (view) => {
    const { lesson } = view;
    const cards = view.in_play.length;
    const held = ngettext("{count} cartón en juego", "{count} cartones en juego", cards);
    setText(byId("summary"), [_("Clase"), direction(view), held].join(" · "));
    if (desk.table.unconfirmed.length) return; // The controls are ahead of this view.
    for (const term of /** @type {const} */ (["base", "card_base", "prize_by"])) {
      for (const input of choices(`lesson-${term}`))
        input.checked = input.value === String(lesson[term]);
    }
    byHand.checked = lesson.by_hand;
    letter.checked = lesson.letter;
    offer(limit, lesson.limit);
  };
}

/** @param {import("./host.js").TeachersDesk} desk */
function wireSheets({ table }) {
  const paper = byId("sheet-paper", HTMLSelectElement);
  paper.value = paperSize();
  paper.onchange = () => choosePaperSize(paper.value);
  for (const button of document.querySelectorAll("[data-sheet]")) {
    const path = `${table.path}/lesson/${button.getAttribute("data-sheet")}.pdf`;
    button.addEventListener("click", () =>
      download(`${path}?paper=${paper.value}`, { token: table.token }),
    );
  }
}
