/** A phone's shout: the large button, and the answer to a claim with nothing behind it. */

import { byId, setText } from "/static/shared/dom.js";
import { _, ngettext } from "/static/shared/i18n.js";
import { toast } from "/static/shared/notices.js";
import { listed } from "./card.js";
import { ownMarks, table } from "./seat.js";
import { prizeTitle } from "./view.js";

/** @import {OwnCard, PlayerView} from "#types/carton" */

const SHORT_LABEL = 14; // Letters that fit the button at its largest.

/**
 * Show the button. Until the next ball, a prize just given to somebody else can still be shared.
 * @param {PlayerView} view
 */
export function showClaim(view) {
  const fresh = view.winners.filter((_win, index) => view.winning_cards[index].fresh);
  const given = fresh[fresh.length - 1]?.prize;
  const tie = given && !fresh.some((win) => win.prize === given && win.player === view.player);
  const open = view.status === "playing" || tie;
  byId("shout").hidden = !(open && view.announce === "on_claim" && view.cards.length);

  const prize = prizeTitle(view, tie ? given : view.prize);
  const sent = table.unconfirmed.some(({ type }) => type === "claim");
  const shout = tie ? _("¡Yo también tengo {prize}!", { prize }) : _("¡{prize}!", { prize });
  const label = sent ? _("Comprobando…") : shout;
  const button = byId("claim");
  setText(button, label);
  button.classList.toggle("wordy", label.length > SHORT_LABEL || sent);
  button.setAttribute("aria-disabled", String(!view.balls.length));
  button.onclick = () => !sent && view.balls.length > 0 && claim(view, prize);
}

/**
 * List the numbers that a player has marked on a card, and that have not come out.
 * @param {PlayerView} view
 * @param {OwnCard} card
 */
export function wrongMarks(view, card) {
  return view.by_hand ? ownMarks(card).filter((ball) => !view.balls.includes(ball)) : [];
}

/**
 * @param {PlayerView} before
 * @param {string} prize The name of what is being claimed.
 */
async function claim(before, prize) {
  const answer = table.move("claim", { round: before.round });
  showClaim(before);
  const view = await answer.finally(() => showClaim(table.view ?? before));
  /** @param {PlayerView} each */
  const prizesWon = ({ winners, player }) => winners.filter((win) => win.player === player).length;
  if (prizesWon(view) > prizesWon(before)) return;
  const wrong = [...new Set(view.cards.flatMap((card) => wrongMarks(view, card)))];
  const slip = ngettext(
    "Has marcado el {balls}, que no ha salido.",
    "Has marcado números que no han salido: {balls}.",
    wrong.length,
    { balls: listed(wrong, view) },
  );
  toast(
    `${_("No tienes {prize}.", { prize })} ${wrong.length ? slip : _("Solo lo sabéis tú y quien dirige.")}`,
  );
}
