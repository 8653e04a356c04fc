/** A warning for when a table's phones are shut out: a parlour always starts closed to the room. */

import { request } from "/static/shared/api.js";
import { boot } from "/static/shared/boot.js";
import { byId } from "/static/shared/dom.js";

/**
 * Wire up the warning's button, and return what shows the warning when no phone is connected.
 * @returns {import("./desk.js").Screen}
 */
export function doorNotice() {
  /** @param {{open: boolean}} network */
  const show = ({ open }) => {
    byId("door").hidden = open;
  };
  byId("open-door").onclick = async () => show(await request("/api/network", { body: {} }));
  return (view) => {
    const deserted = boot.local && view.phones > 0 && view.connected.length === 0;
    if (deserted) request("/api/network").then(show, () => null);
    else show({ open: true });
  };
}
