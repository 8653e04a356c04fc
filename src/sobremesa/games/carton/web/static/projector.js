/** The projector at bingo: a spectator's view, to be read from the back of a hall. */

import { byId } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { showBoard, showCalling } from "./balls.js";
import { project, showFrame, showSpotlight } from "./projection.js";
import { boot, nextBall } from "./view.js";
import { showNear, showWall } from "./wall.js";

/** @import {RoomView} from "#types/carton" */

/**
 * @param {RoomView} view
 * @param {RoomView | null} before
 */
function show(view, before) {
  const lobby = showFrame(view, _("Base: {base}", { base: boot.bases[view.base] }));
  byId("stage").hidden = byId("board").hidden = lobby;
  byId("room").hidden = showSpotlight(view) || lobby;
  showCalling(view, before);
  showBoard(byId("board"), view);
  showWall(byId("wall"), view);
  showNear(byId("near"), view);
}

project(show, nextBall);
