/** Talking to the parlour over HTTP. A refusal that no code catches is shown as a toast. */

import { el } from "./dom.js";
import { _, language } from "./i18n.js";
import { showDisconnected, toast } from "./notices.js";

const REQUEST_MS = 8000;
const SLOW_REQUEST_MS = 60_000;
const RETRY_MS = 700;

/** The parlour said no, and nothing has changed. `code` is `unreachable` if it said nothing. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  toast(event.reason.message);
});

let clockOffset = Date.now() / 1000 - performance.now() / 1000;

/** Return the server's time, in seconds. Setting this device's clock does not move it. */
export function serverNow() {
  return performance.now() / 1000 + clockOffset;
}

/**
 * Set `serverNow` by what the server has just said.
 * @param {number} time
 */
export function setServerTime(time) {
  clockOffset = time - performance.now() / 1000;
}

/** Make an unguessable id or key. `crypto.randomUUID` does not exist over plain HTTP. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * With a `body` it is a POST: a Blob as it is, anything else as JSON. If the page is `live`, a
 * move's reply may have only the `seq` of the view that is coming by the socket.
 * @typedef {{token?: string | null, body?: unknown, timeout?: number, live?: boolean}} Options
 */

/**
 * @template Result
 * @param {string} path
 * @param {Options} options
 * @param {(response: Response) => Promise<Result>} read
 */
async function send(path, { token, body, live, timeout = SLOW_REQUEST_MS }, read) {
  const headers = new Headers({ "Accept-Language": language });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (live) headers.set("Sobremesa-Live", "1");
  const json = body !== undefined && !(body instanceof Blob);
  if (json) headers.set("Content-Type", "application/json");
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), timeout);
  try {
    const response = await fetch(path, {
      method: body === undefined ? "GET" : "POST",
      body: json ? JSON.stringify(body) : /** @type {Blob | undefined} */ (body),
      headers,
      signal: giveUp.signal,
    });
    const time = Number(response.headers.get("Sobremesa-Time"));
    if (time) setServerTime(time);
    if (response.ok) return await read(response);
    const { error, message } = await response.json();
    throw new Refusal(error, message);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal("unreachable", _("No hay conexión con Sobremesa."));
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Make a request and return its JSON.
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export function request(path, options = {}) {
  return send(path, options, (response) => response.json());
}

/**
 * Make a request that is safe to repeat, and repeat it until the parlour answers.
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function insist(path, options = {}) {
  for (let tries = 0; ; tries++) {
    try {
      const reply = await request(path, { timeout: REQUEST_MS, ...options });
      if (tries) showDisconnected(false);
      return reply;
    } catch (error) {
      const passing = ["unreachable", "too_many_requests"];
      const again = error instanceof Refusal && passing.includes(error.code);
      if (tries || again) showDisconnected(again);
      if (!again) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/**
 * Fetch a file's contents.
 * @param {string} path
 */
export function contents(path) {
  return send(path, {}, (response) => response.arrayBuffer());
}

/**
 * Fetch a picture, and return an address for an `<img>`.
 * @param {string} path
 * @param {Options} options
 */
export function picture(path, options) {
  return send(path, options, async (response) => URL.createObjectURL(await response.blob()));
}

/**
 * Fetch a file and have the browser save it, under the server's name for it unless one is given.
 * @param {string} path
 * @param {Options & {name?: string}} [options]
 */
export function download(path, options = {}) {
  return send(path, options, async (response) => {
    const offered = /filename="(.+)"/.exec(response.headers.get("Content-Disposition") ?? "");
    const href = URL.createObjectURL(await response.blob());
    el("a", { href, download: options.name ?? offered?.[1] ?? "" }).click();
    setTimeout(() => URL.revokeObjectURL(href), SLOW_REQUEST_MS);
  });
}
