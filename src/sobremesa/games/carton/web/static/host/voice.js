/** The caller's voice: which one of the host's screens speaks, with what voice, and how. */

import { randomId } from "/static/shared/api.js";
import { byId, el, redraw, setText } from "/static/shared/dom.js";
import { _, language } from "/static/shared/i18n.js";
import { lasting, visit } from "/static/shared/storage.js";
import { news, remark } from "./calls.js";
import { Speaker } from "./speaker.js";

/** @import {Manner} from "./calls.js" */
/** @typedef {import("./desk.js").Desk} Desk */

const TAB = visit.get("screen", randomId());
visit.set("screen", TAB);

const RECORDED = "recorded";
const CHOICE = `voice.${language}`;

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

/** List the installed voices in the page's language; the browser's online ones would fall silent. */
function installedVoices() {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  return voices.filter((each) => each.localService && each.lang.startsWith(language));
}

/** Find the system voice in use. The recordings are Spanish, so an English page starts with one. */
function systemVoice() {
  const [voices, chosen] = [installedVoices(), lasting.get(CHOICE, "")];
  const found = voices.find((each) => each.voiceURI === chosen);
  if (found || chosen === RECORDED || language === "es") return found;
  return voices.find((each) => each.default) ?? voices[0];
}

/** Offer the voices, which a browser may find well after the page has loaded. */
function listVoices() {
  const list = byId("voice-choice", HTMLSelectElement);
  const voices = installedVoices().map(({ voiceURI, name }) => [voiceURI, name]);
  redraw(list, voices, () =>
    [[RECORDED, _("La de Sobremesa")], ...voices].map(([value, name]) =>
      el("option", { value }, name),
    ),
  );
  if (document.activeElement !== list) list.value = systemVoice()?.voiceURI ?? RECORDED;
  byId("voice-choices").hidden = !voices.length;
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
 * @returns {import("./desk.js").Screen}
 */
export function voice(desk) {
  const wanted = byId("voice", HTMLInputElement);
  const choice = byId("voice-choice", HTMLSelectElement);
  const manner = byId("voice-manner", HTMLSelectElement);
  const screen = screenAt(desk);
  const speaker = new Speaker(systemVoice);

  wanted.onchange = () => {
    lasting.set("voice", wanted.checked);
    desk.move("voice", { screen: wanted.checked ? screen : null });
  };
  choice.onchange = () => lasting.set(CHOICE, choice.value);
  manner.value = lasting.get("voice.manner", "once");
  manner.onchange = () => lasting.set("voice.manner", manner.value);
  byId("sound-check").onclick = () => speaker.say([remark("sound-check")]);
  // compat api.SpeechSynthesis.voiceschanged_event: an old Safari has its voices from the start
  if (globalThis.speechSynthesis) speechSynthesis.onvoiceschanged = listVoices;

  return (view, before) => {
    // The voice follows this browser to its newest tab: the one that had it may be long closed.
    const inherited = view.voice !== screen && view.voice === lasting.get("speaker", "");
    // It also follows a table that was taken back, since that shuts every earlier screen out.
    const orphaned = view.voice && !view.voice.startsWith(tenure(desk));
    if (!before && (inherited || orphaned)) desk.move("voice", { screen });
    wanted.checked = view.voice === screen;
    if (wanted.checked && before?.voice !== screen) lasting.set("speaker", screen);
    const elsewhere = view.voice && !wanted.checked;
    setText(byId("voice-note"), elsewhere ? _("La voz suena en otra pantalla.") : "");
    listVoices();
    if (!wanted.checked) return speaker.hush();
    speaker.load();
    if (before) speaker.say(news(view, before, /** @type {Manner} */ (manner.value)));
  };
}
