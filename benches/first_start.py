"""Times a cold `cargo run --release` of two commits, one after the other. Needs Unix and a quiet machine."""

from __future__ import annotations

import argparse
import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

PROJECT = Path(__file__).resolve().parent.parent


class Cost(NamedTuple):
    wall: float
    cpu: float


def cpu_seconds_of_children() -> float:
    times = os.times()
    return times.children_user + times.children_system


def first_start(commit: str) -> Cost:
    """From a fresh checkout to the course's first screen. Downloads are not counted."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", commit], cwd=PROJECT, check=True, stdout=subprocess.PIPE)
        subprocess.run(["tar", "-x"], cwd=folder, check=True, input=archive.stdout)
        subprocess.run(["cargo", "fetch", "--quiet", "--locked"], cwd=folder, check=True)
        # An empty wrapper turns off a compiler cache.
        cold = {**os.environ, "CARGO_TARGET_DIR": f"{folder}/target", "RUSTC_WRAPPER": "", "HANOI_HOME": folder}

        started = Cost(time.monotonic(), cpu_seconds_of_children())
        screen = subprocess.check_output(
            ["cargo", "run", "--release", "--quiet", "--frozen"], cwd=folder, env=cold, stdin=subprocess.DEVNULL
        )
        cost = Cost(time.monotonic() - started.wall, cpu_seconds_of_children() - started.cpu)
    if b"Lesson 1" not in screen:
        raise SystemExit(f"{commit} did not show the first lesson")
    print(f"{commit:<12}{cost.wall:8.1f} s{cost.cpu:8.1f} s", flush=True)
    return cost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("before", help="a commit")
    parser.add_argument("after", nargs="?", default="HEAD", help="another [default: HEAD]")
    options = parser.parse_args()

    print(f"{'':<12}{'wall':>8}{'CPU':>10}", flush=True)
    before = first_start(options.before)
    after = first_start(options.after)
    print(f"{'ratio':<12}{after.wall / before.wall:8.2f}{after.cpu / before.cpu:10.2f}")


if __name__ == "__main__":
    main()
