/** On the front page: a guest is led to their group, with the games one press further. */

import { boot } from "/static/shared/boot.js";
import { byId, fill } from "/static/shared/dom.js";
import { groupLinks } from "./links.js";

/** @param {boolean} guest */
function lead(guest) {
  byId("front").classList.toggle("led", guest);
  byId("own-way").hidden = !guest;
}

const links = await groupLinks();
fill(byId("own-groups-list"), ...links);
byId("own-groups").hidden = !links.length;
lead(!boot.local && links.length > 0 && !links.some((link) => "host" in link.dataset));
byId("own-way").onclick = () => {
  lead(false);
  /** @type {HTMLElement} */ (document.querySelector(".games a")).focus();
};
