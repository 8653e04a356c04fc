/** The five figures that sum up somebody's shooting. */

import { _, number, percent } from "/static/shared/i18n.js";

/** @param {{shots: number, hits: number}} score */
export function figures({ shots, hits }) {
  const share = (/** @type {number} */ part) => percent(shots && part / shots, 1);
  return [
    { title: _("Tiradas"), value: number(shots) },
    { title: _("Aciertos"), value: number(hits) },
    { title: _("Fallos"), value: number(shots - hits) },
    { title: _("% de aciertos"), value: share(hits) },
    { title: _("% de fallos"), value: share(shots - hits) },
  ];
}
