/** `/CODE`: taking a seat, and choosing the screen that the game calls for. */

import { showChallenge } from "/static/challenge/banner.js";
import { byId } from "/static/shared/dom.js";
import { showFingerprints } from "/static/shared/fingerprints.js";
import { _ } from "/static/shared/i18n.js";
import { invitation } from "/static/shared/invite.js";
import { arrive, projecting } from "/static/shared/join.js";
import { ask } from "/static/shared/notices.js";
import { Battle } from "./battle.js";
import { Exits } from "./leaving.js";
import { Pacer } from "./pacing.js";
import { Seats } from "./seats.js";
import { Setup } from "./setup.js";
import { boot, nameOf, PLAYERS } from "./view.js";

/** @import {FlotaView} from "#types/flota" */

const { code } = boot;

/** @param {FlotaView} view */
function welcome(view) {
  const title = _("{name} te reta a una batalla", { name: nameOf(view, PLAYERS[0]) });
  return { title, action: _("Aceptar el reto") };
}

/** @param {import("/static/shared/seats.js").Seat[]} held */
function sitDown(held) {
  const seats = new Seats(code, held, (view) => pacer.follow(view));
  const [setup, battle, exits] = [new Setup(seats), new Battle(seats), new Exits(seats)];
  const pacer = new Pacer((scene, shot) => {
    showFingerprints(byId("fingerprints"), scene);
    showChallenge(scene);
    exits.show(scene);
    battle.ending.review.expire(scene);
    if (scene.status === "setup" || scene.closed_by) battle.scene = null;
    else battle.show(scene, shot);
    if (scene.status === "setup") setup.show(scene);
  }, seats.players.length !== 1);
}

byId("invite").addEventListener("click", () => {
  const note = _("Quien entre sin plaza verá las tiradas, pero no los barcos.");
  const choices = [{ label: _("Cerrar"), value: null, primary: true }];
  ask(_("Invitar a la mesa {code}", { code }), [invitation(code), note], choices);
});

arrive(welcome, projecting).then(sitDown);
