"""The sound effects.

Those heard many times a second are short and soft. Only danger is both loud and shrill.
"""

import numpy as np

from instruments import Instrument, bell, brass, crash, flute, glass, harp, piano, pluck, pulse_lead, woodblock
from score import hertz, pitch
from synth import PULSE, SAW, SQUARE, Signal, clock, convolve, decay, gain, gate, glide, hall, layer
from synth import noise, ring, saturate, sine, tone, window_levels

EFFECT_PEAK = 0.85
LEVEL_WINDOW_SECONDS = 0.05
# An effect ends where it has fallen this far below its peak.
TAIL_DB = -42


def phrase(instrument: Instrument, names: str, gap: float, last: float) -> Signal:
    """Notes `gap` seconds apart, the last of them held for `last`. With no gap, a chord."""
    pitches = [hertz(pitch(name)) for name in names.split()]
    lengths = [gap or last] * (len(pitches) - 1) + [last]
    return layer(*((i * gap, instrument(hz, length)) for i, (hz, length) in enumerate(zip(pitches, lengths))))


def roomy(sound: Signal, seconds: float = 0.8) -> Signal:
    return layer((0, sound), (0, 0.3 * convolve(sound, hall(seconds, 30))))


def chime(hz: float, seconds: float) -> Signal:
    t = clock(3 * seconds)
    return ring(t, hz, (1, 1, seconds), (2, 0.25, seconds / 2), (3, 0.1, seconds / 4)) * gate(t, 0.002, seconds)


def chirp(start: float, end: float, seconds: float, cutoff: float = 2000) -> Signal:
    t = clock(seconds)
    return tone(t, glide(t, start, end, seconds / 3), SQUARE, cutoff) * gate(t, 0.002, seconds * 0.9)


def hiss(low: float, high: float, seconds: float) -> Signal:
    t = clock(seconds)
    return noise(t, low, high) * decay(t, seconds / 4) * gate(t, 0.001, seconds / 3)


def swell(start: float, end: float, seconds: float) -> Signal:
    """Gathers, and stops dead for whatever comes next."""
    t = clock(seconds)
    rise = t / seconds
    wave = tone(t, start * (end / start) ** rise, SAW, 3000) + 0.4 * noise(t, 800, 5000)
    return 0.5 * wave * rise**2 * gate(t, 0.01, 0.02)


def blast(seconds: float, hz: float, seed: int) -> Signal:
    """A thump, under noise that loses its treble first."""
    t = clock(seconds)
    thump = sine(t, glide(t, 3 * hz, hz, seconds / 14)) * decay(t, seconds / 5)
    crack = noise(t, 1200, 5500, seed) * decay(t, seconds / 16)
    roar = noise(t, 250, 1400, seed + 1) * decay(t, seconds / 6)
    rumble = noise(t, 50, 280, seed + 2) * decay(t, seconds / 3.5)
    return saturate(0.9 * thump + 0.25 * crack + 0.45 * roar + 0.4 * rumble) * gate(t, 0.001, seconds / 3)


def clink() -> Signal:
    t = clock(0.12)
    return ring(t, 1480, (1, 1, 0.025), (1.51, 0.6, 0.018), (2.32, 0.35, 0.01)) * gate(t, 0.0005, 0.04)


def alarm() -> Signal:
    """At full strength from its first millisecond, where the ear is keenest: there are 0.2 s left to bomb in."""
    t = clock(0.24)
    warble = glide(t, 2100, 1400, 0.2) * (1 + 0.12 * np.sign(sine(t, 28.0)))
    return layer((0, tone(t, warble, PULSE, 5000) * gate(t, 0.001, 0.07)), (0, 0.6 * blast(0.12, 130, 1)))


def klaxon() -> Signal:
    t = clock(0.62)
    hz = glide(t, 196, 294, 0.09)
    horn = (tone(t, hz, SAW, 2200) + 0.7 * tone(t, hz * 2**0.5, SAW, 2200) + 0.6 * sine(t, hz / 2)) * gate(t, 0.03, 0.2)
    return roomy(layer((0, horn), (0.75, horn), (1.5, horn)))


def shockwave() -> Signal:
    return layer((0, blast(1.7, 40, 6)), (0, 0.3 * chirp(150, 1500, 0.7)), (0, 0.2 * hiss(2500, 9000, 1.4)))


def drone(seconds: float, start: float, end: float, cutoff: float, attack: float) -> Signal:
    """Two saws that beat against each other, over their own bass."""
    t = clock(seconds)
    hz = glide(t, start, end, seconds / 3)
    wave = tone(t, hz, SAW, cutoff) + tone(t, hz * 1.51, SAW, cutoff) + sine(t, hz / 2)
    return 0.4 * wave * gate(t, attack, seconds / 2)


def pillar() -> Signal:
    return layer((0, blast(0.6, 55, 14)), (0, drone(2.4, 55, 165, 3200, 0.05)), (0, 0.35 * hiss(1500, 7000, 2.4)))


def maelstrom() -> Signal:
    """Draws in for as long as the well is open, and then collapses with it."""
    t = clock(2.6)
    churn = noise(t, 80, 900, 15) * (0.6 + 0.4 * sine(t, glide(t, 3, 14, 1.5))) * gate(t, 0.1, 0.05)
    return layer((0, 0.8 * drone(1, 660, 45, 1800, 0.005)), (0, 0.3 * churn), (1.4, 0.7 * swell(55, 330, 1.2)),
                 (2.6, blast(0.9, 42, 16)))


def shelter() -> Signal:
    chord = phrase(glass, "D4 A4 D5 F#5 A5", 0.03, 0.9)
    return roomy(layer((0, blast(0.5, 48, 17)), (0, 0.6 * chord), (0, 0.6 * drone(1.8, 55, 73.4, 600, 0.1))), 1.2)


def ignition(chord: str, hz: float) -> Signal:
    return layer((0, blast(0.5, 60, 18)), (0, 0.6 * drone(0.8, hz / 2, 2 * hz, 4000, 0.01)),
                 (0.03, 0.5 * phrase(brass, chord, 0, 0.5)))


def shatter() -> Signal:
    return layer((0, blast(0.8, 60, 8)), (0.02, 0.25 * phrase(chime, "E7 B6 G7 D7 A6", 0.04, 0.15)))


def sunrise() -> Signal:
    return layer((0, phrase(harp, "D4 A4 D5 F#5 A5 D6", 0.05, 0.2)), (0.3, phrase(glass, "F#6 A6", 0, 0.2)))


def collapse() -> Signal:
    bursts = [(0.15 * i, 0.5 * blast(0.5, 70 + 13 * (i * 3 % 5), 10 * i)) for i in range(1, 6)]
    return layer((0, 0.8 * blast(0.9, 55, 3)), *bursts, (0.4, 0.5 * swell(110, 880, 0.6)), (1, 1.2 * blast(2.2, 38, 7)))


def fanfare() -> Signal:
    """Climbs through the two chords that lift the theme home."""
    chords = (0, "Bb3 D4 F4", 0.4), (0.45, "C4 E4 G4", 0.4), (0.9, "D3 D4 F#4 A4", 1)
    horns = [(start, 0.45 * phrase(brass, names, 0, seconds)) for start, names, seconds in chords]
    tune = phrase(pulse_lead, "D5 F5 Bb5 E5 G5 C6 D6", 0.15, 1)
    return roomy(layer((0, tune), *horns, (0.9, 0.2 * crash(0, 0))), 1.4)


def lament() -> Signal:
    chords = (0, 0.5 * phrase(piano, "G2 Bb3 D4", 0, 0.6)), (0.9, 0.5 * phrase(piano, "D2 A3 F4", 0, 1.2))
    return roomy(layer((0, phrase(piano, "Bb5 G5 E5 D5", 0.3, 1.2)), *chords), 1.4)


def recipes() -> dict[str, tuple[float, Signal]]:
    """Each effect's file name, and the RMS of its loudest moment in decibels. The music's is about -16."""
    return {
        "shot": (-25, layer((0, chirp(900, 330, 0.06, 1400)), (0, 0.15 * hiss(1500, 4000, 0.03)),
                            (0, 0.7 * blast(0.08, 95, 11)))),
        "beam": (-25, drone(0.2, 96, 96, 1500, 0.07)),
        "lock": (-27, layer((0, chirp(1500, 620, 0.08, 2600)), (0.04, 0.6 * chirp(1900, 830, 0.07, 2600)))),
        "charged-shot": (-14, layer((0, blast(0.45, 58, 12)), (0, 0.5 * chirp(1500, 110, 0.4, 2400)))),
        "tether-cut": (-21, layer((0, drone(0.13, 180, 120, 4500, 0.004)), (0, 0.9 * hiss(2500, 8000, 0.12)))),
        "absorb": (-23, chirp(330, 990, 0.09, 1200)),
        "enemy-fire": (-22, layer((0, chirp(420, 170, 0.11, 900)), (0, 0.3 * hiss(500, 1800, 0.08)))),
        "shot-landed": (-26, layer((0, hiss(700, 2400, 0.04)), (0, chirp(260, 180, 0.04, 600)))),
        "shot-shielded": (-24, clink()),
        "crossfire": (-23, layer((0, phrase(chime, "D5 A5", 0, 0.04)), (0, 0.6 * hiss(900, 3000, 0.05)))),
        "small-explosion": (-13, blast(0.3, 85, 1)),
        "large-explosion": (-10, layer((0, blast(0.9, 52, 2)), (0.09, 0.5 * blast(0.5, 75, 5)))),
        "graze": (-23, layer((0, hiss(4000, 8000, 0.07)), (0, 0.8 * chirp(2400, 3400, 0.05)))),
        "ship-hit": (-8, alarm()),
        "life-lost": (-9, layer((0, blast(1.0, 48, 4)), (0, 0.5 * chirp(1100, 70, 0.8, 3000)))),
        "ring-bomb": (-8, shockwave()),
        "column-bomb": (-9, pillar()),
        "well-bomb": (-8, maelstrom()),
        "dome-bomb": (-9, shelter()),
        "gauge-full": (-13, roomy(phrase(glass, "D5 G5 D6 G6", 0.05, 0.15))),
        "overdrive": (-9, ignition("D3 A3 D4", 147)),
        "overdrive-doubled": (-8, layer((0, ignition("A3 E4 A4 C#5", 220)),
                                        (0.1, 0.5 * phrase(chime, "A5 C#6 E6 A6", 0.06, 0.2)))),
        "overdrive-ended": (-17, drone(0.6, 440, 70, 1500, 0.01)),
        "chain-grew": (-19, phrase(pulse_lead, "A5 E6", 0.05, 0.07)),
        "chain-halved": (-17, layer((0.25, phrase(pluck, "E4 Bb3 E3", 0.08, 0.15)))),
        "bullets-cashed": (-18, phrase(chime, "D6 F#6 A6 D7 F#7", 0.03, 0.07)),
        "laser-warning": (-17, layer((0, swell(500, 1900, 0.55)), (0, 0.25 * chime(1900, 0.04)))),
        "laser-fired": (-13, layer((0, drone(0.7, 240, 82, 2800, 0.004)), (0, 0.6 * chirp(2600, 300, 0.2, 4000)))),
        "together-marker": (-13, phrase(glass, "E5 A5 E5 A5", 0.11, 0.12)),
        "apart-marker": (-13, layer(*((0.16 * i, chirp(740, 520, 0.12, 2400)) for i in range(3)))),
        "marker-locked": (-13, layer((0, clink()), (0, 0.6 * chime(1320, 0.04)), (0.09, 0.6 * chime(1320, 0.06)))),
        "marker-blast": (-10, layer((0, blast(0.6, 62, 13)), (0, 0.4 * hiss(1500, 7000, 0.4)))),
        "power-pickup": (-17, phrase(pluck, "D5 A5 D6", 0.04, 0.06)),
        "bomb-pickup": (-13, phrase(pluck, "G4 D5 G5 B5", 0.06, 0.18)),
        "gem-pickup": (-23, phrase(chime, "A6 D7", 0.03, 0.04)),
        "extra-life": (-10, roomy(phrase(pulse_lead, "D5 F#5 A5 D6 A5 D6 F#6", 0.075, 0.3))),
        "ship-down": (-10, roomy(layer((0, phrase(flute, "A5 F5 D5", 0.16, 0.3)), (0.32, 0.6 * bell(hertz(62), 0))))),
        "revive": (-10, sunrise()),
        "boss-warning": (-10, klaxon()),
        "attack-begins": (-12, layer((0, swell(220, 880, 0.25)), (0.25, 0.5 * phrase(glass, "D5 A5 Eb6", 0, 0.1)))),
        "attack-broken": (-9, shatter()),
        "attack-bonus": (-11, layer((0.2, phrase(glass, "A5 D6 E6 A6", 0.07, 0.2)))),
        "attack-timed-out": (-13, roomy(layer((0, chirp(330, 311, 0.2, 1200)), (0.2, chirp(247, 185, 0.45, 900))))),
        "core-down": (-10, layer((0, 0.8 * blast(0.4, 80, 9)), (0, 0.5 * chirp(1320, 220, 0.55)), (0, 0.6 * clink()))),
        "boss-destroyed": (-8, collapse()),
        "stage-clear": (-10, fanfare()),
        "game-over": (-11, lament()),
        "pause": (-16, phrase(chime, "A5 D5 A5", 0.07, 0.09)),
        "countdown": (-15, layer((0, chime(880, 0.06)), (0, 0.5 * woodblock(1760, 0)))),
        "drafted": (-12, roomy(layer((0, phrase(glass, "A4 D5 A5", 0.05, 0.2)), (0.1, 0.5 * chime(1175, 0.12))))),
        "retried": (-14, layer((0, swell(880, 220, 0.14)), (0.14, phrase(chime, "D5 A5", 0.06, 0.09)))),
        "partner-joined": (-13, phrase(piano, "D5 F#5 A5", 0.09, 0.1)),
        "partner-left": (-14, phrase(piano, "A4 F4 D4", 0.12, 0.1)),
        "signal-help": (-10, phrase(pulse_lead, "B5 F5 B5 F5", 0.09, 0.12)),
        "signal-bombing": (-10, layer((0, chirp(300, 700, 0.12)), (0.11, chirp(400, 1200, 0.26)))),
        "signal-thanks": (-12, phrase(flute, "A5 F#6 D6", 0.09, 0.16)),
        "chat": (-17, phrase(chime, "E6 A6", 0.06, 0.07)),
        "screenshot": (-17, layer((0, hiss(1800, 7000, 0.03)), (0.07, hiss(900, 4500, 0.06)), (0, woodblock(700, 0)))),
        "menu-move": (-22, chime(hertz(pitch("A5")), 0.02)),
        "menu-accept": (-17, phrase(chime, "D5 A5", 0.055, 0.07)),
        "menu-back": (-19, phrase(chime, "A4 D4", 0.055, 0.06)),
    }


def finish(level: float, sound: Signal) -> Signal:
    """Cuts off the inaudible tail and sets the level."""
    audible = np.flatnonzero(np.abs(sound) > gain(TAIL_DB) * np.abs(sound).max())
    sound = sound[: audible[-1] + 1]
    sound = sound * np.minimum(np.linspace(10, 0, len(sound)), 1)
    sound *= gain(level) / float(window_levels(sound, LEVEL_WINDOW_SECONDS).max())
    return saturate(sound, EFFECT_PEAK)
