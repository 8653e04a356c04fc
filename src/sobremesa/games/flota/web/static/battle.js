/** The battle: both boards, whose turn it is, the last shot, and what a player can do. */

import { byId, el, fitText, redraw, setText } from "/static/shared/dom.js";
import { _, ngettext } from "/static/shared/i18n.js";
import { announce, ask, confirmed, toast } from "/static/shared/notices.js";
import { Board, shipsAfter } from "./board.js";
import { Ending } from "./ending.js";
import { Hints } from "./hints.js";
import { showScreen } from "./screens.js";
import { Side } from "./side.js";
import { sound } from "./sounds.js";
import { takeTypedShots } from "./typing.js";
import { boot, fleetName, nameOf, PLAYERS } from "./view.js";
import { Waiting } from "./waiting.js";

/** @import {ShotView} from "#types/flota" */
/** @typedef {import("./pacing.js").Scene} Scene */

const SHORT_NAME = 12; // Longer ones leave no room for the turn and the last shot on one line.

/** The screen of a game that is being played, or has just ended. */
export class Battle {
  /** @param {import("./seats.js").Seats} seats */
  constructor(seats) {
    this.seats = seats;
    /** @type {Scene | null} */
    this.scene = null;
    /** @type {Set<string>} The shots that have left and have no answer yet. */
    this.flying = new Set();
    /** @type {Promise<unknown>} Settles once all of those have their answers. */
    this.volley = Promise.resolve();
    this.waiting = new Waiting(seats);
    const redrawn = () => this.scene && this.show(this.scene);
    this.hints = new Hints(seats, redrawn);
    this.ending = new Ending(seats, redrawn);
    this.sides = new Map(
      PLAYERS.map((owner) => [owner, new Side(owner, (cell) => this.shoot(cell))]),
    );
    byId("sides").append(...[...this.sides.values()].map(({ root }) => root));
    this.listen();
  }

  /**
   * @param {Scene} scene
   * @param {ShotView} [shot] The shot that this scene tells.
   */
  show(scene, shot) {
    const before = this.scene;
    this.scene = scene;
    if (shot) this.flying.delete(shot.cell); // The live view may outrun the reply.
    const over = scene.status === "finished";
    Object.assign(byId("battle").dataset, { mode: scene.mode, status: scene.status });
    this.showSides(scene);
    this.showTools(scene);
    this.showCall(scene, shot);
    this.waiting.show(scene);
    byId("ending").hidden = !over;
    if (over) this.ending.show(scene, before?.status === "playing");
    if (!this.ending.review.shown) showScreen("battle", over ? "ending-title" : "turn");
  }

  /**
   * Return the player whom this screen serves just now, if any.
   * @private
   * @param {Scene} scene
   */
  player(scene) {
    return this.seats.shared ? scene.watched : this.seats.players.at(0);
  }

  /**
   * @private
   * @param {Scene} scene
   */
  showSides(scene) {
    const [player, playing] = [this.player(scene), scene.status === "playing"];
    const advice = this.hints.follow(scene);
    const aiming = byId("sides").contains(document.activeElement);
    for (const [owner, side] of this.sides) {
      const waters = scene.boards.find((each) => each.owner === owner);
      side.root.hidden = !waters;
      if (!waters) continue;
      const own = owner === player && !this.seats.shared;
      const target = waters.shooter === player;
      side.root.classList.toggle("front", waters.shooter === (player ?? scene.watched));
      side.root.classList.toggle("under-fire", playing && waters.shooter === scene.watched);
      side.show(waters, scene.shots, {
        label: own ? _("Tu flota") : fleetName(scene, owner),
        open: !playing || own || (target && waters.revealed),
        advice: target ? advice : undefined,
      });
      const turnedTo = target && playing && !side.board.playable;
      side.board.setPlayable(target && playing);
      if (turnedTo && aiming) side.board.focus();
    }
  }

  /**
   * @private
   * @param {Scene} scene
   */
  showTools(scene) {
    const [player, playing] = [this.player(scene), scene.status === "playing"];
    const fired = scene.shots.filter((shot) => shot.player === (player ?? scene.watched)).length;
    setText(byId("tally"), ngettext("{count} tirada", "{count} tiradas", fired));
    const shown = {
      call: true,
      tools: true,
      aids: true,
      "typed-cell-form": player,
      surrender: player,
      hint: player && scene.mode !== "duel",
      reveal: player && scene.mode === "solo" && !scene.daily && !scene.boards[0].revealed,
      peek: this.seats.shared,
    };
    for (const [id, wanted] of Object.entries(shown)) byId(id).hidden = !(playing && wanted);
  }

  /**
   * @private
   * @param {Scene} scene
   * @param {ShotView} [shot]
   */
  showCall(scene, shot) {
    const last = scene.shots.at(-1);
    /** @param {ShotView} each */
    const told = ({ player, cell }) =>
      scene.mode === "solo"
        ? `${cell}:`
        : _("{name} dispara a {cell}:", { name: nameOf(scene, player), cell });
    redraw(byId("last-shot"), [scene.round, last, scene.names], () => {
      if (!last) return [];
      const { result } = last;
      const answer = el("b", { class: "answer", "data-answer": result }, boot.answers[result]);
      return [fitted(told(last), " ", answer)];
    });
    if (shot) {
      announce(`${told(shot)} ${boot.answers[shot.result]}`);
      sound(shot.result);
      const owner = scene.boards.find(({ shooter }) => shooter === shot.player)?.owner;
      this.sides.get(owner ?? 0)?.board.stamp(shot);
    }
    const mine = !this.seats.shared && scene.turn === scene.player;
    const yours = scene.mode === "solo" ? _("¿Adónde disparas?") : _("Te toca");
    const turn = mine ? yours : _("Dispara {name}", { name: nameOf(scene, scene.turn) });
    if (shot && turn !== byId("turn").textContent) announce(turn);
    redraw(byId("turn"), turn, () => [fitted(turn)]);
    const long = PLAYERS.some((player) => nameOf(scene, player).length > SHORT_NAME);
    byId("call").classList.toggle("long", long && scene.mode !== "solo");
    byId("call").classList.toggle("mine", mine || this.seats.shared);
  }

  /**
   * Fire, or say why not, and resolve to whether it was fired. Nothing is kept for a later turn.
   * @private
   * @param {string} cell
   */
  async shoot(cell) {
    const { scene, flying } = this;
    const player = scene && this.player(scene);
    if (!player || flying.has(cell) || (scene.paused && scene.winner === player)) return false;
    const table = this.seats.seat(player);
    const fire = async () => {
      const since = table.view?.shots.slice(scene.shots.length) ?? [];
      const missed = scene.mode !== "solo" && since.some(({ result }) => result === "AGUA");
      if (scene.paused || scene.turn !== player || missed) {
        const again = scene.shots.some((shot) => shot.player === player && shot.cell === cell);
        if (!again)
          toast(_("No es tu turno: no he disparado a {cell}.", { cell: cell.toUpperCase() }));
        return false;
      }
      await table.move("shoot", { cell });
      return true;
    };
    // With a rival, a quick second shot waits for the first one's answer, which may end the turn.
    const waits = flying.size && scene.mode !== "solo";
    flying.add(cell);
    const fired = (waits ? this.volley.then(fire) : fire()).finally(() => flying.delete(cell));
    this.volley = fired.catch(() => null);
    return fired;
  }

  /** @private */
  listen() {
    /** @type {Record<string, (scene: Scene, table: import("/static/shared/table.js").Table<any>, player: number) => unknown>} */
    const buttons = {
      hint: (scene) => this.hints.toggle(scene),
      peek: (scene, table, player) => peek(scene, player, table.view?.fleet ?? []),
      reveal: async (_scene, table) => {
        const warning = _("La partida sigue, pero quedará marcada en las estadísticas.");
        if (await confirmed(_("¿Descubrir la flota?"), warning, _("Descubrir")))
          await table.move("reveal");
      },
      surrender: async (scene, table, player) => {
        const name = nameOf(scene, player);
        const title = this.seats.shared ? _("{name}, ¿te rindes?", { name }) : _("¿Te rindes?");
        const warning = _("La partida termina y se descubren todos los barcos.");
        if (await confirmed(title, warning, _("Me rindo"))) await table.move("surrender");
      },
    };
    /** @param {string} id */
    const press = (id) => {
      const player = this.scene && this.player(this.scene);
      return this.scene && player && buttons[id](this.scene, this.seats.seat(player), player);
    };
    for (const id of Object.keys(buttons)) byId(id).addEventListener("click", () => press(id));
    takeTypedShots(
      (cell) => this.shoot(cell),
      async () => press("surrender"),
    );
  }
}

/**
 * Make a box whose text shrinks to fit, so that no name is cut and the board never moves.
 * @param {import("/static/shared/dom.js").Child[]} parts
 */
function fitted(...parts) {
  return fitText(el("span", { class: "fitted" }, el("span", {}, ...parts)));
}

/**
 * Show a player their own fleet on a shared device, once the other has looked away.
 * @param {Scene} scene
 * @param {number} player
 * @param {string[]} fleet
 */
async function peek(scene, player, fleet) {
  const [label, name] = [fleetName(scene, player), nameOf(scene, player)];
  const warning = _("Que solo mire {name}.", { name });
  if (!(await confirmed(label, warning, _("Soy {name}", { name })))) return;
  const [board, shots] = [new Board(), scene.shots.filter((shot) => shot.player !== player)];
  board.show({ label, ships: shipsAfter(fleet, shots), shots });
  await ask(label, [board.root], [{ label: _("Ocultar"), value: null, primary: true }]);
}
