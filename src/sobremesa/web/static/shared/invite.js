/** The invitation to a table: a QR code, the short address and the code, or how to get them. */

import { picture, request } from "./api.js";
import { boot } from "./boot.js";
import { el, redraw, setText } from "./dom.js";
import { _ } from "./i18n.js";
import { bare, firewall, Help } from "./invite-help.js";
import { ask, toast } from "./notices.js";
import { chooseWifi, hideWifi, shownWifi, wifiCode } from "./wifi.js";

const POLL_MS = 3000;

/** @import {Network} from "#types/parlour" */

/**
 * Make an invitation that keeps itself up to date for as long as it is on the page.
 * @param {string} table Its code. Where another table opened it, people are invited to that one.
 * @param {{token?: string, controls?: boolean}} [options] With a `token` it hands that seat over.
 *   Without `controls`, as on a projector, it has no button and no choice of address.
 */
export function invitation(table, { token, controls = true } = {}) {
  const code = (!token && boot.parent) || table;
  const box = el("div", { class: "invite" });
  const help = new Help((address) => open(address));
  const wifiButton = el("button", { type: "button", class: "button quiet" });
  const footer = el("footer", {}, !token && wifiButton, help.element);
  /** @type {string | undefined} */
  let origin;
  let failures = 0; // A change of network can cut off a picture, which is then asked for again.

  /** @param {Network} network */
  const show = (network) => {
    // A page that was not opened on the serving computer already has an address that works.
    const now = network.local ? network.addresses[0] : location.origin;
    const runs = controls && network.local;
    if (runs && now && origin && !network.addresses.includes(origin)) {
      toast(_("La red ha cambiado. Quien ya había entrado tiene que escanear el código nuevo."));
    }
    origin = now ?? origin;
    const wifi = now && network.local && !token ? shownWifi(now, !controls) : null;
    box.classList.toggle("with-wifi", wifi !== null);
    const focused = document.activeElement;
    redraw(box, [now, network.open, wifi, failures], () =>
      now
        ? [
            wifi && wifiCode(wifi, () => failures++),
            qr(`${now}/${code}${token ? `#token=${token}` : ""}`, () => failures++),
            details(now),
            runs && footer,
          ]
        : [shut(network, runs)],
    );
    help.show(network);
    setText(wifiButton, wifi ? _("Ocultar la wifi") : _("Mostrar la wifi"));
    wifiButton.onclick = async () => {
      await (wifi ? hideWifi() : chooseWifi(now));
      refresh();
    };
    if (focused instanceof HTMLElement && footer.contains(focused))
      focused.focus({ preventScroll: true });
  };

  /** @param {string} [address] */
  const open = async (address) => {
    show(await request("/api/network", { body: { address } }));
    help.element.querySelector(address ? "select" : "summary")?.focus({ preventScroll: true });
    dispatchEvent(new Event("network"));
  };

  /** @param {string} address */
  const details = (address) =>
    el(
      "div",
      { class: "stack" },
      el("p", {}, _("Escanea el código o entra en")),
      el(
        "p",
        { class: "address" },
        token ? `${address}/${code}#token=${token}` : `${bare(address)}/${code}`,
      ),
      !token && el("p", {}, _("Código de la mesa")),
      !token && el("p", { class: "code" }, code),
    );

  /**
   * @param {Network} network
   * @param {boolean} runs
   */
  const shut = (network, runs) =>
    el(
      "div",
      { class: "stack" },
      el(
        "p",
        {},
        network.open
          ? _("Este equipo no está conectado a ninguna red. Conéctalo a una wifi.")
          : _("Por ahora solo se puede jugar desde este equipo."),
      ),
      ...(runs && !network.open
        ? [
            el(
              "button",
              { type: "button", class: "button primary", onclick: () => open() },
              _("Dejar entrar móviles"),
            ),
            el("p", { class: "firewall" }, firewall(network.system).question),
          ]
        : []),
      el("p", {}, _("Código de la mesa")),
      el("p", { class: "code" }, code),
    );

  const refresh = () => request("/api/network").then(show, () => null);
  const poll = setInterval(() => {
    if (!box.isConnected) return clearInterval(poll);
    if (!box.offsetParent) return;
    help.waited += POLL_MS;
    refresh();
  }, POLL_MS);
  refresh();
  return box;
}

/**
 * Show the code that takes a seat at the page's table to another device.
 * @param {string} title
 * @param {string} note
 * @param {string} token
 */
export function handOver(title, note, token) {
  const done = { label: _("Listo"), value: true, primary: true };
  return ask(title, [note, invitation(boot.code, { token })], [done]);
}

/**
 * @param {string} url
 * @param {() => unknown} onFailure
 */
function qr(url, onFailure) {
  const image = el("img", { alt: _("Código QR para entrar"), "data-url": url });
  picture("/api/qr", { body: { url } }).then((source) => (image.src = source), onFailure);
  return image;
}
