"""The instruments that a score may name, and the drum kit."""

from typing import NamedTuple


class Instrument(NamedTuple):
    program: int  # General MIDI, counted from 0
    lowest: int  # sounding MIDI pitch; middle C is 60
    highest: int
    pan: float  # -1 is left, 1 is right
    sustains: bool  # bowed or blown, so that a long note can swell and fade


INSTRUMENTS = {
    "piano": Instrument(0, 28, 96, 0.0, False),
    "celesta": Instrument(8, 60, 103, 0.25, False),
    "glockenspiel": Instrument(9, 72, 103, 0.35, False),
    "music_box": Instrument(10, 60, 96, 0.15, False),
    "vibraphone": Instrument(11, 53, 89, -0.2, False),
    "marimba": Instrument(12, 45, 96, -0.3, False),
    "xylophone": Instrument(13, 65, 103, 0.15, False),
    "bells": Instrument(14, 60, 77, 0.35, False),
    "guitar": Instrument(24, 40, 81, -0.35, False),
    "upright_bass": Instrument(32, 28, 60, 0.0, False),
    "cellos": Instrument(42, 36, 76, 0.3, True),
    "tremolo": Instrument(44, 43, 91, -0.3, True),
    "pizzicato": Instrument(45, 36, 84, 0.3, False),
    "harp": Instrument(46, 31, 96, -0.35, False),
    "timpani": Instrument(47, 38, 57, -0.1, False),
    "violins": Instrument(48, 55, 93, -0.2, True),
    "violas": Instrument(48, 48, 81, 0.3, True),
    "basses": Instrument(48, 28, 60, 0.1, True),
    "strings": Instrument(49, 36, 88, 0.15, True),
    "choir": Instrument(52, 43, 81, -0.15, True),
    "trumpet": Instrument(56, 54, 84, 0.1, True),
    "trombone": Instrument(57, 40, 72, 0.25, True),
    "tuba": Instrument(58, 28, 58, 0.0, True),
    "horn": Instrument(60, 41, 77, -0.2, True),
    "brass": Instrument(61, 48, 82, -0.3, True),
    "oboe": Instrument(68, 58, 89, 0.1, True),
    "cor_anglais": Instrument(69, 52, 81, 0.1, True),
    "bassoon": Instrument(70, 34, 72, 0.25, True),
    "clarinet": Instrument(71, 50, 89, 0.15, True),
    "flute": Instrument(73, 60, 96, -0.1, True),
    "taiko": Instrument(116, 36, 60, 0.1, False),
    "drums": Instrument(0, 0, 127, 0.0, False),
}
UNPITCHED = {"drums", "taiko"}

# From the note written in a drum part to General MIDI's percussion key.
KIT = {
    60: 36,  # C bass drum
    62: 38,  # D snare
    64: 37,  # E side stick
    65: 43,  # F low tom
    67: 47,  # G high tom
    69: 77,  # A low wood block
    71: 76,  # B high wood block
    72: 42,  # c closed hi-hat
    74: 54,  # d tambourine
    76: 49,  # e crash cymbal
}
