/** A lesson's part of the configuration screen: its two bases, its terms, and its sheets. */

import { download, insist } from "/static/shared/api.js";
import { byId, el, fill, setText } from "/static/shared/dom.js";
import { _, ngettext } from "/static/shared/i18n.js";
import { choices, offer, take } from "../host/desk.js";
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
  const showKeys = wireSheets(desk);

  return (view, before) => {
    if (view.round !== before?.round) showKeys();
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

/**
 * Wire up the sheets, and return what lists the keys of earlier rounds.
 * @param {import("./host.js").TeachersDesk} desk
 */
function wireSheets({ table }) {
  const [{ token }, paper] = [table, byId("sheet-paper", HTMLSelectElement)];
  paper.value = paperSize();
  paper.onchange = () => choosePaperSize(paper.value);
  /** @type {(sheet: string | null, query?: string) => Promise<void>} */
  const save = (sheet, query = "") =>
    download(`${table.path}/lesson/${sheet}.pdf?paper=${paper.value}${query}`, { token });
  for (const button of document.querySelectorAll("[data-sheet]")) {
    button.addEventListener("click", () => save(button.getAttribute("data-sheet")));
  }
  /** @param {number} round */
  const keyButton = (round) =>
    el(
      "button",
      { type: "button", class: "button", onclick: () => save("key", `&round=${round}`) },
      _("Soluciones de la ronda {round}", { round }),
    );
  return async () => {
    const rounds = await insist(`${table.path}/lesson/keys`, { token });
    fill(byId("earlier-keys"), ...rounds.map(keyButton));
    byId("earlier-keys").hidden = !rounds.length;
  };
}
