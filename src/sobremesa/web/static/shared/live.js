/** A live socket that comes back by itself after sleep, lost Wi-Fi or a restart of the server. */

import { Refusal, setServerTime } from "./api.js";
import { language } from "./i18n.js";
import { showDisconnected, toast } from "./notices.js";

const PING_MS = 4000;
const RETRY_MS = 600;
const CROWDED_RETRY_MS = 8000;

/**
 * Apply the server's `patch`, in place.
 * @param {any} old
 * @param {any} patch
 */
function patched(old, patch) {
  if (Array.isArray(patch)) return patch[0];
  for (const [key, inner] of Object.entries(patch)) old[key] = patched(old[key], inner);
  return old;
}

/** Follows one table as one viewer. */
export class Live {
  /**
   * @param {string} code
   * @param {string | null} token
   * @param {(view: any) => void} onView
   * @param {(refusal: Refusal) => void} onGone The table or the seat no longer exists.
   */
  constructor(code, token, onView, onGone) {
    this.address = `ws://${location.host}/api/tables/${code}/live?lang=${language}`;
    this.token = token;
    this.onView = onView;
    this.onGone = onGone;
    /** @type {WebSocket | null} */
    this.socket = null;
    /** @type {unknown} The latest view, which pages only get copies of. */
    this.view = null;
    this.seq = 0;
    this.heard = true;
    this.retry = 0;
    this.pings = setInterval(() => this.ping(), PING_MS);
    this.listening = new AbortController();
    const { signal } = this.listening;
    addEventListener("offline", () => this.lost(), { signal });
    addEventListener("online", () => this.connect(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.connect(), {
      signal,
    });
    this.connect();
  }

  /** Stop following the table. */
  close() {
    this.listening.abort();
    clearInterval(this.pings);
    this.hangUp();
    showDisconnected(false);
  }

  /** @private */
  connect() {
    this.hangUp();
    const socket = new WebSocket(this.address);
    this.socket = socket;
    this.heard = true;
    socket.onopen = () => socket.send(JSON.stringify({ token: this.token, patches: true }));
    socket.onmessage = ({ data }) => this.receive(data);
    socket.onclose = () => this.lost();
  }

  /**
   * @private
   * @param {string} data
   */
  receive(data) {
    this.heard = true;
    const message = data === "pong" ? null : JSON.parse(data);
    if (!message?.error) {
      showDisconnected(false);
      if (!message) return;
      setServerTime(message[0]);
      this.view = patched(this.view, message[1]);
      const view = JSON.parse(JSON.stringify(this.view));
      if (view.seq < this.seq) location.reload(); // A backup has been restored.
      this.seq = view.seq;
      this.onView(view);
    } else if (["bad_token", "unknown_table"].includes(message.error)) {
      this.close();
      this.onGone(new Refusal(message.error, message.message));
    } else if (["too_many_screens", "parlour_full"].includes(message.error)) {
      toast(message.message);
      this.lost(CROWDED_RETRY_MS);
    }
  }

  /**
   * A dead connection can look open for minutes, so silence after a ping counts as losing it.
   * @private
   */
  ping() {
    if (!this.socket) return;
    if (!this.heard) return this.lost();
    this.heard = false;
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send("ping");
  }

  /** @private */
  lost(wait = RETRY_MS) {
    this.hangUp();
    showDisconnected(true);
    this.retry = setTimeout(() => this.connect(), wait * (1 + Math.random()));
  }

  /** @private */
  hangUp() {
    clearTimeout(this.retry);
    this.view = null;
    if (!this.socket) return;
    this.socket.onmessage = null;
    this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }
}
