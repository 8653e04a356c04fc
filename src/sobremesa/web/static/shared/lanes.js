/** How players stand: a lane for each, and a podium. Neither ever holds what a try found out. */

import { el, redraw, syncList } from "./dom.js";
import { ngettext } from "./i18n.js";

/**
 * @typedef {object} Lane
 * @property {number} player
 * @property {string} name
 * @property {string} note
 * @property {number} tries How many they may use; with none, the lane has no pips.
 * @property {number} used
 * @property {string} [tag] What sets them apart from the others.
 * @property {Record<string, string>} [badge] The attributes of a picture that stands for them.
 * @property {number | null} [place]
 * @property {string | null} [state] For the style sheet: an outcome, `away` or `turn`.
 * @property {boolean} [own]
 */

const COUNTABLE = 20; // More pips than these run together into a bar.
const STEPS = [1, 2, 3];
const ON_A_STEP = 3; // A larger tie ends in a count.

/**
 * @param {HTMLElement} list
 * @param {Lane[]} lanes
 */
export function showLanes(list, lanes) {
  /** @param {Lane} lane */
  const parts = (lane) => [
    lane.place ? medal(lane.place) : null,
    ...named(lane),
    lane.tries > 0 && el("span", { class: "pips" }, ...pips(lane)),
    Boolean(lane.note) && el("small", {}, lane.note),
  ];
  syncList(
    list,
    lanes,
    ({ player }) => player,
    () => el("li"),
    (row, lane) => {
      row.dataset.state = lane.state ?? "";
      row.classList.toggle("own", Boolean(lane.own));
      redraw(row, lane, () => parts(lane));
    },
  );
}

/**
 * Put the first three places on their steps. Those who tie share one.
 * @param {HTMLElement} podium
 * @param {Lane[]} lanes
 */
export function showPodium(podium, lanes) {
  const steps = STEPS.map((step) => lanes.filter(({ place }) => place === step));
  podium.hidden = !steps.flat().length;
  redraw(podium, steps, () =>
    steps.map((sharing, index) => {
      const rest = sharing.length - ON_A_STEP;
      const others = ngettext("y {count} persona más", "y {count} personas más", rest);
      return (
        sharing.length > 0 &&
        el(
          "li",
          { "data-place": STEPS[index] },
          ...sharing.slice(0, ON_A_STEP).flatMap(named),
          rest > 0 && el("small", {}, others),
          el("span", { class: "step" }, medal(STEPS[index])),
        )
      );
    }),
  );
}

/** @param {number} place */
function medal(place) {
  return el("span", { class: "medal", "data-place": place }, place);
}

/** @param {Lane} lane */
function named({ name, tag, badge }) {
  const words = el("b", {}, name, tag && " ", tag && el("span", { class: "tag" }, tag));
  return badge ? [el("img", badge), words] : [words];
}

/** @param {Lane} lane */
function pips({ tries, used }) {
  if (tries <= COUNTABLE)
    return Array.from({ length: tries }, (_pip, nth) => el("i", { "data-used": nth < used }));
  const bar = el("i", { class: "bar-of-pips" });
  bar.style.setProperty("--used", `${(100 * used) / tries}%`);
  return [bar];
}
