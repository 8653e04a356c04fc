/** At a group's table: takes this screen back when the game ends, or when the group moves on. */

import { boot } from "/static/shared/boot.js";
import { byId, setText } from "/static/shared/dom.js";
import { Live } from "/static/shared/live.js";
import { wayBack } from "./following.js";

/** @import {GroupView} from "#types/group" */

// Long enough to enjoy a win, unless the page says that its ending takes longer to read.
const LINGER_SECONDS = Number(
  document.querySelector("[data-linger]")?.getAttribute("data-linger") ?? 12,
);

const { address, token, hosting } = wayBack(boot.parent);
const [bar, count, stay] = ["escort", "escort-count", "escort-stay"].map((id) => byId(id));
const goBack = () => location.replace(address);
/** @type {boolean | undefined} Whether the game was on when the group last spoke. */
let inPlay;
let ticking = 0;

/** @param {number | null} seconds Null stops it. */
function countDown(seconds) {
  clearTimeout(ticking);
  count.hidden = stay.hidden = seconds === null;
  bar.classList.toggle("counting", seconds !== null);
  if (seconds === null) return;
  if (!seconds) return goBack();
  setText(count, String(count.dataset.text).replace("{seconds}", String(seconds)));
  ticking = setTimeout(countDown, 1000, seconds - 1);
}

/** @param {GroupView} view */
function follow({ current, in_play }) {
  // A host may come to an earlier table on purpose, for its record.
  if (current?.code !== boot.code && (!hosting || inPlay !== undefined)) return goBack();
  if (in_play === inPlay || current?.code !== boot.code) return;
  inPlay = in_play;
  bar.hidden = in_play && !hosting;
  byId("escort-back").classList.toggle("primary", !in_play);
  countDown(in_play || hosting ? null : LINGER_SECONDS);
}

bar.hidden = !hosting;
stay.onclick = () => countDown(null);
for (const link of document.querySelectorAll("#escort-back, a#home, .wordmark")) {
  link.setAttribute("href", address);
}
new Live(boot.parent, token, follow, goBack);
