/** The Opciones tab. Each choice takes effect as it is made. */

import { request } from "/static/shared/api.js";
import { byId, onSubmit, setText } from "/static/shared/dom.js";
import { _, percent } from "/static/shared/i18n.js";
import { changeName, ownName } from "/static/shared/seats.js";
import { setUpColours } from "./colours.js";
import { changeSetting, setting } from "./settings.js";
import { showSheet } from "./sheet.js";
import { goBack } from "./tabs.js";

const form = byId("settings", HTMLFormElement);
const name = byId("name", HTMLInputElement);
const timed = byId("timed", HTMLInputElement);
const seconds = byId("seconds", HTMLInputElement);
const digits = /** @type {RadioNodeList} */ (form.elements.namedItem("digits"));
const level = /** @type {RadioNodeList} */ (form.elements.namedItem("level"));

/** @type {Record<string, Record<number, number>> | null} The coach's wins, by level and digits. */
let shares = null;

/** Say whether the setting can always be won. */
function showOdds() {
  if (!shares) return;
  const chosen = setting();
  const won = shares[chosen.level][chosen.digits];
  const share = percent(Math.min(won, 0.999), 1); // A share short of all never reads as 100 %.
  const doubt =
    chosen.digits === 1
      ? _("Así no se puede ganar siempre: ni el entrenador pasa del {share}.", { share })
      : _("Que se sepa, así no se puede ganar siempre: el entrenador gana el {share}.", { share });
  setText(byId("odds"), won < 1 ? doubt : _("Así se puede ganar siempre: el entrenador lo logra."));
}

function offerSeconds() {
  seconds.disabled = !timed.checked;
  seconds.closest("label")?.classList.toggle("off", seconds.disabled);
}

function keep() {
  offerSeconds();
  changeName(name.value);
  changeSetting({ digits: Number(digits.value), level: level.value });
  if (!timed.checked) changeSetting({ time_limit: null });
  else if (seconds.validity.valid) changeSetting({ time_limit: seconds.valueAsNumber });
  showOdds();
}

async function show() {
  const chosen = setting();
  digits.value = String(chosen.digits);
  level.value = chosen.level;
  name.value = ownName();
  timed.checked = Boolean(chosen.time_limit);
  seconds.value = String(chosen.time_limit ?? seconds.defaultValue);
  offerSeconds();
  shares ??= await request("/api/picas/shares");
  showOdds();
}

/** Make the tab work. */
export function setUpOptions() {
  setUpColours();
  showSheet(byId("sample"), [
    { code: "3987", fijas: 1, picas: 0 },
    { code: "3265", fijas: 2, picas: 2 },
  ]);
  byId("options").addEventListener("shown", show);
  form.addEventListener("input", keep);
  onSubmit(form, goBack);
}
