/** A page's line to one table: views come in live, and moves go out until they are confirmed. */

import { insist, randomId, request } from "./api.js";
import { HANDHELD, stayAwake } from "./awake.js";
import { Live } from "./live.js";
import { showLoading, toast } from "./notices.js";
import { forget } from "./seats.js";
import { lasting } from "./storage.js";

/** @import {GameView} from "#types/parlour" */

/** @typedef {{id: string, type: string} & Record<string, unknown>} Move */

const SOCKET_MS = 1000; // How long a move's view may take to come by the socket.

/** @template {GameView} View */
export class Table {
  /**
   * @param {string} code
   * @param {string | null} token Null for a spectator.
   * @param {(view: View, before: View | null) => void} onView Views never go backwards.
   * @param {(refusal: Error) => void} [onGone] The table or the seat no longer exists.
   */
  constructor(code, token, onView, onGone = (refusal) => toast(refusal.message)) {
    this.code = code;
    this.token = token;
    this.path = `/api/tables/${code}`;
    /** @type {View | null} */
    this.view = null;
    this.onView = onView;
    this.closed = false;
    this.views = new EventTarget();
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
    /** @param {Error} refusal */
    const gone = (refusal) => {
      showLoading(false);
      if (token) forget(token);
      onGone(refusal);
    };
    showLoading(true);
    this.live = new Live(code, token, (view) => this.show(view), gone);
    /** @type {Move[]} Sent but not yet answered. They outlive the tab: ids make resending safe. */
    this.unconfirmed = lasting.get(`moves.${token}`, []);
    for (const move of this.unconfirmed) this.send(move).catch(() => null);
  }

  /**
   * Make a move, after those before it. It resolves to the view, or rejects with a `Refusal`.
   * @param {string} type
   * @param {object} [details]
   * @returns {Promise<View>}
   */
  move(type, details = {}) {
    const move = { id: randomId(), type, ...details };
    this.amend((moves) => [...moves, move]);
    return this.send(move);
  }

  /**
   * Ask the game's coach about a topic.
   * @param {string} topic
   */
  consult(topic) {
    return request(`${this.path}/coach/${topic}`, { token: this.token });
  }

  /** Stop following the table. Moves already made are still delivered. */
  close() {
    this.closed = true;
    if (!this.view) showLoading(false);
    this.live.close();
  }

  /**
   * Change this tab's unconfirmed moves, and the stored ones, which another tab may have added to.
   * @private
   * @param {(moves: Move[]) => Move[]} change
   */
  amend(change) {
    this.unconfirmed = change(this.unconfirmed);
    const stored = change(lasting.get(`moves.${this.token}`, []));
    lasting.set(`moves.${this.token}`, stored.length ? stored : null);
  }

  /**
   * @private
   * @param {Move} move
   */
  send(move) {
    const sent = this.queue
      .then(() =>
        insist(`${this.path}/moves`, { token: this.token, body: move, live: !!this.live.view }),
      )
      .finally(() => this.amend((moves) => moves.filter(({ id }) => id !== move.id)));
    this.queue = sent.catch(() => null);
    return sent.then(async (reply) => {
      if (!reply.code && (await this.reaches(reply.seq))) return this.view;
      const view = reply.code ? reply : await insist(this.path, { token: this.token });
      this.show(view);
      return view;
    });
  }

  /**
   * Resolve to whether the view gets as far as `seq` in good time.
   * @private
   * @param {number} seq
   * @returns {Promise<boolean>}
   */
  reaches(seq) {
    return new Promise((resolve) => {
      const check = () => {
        if ((this.view?.seq ?? 0) >= seq) resolve(true);
        else this.views.addEventListener("view", check, { once: true });
      };
      check();
      setTimeout(resolve, SOCKET_MS, false);
    });
  }

  /**
   * @private
   * @param {View} view
   */
  show(view) {
    const before = this.view;
    if (this.closed || (before && view.seq < before.seq)) return;
    this.view = view;
    this.views.dispatchEvent(new Event("view"));
    // A phone whose owner makes the moves is kept awake by that, and may keep its music.
    if (view.hosted || !this.token || !HANDHELD) stayAwake();
    this.onView(view, before);
    if (!before) showLoading(false);
  }
}
