/**
 * The QR code that joins the room's Wi-Fi. Its password stays in the serving computer's browser,
 * whose windows share it: the server keeps none, so no other device and no backup can have it.
 */

import { picture, Refusal } from "./api.js";
import { el } from "./dom.js";
import { _ } from "./i18n.js";
import { ask } from "./notices.js";
import { lasting } from "./storage.js";

const SHOWN_MS = 12 * 3600 * 1000;

/**
 * It is shown `until` a time, and only beside the `address` that it was chosen for: the password
 * of one's home must not come up by itself on a hall's projector.
 * @typedef {{name: string, password: string, projected: boolean, address: string, until: number}} Wifi
 */

/** @type {Wifi} */
const NONE = { name: "", password: "", projected: false, address: "", until: 0 };

/**
 * Return the network that the host has chosen to show beside an address, if any.
 * @param {string} address
 * @param {boolean} projector
 */
export function shownWifi(address, projector) {
  const wifi = lasting.get("wifi", NONE);
  const current = wifi.address === address && Date.now() < wifi.until;
  return current && (wifi.projected || !projector) ? wifi : null;
}

/** Stop showing the network, and keep it for another time. */
export function hideWifi() {
  lasting.set("wifi", { ...lasting.get("wifi", NONE), until: 0 });
}

/**
 * Ask for the network to show beside an address, until the answer will do or is withdrawn.
 * @param {string} address
 */
export async function chooseWifi(address) {
  const kept = lasting.get("wifi", NONE);
  const verbatim = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const name = el("input", { ...verbatim, value: kept.name, autofocus: true });
  const password = el("input", { ...verbatim, value: kept.password });
  const projected = el("input", { type: "checkbox", checked: kept.projected });
  const fault = el("p", { class: "notice", role: "alert", hidden: true });
  const body = [
    _("Los móviles se conectan a la wifi al escanear un código. Quien lo vea sabrá la contraseña."),
    el("label", { class: "field" }, _("Nombre de la wifi"), name),
    el("label", { class: "field" }, _("Contraseña, si tiene"), password),
    el("label", { class: "check" }, projected, _("Mostrarla también en el proyector")),
    fault,
  ];
  const choices = [
    { label: _("Cancelar"), value: "" },
    ...(kept.name ? [{ label: _("Olvidarla"), value: "forget" }] : []),
    { label: _("Mostrar"), value: "show", primary: true },
  ];
  for (;;) {
    const choice = await ask(_("La wifi de la sala"), body, choices);
    if (choice === "forget") lasting.set("wifi", null);
    if (choice !== "show") return;
    const typed = { name: name.value.trim(), password: password.value.trim() };
    try {
      URL.revokeObjectURL(await draw(typed));
      const until = Date.now() + SHOWN_MS;
      return lasting.set("wifi", { ...typed, projected: projected.checked, address, until });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      Object.assign(fault, { textContent: error.message, hidden: false });
    }
  }
}

/**
 * Make a network's QR code, with its name and password for the phones that cannot read one.
 * @param {Wifi} wifi
 * @param {() => unknown} onFailure
 */
export function wifiCode(wifi, onFailure) {
  const image = el("img", { alt: _("Código QR de la wifi") });
  draw(wifi).then((source) => (image.src = source), onFailure);
  return el(
    "div",
    { class: "stack wifi" },
    image,
    el("p", {}, _("Primero, conéctate a la wifi")),
    el("b", {}, wifi.name),
    wifi.password && el("p", {}, _("Contraseña")),
    wifi.password && el("b", {}, wifi.password),
  );
}

/** @param {{name: string, password: string}} wifi */
function draw({ name, password }) {
  return picture("/api/qr/wifi", { body: { name, password } });
}
