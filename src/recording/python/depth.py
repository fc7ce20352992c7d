"""Holds the program to its own recursion limit, while the tracer has room above it."""

from __future__ import annotations

import sys
import threading
from operator import index
from types import FrameType
from typing import Any

ROOM = 200
LARGEST_LIMIT = 2**31 - 1
set_real_limit = sys.setrecursionlimit


def real_depth() -> int:
    """Python tells the depth, with the calls of C that it counts, only when it refuses a limit."""
    try:
        set_real_limit(1)
    except RecursionError as refusal:
        return int(refusal.args[0].partition("depth ")[2].partition(":")[0])
    raise AssertionError("a limit of 1 is always too low")


class Depth(threading.local):
    # How many levels of this thread's stack are the tracer's.
    own_levels = 3


class Limit:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.depth = Depth()
        self.is_enforced = True
        # A watched cache takes one more level for each call.
        self.has_caches = False
        self.set(limit)
        vars(sys).update(getrecursionlimit=lambda: self.limit, setrecursionlimit=self.set)

    def set(self, limit: int) -> None:
        if index(limit) <= 1 or limit > LARGEST_LIMIT:
            set_real_limit(limit)  # Raises Python's own error.
        self.limit = limit
        real = 2 * limit + ROOM if self.is_enforced or self.has_caches else limit + self.depth.own_levels
        set_real_limit(min(real, LARGEST_LIMIT))

    def check(self, frame: FrameType, is_first: bool) -> None:
        """Refuses a new frame that Python would have refused."""
        if is_first:
            self.depth.own_levels = real_depth() - 1
        elif real_depth() - self.depth.own_levels > self.limit:
            frame.f_trace = Restart(sys.gettrace())
            raise RecursionError("maximum recursion depth exceeded")

    def leave_to_python(self) -> None:
        self.is_enforced = False
        try:
            self.set(self.limit)
        except RecursionError:
            pass  # The program is too near its limit just now, so it keeps the room.


class Restart:
    """When a trace function raises, Python stops tracing and drops the frame's `f_trace`. This starts it again."""

    def __init__(self, trace: Any) -> None:
        self.trace = trace

    def __call__(self, *event: Any) -> None:
        pass

    def __del__(self) -> None:
        sys.settrace(self.trace)
