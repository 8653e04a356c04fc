/** Saying calls aloud, whole and one after another, in the recorded voice or one of the system's. */

import { contents, request } from "/static/shared/api.js";
import { _ } from "/static/shared/i18n.js";
import { toast } from "/static/shared/notices.js";
import { audio, chime, fanfare } from "/static/shared/sound.js";
import { boot } from "../view.js";

/** @import {Call} from "./calls.js" */
/** @typedef {Record<string, [words: string, start: number, end: number]>} Index */

const RECORDINGS = "/static/carton/voice/es";
const PHRASE_GAP_S = 0.1;
const CALL_GAP_S = 0.3;
const FANFARE_MS = 800;
const PATIENCE_MS = 4000; // With a system voice, plus this much for each letter:
const LETTER_MS = 120;
const WAKING_MS = 1000; // A tap has started the audio well within this.

/** A queue of calls. Nothing is ever cut: a backlog is read without its echoes and pauses. */
export class Speaker {
  /** @param {() => SpeechSynthesisVoice | undefined} systemVoice The one chosen, if any. */
  constructor(systemVoice) {
    this.systemVoice = systemVoice;
    /** @type {Call[]} */
    this.waiting = [];
    this.busy = false;
    /** When the last clip ends, by the audio's clock. */
    this.silentAt = 0;
    /** Whether the browser is holding the sound back until the page is touched. */
    this.held = false;
    /** @type {Promise<[Index, ArrayBuffer] | null> | null} */
    this.recordings = null;
    /** @type {SpeechSynthesisUtterance | null} Held: browsers drop the events of any other. */
    this.utterance = null;
  }

  /** Fetch every clip and keep it, so that no call needs the server. A failure is tried anew. */
  load() {
    this.recordings ??= Promise.all([
      request(`${RECORDINGS}.json`),
      contents(`${RECORDINGS}.mp3`),
    ]).catch(() => (this.recordings = null));
    return this.recordings;
  }

  /**
   * Say some calls after whatever is being said. While sound is held, only the latest are kept.
   * @param {Call[]} calls
   */
  async say(calls) {
    if (this.held && calls.length) this.hush();
    this.waiting.push(...calls);
    if (this.busy) return;
    this.busy = true;
    try {
      while (this.waiting.length) {
        if (audio().state === "running") await this.sayNext();
        else await this.awaitTouch();
      }
    } finally {
      this.busy = false;
    }
  }

  /** Finish the call being said, and forget the rest. */
  hush() {
    this.waiting = [];
  }

  async awaitTouch() {
    const warning = setTimeout(() => {
      this.held = true;
      toast(_("Toca la pantalla para que el navegador deje sonar la voz."));
    }, WAKING_MS);
    await new Promise((woken) => audio().addEventListener("statechange", woken, { once: true }));
    clearTimeout(warning);
    this.held = false;
  }

  async sayNext() {
    const call = /** @type {Call} */ (this.waiting.shift());
    const behind = this.waiting.filter(({ kind }) => kind === "ball").length;
    if (call.kind === "echo" && behind) return;
    if (call.kind === "win") {
      fanfare();
      await new Promise((over) => setTimeout(over, FANFARE_MS));
    }
    const voice = this.systemVoice();
    if (!(voice && (await this.synthesise(call, voice, behind)))) await this.play(call, behind);
  }

  /**
   * Have a system voice say a call, and tell whether it could. Some fail without a word.
   * @param {Call} call
   * @param {SpeechSynthesisVoice} voice
   * @param {number} behind How many balls are waiting.
   * @returns {Promise<boolean>}
   */
  async synthesise({ phrases, text }, voice, behind) {
    const words = text ?? phrases.map((name) => boot.spoken[name]).join(", ");
    const said = await new Promise((done) => {
      setTimeout(done, PATIENCE_MS + LETTER_MS * words.length, false);
      this.utterance = Object.assign(new SpeechSynthesisUtterance(words), {
        voice,
        lang: voice.lang,
        rate: Math.min(1.6, 1 + 0.25 * behind),
        onend: () => done(true),
        onerror: () => done(false),
      });
      speechSynthesis.speak(this.utterance);
    });
    if (!said) speechSynthesis.cancel();
    return said;
  }

  /**
   * Play a call's clips, timed by the audio's own clock, which a hidden tab does not slow.
   * @param {Call} call
   * @param {number} behind How many balls are waiting.
   */
  async play({ phrases }, behind) {
    const recordings = await this.load();
    if (!recordings) return chime([880, 660]);
    const [[index, whole], context] = [recordings, audio()];
    const clips = await Promise.all(
      phrases.map((name) => context.decodeAudioData(whole.slice(index[name][1], index[name][2]))),
    );
    let start = Math.max(context.currentTime, this.silentAt + (behind ? PHRASE_GAP_S : CALL_GAP_S));
    const endings = clips.map((buffer) => {
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(start);
      this.silentAt = start + buffer.duration;
      start = this.silentAt + (behind ? 0 : PHRASE_GAP_S);
      return new Promise((ended) => source.addEventListener("ended", ended));
    });
    await Promise.all(endings);
  }
}
