/** The projector at bingo, to be read from the back of a hall: CARTON's wall, or the large board. */

import { byId, el, fitText, redraw } from "/static/shared/dom.js";
import { _ } from "/static/shared/i18n.js";
import { showBoard, showCalling, showCorrection } from "./balls.js";
import { throwConfetti } from "./celebration.js";
import { project, showFrame, showSpotlight } from "./projection.js";
import { showInterval, showNext, showReading, showStake } from "./television.js";
import { boot, isOrdinary, newWins, nextBall } from "./view.js";
import { showNear, showWall } from "./wall.js";

/** @import {RoomView} from "#types/carton" */

const GAME = byId("title").textContent ?? "";

/**
 * @param {RoomView} view
 * @param {RoomView | null} before
 */
function show(view, before) {
  const wall = view.screen === "wall";
  const screen = byId("projector");
  document.body.classList.toggle("contrast", view.contrast);
  screen.classList.toggle("television", !wall);
  screen.classList.toggle("wide", view.layout.letters !== "" && view.base !== 8);
  screen.classList.toggle("begun", view.balls.length > 0);
  screen.classList.toggle("no-phones", !(view.plays_on.includes("phones") && view.set_size));
  Object.assign(screen.dataset, { variant: view.variant, base: view.base });
  const title = view.title || (isOrdinary(view) ? _("Bingo") : GAME);
  redraw(byId("title"), title, () => [fitText(el("span", {}, title))]);

  const base = isOrdinary(view) ? "" : _("Base: {base}", { base: boot.bases[view.base] });
  const [lobby, spotlit] = [showFrame(view, base), showSpotlight(view)];
  const covered = lobby || (spotlit && !wall);
  screen.classList.toggle("in-lobby", lobby);
  byId("stage").hidden = byId("board").hidden = covered;
  byId("room").hidden = lobby || spotlit || !wall;
  byId("stake").hidden = covered || wall;
  byId("interval").hidden = !lobby || wall;
  byId("next").hidden = wall || !spotlit || view.checked !== null;
  if (!wall && (covered || view.balls.length)) byId("latecomers").hidden = true;

  showCalling(view, before);
  showCorrection(view, before);
  showBoard(byId("board"), view);
  showReading(view);
  if (wall) {
    showWall(byId("wall"), view);
    showNear(byId("near"), view);
  } else {
    showStake(view);
    showNext(view);
    if (lobby) showInterval(view);
  }
  if (newWins(view, before).length) throwConfetti();
}

project(show, nextBall);
