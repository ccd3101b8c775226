"""Oscillators, envelopes, filters and rooms: the parts that every sound is built from."""

from typing import Any, Union

import numpy as np
import numpy.typing as npt

RATE = 44100
TABLE_SIZE = 4096
HIGHEST_PARTIAL_HZ = 16000

# Samples of one channel, or two rows for left and right.
Signal = npt.NDArray["np.floating[Any]"]
# A value that is either fixed or given for each sample.
Curve = Union[float, Signal]

HARMONICS: Signal = np.arange(1.0, 257.0)
SAW: Signal = 1 / HARMONICS
SQUARE: Signal = SAW * (HARMONICS % 2)
PULSE: Signal = SAW * np.sin(np.pi * HARMONICS / 4)


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample of a sound."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def decay(t: Signal, seconds: float) -> Signal:
    """Falls from 1, by a factor of e every `seconds`."""
    envelope: Signal = np.exp(-t / seconds)
    return envelope


def gate(t: Signal, attack: float, release: float) -> Signal:
    """Rises from silence at the start and returns to it at the end, so that nothing clicks."""
    rise: Signal = np.minimum(t / attack, 1)
    fall: Signal = np.minimum((t[-1] - t) / release, 1)
    return rise * fall * fall


def glide(t: Signal, start: float, end: float, seconds: float) -> Signal:
    return end + (start - end) * decay(t, seconds)


def vibrato(t: Signal, hz: float, depth: float = 0.007) -> Signal:
    """A pitch that starts true and wavers only when it is held, as a singer's does."""
    onset: Signal = np.clip((t - 0.15) / 0.3, 0, 1)
    return hz * (1 + depth * onset * sine(t, 5.5))


def cycles(t: Signal, hz: Curve) -> Signal:
    turned: Signal = np.cumsum(np.broadcast_to(hz, t.shape))
    return turned / RATE


def sine(t: Signal, hz: Curve, phase: Curve = 0.0) -> Signal:
    """Another sine as the `phase` makes this frequency modulation."""
    wave: Signal = np.sin(2 * np.pi * cycles(t, hz) + phase)
    return wave


def low_pass(hz: Signal, cutoff: float) -> Signal:
    """How much of each frequency a two-pole filter lets through."""
    return (1 + (hz / cutoff) ** 4) ** -0.5


def tone(t: Signal, hz: Curve, partials: Signal, cutoff: float, start: float = 0) -> Signal:
    """A filtered wave, `start` cycles in. Partials too high to sample are left out, so nothing aliases."""
    heard = HARMONICS[: len(partials)] * float(np.max(hz))
    spectrum = partials * low_pass(heard, cutoff) * (heard < HIGHEST_PARTIAL_HZ)
    table = np.fft.irfft(np.append(0, -0.5j * TABLE_SIZE * spectrum), TABLE_SIZE)
    position = (cycles(t, hz) + start) % 1 * TABLE_SIZE
    played: Signal = np.interp(position, np.arange(TABLE_SIZE + 1), np.append(table, table[0]))
    return played


def blend(first: Signal, second: Signal, share_of_first: Signal) -> Signal:
    """Between a bright and a dull copy of a sound, this is a closing filter."""
    return second + (first - second) * share_of_first


def saturate(signal: Signal, ceiling: float = 1) -> Signal:
    """Rounds off the peaks, so that none reaches `ceiling`."""
    rounded: Signal = np.tanh(signal / ceiling)
    return ceiling * rounded


def noise(t: Signal, low: float, high: float, seed: int = 0) -> Signal:
    """Noise between two frequencies, with an RMS of 1."""
    hz = np.fft.rfftfreq(len(t), 1 / RATE) + 1e-9
    band = (low_pass(hz, high) * low_pass(1 / hz, 1 / low)) ** 2
    white = np.random.default_rng(seed).standard_normal(len(t))
    shaped: Signal = np.fft.irfft(np.fft.rfft(white) * band, len(t))
    return shaped / float(np.std(shaped))


def ring(t: Signal, hz: float, *modes: tuple[float, float, float]) -> Signal:
    """A struck object. Each mode is a multiple of `hz`, its level and its decay time."""
    total = np.zeros_like(t)
    for ratio, level, seconds in modes:
        if hz * ratio < HIGHEST_PARTIAL_HZ:
            total += level * sine(t, hz * ratio) * decay(t, seconds)
    return total


def layer(*sounds: tuple[float, Signal]) -> Signal:
    """Adds up sounds, each starting at its own time."""
    total = np.zeros(max(samples(start) + len(sound) for start, sound in sounds))
    for start, sound in sounds:
        total[samples(start) : samples(start) + len(sound)] += sound
    return total


def convolve(signal: Signal, response: Signal) -> Signal:
    length = signal.shape[-1] + response.shape[-1] - 1
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(response, size))[..., :length]


def hall(seconds: float, seed: int) -> Signal:
    """The response of a room that falls by 60 dB in `seconds`, its treble first. Its energy is 1."""
    t = clock(seconds)
    body = noise(t, 250, 2500, seed) * decay(t, seconds / 6.9)
    air = noise(t, 2500, 7000, seed + 1) * decay(t, seconds / 14)
    response = layer((0.02, (body + 0.7 * air) * gate(t, 0.015, 0.05)))
    return response / float(np.linalg.norm(response))


def window_levels(signal: Signal, seconds: float) -> Signal:
    """The RMS of each stretch of `seconds`."""
    power = np.mean(np.atleast_2d(signal) ** 2, axis=0)
    sums: Signal = np.add.reduceat(power, np.arange(0, len(power), samples(seconds)))
    return (sums / samples(seconds)) ** 0.5
