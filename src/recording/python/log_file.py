"""Writes the entries of the log, and cuts it when it is full."""

from __future__ import annotations

import json
import math
from time import monotonic
from typing import Any

COUNTED = {"call", "cached", "test", "print", "return", "raise", "yield", "pause", "resume"}
ENTRIES_PER_EVENT = 10
MAX_BYTES = 100_000_000

to_json = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


class Log:
    def __init__(self, path: str, max_events: int, max_seconds: float | None) -> None:
        self.file = open(path, "wb", buffering=0)
        self.events_left = max_events
        self.entries_left = max_events * ENTRIES_PER_EVENT
        self.bytes_left = MAX_BYTES
        self.deadline = monotonic() + max_seconds if max_seconds else math.inf
        self.is_cut = False
        self.unsaved: list[str] = []
        # Text that was printed since the last entry. More may join it.
        self.printed = ""

    def write(self, event: str, **fields: Any) -> None:
        self.add(event, to_json({"event": event, **fields}))

    # The commonest entries are spared the cost of the JSON encoder.

    def write_line(self, line: int) -> None:
        self.add("line", f'{{"event":"line","line":{line}}}')

    def write_test(self, fields: str, holds: bool) -> None:
        self.add("test", f'{{"event":"test",{fields[1:-1]},"holds":{"true" if holds else "false"}}}')

    def add(self, event: str, entry: str) -> None:
        if self.printed:
            text, self.printed = self.printed, ""
            self.write("print", text=text)
        self.events_left -= event in COUNTED
        self.entries_left -= 1
        self.bytes_left -= len(entry)
        is_full = self.events_left < 0 or self.entries_left < 0 or self.bytes_left < 0 or monotonic() > self.deadline
        if is_full and event not in ("start", "end"):
            self.cut()
        if event == "end" or not self.is_cut:
            self.unsaved.append(entry)

    def cut(self) -> None:
        if not self.is_cut:
            self.is_cut = True
            self.unsaved.append(to_json({"event": "cut"}))

    def close(self) -> None:
        self.save()
        self.file.close()

    def forget_unsaved(self) -> None:
        self.unsaved = []

    def save(self) -> None:
        """Hands the entries to the system, so that they are there if the program is killed."""
        if self.unsaved:
            text, self.unsaved = "\n".join(self.unsaved) + "\n", []
            self.file.write(text.encode("utf-8", "replace"))
