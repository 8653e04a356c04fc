/** On the front page: how today's challenges stand for whoever played last in this browser. */

import { byId, setText } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { diaryOf, people } from "./people.js";
import { streakText } from "./words.js";

/** @param {HTMLElement} link */
async function mark(link) {
  const [person] = people();
  if (!person) return;
  const { today, days, streak } = await diaryOf(link.dataset.area ?? "", person);
  const day = days.find(({ date }) => date === today);
  const waiting = streak ? streakText(streak) : _("¿Te atreves?");
  const text = day?.won ? `✓ ${day.summary}` : (day?.summary ?? waiting);
  setText(link.lastElementChild ?? link, text);
}

addEventListener("pageshow", () => byId("challenges").querySelectorAll("a").forEach(mark));
