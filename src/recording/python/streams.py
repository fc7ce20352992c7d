"""Watches the program's standard output, input and error."""

from __future__ import annotations

import codecs
import io
import os
import sys
from contextlib import suppress
from typing import Any, cast
from weakref import WeakSet

from probes import READ, WROTE, note

STANDARD_OUTPUT = 1


class Output:
    """Standard output goes to a file, which is copied to the real one as it grows.

    That catches every way to print, even from a child process.
    """

    def __init__(self, path: str) -> None:
        self.path = path
        self.real = open(os.dup(STANDARD_OUTPUT), "wb")
        with open(path, "wb") as file:
            os.dup2(file.fileno(), STANDARD_OUTPUT)
        self.file = open(path, "rb", buffering=0)
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self.bytes_copied = 0
        self.first = cast(Any, sys.stdout)
        self.first.reconfigure(encoding="utf-8")
        # Further objects that hold text back on its way to standard output.
        self.others: WeakSet[Any] = WeakSet()

    def watch(self, stream: Any) -> None:
        """Only a stream of Python's own will do, since flushing another would run the program's code."""
        with suppress(ValueError, OSError):
            inner = stream.buffer if type(stream) is io.TextIOWrapper else stream
            inner = inner.raw if type(inner) is io.BufferedWriter else inner
            if type(inner) is io.FileIO and os.path.sameopenfile(inner.fileno(), self.file.fileno()):
                self.others.add(stream)

    def new_text(self) -> str:
        current: Any = sys.stdout
        if current is not self.first:
            self.watch(current.stream if issubclass(type(current), codecs.StreamWriter) else current)
        for stream in [self.first, *self.others] if self.others else [self.first]:
            try:
                stream.flush()
            except (ValueError, OSError):
                pass  # The program has closed it.
        if self.file.seek(0, os.SEEK_END) <= self.bytes_copied:
            return ""
        self.file.seek(self.bytes_copied)
        written = self.file.readall()
        self.bytes_copied += len(written)
        self.real.write(written)
        self.real.flush()
        return self.decoder.decode(written).replace(os.linesep, "\n")

    def tell_threads_apart(self, lock: Any) -> None:
        """Has each write noted at once, before another thread can take it for its own."""
        stream = self.first

        def write(text: str) -> int:
            with lock:
                return note(WROTE, io.TextIOWrapper.write(stream, text))

        stream.write = write

    def stop_telling_threads_apart(self) -> None:
        vars(self.first).pop("write", None)

    def restore(self) -> None:
        self.stop_telling_threads_apart()
        with suppress(OSError):
            if os.path.sameopenfile(STANDARD_OUTPUT, self.file.fileno()):
                os.dup2(self.real.fileno(), STANDARD_OUTPUT)

    def remove(self) -> None:
        self.file.close()
        with suppress(OSError):
            os.remove(self.path)

    def close(self) -> None:
        self.file.close()
        self.real.close()


class Input(io.RawIOBase):
    """Hands standard input over a line at a time, so that each is noted when the program asks for it."""

    name = "<stdin>"

    def __init__(self) -> None:
        self.real = open(0, "rb", closefd=False)
        self.unread = b""

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self.real.fileno()

    def readinto(self, buffer: Any) -> int:
        if not self.unread:
            self.unread = note(READ, self.real.readline())
        count = min(len(buffer), len(self.unread))
        buffer[:count], self.unread = self.unread[:count], self.unread[count:]
        return count


def watch_input() -> None:
    newline = None if os.name == "nt" else "\n"
    stream = io.TextIOWrapper(io.BufferedReader(Input()), "utf-8", "surrogateescape", newline)
    vars(sys).update(stdin=stream, __stdin__=stream)


class Complaints:
    """Remembers the end of standard error, where a program says why it gives up."""

    KEPT = 2000

    def __init__(self) -> None:
        self.text = ""
        self.stream = cast(Any, sys.stderr)
        self.stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        self.stream.write = self.write

    def write(self, text: str) -> int:
        count = io.TextIOWrapper.write(self.stream, text)
        self.text = "".join([self.text, text])[-self.KEPT :]
        return count

    def last_line(self) -> str:
        return self.text.strip().rpartition("\n")[2]
