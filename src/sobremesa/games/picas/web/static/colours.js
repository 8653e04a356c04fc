/** The three colours of Opciones, each with an ink that can be read on it. */

import { byId } from "/static/shared/dom.js";
import { visit } from "/static/shared/storage.js";

const WHITE = "#ffffff";
const BLACK = "#000000";
const GREEN = "#23664a";
const COMFORTABLE = 6; // A contrast that leaves room for the tints made from a colour.

/** @type {Record<string, string>} What each colour paints. */
const SURFACES = { backdrop: ".masthead", folder: "#folder", sheet: ".sheet" };

/** @param {string} colour As `#rrggbb`. */
function channels(colour) {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/**
 * @param {string} colour
 * @param {number} share How much of it there is in the mixture, from 0 to 1.
 * @param {string} other
 */
function mix(colour, share, other) {
  const rest = channels(other);
  const mixed = channels(colour).map((part, at) =>
    Math.round(share * part + (1 - share) * rest[at]),
  );
  return `#${mixed.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}

/** @param {string} colour */
function luminance(colour) {
  const [red, green, blue] = channels(colour).map((part) => {
    const value = part / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/**
 * WCAG's contrast ratio. Black or white always reaches 4.5.
 * @param {string} one
 * @param {string} other
 */
function contrast(one, other) {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/**
 * @param {HTMLElement} surface
 * @param {string} colour Empty for the parlour's own.
 */
function paint(surface, colour) {
  surface.classList.toggle("painted", Boolean(colour));
  if (!colour) return;
  const light = contrast(colour, BLACK) >= contrast(colour, WHITE);
  const [ink, opposite] = light ? [BLACK, WHITE] : [WHITE, BLACK];
  const accent = contrast(colour, GREEN) >= COMFORTABLE ? GREEN : ink;
  // The tints that carry text lean away from the ink, to stay readable.
  const [wash, well] = [mix(colour, 0.65, opposite), mix(colour, 0.8, opposite)];
  const [line, faded] = [mix(colour, 0.75, ink), mix(ink, 0.62, well)];
  for (const [name, value] of Object.entries({ colour, ink, accent, wash, well, line, faded })) {
    surface.style.setProperty(`--paint-${name}`, value);
  }
}

/** @returns {Record<string, string>} */
function colours() {
  return visit.get("picas.colours", { backdrop: WHITE, folder: "", sheet: "" });
}

/** Wear the visit's colours, and let the pickers change them. */
export function setUpColours() {
  for (const [name, selector] of Object.entries(SURFACES)) {
    const picker = /** @type {HTMLElement} */ (
      byId("settings").querySelector(`[data-colour="${name}"]`)
    );
    const swatches = [...picker.querySelectorAll("button")];
    const other = /** @type {HTMLInputElement} */ (picker.querySelector("input"));

    /** @param {string} colour */
    const wear = (colour) => {
      visit.set("picas.colours", { ...colours(), [name]: colour });
      for (const surface of document.querySelectorAll(selector)) {
        paint(/** @type {HTMLElement} */ (surface), colour);
      }
      if (name === "backdrop") document.body.style.setProperty("--backdrop", colour);
      for (const each of swatches) each.setAttribute("aria-pressed", String(each.value === colour));
      other.value = colour || WHITE;
      picker.classList.toggle("custom", !swatches.some((each) => each.value === colour));
    };

    for (const swatch of swatches) {
      if (swatch.value) swatch.style.setProperty("--swatch", swatch.value);
      swatch.addEventListener("click", () => wear(swatch.value));
    }
    other.addEventListener("input", () => wear(other.value));
    wear(colours()[name]);
  }
}
