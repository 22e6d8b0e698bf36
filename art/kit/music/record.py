"""Records one score of art/music/ into data/music/, if it passes every measurement."""

import subprocess
import sys
from pathlib import Path

import numpy as np

from kit.music import meter, score, studio
from kit.music.meter import RATE
from kit.music.score import Score, ScoreError

MUSIC = Path("data/music")
TRACKS = MUSIC / "tracks.txt"
TRACKS_COMMENT = "# Written by art/make. GAME.TRACK = BPM BEATS_PER_BAR BARS"
VORBIS_QUALITY = -0.3

LUFS = -18.0
LUFS_TOLERANCE = 0.5
PEAK_LIMIT_DB = -1.0
SEAM_LIMIT_DB = 0.0
LAST_MOMENT_LIMIT_DB = -60.0
LEAD_LIMIT_DB = 0.0
# The codec leaves a small step at the seam, which differs with the sample that the loop is cut at.
CUTS = range(0, RATE // 200, 8)


def encode(sound: np.ndarray) -> bytes:
    samples = np.round(np.clip(sound, -1, 1) * 32767).astype("<i2")
    command = ["oggenc", "--quiet", "--raw", f"--raw-rate={RATE}", "--serial=1",
               f"--quality={VORBIS_QUALITY}", "-"]
    return subprocess.run(command, input=samples.tobytes(), capture_output=True, check=True).stdout


def decode(ogg: bytes) -> np.ndarray:
    command = ["oggdec", "--quiet", "--raw", "--output=-", "-"]
    raw = subprocess.run(command, input=ogg, capture_output=True, check=True).stdout
    return np.frombuffer(raw, "<i2").reshape(-1, 2).astype(np.float32) / 32768


def encode_loop(sound: np.ndarray) -> bytes:
    for cut in CUTS:
        ogg = encode(np.roll(sound, cut, axis=0))
        if meter.seam(decode(ogg)) <= SEAM_LIMIT_DB:
            break
    return ogg


def melody_leads(music: Score, stems: list[np.ndarray]) -> dict[int, tuple[float, str]]:
    """For each bar in which the melody has a note: its dB over the next loudest part, and which."""
    levels = 10 * np.log10([meter.power(stem, music.bars) + 1e-12 for stem in stems])
    tune = [at for at, part in enumerate(music.parts) if part.role == "melody"]
    others = [at for at in range(len(stems)) if at not in tune]
    bars = {int(note.start // music.beats) for at in tune for note in music.parts[at].notes}
    leads = {}
    for bar in sorted(bars):
        rival = others[levels[others, bar].argmax()]
        leads[bar + 1] = (levels[tune, bar].max() - levels[rival, bar],
                          music.parts[rival].instrument)
    return leads


def judge(music: Score, stems: list[np.ndarray], heard: np.ndarray) -> tuple[str, list[str]]:
    """The figures of the decoded track, and the limits that they break."""
    loudness, peak = meter.loudness(heard), meter.peak(heard)
    leads = melody_leads(music, stems)
    margins = [lead for lead, _ in leads.values()]
    if music.loops:
        end_name, end, end_limit = "seam", meter.seam(heard), SEAM_LIMIT_DB
    else:
        end_name, end_limit = "last 10 ms", LAST_MOMENT_LIMIT_DB
        end = meter.decibels(max(abs(heard[-RATE // 100:]).max(), 1 / 32768))
    limits = {
        "the length is not the score's": len(heard) == round(music.seconds * RATE),
        f"the loudness is not {LUFS} LUFS": abs(loudness - LUFS) <= LUFS_TOLERANCE,
        f"the peak is over {PEAK_LIMIT_DB} dB": peak <= PEAK_LIMIT_DB,
        f"the {end_name} is over {end_limit} dB": end <= end_limit,
    }
    faults = [fault for fault, kept in limits.items() if not kept]
    faults += [f"bar {bar}: {rival} is {-lead:.1f} dB over the melody"
               for bar, (lead, rival) in leads.items() if lead < LEAD_LIMIT_DB]
    return (f"{len(heard) / RATE:.1f} s, {loudness:.1f} LUFS, peak {peak:.1f} dB, "
            f"{end_name} {end:.1f} dB, melody leads by {np.median(margins):.1f} dB "
            f"(least {min(margins):.1f})"), faults


def list_track(name: str, music: Score) -> None:
    lines = TRACKS.read_text().splitlines()[1:] if TRACKS.exists() else []
    lines = [line for line in lines if not line.startswith(f"{name} =")]
    lines.append(f"{name} = {music.tempo} {music.beats} {music.bars}")
    TRACKS.write_text("\n".join([TRACKS_COMMENT, *sorted(lines)]) + "\n")


def record(path: Path) -> None:
    music = score.read(path)
    if faults := score.out_of_range(music) + score.clashes(music):
        raise ScoreError("\n".join(faults))
    stems = [studio.stem(part, music) for part in music.parts]
    sound = meter.at_loudness(studio.mix(stems, music), LUFS)
    ogg = encode_loop(sound) if music.loops else encode(sound)
    figures, faults = judge(music, stems, decode(ogg))
    name = f"{path.parent.name}.{path.stem}"
    print(f"{name}: {len(ogg) / 1000:.0f} kB, {figures}")
    if faults:
        raise ScoreError("\n".join(faults))
    target = MUSIC / path.parent.name / f"{path.stem}.ogg"
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(ogg)
    list_track(name, music)


if __name__ == "__main__":
    try:
        record(Path(sys.argv[1]))
    except (ScoreError, FileNotFoundError) as error:
        sys.exit(f"{sys.argv[1]}: {error}")
