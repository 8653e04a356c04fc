"""Hearing what a host's page says, without waiting for it to be said."""

import json
from itertools import pairwise

from sobremesa.games.carton.game import GAME

CLIPS = GAME.folder / "web/static/voice/es.mp3"
INDEX = json.loads(CLIPS.with_suffix(".json").read_bytes())

# Each clip is really decoded, and then played as 10 ms of silence. Headless Chromium has no system
# voices, so there are some that write down what they are asked to say.
EARS = """
window.played = [];
const { decodeAudioData } = BaseAudioContext.prototype;
BaseAudioContext.prototype.decodeAudioData = async function (file) {
  const bytes = [...new Uint8Array(file)].map((byte) => byte.toString(16).padStart(2, "0"));
  await decodeAudioData.call(this, file);
  return Object.assign(this.createBuffer(1, 240, 24000), { hex: bytes.join("") });
};
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (from) {
  played.push({ hex: this.buffer.hex, from, to: from + this.buffer.duration });
  start.call(this, from);
};

window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.addEventListener = undefined; // As below iOS 16.
speechSynthesis.getVoices = () => [
  ["online", "es-ES"], ["Daniel", "en-GB"], ["Paulina", "es-MX"], ["broken", "es"], ["mute", "es"],
].map(([name, lang]) => ({ name, lang, voiceURI: name, localService: name !== "online" }));
speechSynthesis.speak = ({ voice, text, onend, onerror }) => {
  if (voice.name === "broken") return onerror();
  if (voice.name === "mute") return;
  spoken.push([voice.name, text]);
  onend();
};
"""


def heard(page, count):
    """Wait for so many clips, see that none overlaps the last, and give the words of all."""
    page.wait_for_function("(count) => played.length >= count", arg=count)
    played, whole = page.evaluate("played.splice(0)"), CLIPS.read_bytes()
    assert all(one["to"] <= other["from"] for one, other in pairwise(played))
    words = {whole[start:end].hex(): said for said, start, end in INDEX.values()}
    return [words[clip["hex"]] for clip in played]


def spoken(page, count):
    """Wait for so many sentences from system voices, and give each with its voice's name."""
    page.wait_for_function("(count) => spoken.length >= count", arg=count)
    return page.evaluate("spoken.splice(0)")
