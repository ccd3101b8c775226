"""Brings every tune to one loudness, and keeps its peaks from clipping."""

import numpy as np

from synth import RATE, Signal, gain, samples

# The game's default volume takes 6 dB off this, which leaves the effects their share of a mix at -18 LUFS.
MUSIC_LUFS = -14
# Leaves room for what Vorbis adds to a peak.
MUSIC_PEAK_DB = -3.5
LOUDNESS_BLOCK_SECONDS = 0.4
LIMITER_BLOCK = 64  # In samples.
LIMITER_REACH = 8  # In blocks, before a peak and after it.


def loudness(mix: Signal) -> float:
    """In LUFS, weighted as ITU-R BS.1770 has it. There is no gate, since no tune falls silent."""
    size = samples(LOUDNESS_BLOCK_SECONDS)
    blocks = mix[:, : mix.shape[1] // size * size].reshape(2, -1, size)
    hz = np.fft.rfftfreq(size, 1 / RATE)
    treble, bass = (hz / 1682) ** 4, (hz / 38.1) ** 2
    weights = (1 + gain(4) ** 2 * treble) / (1 + treble) * (bass / (1 + bass)) ** 2
    power = 2 * np.sum(np.abs(np.fft.rfft(blocks)) ** 2 * weights, axis=(0, 2)) / size**2
    return float(10 * np.log10(power.mean()) - 0.691)


def limit(mix: Signal, ceiling: float) -> Signal:
    """Turns a loop down smoothly around each peak. It looks across the seam as it does anywhere else."""
    starts = np.arange(0, mix.shape[1], LIMITER_BLOCK)
    allowed = ceiling / np.maximum(np.maximum.reduceat(np.abs(mix).max(axis=0), starts), ceiling)
    lowest = np.min([np.roll(allowed, by) for by in range(-LIMITER_REACH, LIMITER_REACH + 1)], axis=0)
    smooth = np.mean([np.roll(lowest, by) for by in range(1 - LIMITER_REACH, LIMITER_REACH)], axis=0)
    gains: Signal = np.interp(np.arange(mix.shape[1]), starts, smooth, period=mix.shape[1])
    return mix * gains


def master(mix: Signal) -> Signal:
    mix = mix - mix.mean(axis=1, keepdims=True)
    # The second pass makes up the loudness that limiting took from the first.
    for _ in range(2):
        mix = limit(mix * gain(MUSIC_LUFS - loudness(mix)), gain(MUSIC_PEAK_DB))
    return mix
