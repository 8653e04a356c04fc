/** The sound of each answer, for whoever turns it on. */

import { byId } from "/static/shared/dom.js";
import { chime, fanfare } from "/static/shared/sound.js";
import { lasting } from "/static/shared/storage.js";

const SOUNDS = {
  AGUA: () => chime([620, 340], { seconds: 0.09, slide: 1.9 }),
  TOCADO: () => chime([170], { seconds: 0.18, wave: "sawtooth", slide: 0.25 }),
  HUNDIDO: () => chime([190, 140, 100], { seconds: 0.2, wave: "sawtooth", slide: 0.3 }),
  won: fanfare,
};

const button = byId("sound");
const wanted = () => lasting.get("flota.sound", false);

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (wanted()) SOUNDS[name]();
}

button.setAttribute("aria-pressed", String(wanted()));
button.addEventListener("click", () => {
  lasting.set("flota.sound", !wanted());
  button.setAttribute("aria-pressed", String(wanted()));
  sound("AGUA");
});
