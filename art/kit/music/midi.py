"""Just enough of the MIDI file format to read abc2midi's notes and to write one part."""

import struct
from typing import Iterator, NamedTuple

NOTE_OFF, NOTE_ON, CONTROL, PROGRAM, PRESSURE, META = 0x80, 0x90, 0xB0, 0xC0, 0xD0, 0xFF
EXPRESSION = 11
# At MIDI's default tempo, this makes a tick one millisecond.
TICKS_PER_CROTCHET = 500

# An event is (seconds, message).
Event = tuple[float, bytes]


class Note(NamedTuple):
    start: float  # in crotchets
    end: float
    pitch: int
    velocity: int


def read_number(stream: Iterator[int]) -> int:
    number = 0
    for byte in stream:
        number = number << 7 | byte & 0x7F
        if byte < 0x80:
            break
    return number


def write_number(number: int) -> bytes:
    digits = [number & 0x7F]
    while number := number >> 7:
        digits.insert(0, number & 0x7F | 0x80)
    return bytes(digits)


def read_notes(file: bytes) -> list[Note]:
    """The notes of a file of one track, written without running status."""
    division, = struct.unpack_from(">H", file, 12)
    stream = iter(file[22:])
    notes: list[Note] = []
    held, tick = {}, 0
    while True:
        tick += read_number(stream)
        status = next(stream, None)
        if status is None:
            return sorted(notes)
        # abc2midi starts each note a tick late, and each note of a chord later still.
        now = round(tick / division * 24) / 24
        if status == META:
            next(stream)
            for _ in range(read_number(stream)):
                next(stream)
        elif status & 0xF0 in (PROGRAM, PRESSURE):
            next(stream)
        else:
            pitch, velocity = next(stream), next(stream)
            if status & 0xF0 == NOTE_ON:
                held[pitch] = (now, velocity)
            elif status & 0xF0 == NOTE_OFF:
                start, velocity = held.pop(pitch)
                notes.append(Note(start, now, pitch, velocity))


def write_events(events: list[Event]) -> bytes:
    track, before = bytearray(), 0
    for seconds, message in sorted(events):
        tick = round(seconds * 1000)
        track += write_number(tick - before) + message
        before = tick
    track += bytes([0, META, 0x2F, 0])
    header = struct.pack(">4sIHHH", b"MThd", 6, 0, 1, TICKS_PER_CROTCHET)
    return header + struct.pack(">4sI", b"MTrk", len(track)) + track
