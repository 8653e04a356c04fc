/** Short sounds, made on the spot so that there is nothing to download. */

/** @type {AudioContext | null} */
let context = null;

/**
 * Play notes one after another. Browsers allow it only once the visitor has touched the page.
 * @param {number[]} notes Frequencies, in hertz.
 * @param {{seconds?: number, wave?: OscillatorType, slide?: number}} [options] Each note lasts
 *   `seconds`, and glides to `slide` times its frequency.
 */
export function chime(notes, { seconds = 0.16, wave = "sine", slide = 1 } = {}) {
  context ??= new AudioContext();
  context.resume();
  for (const [index, frequency] of notes.entries()) {
    const start = context.currentTime + index * seconds;
    const end = start + 2 * seconds;
    const tone = new OscillatorNode(context, { type: wave });
    const volume = new GainNode(context);
    tone.frequency.setValueAtTime(frequency, start);
    tone.frequency.exponentialRampToValueAtTime(frequency * slide, end);
    volume.gain.setValueAtTime(0.25, start);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  }
}

/** The sound of a win. */
export function fanfare() {
  chime([523, 659, 784, 1047], { wave: "triangle" });
}
