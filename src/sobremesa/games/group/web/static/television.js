/** A group's television: how to join, the standings between games, and the podium. */

import { byId, redraw, setText } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { invitation } from "/static/shared/invite.js";
import { Table } from "/static/shared/table.js";
import { follower } from "./following.js";
import { boot, showScoreboard } from "./scoreboard.js";

/** @import {GroupView} from "#types/group" */

const follow = follower(null);

/** @type {(view: GroupView, before: GroupView | null) => void} */
function show(view, before) {
  if (follow(view)) return;
  const expected = !view.locked || view.members.some(({ device }) => device === "awaited");
  const inviting = expected && view.status !== "finished";
  byId("television").hidden = false;
  byId("television").dataset.status = view.status;
  byId("invitation").hidden = !inviting;
  redraw(byId("invitation"), inviting, () => [
    inviting && invitation(view.code, { controls: false }),
  ]);
  setText(byId("title"), view.title || _("Grupo"));
  showScoreboard(view, before);
}

new Table(boot.code, null, show, () => location.reload());
