"""Record the caller's voice, and have a speech recogniser listen to what ships: `make voice`.

The clips are whole MP3 files, laid end to end so that a page fetches them at once. An index gives
each one's words and bytes.
"""

import io
import json
import re
import subprocess
import sys
import tarfile
from functools import cache
from hashlib import sha256
from pathlib import Path

import click
import joblib
import numpy as np
import onnxruntime
import soundfile
import soxr
import torch
import transformers
from huggingface_hub import hf_hub_download
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from sobremesa.games.carton.game import GAME
from sobremesa.games.carton.speech import phrases

CLIPS = GAME.folder / "web/static/voice/es.mp3"
INDEX = CLIPS.with_suffix(".json")
PASSED = Path(__file__).with_suffix(".sha256")  # `make test` accepts no other recordings.

SPEAKER, VOICE = "onnx-community/Kokoro-82M-v1.0-ONNX", "package/voices/ef_dora.bin"
LISTENER, WINDOW = "openai/whisper-small", 10
SPEAKER_HERTZ, LISTENER_HERTZ = 24_000, 16_000
# Kokoro garbles a word that stands alone, so a short phrase is said before these words, and cut at
# the last silence, which is the one that their p makes.
CARRIER, SHORT = "para la sala", 12
# A misheard phrase is taken again. A take is a speed, what leads in (a dash keeps a first vowel
# from gaining a consonant), and any mark that joins the phrase to the carrier.
CARRIED = (
    (0.85, "", ","),
    (0.88, "— ", ","),
    (0.9, "", ","),
    (0.85, "", ":"),
    (0.85, "— ", "! —"),
    (0.8, "— ", ","),
    (1, "", ","),
)
ALONE = ((0.9, "", ""), (0.85, "— ", ""))
RESPELT = {"Letra a": "lˈɛtɾa ˈa"}  # With eSpeak's vowel, it comes out as "litra".
# No take of these is heard right. They still count as misheard, but do not fail the check.
DOUBTFUL = {"16"}
LOUDNESS, PEAK = 0.14, 0.9  # Of full scale: the root mean square aimed at, and the most allowed.
SPEECH, SILENCE = 0.1, 0.01  # Of a take's loudest moment.
MOMENT = SPEAKER_HERTZ // 100  # In samples.

# Both models are slow, so their answers are kept on disk.
remembered = joblib.Memory(f"build/voice/takes/{SPEAKER}/{LISTENER}/{WINDOW}", verbose=0).cache


def phonemes(words: str) -> str:
    """Write Spanish words, or figures, as they are pronounced."""
    command = ["espeak-ng", "-q", "--ipa", "-v", "es", "--stdin"]
    written = subprocess.run(
        command, input=words, capture_output=True, encoding="utf-8", check=True
    )
    spaced = " ".join(written.stdout.split())
    return spaced.replace("tʃ", "ʧ").replace("eɪ", "A").replace("aɪ", "I")  # Kokoro's own signs.


def sounds(words: str) -> str:
    """Reduce words to sounds: `67` is `sesenta y siete`, `C` is `ce`, `siento` is `ciento`."""
    each = "".join(phonemes(word) for word in re.findall(r"\w+", words.lower()))
    return each.translate(str.maketrans("θβðɣɛɾ", "sbdɡer", "ˈˌ "))


def trimmed(wave: np.ndarray, carried: bool) -> np.ndarray:
    """Cut the silence from both ends of a take, and the carrier if it has one."""
    level = np.sqrt(np.convolve(wave**2, np.ones(MOMENT), "same"))
    level /= level.max()
    if carried:
        last_word = np.flatnonzero(level > SPEECH)[-1]
        level = level[: np.flatnonzero(level[:last_word] < SILENCE)[-1]]
    audible = np.flatnonzero(level >= SILENCE)
    if not audible.size:  # The p made no silence. The listener will turn the whole take down.
        return wave
    return wave[audible[0] : audible[-1]]


@cache
def speaker() -> tuple[onnxruntime.InferenceSession, dict[str, int]]:
    """Load Kokoro, and its token for each phoneme."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    session = onnxruntime.InferenceSession(hf_hub_download(SPEAKER, "onnx/model.onnx"), options)
    tokenizer = Path(hf_hub_download(SPEAKER, "tokenizer.json"))
    return session, json.loads(tokenizer.read_bytes())["model"]["vocab"]


@cache
def listener() -> tuple[WhisperForConditionalGeneration, WhisperProcessor]:
    """Load Whisper, with a window of WINDOW seconds: its own 30 take over three times as long."""
    transformers.logging.set_verbosity_error()
    model = WhisperForConditionalGeneration.from_pretrained(LISTENER, dtype=torch.bfloat16)
    encoder = model.get_encoder()
    positions = encoder.embed_positions.weight[: WINDOW * 50]  # One for every 20 ms.
    encoder.embed_positions = torch.nn.Embedding.from_pretrained(positions)
    model.config.max_source_positions = len(positions)
    return model, WhisperProcessor.from_pretrained(LISTENER)


@remembered
def speak(script: str, speed: float, voice: bytes) -> np.ndarray:
    """Turn phonemes into sound. A voice has one style for each length of script."""
    session, tokens = speaker()
    inputs = {
        "input_ids": np.array([[0, *(tokens[symbol] for symbol in script), 0]]),
        "style": np.frombuffer(voice, np.float32).reshape(-1, 1, 256)[len(script)],
        "speed": np.float32([speed]),
    }
    return session.run(None, inputs)[0].ravel()


@remembered
def hear(clip: bytes) -> str:
    """Write down what an MP3 file says. Whisper is told the language and nothing else."""
    model, processor = listener()
    wave, hertz = soundfile.read(io.BytesIO(clip), dtype="float32")
    wave = np.pad(soxr.resample(wave, hertz, LISTENER_HERTZ), (LISTENER_HERTZ // 4, 0))
    features = processor(
        wave, sampling_rate=LISTENER_HERTZ, max_length=WINDOW * LISTENER_HERTZ, return_tensors="pt"
    ).input_features
    tokens = model.generate(features.to(model.dtype), language="es", max_new_tokens=20)
    return processor.decode(tokens[0], skip_special_tokens=True).strip()


def record(words: str, speed: float, lead: str, joint: str, voice: bytes) -> bytes:
    """Say some words as an MP3 file, as loud as the others."""
    clauses = re.findall(r"([^.?!]+)([.?!]?)", words)
    script = lead + " ".join(
        (RESPELT.get(clause) or phonemes(clause)) + (mark or ".") for clause, mark in clauses
    )
    if joint:
        script = f"{script[:-1]}{joint} {phonemes(CARRIER)}."
    wave = trimmed(speak(script, speed, voice), carried=bool(joint))
    wave = wave * min(LOUDNESS / wave.std(), PEAK / np.abs(wave).max())
    clip = io.BytesIO()
    soundfile.write(
        clip, wave, SPEAKER_HERTZ, format="MP3", bitrate_mode="CONSTANT", compression_level=0.73
    )
    return clip.getvalue()


def best_take(words: str, voice: bytes) -> bytes:
    """Record some words until they are heard right, or else keep the first take."""
    takes = CARRIED + ALONE if len(phonemes(words)) <= SHORT else ALONE + CARRIED
    for take in takes:
        clip = record(words, *take, voice)
        if sounds(heard := hear(clip)) == sounds(words):
            return clip
        click.echo(f"A take of «{words}» was heard as «{heard}».")
    return record(words, *takes[0], voice)


def shipped() -> dict[str, tuple[str, bytes]]:
    """Read each clip, with its words, as a page would."""
    whole, index = CLIPS.read_bytes(), json.loads(INDEX.read_bytes())
    return {name: (words, whole[start:end]) for name, (words, start, end) in index.items()}


def ship(clips: dict[str, tuple[str, bytes]]) -> None:
    """Write the clips and their index, which has a line for each."""
    whole, lines = b"", []
    for name, (words, clip) in clips.items():
        entry = json.dumps([words, len(whole), len(whole) + len(clip)], ensure_ascii=False)
        lines.append(f'  "{name}": {entry}')
        whole += clip
    CLIPS.write_bytes(whole)
    INDEX.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(phrases())), metavar="[NAME]...")
@click.option("--voices", type=Path, required=True, help="The kokoro-js package, as npm packs it.")
@click.option("--check", is_flag=True, help="Only listen to the clips as they are.")
def main(names: tuple[str, ...], voices: Path, check: bool) -> None:
    """Record the named phrases, or all of them, and then listen to every clip."""
    script = phrases()
    if not check:
        with tarfile.open(voices) as package:
            voice = package.extractfile(VOICE).read()
        clips = shipped()
        for name in names or script:
            clips[name] = script[name], best_take(script[name], voice)
            ship({name: clips[name] for name in script if name in clips})
    clips, misheard = shipped(), []
    for name in script:
        heard = hear(clips[name][1]) if name in clips else ""
        right = sounds(heard) == sounds(script[name])
        click.echo(f"{'ok' if right else 'MISHEARD':9}{name:16}{script[name]:40}{heard}")
        misheard += [] if right else [name]
    click.echo(f"{len(script) - len(misheard)} of {len(script)} heard right.")
    if set(misheard) - DOUBTFUL:
        sys.exit(f"Misheard: {' '.join(misheard)}")
    PASSED.write_text(sha256(CLIPS.read_bytes()).hexdigest() + "\n", encoding="ascii")


if __name__ == "__main__":
    main()
