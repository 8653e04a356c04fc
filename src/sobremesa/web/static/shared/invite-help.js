/** What the host is told about getting phones in: the firewall's question, and what to check. */

import { el, redraw, setText } from "./dom.js";
import { _ } from "./i18n.js";

const PATIENCE_MS = 45_000; // With a QR code on show and nobody in, the help then opens by itself.

/** @import {Network} from "#types/parlour" */

/** Under the QR code, on the serving computer: what to check when phones do not get in. */
export class Help {
  /** @param {(address: string) => unknown} choose Puts another address in the QR code. */
  constructor(choose) {
    this.choose = choose;
    /** For how long this address has been on show, in milliseconds. */
    this.waited = 0;
    this.address = "";
    this.urgent = false;
    this.summary = el("summary", { "aria-live": "polite" });
    this.checks = el("ol");
    this.element = el("details", {}, this.summary, this.checks);
  }

  /** @param {Network} network */
  show({ addresses, reached, system }) {
    const [address = ""] = addresses;
    if (address !== this.address) [this.address, this.waited] = [address, 0];
    const urgent = address !== "" && !reached && this.waited >= PATIENCE_MS;
    // It stays open while another address is being tried.
    if (urgent !== this.urgent && (urgent || reached)) this.element.open = urgent;
    this.urgent = urgent;
    setText(this.summary, urgent ? _("Todavía no ha entrado ningún móvil") : _("¿No entran?"));
    redraw(this.checks, addresses, () => [
      el("li", {}, _("El móvil y este equipo tienen que estar en la misma wifi.")),
      el("li", {}, _("Apaga los datos del móvil, y la VPN de este equipo si tiene una.")),
      el("li", {}, firewall(system).remedy),
      el(
        "li",
        {},
        _(
          "Muchas wifis de invitados o de colegios lo impiden. Usa otra, o comparte la de un móvil y conecta a ella este equipo.",
        ),
      ),
      addresses.length > 1 && el("li", {}, this.menu(addresses)),
    ]);
  }

  /**
   * @private
   * @param {string[]} addresses
   */
  menu(addresses) {
    const options = addresses.map((address) => el("option", { value: address }, bare(address)));
    const menu = el("select", { onchange: () => this.choose(menu.value) }, ...options);
    return el("label", { class: "field" }, _("Prueba otra dirección"), menu);
  }
}

/**
 * Say what to answer when a system's firewall asks, and what to do if it keeps phones out.
 * @param {string} system
 */
export function firewall(system) {
  if (system === "win32") {
    return {
      question: _(
        "Si Windows pregunta por Sobremesa o Python, marca las redes privadas y las públicas, y pulsa «Permitir».",
      ),
      remedy: _(
        "Busca en Inicio «Permitir una aplicación a través de Firewall de Windows», y marca Privada y Pública para Sobremesa o Python.",
      ),
    };
  }
  if (system === "darwin") {
    return {
      question: _("Si el Mac pregunta si Python puede aceptar conexiones, pulsa «Permitir»."),
      remedy: _("En Ajustes del Sistema, Red, Firewall, permite las conexiones de Python."),
    };
  }
  return {
    question: _("Si el cortafuegos pregunta, permite la conexión."),
    remedy: _("Si este equipo tiene cortafuegos, abre en él el puerto {port}.", {
      port: location.port,
    }),
  };
}

/**
 * Write an address as it is typed.
 * @param {string} address
 */
export function bare(address) {
  return address.replace("http://", "");
}
