/** `/CODE`: taking a seat, and choosing the screen that the game calls for. */

import { insist } from "/static/shared/api.js";
import { boot } from "/static/shared/boot.js";
import { byId, onSubmit, setText } from "/static/shared/dom.js";
import { showFingerprints } from "/static/shared/fingerprints.js";
import { _ } from "/static/shared/i18n.js";
import { invitation } from "/static/shared/invite.js";
import { ask, toast } from "/static/shared/notices.js";
import { changeName, joinTable, mySeats, ownName, seatFromLink } from "/static/shared/seats.js";
import { visit } from "/static/shared/storage.js";
import { Battle } from "./battle.js";
import { Pacer } from "./pacing.js";
import { showScreen } from "./screens.js";
import { Setup } from "./setup.js";
import { Sitting } from "./sitting.js";
import { nameOf, PLAYERS } from "./view.js";

/** @type {string} */
const code = boot.code;

/** Offer a newcomer the free seat, if there is one; resolve once they sit down or will only watch. */
async function answerDoor() {
  await seatFromLink(code).catch((refusal) => toast(refusal.message));
  if (mySeats(code).length || visit.get(`watching.${code}`, false)) return;
  const view = await insist(`/api/tables/${code}`);
  if (!view.waiting_for_player) return;
  const name = byId("name", HTMLInputElement);
  name.value = ownName();
  setText(
    byId("door-title"),
    _("{name} te reta a una batalla", { name: nameOf(view, PLAYERS[0]) }),
  );
  showScreen("door");
  await new Promise((resolve) => {
    onSubmit(byId("join"), async () => {
      changeName(name.value);
      resolve(await joinTable(code, name.value));
    });
    byId("watch").addEventListener("click", () => resolve(visit.set(`watching.${code}`, true)));
  });
}

function sitDown() {
  const sitting = new Sitting(code, mySeats(code), (view) => pacer.follow(view));
  const [setup, battle] = [new Setup(sitting), new Battle(sitting)];
  const pacer = new Pacer((scene, shot) => {
    showFingerprints(byId("fingerprints"), scene);
    if (scene.status === "setup") setup.show(scene);
    else battle.show(scene, shot);
  }, sitting.players.length !== 1);
}

byId("invite").addEventListener("click", () => {
  const note = _("Quien entre sin plaza verá las tiradas, pero no los barcos.");
  const choices = [{ label: _("Cerrar"), value: null, primary: true }];
  ask(_("Invitar a la mesa {code}", { code }), [invitation(code), note], choices);
});

answerDoor().then(sitDown);
