/** The teacher's page: the host's configuration and room, with the lesson in place of the game. */

import { configurationScreen } from "../host/configuration.js";
import { Desk } from "../host/desk.js";
import { arrive } from "../host/frame.js";
import { voice } from "../host/voice.js";
import { changedKind } from "../view.js";
import { reportPanel } from "./report.js";
import { teachingScreen } from "./teaching.js";
import { termsPanel } from "./terms.js";
import { onCards } from "./view.js";

/** @import {TeacherView} from "#types/carton" */
/** @typedef {(view: TeacherView, before: TeacherView | null) => void} Screen */

/** A desk whose plain screens see the table as the cards do; only `lessonScreens` see it whole. */
export class TeachersDesk extends Desk {
  /** @type {Screen[]} */
  lessonScreens = [];

  /** The latest view, with the open ball. */
  get whole() {
    return /** @type {TeacherView} */ (this.table.view);
  }

  /** The latest view, as the cards see it. */
  get view() {
    return this.whole && onCards(this.whole);
  }

  /**
   * Show a view on every screen.
   * @param {any} view
   * @param {any} before
   */
  show(view = this.whole, before = this.whole) {
    if (changedKind(view)) return;
    super.show(onCards(view), before && onCards(before));
    for (const screen of this.lessonScreens) screen(view, before);
  }
}

arrive(
  (code, token, onGone) => {
    const desk = new TeachersDesk(code, token, onGone);
    const parts = [termsPanel, teachingScreen, reportPanel].map((part) => part(desk));
    desk.lessonScreens = [...parts, voice(desk)];
    return desk;
  },
  [configurationScreen],
);
