/** Restoring a backup. The server stops for it and comes back, and then the page is loaded again. */

import { Refusal, request } from "../shared/api.js";
import { _, language } from "../shared/i18n.js";
import { toast } from "../shared/notices.js";
import { visit } from "../shared/storage.js";

/** Copying or rewriting years of history can take minutes on a slow disk. */
export const LONG_JOB_MS = 30 * 60_000;
const LOOK_MS = 500;

/**
 * Restore a file, or one of the data folder's copies by its name; or reject with a `Refusal`.
 * @param {File | string} backup
 * @returns {Promise<undefined>}
 */
export async function restore(backup) {
  const [path, body] = backup instanceof File ? ["file", backup] : ["kept", { backup }];
  await request(`/api/backups/${path}`, { body, timeout: LONG_JOB_MS });
  /** @type {import("#types/parlour").Offer | null} */
  let state = null;
  while (!state || state.restoring) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    state = await request("/api/backup").catch(() => null);
  }
  if (state.failure) throw new Refusal("not_restored", state.failure);
  visit.set("restored", true);
  location.reload();
}

/**
 * Write when a backup was made.
 * @param {number} seconds Since 1970.
 */
export function moment(seconds) {
  const style = /** @type {const} */ ({ dateStyle: "long", timeStyle: "short" });
  return new Date(seconds * 1000).toLocaleString(language, style);
}

if (visit.get("restored", false)) toast(_("Partidas recuperadas."));
visit.set("restored", null);
