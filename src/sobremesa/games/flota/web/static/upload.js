/** Having the parlour read a fleet file. */

import { request } from "/static/shared/api.js";
import { el } from "/static/shared/dom.js";
import { boot } from "./view.js";

/** @import {Upload} from "#types/flota" */

/**
 * Make a button ask for a file. One that cannot be played is refused with the reason.
 * @param {HTMLElement} button
 * @param {(reading: Promise<Upload>) => unknown} onChosen
 */
export function offerUpload(button, onChosen) {
  const chooser = el("input", { type: "file", hidden: true });
  chooser.addEventListener("change", () => {
    const body = chooser.files?.[0];
    if (!body) return;
    onChosen(request(boot.upload_path, { body }));
    chooser.value = ""; // The same file may be chosen again, once it is put right.
  });
  button.after(chooser);
  button.addEventListener("click", () => chooser.click());
}
