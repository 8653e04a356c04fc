/** The par: what the coach needs for a challenge, which it tells once the game is over. */

import { insist } from "../shared/api.js";
import { _ } from "../shared/i18n.js";

const PATIENCE_MS = 60_000; // The coach plays a whole game, perhaps behind other people's.

/**
 * Those fetched so far, by their table's code.
 * @type {Map<string, number>}
 */
export const pars = new Map();

/**
 * Fetch the par of a finished table.
 * @param {string} code
 * @returns {Promise<number>}
 */
export async function parOf(code) {
  const path = `/api/tables/${code}/coach/par`;
  const par = pars.get(code) ?? (await insist(path, { timeout: PATIENCE_MS })).par;
  pars.set(code, par);
  return par;
}

/**
 * Set the coach's result beside a person's, if theirs can be compared.
 * @param {number} par
 * @param {import("#types/parlour").Day} [day]
 */
export function parText(par, day) {
  const told = _("Par del entrenador: {par}.", { par });
  if (!day?.won || day.helped) return told;
  const gap = Math.abs(day.moves - par);
  if (!gap) return `${told} ${_("¡Lo has igualado!")}`;
  if (day.moves < par) return `${told} ${_("¡Le has ganado por {gap}!", { gap })}`;
  return `${told} ${_("Te has quedado a {gap}.", { gap })}`;
}
