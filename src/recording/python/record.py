"""Runs a Python file as Python would, and writes the log of what it does (docs/log.md).

Usage: python record.py REQUEST.json. The request is described in docs/log.md.
"""

from __future__ import annotations

import ast
import atexit
import builtins
import gc
import json
import os
import sys
import threading
from collections.abc import Iterator
from importlib.machinery import SourceFileLoader
from importlib.util import decode_source
from types import CodeType, ModuleType
from typing import Any, NoReturn

# Python's settings may have left this folder off the path, or put it there under another name.
sys.path.insert(0, os.path.dirname(__file__))

import library
from depth import Limit
from endings import ending_of, report
from log_file import Log
from memory import Memory
from opening import guess_call, keep_definitions
from outline import READS_ARGUMENTS, Outline
from probes import Probes
from streams import Complaints, Output, watch_input
from tracer import OPENING_CALL, OWN_FOLDER, Tracer

# Enough to compile any source that Python itself can.
COMPILING_DEPTH = 10_000
exit_at_once = os._exit


class Recording:
    def __init__(self, request: dict[str, Any]) -> None:
        self.request = request
        self.file = os.path.abspath(request["file"])
        self.folder = os.path.dirname(os.path.realpath(self.file))
        self.log = Log(request["log"], request["max_events"], request.get("max_seconds"))
        self.process = os.getpid()
        # Variables that are missing only because their statements were left out for the call.
        self.left_out: set[str] = set()

    def compile(self) -> tuple[CodeType, Probes]:
        """Writes `start`, even if it then raises because the source is not Python."""
        self.source, takes_arguments = "", False
        try:
            with open(self.file, "rb") as file:
                content = file.read()
            self.source = content.decode("utf-8-sig", "replace").replace("\r\n", "\n")
            self.source = decode_source(content)
            tree = ast.parse(self.source, self.file)
            compile(tree, self.file, "exec", dont_inherit=True)
            outline = Outline(tree, self.source)
            takes_arguments = bool(outline.names & READS_ARGUMENTS)
        finally:
            optional = {"takes_arguments": True} if takes_arguments else {}
            self.log.write("start", version=1, language="python", source=self.source, quote="'", **optional)
            self.log.save()
        if self.request.get("call"):
            self.left_out = keep_definitions(tree, self.request["call"])
        probes = Probes(outline)
        return probes.compile(tree, self.file), probes

    def run(self) -> int:
        usual_limit = sys.getrecursionlimit()
        sys.setrecursionlimit(COMPILING_DEPTH)
        gc.disable()  # It would search a large file's tree again and again.
        try:
            code, probes = self.compile()
        except (SyntaxError, ValueError, OSError, RecursionError, MemoryError) as error:
            report(error.with_traceback(None))
            self.log.write("end", **{**ending_of(error, self.file, set()), "how": "invalid"})
            self.log.close()
            return 1
        gc.enable()
        self.prepare(probes, Limit(usual_limit))
        ending = self.run_program(code)
        self.free_program()
        self.end(ending)
        return int(ending.get("status", 0 if ending["how"] == "finished" else 1))

    def prepare(self, probes: Probes, limit: Limit) -> None:
        neighbours = modules_in(self.folder)
        self.output = Output(self.request["log"] + ".output")
        self.complaints = Complaints()
        memory = Memory(self.log, {"__main__", *neighbours}, self.output.watch)
        self.tracer = Tracer(self.log, self.output, memory, probes, limit)
        watch_input()
        hide_own_modules(neighbours)
        library.skip_sleeps()
        library.watch_caches(probes.codes, limit)
        if "asyncio" in probes.outline.names and "asyncio" not in neighbours:
            library.skip_asyncio_sleeps()
        vars(os)["_exit"] = self.exit_now
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self.tracer.stop)
            os.register_at_fork(after_in_child=self.log.forget_unsaved)
        sys.path.insert(0, self.folder)
        sys.argv = [self.request["file"], *self.request.get("arguments", [])]

    def run_program(self, code: CodeType) -> dict[str, Any]:
        module = sys.modules["__main__"] = ModuleType("__main__")
        loader = SourceFileLoader("__main__", self.file)
        vars(module).update(__file__=self.file, __builtins__=builtins, __loader__=loader, __cached__=None)
        self.tracer.start(vars(module))
        ending = self.attempt(exec, code, vars(module))
        if self.request.get("call") and ending == {"how": "finished"}:
            ending = self.attempt(self.make_call, self.request["call"], {})
        self.wait_for_the_rest()
        is_idle = self.tracer.writer.calls == 0 and self.output.bytes_copied == 0 and self.tracer.is_on
        if self.request.get("guess") and not self.request.get("call") and is_idle and ending == {"how": "finished"}:
            call = guess_call(ast.parse(self.source), self.request["disks"])
            if call:
                ending = self.attempt(self.make_call, call, {"guessed": True})
                self.wait_for_the_rest()
        return ending

    def attempt(self, function: Any, *arguments: Any) -> dict[str, Any]:
        try:
            function(*arguments)
        except BaseException as error:
            ending = ending_of(error, self.file, self.left_out)
            if ending.get("status") and "message" not in ending and self.complaints.last_line():
                ending["message"] = self.complaints.last_line()
            report(error)
            return ending
        return {"how": "finished"}

    def make_call(self, call: str, marks: dict[str, bool]) -> None:
        """Prints what the call returns if that is a list, since it may be the moves."""
        self.tracer.write_opening(call, marks)
        given = {"N": self.request["disks"], "START": "A", "GOAL": "C", "SPARE": "B", "A": "A", "B": "B", "C": "C"}
        code = compile(call.strip(), OPENING_CALL, "eval", dont_inherit=True)
        result = eval(code, {**given, **vars(sys.modules["__main__"])})
        if issubclass(type(result), (list, Iterator)):
            for item in result:
                print(item)

    def wait_for_the_rest(self) -> None:
        """Does what Python does when a file has run: waits for its threads, and calls its exit functions."""
        vars(threading)["_shutdown"]()
        atexit._run_exitfuncs()
        self.tracer.write_last_changes()

    def free_program(self) -> None:
        """What its objects print as they are freed is still its output."""
        with self.tracer.lock:
            self.tracer.stop()
        if hasattr(sys.stdout, "flush") and not getattr(sys.stdout, "closed", False):
            self.attempt(sys.stdout.flush)
        sys.modules["__main__"] = ModuleType("__main__")
        gc.collect()

    def end(self, ending: dict[str, Any]) -> None:
        vars(os)["_exit"] = exit_at_once
        # A child process that was forked comes this way too, and must leave the log alone.
        if os.getpid() == self.process:
            with self.tracer.lock:
                self.log.printed += self.output.new_text() + self.output.decoder.decode(b"", final=True)
                self.log.write("end", **ending)
                self.output.restore()
                self.output.remove()
        self.log.close()
        self.output.close()

    def exit_now(self, status: int) -> NoReturn:
        if os.getpid() == self.process:
            self.tracer.lock.acquire()
            self.tracer.write_last_changes()
            self.tracer.stop()
            self.end({"how": "finished", "status": status})
        exit_at_once(status)


def modules_in(folder: str) -> set[str]:
    try:
        names = os.listdir(folder)
    except OSError:
        return set()
    packages = {name for name in names if os.path.exists(os.path.join(folder, name, "__init__.py"))}
    return packages | {name[: -len(".py")] for name in names if name.endswith(".py")}


def hide_own_modules(neighbours: set[str]) -> None:
    """Lets the program import its own `tracer.py` or `json.py`, although the tracer has loaded its namesake."""
    sys.path[:] = [folder for folder in sys.path if os.path.realpath(folder) != os.path.realpath(OWN_FOLDER)]
    hidden = modules_in(OWN_FOLDER) | (neighbours - LOADED_BY_PYTHON)
    for name in list(sys.modules):
        if name.partition(".")[0] in hidden:
            HIDDEN_MODULES.append(sys.modules.pop(name))


# Python loads these before any file, so a file of the same name never takes their place.
LOADED_BY_PYTHON = {"__main__", "abc", "builtins", "codecs", "encodings", "io", "os", "site", "stat", "sys", "time"}
HIDDEN_MODULES = [sys.modules["__main__"]]

if __name__ == "__main__":
    with open(sys.argv[1], encoding="utf-8") as request_file:
        recording = Recording(json.load(request_file))
    sys.exit(recording.run())
