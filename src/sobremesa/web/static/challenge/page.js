/** `/reto/GAME`: a day's challenge, and one person's streak, results and archive. */

import { insist, randomId } from "../shared/api.js";
import { boot as page } from "../shared/boot.js";
import { byId, onSubmit, setText } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { ask, toast } from "../shared/notices.js";
import { changeName, ownName, remember } from "../shared/seats.js";
import { Calendar } from "./calendar.js";
import { showChart } from "./chart.js";
import { parOf, parText } from "./par.js";
import { choose, diaryOf, people } from "./people.js";
import { dateText, streakText } from "./words.js";

/** @import {ChallengeBoot, Day, Diary} from "#types/parlour" */

const boot = /** @type {typeof page & ChallengeBoot} */ (page);
const game = boot.challenge;
const [name, share] = [byId("name", HTMLInputElement), byId("share")];
const calendar = new Calendar(pick);

if (!people().length) choose(randomId()); // At once, so that a second tab is the same person.
let [person] = people();
/** The day picked, or null for today, whichever that has become. */
let picked = boot.day;
/** @type {Diary} */
let diary;

async function load() {
  diary = await diaryOf(game, person);
  name.value ||= diary.name ?? (people().length > 1 ? "" : ownName());
  setText(byId("streak"), streakText(diary.streak));
  const best = _("Tu mejor racha: {days}", { days: diary.best_streak });
  setText(byId("best-streak"), diary.best_streak ? best : "");
  byId("challenge").hidden = false;
  await Promise.all([showDay(), showChart(diary.days)]);
}

/** @param {string} date */
function pick(date) {
  picked = date === diary.today ? null : date;
  history.replaceState(null, "", picked ? `?dia=${picked}` : location.pathname);
  showDay();
  byId("day-title").focus();
}

async function showDay() {
  const date = picked ?? diary.today;
  const day = diary.days.find((each) => each.date === date);
  const [today, finished] = [date === diary.today, Boolean(day?.finished)];
  calendar.show(diary, date);
  const year = date.slice(0, 4) === diary.today.slice(0, 4) ? undefined : "numeric";
  const written = dateText(date, { day: "numeric", month: "long", year });
  setText(byId("day-title"), today ? _("Hoy, {day}", { day: written }) : written);
  setText(byId("terms"), terms(today, day));
  setText(byId("play"), day ? _("Continuar") : _("Jugar"));
  setText(byId("summary"), day?.summary ?? "");
  setText(byId("who"), (day && diary.name) || "");
  setText(share, day?.share ?? "");
  const parts = { blurb: !finished, begin: !finished, result: finished, afterwards: finished };
  for (const [id, shown] of Object.entries({ ...parts, "name-field": !day }))
    byId(id).hidden = !shown;
  if (!day?.finished) return;
  setText(byId("par"), _("El entrenador piensa…"));
  const par = await parOf(day.code);
  if (share.textContent === day.share) setText(byId("par"), parText(par, day));
}

/**
 * @param {boolean} today
 * @param {Day} [day]
 */
function terms(today, day) {
  if (day && !day.finished) return _("Tu partida sigue donde la dejaste.");
  if (day?.on_time) return today ? _("Mañana habrá otro reto.") : "";
  if (day) return _("Lo jugaste otro día, así que no suma a la racha.");
  if (today) return _("Solo cuenta tu primera partida. Puedes dejarla a medias y seguir luego.");
  return _("Es de un día pasado: tu primera partida se guarda, pero no suma a la racha.");
}

/** @param {boolean} again Whether a finished first attempt is to be followed by another. */
async function play(again) {
  // After midnight, a game that was begun goes on, and otherwise "today" is the new day.
  const date = diary.days.some((each) => each.date === diary.today) ? diary.today : null;
  const body = { secret: person, name: name.value, date: picked ?? date, again };
  const { code, token } = await insist(`/api/daily/${game}`, { body });
  if (name.value.trim()) changeName(name.value.trim());
  location.assign(remember({ game, code, player: 1, token, href: `/${code}` }).href);
}

/** Pass the device on: to somebody who has played here, or to somebody new. */
async function switchPerson() {
  const known = await Promise.all(
    people().map(async (secret) => ({ secret, ...(await diaryOf(game, secret)) })),
  );
  const others = known.filter(({ secret }) => secret !== person);
  const chosen = await ask(
    _("¿Quién juega?"),
    [_("Cada persona tiene sus resultados y su racha.")],
    [
      ...others
        .filter((each) => each.name || each.days.length)
        .map((each) => ({ label: each.name ?? _("Sin nombre"), value: each.secret })),
      { label: _("Cancelar"), value: null },
      { label: _("Alguien nuevo"), value: randomId(), primary: true },
    ],
  );
  if (!chosen) return;
  choose(chosen);
  [person, name.value] = [chosen, ""];
  await load();
  (name.value || !name.offsetParent ? byId("day-title") : name).focus();
}

/** Phones are on plain HTTP, where only this older way reaches the clipboard. */
function copy() {
  getSelection()?.selectAllChildren(share); // Safari copies nothing unless something is selected.
  document.oncopy = (event) => {
    event.preventDefault();
    event.clipboardData?.setData("text/plain", share.textContent ?? "");
  };
  const copied = document.execCommand("copy");
  document.oncopy = null;
  toast(copied ? _("Copiado. Pégalo donde quieras.") : _("Mantén pulsado el texto para copiarlo."));
}

onSubmit(byId("begin"), () => play(false));
byId("revisit").onclick = () => play(false);
byId("replay").onclick = () => play(true);
byId("switch").onclick = switchPerson;
byId("copy").onclick = copy;
addEventListener("pageshow", load);
// A tab left open overnight shows the new day when it is looked at again.
document.addEventListener("visibilitychange", () => document.hidden || load());
