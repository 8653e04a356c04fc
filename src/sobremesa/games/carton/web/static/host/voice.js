/** The caller's voice: offline speech from one host screen, or a chime where there is none. */

import { randomId } from "/static/shared/api.js";
import { byId, setText } from "/static/shared/dom.js";
import { _, language } from "/static/shared/i18n.js";
import { chime, fanfare } from "/static/shared/sound.js";
import { lasting, visit } from "/static/shared/storage.js";
import { boot, newBalls, newWins, winSentence } from "../view.js";

/** @import {HostView} from "#types/carton" */
/** @typedef {import("./desk.js").Desk} Desk */

const TAB = visit.get("screen", randomId());
visit.set("screen", TAB);

/** @type {Set<SpeechSynthesisUtterance>} Held until spoken: browsers drop the events of others. */
const queued = new Set();
let blocked = false;

/**
 * Give the prefix that screens with the same token share: a short checksum, as the log keeps it.
 * @param {Desk} desk
 */
function tenure({ table }) {
  const codes = [...(table.token ?? "")].map((letter) => letter.charCodeAt(0));
  return `${codes.reduce((sum, code) => (31 * sum + code) % 999_983, 0)}.`;
}

/**
 * Name this screen as the table knows it.
 * @param {Desk} desk
 */
function screenAt(desk) {
  return tenure(desk) + TAB;
}

/** Find an installed voice in the page's language; the browser's online ones would fall silent. */
function installedVoice() {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const usable = voices.filter((each) => each.localService && each.lang.startsWith(language));
  return usable.find((each) => each.lang === navigator.language) ?? usable[0];
}

/**
 * Say something after whatever is being said. Nothing is ever cut: a backlog is read faster.
 * @param {string} text
 * @param {() => void} onChange
 */
function say(text, onChange) {
  const speaker = installedVoice();
  if (!speaker) return chime([880, 660]);
  const utterance = new SpeechSynthesisUtterance(text);
  const rate = Math.min(1.6, 1 + 0.25 * queued.size);
  Object.assign(utterance, { voice: speaker, lang: speaker.lang, rate });
  utterance.onend = () => queued.delete(utterance);
  utterance.onerror = ({ error }) => {
    queued.delete(utterance);
    blocked = error === "not-allowed";
    chime([880, 660]);
    onChange();
  };
  queued.add(utterance);
  speechSynthesis.speak(utterance);
}

/**
 * Take the voice as a round starts, unless another screen has it or the host turned it off.
 * @param {Desk} desk
 */
export function offerVoice(desk) {
  if (!desk.view.voice && lasting.get("voice", true))
    desk.move("voice", { screen: screenAt(desk) });
}

/**
 * Wire up the voice's controls, and return what calls each view's news.
 * @param {Desk} desk
 * @param {(view: HostView, ball: number) => string} [spoken] A ball's call.
 * @returns {import("./desk.js").Screen}
 */
export function voice(desk, spoken = (view, ball) => boot.spoken[view.base][ball]) {
  const wanted = byId("voice", HTMLInputElement);
  const screen = screenAt(desk);
  const explain = () => setText(byId("voice-note"), trouble(desk.table.view?.voice, screen));

  wanted.onchange = () => {
    lasting.set("voice", wanted.checked);
    desk.move("voice", { screen: wanted.checked ? screen : null });
  };
  byId("sound-check").onclick = () => say(_("Probando. ¿Se me oye desde el fondo?"), explain);
  // compat api.SpeechSynthesis.voiceschanged_event: an old Safari has its voices from the start
  if (globalThis.speechSynthesis) speechSynthesis.onvoiceschanged = explain;
  for (const gesture of ["click", "keydown"]) {
    addEventListener(gesture, () => {
      blocked = false;
      explain();
    });
  }

  return (view, before) => {
    // The voice follows this browser to its newest tab: the one that had it may be long closed.
    const inherited = view.voice !== screen && view.voice === lasting.get("speaker", "");
    // It also follows a table that was taken back, since that shuts every earlier screen out.
    const orphaned = view.voice && !view.voice.startsWith(tenure(desk));
    if (!before && (inherited || orphaned)) desk.move("voice", { screen });
    wanted.checked = view.voice === screen;
    if (wanted.checked && before?.voice !== screen) lasting.set("speaker", screen);
    explain();
    if (!wanted.checked || !before) return;
    // "Sortear hasta el final" is over before any voice could keep up, so only its wins are called.
    const rushing = view.timer === "rush" || before.timer === "rush";
    const balls = view.repeats > before.repeats ? view.balls.slice(-1) : [];
    for (const ball of rushing ? [] : new Set([...newBalls(view, before), ...balls])) {
      say(spoken(view, ball), explain);
    }
    const wins = newWins(view, before);
    if (wins.length) fanfare();
    if (installedVoice()) for (const win of wins) say(winSentence(view, win), explain);
  };
}

/**
 * @param {string | null | undefined} speaking The screen that has the voice.
 * @param {string} screen
 */
function trouble(speaking, screen) {
  if (speaking && speaking !== screen) return _("La voz suena en otra pantalla.");
  if (!installedVoice())
    return _(
      "Este equipo no tiene una voz en español que funcione sin internet: sonará una campanilla.",
    );
  return blocked ? _("Toca la pantalla para que el navegador deje sonar la voz.") : "";
}
