"""Speaks every `say` of the story, and has a speech recogniser check that it can be understood.

Each recording is named by a hash of its text, so only new paragraphs are spoken. narration.txt,
beside this script, records what was heard. Delete a recording to have it made again.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from scipy import signal
from scipy.io import wavfile

STORY = Path("data/tale/story.txt")
RECORDINGS = Path("data/sounds/narration")
RECORD = Path("art/sounds/narration.txt")
MODEL = "/usr/share/pocketsphinx/model/en-us"

LINE_LIMIT = 0.35  # word error rates
STORY_LIMIT = 0.2
RATE = 16000  # the recogniser's own
LEVEL = 0.125  # root mean square while she speaks
SENTENCE_GAP = 0.3  # seconds, on top of the voice's own

# Festival's phones and stresses, for words that it would say wrongly.
SOUNDED = {
    "pulau": "((p uw) 1) ((l aw) 0)",
    "ubin": "((uw) 1) ((b iy n) 0)",
    "beng": "((b eh ng) 1)",
    "mei": "((m ey) 1)",
    "wownd": "((w aw n d) 1)",
    "wynds": "((w ay n d z) 1)",
}
# Spellings with two sounds, which it cannot tell apart.
RESPELT = {"wound that": "wownd that", "wound it": "wownd it", "winds it": "wynds it",
           "He read": "He red", "had read": "had red",
           "never close": "never cloze", "“": "", "”": ""}


def name_of(text: str) -> str:
    """FNV-1a, as cutscene.c works it out."""
    value = 0xCBF29CE484222325
    for byte in text.encode():
        value = (value ^ byte) * 0x100000001B3 % 2 ** 64
    return f"{value:016x}"


def speak(text: str, scratch: Path) -> np.ndarray:
    """A sentence at a time, since the voice hurries over full stops."""
    for written, spoken in RESPELT.items():
        text = text.replace(written, spoken)
    sentences = re.split(r"(?<=[.?!:]) ", text)
    script = ["(voice_cmu_us_slt_arctic_hts)",
              "(set! hts_engine_params (append hts_engine_params '((\"-r\" 0.95))))"]
    script += [f"(lex.add.entry '(\"{word}\" nil ({phones})))" for word, phones in SOUNDED.items()]
    script += [f'(utt.save.wave (SynthText "{sentence}") "{scratch}/{index}.wav" \'riff)'
               for index, sentence in enumerate(sentences)]
    subprocess.run(["festival", "--pipe"], input="\n".join(script).encode(), check=True)
    parts = []
    for index in range(len(sentences)):
        rate, samples = wavfile.read(scratch / f"{index}.wav")
        (scratch / f"{index}.wav").unlink()
        parts += [signal.resample_poly(samples / 32768, RATE, rate),
                  np.zeros(round(SENTENCE_GAP * RATE))]
    return np.concatenate(parts[:-1])


def record(sound: np.ndarray, path: Path) -> None:
    """Dry, at an even level, with its few peaks rounded off."""
    sound = signal.sosfilt(signal.butter(2, 70, "highpass", fs=RATE, output="sos"), sound)
    power = signal.fftconvolve(sound ** 2, np.ones(1000) / 1000, "same")
    sound *= LEVEL / np.sqrt(power[power > 0.05 * power.mean()].mean())
    pcm = np.round(0.8 * np.tanh(sound / 0.8) * 32767).astype("<i2")
    subprocess.run(["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}",
                    "--serial=1", "--quality=0", f"--output={path}", "-"],
                   input=pcm.tobytes(), check=True)


def recognise(names: list[str], scratch: Path) -> dict[str, str]:
    """What is heard in the finished files, with no hint of what they should say."""
    for name in names:
        subprocess.run(["oggdec", "--quiet", "--raw", "--output", scratch / f"{name}.raw",
                        RECORDINGS / f"{name}.ogg"], check=True)
    (scratch / "names").write_text("".join(f"{name}\n" for name in names))
    subprocess.run(["pocketsphinx_batch", "-hmm", f"{MODEL}/en-us", "-lm", f"{MODEL}/en-us.lm.bin",
                    "-dict", f"{MODEL}/cmudict-en-us.dict", "-adcin", "yes", "-cepext", ".raw",
                    "-cepdir", ".", "-ctl", "names", "-hyp", "heard", "-logfn", "log"],
                   cwd=scratch, check=True)
    return {name: words for words, name
            in re.findall(r"(.*) \((\w+) ", (scratch / "heard").read_text())}


def words_of(text: str) -> list[str]:
    return re.findall(r"[a-z]+", text.lower().replace("'", ""))


def word_errors(text: str, heard: str) -> int:
    """The fewest words changed, added or dropped that turn one into the other."""
    row = list(range(len(words_of(heard)) + 1))
    for said in words_of(text):
        above, row = row, [row[0] + 1]
        for index, word in enumerate(words_of(heard)):
            row.append(min(above[index] + (word != said), above[index + 1] + 1, row[-1] + 1))
    return row[-1]


def report(texts: dict[str, str], heard: dict[str, str]) -> bool:
    errors = {name: word_errors(text, heard[name]) for name, text in texts.items()}
    rates = {name: errors[name] / len(words_of(text)) for name, text in texts.items()}
    overall = sum(errors.values()) / len(words_of(" ".join(texts.values())))
    lines = [f"# Each recording, its word error rate, and what was heard. In all: {overall:.1%}."]
    lines += [f"{name} {rates[name]:4.0%} {heard[name]}" for name in texts]
    RECORD.write_text("\n".join(lines) + "\n")
    print("\n".join(lines))
    unclear = [text for name, text in texts.items() if rates[name] > LINE_LIMIT]
    for text in unclear:
        print(f"More than {LINE_LIMIT:.0%} is misheard of: {text}", file=sys.stderr)
    if overall > STORY_LIMIT:
        print(f"More than {STORY_LIMIT:.0%} of the story is misheard.", file=sys.stderr)
    return not unclear and overall <= STORY_LIMIT


def main() -> None:
    texts = {name_of(text): text
             for text in re.findall(r"(?m)^say\s*=\s*(.*\S)", STORY.read_text("utf-8"))}
    RECORDINGS.mkdir(exist_ok=True)
    for path in RECORDINGS.glob("*.ogg"):
        if path.stem not in texts:
            path.unlink()
    heard = dict(re.findall(r"(?m)^(\w+) +\d+% (.*)", RECORD.read_text()))
    new = [name for name in texts if name not in heard or not (RECORDINGS / f"{name}.ogg").exists()]
    with tempfile.TemporaryDirectory() as scratch:
        for name in new:
            record(speak(texts[name], Path(scratch)), RECORDINGS / f"{name}.ogg")
        heard |= recognise(new, Path(scratch))
    sys.exit(0 if report(texts, heard) else 1)


if __name__ == "__main__":
    main()
