"""The band. An instrument turns a pitch in hertz and a length in seconds into one note."""

from typing import Callable

import numpy as np

from synth import HARMONICS, PULSE, SAW, SQUARE, Signal
from synth import blend, clock, decay, gate, glide, layer, low_pass, noise, ring, saturate, sine, tone, vibrato

Instrument = Callable[[float, float], Signal]


def pulse_lead(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.04)
    pitch = vibrato(t, hz)
    wave = tone(t, pitch, PULSE, 4200) + 0.4 * tone(t, pitch * 1.004, SAW, 3000)
    return wave * glide(t, 1, 0.7, 0.12) * gate(t, 0.006, 0.08)


def saw_lead(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.04)
    pitch = vibrato(t, hz, 0.009) * glide(t, 0.98, 1, 0.015)
    wave = tone(t, pitch, SAW, 5000) + 0.45 * tone(t, pitch * 1.006, SAW, 4000, 0.2)
    wave += 0.4 * tone(t, pitch / 2, SQUARE, 2200)
    return wave * glide(t, 1, 0.75, 0.1) * gate(t, 0.005, 0.08)


def brass(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.08)
    pitch = vibrato(t, hz, 0.004)
    swell = decay(t, 0.5) - decay(t, 0.03)
    return blend(tone(t, pitch, SAW, 4000), tone(t, pitch, SAW, 1100), swell) * gate(t, 0.02, 0.12)


def flute(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.08)
    wave = tone(t, vibrato(t, hz), np.array([1, 0.3, 0.16, 0.05, 0.03]), 5000)
    breath = noise(t, 1.5 * hz, 4 * hz) * glide(t, 0.07, 0.012, 0.05)
    return (wave + breath) * glide(t, 1, 0.75, 0.5) * gate(t, 0.035, 0.13)


def reed(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.05)
    bore = 0.5 + 1.5 * low_pass(HARMONICS * hz - 1300, 400)
    return tone(t, vibrato(t, hz, 0.005), PULSE * bore, 3200) * glide(t, 1, 0.8, 0.3) * gate(t, 0.025, 0.09)


def fiddle(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.05)
    heard = HARMONICS * hz
    body = SAW * (0.7 + low_pass(heard - 500, 200) + 0.9 * low_pass(heard - 2600, 600))
    pitch = vibrato(t, hz, 0.01)
    wave = tone(t, pitch, body, 5000) + 0.4 * tone(t, pitch * 1.005, body, 4000, 0.4)
    return wave * glide(t, 1, 0.7, 0.06) * gate(t, 0.012, 0.07)


def lead_guitar(hz: float, seconds: float) -> Signal:
    """Bent up into each note. The overdrive is in the partials, where it cannot alias."""
    t = clock(seconds + 0.03)
    pitch = vibrato(t, hz, 0.014) * glide(t, 0.96, 1, 0.02)
    driven = (SQUARE + 0.45 * SAW) * (1 + 2 * low_pass(HARMONICS * hz - 2000, 900))
    wave = blend(tone(t, pitch, driven, 3800), tone(t, pitch, driven, 2200), decay(t, 0.25))
    return wave * glide(t, 1, 0.8, 0.08) * gate(t, 0.003, 0.05)


def horn(hz: float, seconds: float) -> Signal:
    """Heavier than `brass`, and it keeps its edge through a long note."""
    t = clock(seconds + 0.06)
    pitch = vibrato(t, hz, 0.003) * glide(t, 0.975, 1, 0.025)
    blare = glide(t, 1, 0.55, 0.3) - decay(t, 0.04)
    wave = blend(tone(t, pitch, SAW, 2600), tone(t, pitch, SAW, 600), blare)
    return (wave + 0.35 * tone(t, pitch * 1.005, SAW, 1200, 0.3)) * gate(t, 0.02, 0.1)


def theremin(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.15)
    pitch = vibrato(t, hz, 0.013) * glide(t, 0.95, 1, 0.04)
    return tone(t, pitch, np.array([1, 0.45, 0.25, 0.1, 0.06]), 4000) * gate(t, 0.06, 0.22)


def organ(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.04)
    stops = np.array([1, 0.8, 0.45, 0.5, 0, 0.25, 0, 0.25, 0, 0, 0, 0.1])
    return tone(t, hz, stops, 5000) * gate(t, 0.008, 0.06)


def strings(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.35)
    flat, true, sharp = (tone(t, hz * (1 + 0.004 * i), SAW, 2200, hz * i % 1) for i in (-1, 0, 1))
    return (true + 0.5 * (flat + sharp)) * gate(t, 0.18, 0.45)


def choir(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.35)
    heard = HARMONICS * hz
    vowel = 0.4 + 2 * low_pass(heard - 750, 140) + 1.6 * low_pass(heard - 1150, 150) + low_pass(heard - 2800, 300)
    voices = [tone(t, hz * (1 + 0.005 * sine(t, rate, hz)), SAW * vowel, 3200) for rate in (4.3, 5.6)]
    return (voices[0] + 0.7 * voices[1]) * gate(t, 0.22, 0.45)


def pluck(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.1)
    wave = blend(tone(t, hz, SQUARE, 5000), tone(t, hz, SQUARE, 900), decay(t, 0.06))
    return wave * decay(t, 0.14) * gate(t, 0.002, 0.08)


def harp(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.6)
    return ring(t, hz, (1, 1, 0.4), (2, 0.45, 0.22), (3, 0.25, 0.12), (5, 0.1, 0.05)) * gate(t, 0.003, 0.3)


def harpsichord(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.08)
    string = np.sin(np.pi * HARMONICS / 7) * SAW
    wave = blend(tone(t, hz, string, 7500), tone(t, hz, string, 2500), decay(t, 0.12))
    return wave * decay(t, 0.35) * gate(t, 0.001, 0.09)


def piano(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.4)
    tine = sine(t, hz * 7) * decay(t, 0.03)
    body = sine(t, hz, sine(t, hz) * glide(t, 1.7, 0.5, 0.3))
    return (body + 0.08 * tine) * decay(t, 0.9) * gate(t, 0.003, 0.4)


def glass(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.5)
    modes = (1, 1, 0.55), (1.003, 0.3, 0.7), (2, 0.2, 0.3), (4, 0.25, 0.14), (6.27, 0.1, 0.05)
    return ring(t, hz, *modes) * gate(t, 0.002, 0.5)


def bell(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 1)
    modes = (0.5, 0.3, 1.0), (1, 1, 0.8), (2, 0.5, 0.5), (3.01, 0.35, 0.3), (4.17, 0.2, 0.15), (5.43, 0.12, 0.1)
    return ring(t, hz, *modes) * gate(t, 0.002, 0.8)


def marimba(hz: float, _seconds: float) -> Signal:
    t = clock(0.6)
    return ring(t, hz, (1, 1, 0.17), (4, 0.4, 0.04), (9.9, 0.12, 0.012)) * gate(t, 0.001, 0.2)


def music_box(hz: float, _seconds: float) -> Signal:
    t = clock(1.6)
    return ring(t, hz, (1, 1, 0.5), (2, 0.12, 0.3), (5.9, 0.22, 0.07), (8.6, 0.08, 0.02)) * gate(t, 0.001, 0.5)


def acid(hz: float, seconds: float) -> Signal:
    """A saw through a resonant filter that snaps shut."""
    t = clock(seconds + 0.02)
    bright, dull = (tone(t, hz, SAW * (1 + 4 * low_pass(HARMONICS * hz - at, 0.2 * at)), at) for at in (1900, 600))
    return blend(bright, dull, decay(t, 0.05)) * decay(t, 0.2) * gate(t, 0.002, 0.03)


def growl_bass(hz: float, seconds: float) -> Signal:
    """Two saws that beat against each other, over a fundamental that holds still."""
    t = clock(seconds + 0.01)
    overtones = SAW * (HARMONICS > 1)
    beating = tone(t, hz * 0.992, overtones, 900) + tone(t, hz * 1.008, overtones, 900)
    return saturate(sine(t, hz) + 0.7 * beating, 1.5) * gate(t, 0.005, 0.04)


def round_bass(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.02)
    wave = blend(tone(t, hz, SAW, 800), tone(t, hz, SAW, 280), decay(t, 0.15))
    return wave * glide(t, 1, 0.55, 0.4) * gate(t, 0.006, 0.06)


def driven_bass(hz: float, seconds: float) -> Signal:
    t = clock(seconds)
    wave = blend(tone(t, hz, SAW, 2600), tone(t, hz, SAW, 520), decay(t, 0.07))
    return saturate(1.2 * wave) * glide(t, 1, 0.7, 0.1) * gate(t, 0.003, 0.03)


def power_chord(hz: float, seconds: float) -> Signal:
    """A root and its fifth, overdriven together. Short notes are palm-muted."""
    t = clock(seconds + 0.02)
    wave = tone(t, hz, SAW, 1600) + tone(t, hz * 1.5, SAW, 1600, 0.3)
    return saturate(2.5 * wave * decay(t, 0.8 * seconds)) * gate(t, 0.003, 0.04)


# The drums ring for their own time, and only the tuned ones heed the pitch.


def kick(_hz: float, _seconds: float) -> Signal:
    t = clock(0.26)
    beater = noise(t, 1200, 4500) * decay(t, 0.004)
    skin = saturate(1.5 * sine(t, glide(t, 190, 52, 0.022)) * decay(t, 0.08))
    return (skin + 0.12 * beater) * gate(t, 0.0005, 0.08)


def snare(_hz: float, _seconds: float) -> Signal:
    t = clock(0.26)
    shell = sine(t, glide(t, 280, 185, 0.012)) * decay(t, 0.04)
    return (shell + 0.45 * noise(t, 900, 8000, 1) * decay(t, 0.06)) * gate(t, 0.0005, 0.08)


def hat(_hz: float, seconds: float) -> Signal:
    """Open for as long as it is held."""
    t = clock(seconds)
    return noise(t, 7000, 13000, 2) * decay(t, 0.06 * seconds + seconds**2) * gate(t, 0.0005, 0.02)


def shaker(_hz: float, _seconds: float) -> Signal:
    t = clock(0.11)
    return noise(t, 5000, 10000, 3) * decay(t, 0.025) * gate(t, 0.014, 0.03)


def crash(_hz: float, _seconds: float) -> Signal:
    t = clock(2.0)
    wash = noise(t, 3500, 11000, 4) * decay(t, 0.45) + 0.5 * noise(t, 600, 4000, 5) * decay(t, 0.12)
    return wash * gate(t, 0.002, 0.6)


def tom(hz: float, _seconds: float) -> Signal:
    t = clock(0.4)
    skin = sine(t, glide(t, 1.6 * hz, hz, 0.03)) * decay(t, 0.11)
    return (skin + 0.12 * noise(t, 400, 3000, 6) * decay(t, 0.015)) * gate(t, 0.001, 0.1)


def woodblock(hz: float, _seconds: float) -> Signal:
    t = clock(0.1)
    knock = ring(t, hz, (1, 1, 0.014), (2.4, 0.5, 0.008), (4.1, 0.25, 0.004))
    return (knock + 0.2 * noise(t, 2000, 7000, 7) * decay(t, 0.002)) * gate(t, 0.0003, 0.03)


def clap(_hz: float, _seconds: float) -> Signal:
    t = clock(0.18)
    hands = noise(t, 900, 4000, 8) * gate(t, 0.0005, 0.05)
    return layer((0, 0.6 * hands * decay(t, 0.004)), (0.009, hands * decay(t, 0.03)))


def field_drum(_hz: float, _seconds: float) -> Signal:
    t = clock(0.3)
    shell = ring(t, 165, (1, 1, 0.035), (1.6, 0.5, 0.025))
    return (shell + 0.6 * noise(t, 1200, 6000, 9) * decay(t, 0.075)) * gate(t, 0.001, 0.1)


def timpani(hz: float, _seconds: float) -> Signal:
    t = clock(1.3)
    skin = ring(t, hz, (1, 1, 0.35), (1.5, 0.6, 0.28), (1.99, 0.45, 0.22), (2.44, 0.2, 0.12), (2.9, 0.12, 0.08))
    return (skin + 0.25 * noise(t, 100, 1200, 10) * decay(t, 0.02)) * gate(t, 0.002, 0.4)


def anvil(_hz: float, _seconds: float) -> Signal:
    t = clock(0.6)
    steel = ring(t, 698, (1, 0.7, 0.09), (1.47, 0.8, 0.07), (2.76, 1, 0.12), (4.07, 0.6, 0.06), (5.4, 0.4, 0.04))
    return (steel + 0.5 * noise(t, 1500, 7000, 11) * decay(t, 0.008)) * gate(t, 0.0005, 0.2)


def thunder(_hz: float, _seconds: float) -> Signal:
    t = clock(3.5)
    crack = noise(t, 400, 4000, 12) * decay(t, 0.13)
    roll = noise(t, 45, 300, 13) * (1 + 0.4 * noise(t, 2, 9, 14)) * decay(t, 1.1)
    return saturate(0.6 * crack + roll, 2) * gate(t, 0.004, 1.2)


def rain(_hz: float, seconds: float) -> Signal:
    """Falls for as long as it is held, and overlaps the next shower."""
    t = clock(seconds + 0.9)
    return noise(t, 1800, 7000, 15) * (1 + 0.3 * noise(t, 15, 90, 16)) * gate(t, 0.7, 0.9)


def riser(_hz: float, seconds: float) -> Signal:
    """Grows louder and brighter until it is let go."""
    t = clock(seconds)
    risen = t / seconds
    return blend(noise(t, 2500, 9000, 17), noise(t, 400, 1800, 18), risen) * risen**2 * gate(t, 0.01, 0.02)
