/** Short sounds, made on the spot so that there is nothing to download. */

/** @type {AudioContext | null} */
let shared = null;

/** Return the page's one audio context. Whatever plays through it is heard after the first tap. */
export function audio() {
  shared ??= new AudioContext();
  if (shared.state !== "running") shared.resume().catch(() => null);
  return shared;
}

// An iPhone starts a context only inside a tap, and a win comes from the network. Locking the phone
// or taking a call stops it again, so every tap counts, and so does coming back.
for (const tap of ["click", "touchend", "keydown"]) addEventListener(tap, audio, true);
document.addEventListener("visibilitychange", () => shared && !document.hidden && audio());

/**
 * Play notes one after another. Browsers allow it only once the visitor has touched the page.
 * @param {number[]} notes Frequencies, in hertz.
 * @param {{seconds?: number, wave?: OscillatorType, slide?: number}} [options] Each note lasts
 *   `seconds`, and glides to `slide` times its frequency.
 */
export function chime(notes, { seconds = 0.16, wave = "sine", slide = 1 } = {}) {
  const context = audio();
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
