/** The people who play daily challenges in this browser. Each is a secret that only it keeps. */

import { insist } from "../shared/api.js";
import { lasting } from "../shared/storage.js";

/** List their secrets, the latest player's first. The parlour has the names, and can erase them. */
export function people() {
  return lasting.get("challengers", /** @type {string[]} */ ([]));
}

/**
 * Keep a person as the one who is playing.
 * @param {string} secret
 */
export function choose(secret) {
  lasting.set("challengers", [...new Set([secret, ...people()])]);
}

/**
 * Fetch a person's results in a game.
 * @param {string} game
 * @param {string} secret
 * @returns {Promise<import("#types/parlour").Diary>}
 */
export function diaryOf(game, secret) {
  return insist(`/api/daily/${game}/diary`, { body: { secret } });
}
