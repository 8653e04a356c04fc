/** On the serving computer: the parlour always starts shut, so offer to let its phones back in. */

import { request } from "./api.js";
import { byId } from "./dom.js";

/** @param {import("#types/parlour").Network} network */
function show({ open, was_open }) {
  byId("shut-out").hidden = open || !was_open;
}

const refresh = () => request("/api/network").then(show, () => null);

byId("reopen").onclick = async () => show(await request("/api/network", { body: {} }));
byId("keep-shut").onclick = async () =>
  show(await request("/api/network", { body: { open: false } }));
for (const moment of ["pageshow", "focus", "network"]) addEventListener(moment, refresh);
setInterval(refresh, 60_000); // It also tells a parlour with no window that a page is still open.
refresh();
