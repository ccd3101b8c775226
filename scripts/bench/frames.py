#!/usr/bin/env python3
"""The processor's part of a GPU's frame, and the slowest frames of the campaign. Arguments go to bench_frames."""

import sys

from programs import BIN, display, output_of, start

if __name__ == "__main__":
    with display(1920, 1080):
        if not sys.argv[1:]:
            print(output_of(start(BIN / "bench_gpu")), end="", flush=True)
        print(output_of(start(BIN / "bench_frames", *(sys.argv[1:] or ["--resize-every", "60"]))), end="")
