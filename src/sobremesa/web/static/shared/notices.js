/** Telling and asking: toasts, screen-reader announcements, the connection banner and dialogs. */

import { byId, el, setText } from "./dom.js";
import { _ } from "./i18n.js";
import { holdKeys } from "./presses.js";

const TOAST_MS = 6000;

/**
 * Show a short message for a few seconds, inside the open dialog if there is one.
 * @param {string} text
 */
export function toast(text) {
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const message = el("p", dialog ? { class: "notice toast", role: "alert" } : {}, text);
  dialog?.querySelector(".toast")?.remove();
  if (dialog) dialog.firstElementChild?.append(message);
  else byId("toasts").replaceChildren(message);
  setTimeout(() => message.remove(), TOAST_MS);
}

/**
 * Have a screen reader say something, after whatever it is already saying.
 * @param {string} text
 */
export function announce(text) {
  const log = byId("announcer");
  log.append(el("p", {}, text));
  if (log.children.length > 10) log.firstElementChild?.remove();
}

/**
 * Show or clear the banner that says that the parlour cannot be reached. Clearing it sends a
 * `network` event, since the server may have been restarted.
 * @param {boolean} lost
 */
export function showDisconnected(lost) {
  if (!lost && byId("connection").textContent) dispatchEvent(new Event("network"));
  setText(byId("connection"), lost ? _("Sin conexión. Volviendo a conectar…") : "");
}

/**
 * Show or clear the sign that says that the page is still waiting for its table.
 * @param {boolean} waiting
 */
export function showLoading(waiting) {
  document.documentElement.classList.toggle("waiting", waiting);
}

/**
 * @template Value
 * @typedef {{label: string, value: Value, key?: string, primary?: boolean}} Choice
 */

/**
 * Open a dialog, and resolve to the value chosen, or to null on Escape. The focus starts on the
 * body's `autofocus` element, else on the primary choice; a choice's `key` also picks it.
 * @template Value
 * @param {string} title
 * @param {import("./dom.js").Child[]} body Strings become paragraphs.
 * @param {Choice<Value>[]} choices
 * @returns {Promise<Value | null>}
 */
export function ask(title, body, choices) {
  return new Promise((resolve) => {
    /** @param {Value | null} value */
    const settle = (value) => {
      dialog.close();
      dialog.remove();
      resolve(value);
    };
    const buttons = choices.map(({ label, key, primary }) =>
      el(
        "button",
        { type: "button", class: primary ? "button primary" : "button", autofocus: primary },
        key && el("kbd", {}, key),
        label,
      ),
    );
    const dialog = el(
      "dialog",
      { "aria-label": title, onclose: () => settle(null) },
      el(
        "div",
        { class: "stack" },
        el("h2", {}, title),
        ...body.map((part) => (typeof part === "string" ? el("p", {}, part) : part)),
        el("div", { class: "row actions" }, ...buttons),
      ),
    );
    buttons.forEach((button, index) => {
      button.addEventListener("click", () => settle(choices[index].value));
    });
    dialog.addEventListener("keydown", (event) => {
      event.stopPropagation(); // The page's own shortcuts sleep while a dialog is open.
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      const typing = event.target instanceof HTMLInputElement;
      const choice = choices.find((each) =>
        typing ? each.primary && event.key === "Enter" : each.key === event.key,
      );
      if (!choice) return;
      event.preventDefault();
      settle(choice.value);
    });
    document.body.append(dialog);
    dialog.showModal();
    holdKeys();
  });
}

/**
 * Ask whether to go ahead with something, or cancel it.
 * @param {string} title
 * @param {string | import("./dom.js").Child[]} body A sentence, or a body as `ask` takes it.
 * @param {string} action The label of the button that goes ahead.
 */
export async function confirmed(title, body, action) {
  const choices = [
    { label: _("Cancelar"), value: false },
    { label: action, value: true, primary: true },
  ];
  return Boolean(await ask(title, [body].flat(), choices));
}

/** Close any open question: the game has moved on, and it no longer applies. */
export function dropQuestions() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
