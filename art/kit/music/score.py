"""Reads an ABC score into notes, and proofreads it. docs/music.md describes the notation."""

import itertools
import re
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from kit.music import midi
from kit.music.orchestra import INSTRUMENTS, KIT, UNPITCHED

VOICE = re.compile(r"^V:(\w+) +% (\w+), (-?\d+) dB\n", re.MULTILINE)
# The studio adds the accents and the looseness, so abc2midi must not.
PLAINLY = "%%MIDI nobeataccents\n%%MIDI chordattack 0\n"


class ScoreError(Exception):
    pass


class Part(NamedTuple):
    instrument: str
    role: str  # "melody", or any other word for a part that must stay under it
    level: int  # its loudness in the mix when it plays mezzo-forte, in dB
    notes: list[midi.Note]
    length: float  # in crotchets


class Score(NamedTuple):
    tempo: int  # crotchets a minute
    beats: int  # crotchets a bar
    bars: int
    loops: bool
    hall: float  # seconds for the reverberation to fall 60 dB
    wet: float  # its level against the dry sound, in dB
    parts: list[Part]

    @property
    def seconds(self) -> float:
        return self.bars * self.beats * 60 / self.tempo


def field(header: str, pattern: str) -> str:
    found = re.search(pattern, header, re.MULTILINE)
    if not found:
        raise ScoreError(f"no header line matches {pattern}")
    return found[1]


def read_part(header: str, instrument: str, role: str, level: str, music: str) -> Part:
    if instrument not in INSTRUMENTS:
        raise ScoreError(f"{instrument} is not in the orchestra")
    with tempfile.TemporaryDirectory() as folder:
        source, result = Path(folder, "part.abc"), Path(folder, "part.mid")
        # MIDI does not record closing rests, so one more note marks the end.
        source.write_text(f"{header}{PLAINLY}{music.strip()}\nC\n")
        said = subprocess.run(["abc2midi", source, "-o", result], capture_output=True, text=True)
        complaints = re.findall(r"^(?:Warning|Error).*", said.stdout, re.MULTILINE)
        if complaints:
            raise ScoreError(f"{instrument}: " + "\n".join(complaints))
        *notes, end = midi.read_notes(result.read_bytes())
    return Part(instrument, role, int(level), notes, end.start)


def read(path: Path) -> Score:
    header, *voices = VOICE.split(path.read_text())
    header = header.rstrip() + "\n"
    parts = [read_part(header, *voices[at:at + 4]) for at in range(0, len(voices), 4)]
    beats = int(field(header, r"^M:(\d+)/4$"))
    if len({part.length for part in parts}) != 1 or parts[0].length % beats:
        lengths = ", ".join(f"{part.instrument} {part.length / beats:g}" for part in parts)
        raise ScoreError(f"the parts must have the same whole number of bars: {lengths}")
    return Score(
        tempo=int(field(header, r"^Q:1/4=(\d+)$")),
        beats=beats,
        bars=round(parts[0].length / beats),
        loops=field(header, r"^% plays: (once|in a loop)$") != "once",
        hall=float(field(header, r"^% hall: ([\d.]+) s")),
        wet=float(field(header, r"^% hall: .* s, (-?\d+) dB$")),
        parts=parts)


def out_of_range(score: Score) -> list[str]:
    faults = []
    for part in score.parts:
        instrument = INSTRUMENTS[part.instrument]
        compass = range(instrument.lowest, instrument.highest + 1)
        playable = KIT if part.instrument == "drums" else compass
        faults += [f"bar {note.start // score.beats + 1:.0f}: {part.instrument} is out of range"
                   for note in part.notes if note.pitch not in playable]
    return faults


def clashes(score: Score) -> list[str]:
    """Minor seconds and ninths, in any octave, that sound on a strong beat."""
    faults = []
    strong = (0, 2) if score.beats == 4 else (0,)
    for bar, beat in itertools.product(range(score.bars), strong):
        now = bar * score.beats + beat
        sounding = sorted((note.pitch, part.instrument) for part in score.parts
                          for note in part.notes
                          if note.start <= now < note.end and part.instrument not in UNPITCHED)
        faults += [f"bar {bar + 1} beat {beat + 1}: {upper} {high} clashes with {lower} {low}"
                   for (low, lower), (high, upper) in itertools.combinations(sounding, 2)
                   if (high - low) % 12 == 1]
    return faults
