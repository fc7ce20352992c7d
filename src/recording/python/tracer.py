"""Receives what Python reports as the program runs, and decides what each report means."""

from __future__ import annotations

import os
import sys
import threading
from functools import partial
from types import FrameType
from typing import Any

from depth import Limit
from frames import CAN_SUSPEND, Call, bind
from log_file import Log
from memory import Memory
from probes import CACHE_HIT, READ, WAITS, WROTE, YIELDS, Probes, note
from streams import Output
from writer import Writer

OWN_FOLDER = os.path.dirname(note.__code__.co_filename) + os.sep
# The file name of an opening call that is not in the file.
OPENING_CALL = "--call"
MAX_UNSAVED = 30


class Tracer:
    def __init__(self, log: Log, output: Output, memory: Memory, probes: Probes, limit: Limit) -> None:
        self.log, self.output, self.memory, self.probes, self.limit = log, output, memory, probes, limit
        self.writer = Writer(log, output, memory, probes)
        self.outline, self.thread = probes.outline, self.writer.thread
        self.is_on = False
        self.lock = threading.RLock()
        self.last_top_line = 0

    def start(self, variables: dict[str, Any]) -> None:
        self.writer.globals, self.is_on = variables, True
        threading.settrace(self.on_new_thread)
        sys.settrace(self.on_new_frame)

    def stop(self) -> None:
        """The program goes on, at its own speed."""
        sys.settrace(None)
        self.is_on = False
        # Before 3.10, a frame that keeps its trace function keeps its old line number too.
        frame: FrameType | None = sys._getframe()
        while frame:
            frame.f_trace, frame = None, frame.f_back
        self.writer.globals = {}
        self.probes.notes.silence()
        self.limit.leave_to_python()
        self.output.stop_telling_threads_apart()
        self.memory.forget_all()
        self.memory.released.clear()

    def write_opening(self, call: str, marks: dict[str, bool]) -> None:
        self.write_last_changes()
        self.safely(partial(self.log.write, "opening", call=call, **marks))

    def write_last_changes(self) -> None:
        """For use outside a trace function, where the tracer would otherwise trace itself."""
        # A program that has set a trace function of its own was not recorded from then on.
        was_traced = sys.gettrace() == self.on_new_frame
        sys.settrace(None)
        self.safely(self.writer.catch_up if was_traced else self.log.cut)
        sys.settrace(self.on_new_frame)

    def on_new_thread(self, frame: FrameType, event: str, value: Any) -> Any:
        if self.is_on:
            self.writer.looks_always = True
            self.output.tell_threads_apart(self.lock)
        sys.settrace(self.on_new_frame)
        return self.on_new_frame(frame, event, value)

    def on_new_frame(self, frame: FrameType, event: str, value: Any) -> Any:
        code = frame.f_code
        if code is note.__code__:
            arguments = frame.f_locals
            self.safely(self.on_note, arguments["number"], arguments["value"])
        elif not self.is_on:
            sys.settrace(None)
        elif not code.co_filename.startswith(OWN_FOLDER):
            is_top_level = code.co_name == "<module>" and id(code) in self.probes.codes
            self.limit.check(frame, is_top_level or (code.co_filename, code.co_name) == (OPENING_CALL, "<module>"))
            if is_top_level:
                return partial(self.safely, self.on_top_level)
            if id(code) in self.writer.functions:
                # A generator that is resumed still has its trace function, which knows its call.
                call = frame.f_trace.args[1] if isinstance(frame.f_trace, partial) else Call(code)
                self.safely(self.enter, call, frame)
                return partial(self.safely, self.on_step, call) if self.is_on else None
        return None

    def safely(self, handle: Any, *details: Any) -> None:
        """Handles one event at a time. A fault of the tracer's cuts the log, and never reaches the program."""
        if not self.is_on:
            return
        with self.lock:
            if not self.is_on:
                return
            try:
                handle(*details)
            except Exception as fault:
                print(f"The tracer failed: {fault!r}", file=sys.__stderr__)
                self.log.cut()
            stack = self.thread.stack
            # Only a busy line can wait, or run for long without another event.
            if not stack or stack[-1].is_busy or len(self.log.unsaved) > MAX_UNSAVED or self.log.is_cut:
                self.log.save()
            if self.log.is_cut:
                self.stop()
                self.output.new_text()
                self.output.restore()
        if stack and stack[-1].frame and stack[-1].code.co_freevars:
            # Before 3.13, Python copies these back into the frame. Another thread may have changed one meanwhile.
            stack[-1].frame.f_locals  # noqa: B018

    def on_top_level(self, frame: FrameType, event: str, value: Any) -> None:
        if event == "exception":
            _, error, _ = value
            self.writer.write_late_raise(error)
        self.writer.global_scope.results.clear()
        # A file of many functions would take long if all were looked at after each.
        only_defined = event == "line" and {self.last_top_line, frame.f_lineno} <= self.outline.def_lines
        is_shown = only_defined and not self.writer.shown or self.writer.catch_up(is_visible=False)
        if event == "line" and frame.f_lineno:
            self.writer.unwritten_top_line = self.last_top_line = frame.f_lineno
            if is_shown:
                self.writer.write_lines()

    def on_step(self, call: Call, frame: FrameType, event: str, value: Any) -> None:
        if event == "line":
            call.scope.results.clear()
            is_shown = self.writer.catch_up(is_visible=False)
            call.unwritten_line = frame.f_lineno
            call.is_busy = call.unwritten_line in self.outline.busy_lines
            if is_shown:
                self.writer.write_lines()
        elif event == "exception":
            _, error, _ = value
            self.writer.write_late_raise(error)
            call.note_error(error, frame)
        elif event == "return" and call.frame:
            self.leave(call, frame, value)

    def on_note(self, number: int, value: Any) -> None:
        if number == READ:
            self.writer.catch_up()
            self.log.write("input", **({"text": value.decode(errors="replace").rstrip("\r\n")} if value else {}))
        elif number == WROTE:
            self.writer.catch_up()
        elif number == CACHE_HIT:
            function, arguments, keywords, result = value
            self.writer.catch_up()
            fields = self.writer.describe_call(function.__code__, bind(function, arguments, keywords))
            self.writer.write_result("cached", result, **fields)
        elif self.thread.stack:
            call = self.thread.stack[-1]
            if number in self.probes.tests:
                self.writer.catch_up()
                self.log.write_test(self.probes.tests[number], value)
            elif number in (YIELDS, WAITS):
                call.error_offset = None
                call.yielding = [value] if number == YIELDS else []
            elif number in self.probes.workings:
                call.work_out(self.probes, number, value)
            else:
                call.note_piece(number, value)

    def enter(self, call: Call, frame: FrameType) -> None:
        stack = self.thread.stack
        # A generator may be woken only to be closed, so it is not shown until it does something.
        is_visible = not call.code.co_flags & CAN_SUSPEND
        self.writer.catch_up(is_visible)
        if call.number is None:
            self.memory.scopes.add(call.scope)
            if self.is_alone(frame):
                call.marks["alone"] = True
            if not stack and stack is not self.writer.main_stack:
                call.marks["thread"] = True
        call.frame, call.error_offset = frame, None
        stack.append(call)
        if is_visible:
            self.writer.show_stack()

    def is_alone(self, frame: FrameType) -> bool:
        caller = frame.f_back
        if caller and caller.f_code.co_filename.startswith(OWN_FOLDER):
            caller = caller.f_back
        if caller is None or id(caller.f_code) not in self.probes.codes:
            return False
        name = self.writer.functions[id(frame.f_code)]["name"]
        return (caller.f_lineno, name) in self.outline.lone_calls

    def leave(self, call: Call, frame: FrameType, value: Any) -> None:
        way = call.way_out(frame, value)
        self.writer.write_leaving(call, way, value)
        self.thread.stack.pop()
        call.frame = None
        if way in ("return", "raise"):
            call.scope.clear()
        self.writer.go_back_to_caller(value)
