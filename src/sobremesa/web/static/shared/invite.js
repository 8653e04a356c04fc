/** The invitation to a table: a QR code, the short address and the code, or how to get them. */

import { picture, request } from "./api.js";
import { el, redraw } from "./dom.js";
import { _ } from "./i18n.js";

const POLL_MS = 3000;

/** @import {Network} from "#types/parlour" */

/**
 * Make an invitation that keeps itself up to date for as long as it is on the page.
 * @param {string} code
 * @param {{token?: string, controls?: boolean}} [options] With a `token` it hands that seat over.
 *   Without `controls`, as on a projector, it has no button and no choice of address.
 */
export function invitation(code, { token, controls = true } = {}) {
  const box = el("div", { class: "invite" });

  /** @param {Network} network */
  const show = (network) => {
    // A page that was not opened on the serving computer already has an address that works.
    const origin = network.local ? network.addresses[0] : location.origin;
    const choose = controls && network.local;
    redraw(box, network, () =>
      origin
        ? [
            qr(`${origin}/${code}${token ? `#token=${token}` : ""}`),
            details(origin, network, choose),
          ]
        : [shut(network, choose)],
    );
  };

  /** @param {string} [address] */
  const open = async (address) => {
    show(await request("/api/network", { body: { address } }));
    dispatchEvent(new Event("network"));
  };

  /**
   * @param {string} origin
   * @param {Network} network
   * @param {boolean} choose
   */
  const details = (origin, { addresses }, choose) => {
    const options = addresses.map((address) => el("option", { value: address }, bare(address)));
    const menu = el("select", { onchange: () => open(menu.value) }, ...options);
    const link = `${origin}/${code}#token=${token}`;
    return el(
      "div",
      { class: "stack" },
      el("p", {}, _("Escanea el código o entra en")),
      el("p", { class: "address" }, token ? link : `${bare(origin)}/${code}`),
      !token && el("p", {}, _("Código de la mesa")),
      !token && el("p", { class: "code" }, code),
      choose &&
        addresses.length > 1 &&
        el("label", { class: "field soft" }, _("Si no entran, prueba otra dirección"), menu),
    );
  };

  /**
   * @param {Network} network
   * @param {boolean} choose
   */
  const shut = (network, choose) =>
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
      choose &&
        !network.open &&
        el(
          "button",
          { type: "button", class: "button primary", onclick: () => open() },
          _("Dejar entrar móviles"),
        ),
      el("p", {}, _("Código de la mesa")),
      el("p", { class: "code" }, code),
    );

  const refresh = () => request("/api/network").then(show, () => null);
  const poll = setInterval(() => {
    if (!box.isConnected) clearInterval(poll);
    else if (box.offsetParent) refresh();
  }, POLL_MS);
  refresh();
  return box;
}

/** @param {string} address */
function bare(address) {
  return address.replace("http://", "");
}

/** @param {string} url */
function qr(url) {
  const image = el("img", { alt: _("Código QR para entrar"), "data-url": url });
  picture("/api/qr", { body: { url } }).then((source) => image.setAttribute("src", source));
  return image;
}
