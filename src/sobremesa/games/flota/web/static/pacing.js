/** Telling shots one at a time, since the computer fires a whole turn faster than anyone can read. */

import { isComputer } from "./view.js";

/** @import {FlotaView, ShotView} from "#types/flota" */

const PAUSE_MS = 1100;

/**
 * A view as far as it has been told: its `shots`, `turn` and `status` may be behind the table's.
 * During a pause nobody shoots, and `watched` stays with whoever shot last.
 * @typedef {FlotaView & {paused: boolean, watched: number}} Scene
 */

/** Turns views into scenes. */
export class Pacer {
  /**
   * @param {(scene: Scene, shot?: ShotView) => void} onScene `shot` is the one being told, if any.
   * @param {boolean} swapsBoards Whether the screen turns to the other board when the turn passes.
   */
  constructor(onScene, swapsBoards) {
    this.onScene = onScene;
    this.swapsBoards = swapsBoards;
    /** @type {FlotaView | null} */
    this.view = null;
    this.told = 0;
    this.pause = 0;
  }

  /**
   * Take the newest view. The shots that a game had when it was first seen are not told again.
   * @param {FlotaView} view
   */
  follow(view) {
    if (view.round !== this.view?.round) {
      clearTimeout(this.pause);
      this.pause = 0;
      this.told = view.shots.length;
    }
    this.view = view;
    if (this.pause) this.show(view);
    else this.tell(view);
  }

  /**
   * @private
   * @param {FlotaView} view
   */
  tell(view) {
    const shot = view.shots[this.told];
    if (!shot) return this.show(view);
    this.told += 1;
    const next = view.shots[this.told]?.player ?? view.turn;
    const ends = view.status === "finished" && this.told === view.shots.length;
    if (ends || isComputer(view, next) || (this.swapsBoards && next !== shot.player)) {
      this.pause = setTimeout(() => {
        this.pause = 0;
        this.tell(this.view ?? view);
      }, PAUSE_MS);
    }
    this.show(view, shot);
    if (!this.pause && this.told < view.shots.length) this.tell(view);
  }

  /**
   * @private
   * @param {FlotaView} view
   * @param {ShotView} [shot]
   */
  show(view, shot) {
    const shots = view.shots.slice(0, this.told);
    const untold = view.shots.at(this.told);
    const [turn, paused] = [untold?.player ?? view.turn, Boolean(this.pause)];
    const status = paused || untold ? "playing" : view.status;
    const watched = paused ? shots[shots.length - 1].player : turn;
    this.onScene({ ...view, shots, turn, status, paused, watched }, shot);
  }
}
