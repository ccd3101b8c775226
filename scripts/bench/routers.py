#!/usr/bin/env python3
"""Prints which homes can meet, and how soon, behind real routers. Arguments choose tests, as for unittest."""

import os
import subprocess
import sys

from programs import BIN, ROOT


def main() -> int:
    print("| host's router, guest's | invite | reply | outcome | after the last step |")
    print("| --- | --- | --- | --- | --- |", flush=True)
    command = [sys.executable, "-B", str(ROOT / "tests/e2e/test_routers.py"), "--quiet", *sys.argv[1:]]
    return min(subprocess.run(command, env={**os.environ, "WINGMATE_BIN": str(BIN)}, check=False).returncode, 1)


if __name__ == "__main__":
    sys.exit(main())
