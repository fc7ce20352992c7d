"""Turns what Python reports, as the program runs, into the entries of the log."""

from __future__ import annotations

import os
import sys
import threading
from functools import partial
from types import CodeType, FrameType
from typing import Any

from depth import Limit
from frames import CAN_SUSPEND, IS_FUNCTION, Call, bind, parameters
from log_file import Log
from memory import Memory, Scope
from probes import CACHE_HIT, READ, WAITS, WROTE, YIELDS, Probes, note
from streams import Output

OWN_FOLDER = os.path.dirname(note.__code__.co_filename) + os.sep
# The file name of an opening call that is not in the file.
OPENING_CALL = "--call"


class Thread(threading.local):
    def __init__(self) -> None:
        self.stack: list[Call] = []


class Tracer:
    def __init__(self, log: Log, output: Output, memory: Memory, probes: Probes, limit: Limit) -> None:
        self.log, self.output, self.memory, self.probes, self.limit = log, output, memory, probes, limit
        self.is_on = False
        self.lock = threading.RLock()
        self.thread = Thread()
        self.main_stack = self.thread.stack
        # The log has one stack. It shows these calls, which are from this thread's stack.
        self.shown: list[Call] = []
        self.shown_thread = self.main_stack
        self.globals: dict[str, Any] = {}
        self.global_scope = Scope(is_global=True)
        self.top_line = 0
        self.unsure_of_error: Call | None = None
        self.calls = 0
        self.function_ids: dict[int, int] = {}
        self.functions: dict[int, dict[str, Any]] = {}
        for key, code in probes.codes.items():
            entry = probes.outline.function_entry(code)
            if entry and code.co_flags & IS_FUNCTION:
                self.functions[key] = entry
                if code.co_name == "<lambda>":
                    memory.function_names[key] = entry["name"]
        memory.scopes.add(self.global_scope)

    def start(self, variables: dict[str, Any]) -> None:
        self.globals, self.is_on = variables, True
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
        self.globals = {}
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
        self.safely(self.catch_up if was_traced else self.log.cut)
        sys.settrace(self.on_new_frame)

    def on_new_thread(self, frame: FrameType, event: str, value: Any) -> Any:
        if self.is_on:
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
            if id(code) in self.functions:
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
            self.log.save()
            if self.log.is_cut:
                self.stop()
                self.output.new_text()
                self.output.restore()
        stack = self.thread.stack
        if stack and stack[-1].frame and stack[-1].code.co_freevars:
            # Before 3.13, Python copies these back into the frame. Another thread may have changed one meanwhile.
            stack[-1].frame.f_locals  # noqa: B018

    def on_top_level(self, frame: FrameType, event: str, value: Any) -> None:
        if event == "exception":
            _, error, _ = value
            self.write_late_raise(error)
        self.global_scope.results.clear()
        is_shown = self.catch_up(is_visible=False)
        if event == "line" and frame.f_lineno:
            self.top_line = frame.f_lineno
            if is_shown:
                self.write_lines()

    def on_step(self, call: Call, frame: FrameType, event: str, value: Any) -> None:
        if event == "line":
            call.scope.results.clear()
            is_shown = self.catch_up(is_visible=False)
            call.unwritten_line = frame.f_lineno
            if is_shown:
                self.write_lines()
        elif event == "exception":
            _, error, _ = value
            self.write_late_raise(error)
            call.note_error(error, frame)
        elif event == "return" and call.frame:
            self.leave(call, frame, value)

    def on_note(self, number: int, value: Any) -> None:
        if number == READ:
            self.catch_up()
            self.log.write("input", **({"text": value.decode(errors="replace").rstrip("\r\n")} if value else {}))
        elif number == WROTE:
            self.catch_up()
        elif number == CACHE_HIT:
            function, arguments, keywords, result = value
            self.catch_up()
            fields = self.describe_call(function.__code__, bind(function, arguments, keywords))
            self.write_result("cached", result, **fields)
        elif self.thread.stack:
            call = self.thread.stack[-1]
            if number in self.probes.tests:
                self.catch_up()
                self.log.write("test", **self.probes.tests[number], holds=value)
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
        self.catch_up(is_visible)
        if call.number is None:
            self.memory.scopes.add(call.scope)
            if self.is_alone(frame):
                call.marks["alone"] = True
            if not stack and stack is not self.main_stack:
                call.marks["thread"] = True
        call.frame, call.error_offset = frame, None
        stack.append(call)
        if is_visible:
            self.show_stack()

    def is_alone(self, frame: FrameType) -> bool:
        caller = frame.f_back
        if caller and caller.f_code.co_filename.startswith(OWN_FOLDER):
            caller = caller.f_back
        if caller is None or id(caller.f_code) not in self.probes.codes:
            return False
        return (caller.f_lineno, self.functions[id(frame.f_code)]["name"]) in self.probes.outline.lone_calls

    def leave(self, call: Call, frame: FrameType, value: Any) -> None:
        way = call.way_out(frame, value)
        is_closed = way == "raise" and call.error["error"] == "GeneratorExit"
        if not is_closed or self.shown[-1:] == [call]:
            self.catch_up()
            if way == "return":
                working = {"working": call.working[1]} if call.working and call.working[0] == id(value) else {}
                self.write_result("return", value, **working)
            elif way == "yield":
                self.write_result("yield", call.yielding.pop() if call.yielding else value)
            elif way == "pause" or is_closed:
                self.log.write("pause")
            elif len(call.errors) > 1:
                self.unsure_of_error = call
            else:
                self.log.write("raise", **call.error)
            self.shown.pop()
        stack = self.thread.stack
        stack.pop()
        call.frame = None
        if way in ("return", "raise"):
            self.memory.forget(call.scope)
        caller = stack[-1].scope if stack else self.global_scope
        if id(value) in self.memory.known:
            caller.results.append(value)
        if not self.unsure_of_error:
            self.memory.use_all(caller)
            self.memory.write_data()
            self.let_go()

    def write_late_raise(self, error: Any) -> None:
        """Of several errors that a frame has met, only its caller learns which one ended it."""
        call, self.unsure_of_error = self.unsure_of_error, None
        if call:
            self.log.write("raise", **call.errors.get(id(error), call.error))

    def write_result(self, event: str, result: Any, **fields: Any) -> None:
        value = self.memory.value(result)
        self.memory.write_data()
        self.log.write(event, **fields, value=value)

    def describe_call(self, code: CodeType, variables: Any) -> dict[str, Any]:
        if id(code) not in self.function_ids:
            self.function_ids[id(code)] = len(self.function_ids)
            self.log.write("function", id=self.function_ids[id(code)], **self.functions[id(code)])
        pairs = [[label, self.memory.value(variables[name])] for label, name in parameters(code) if name in variables]
        return {"function": self.function_ids[id(code)], "arguments": pairs}

    def catch_up(self, is_visible: bool = True) -> bool:
        """Writes what has changed since the last event. Only a visible event takes the log from another thread."""
        if self.unsure_of_error:
            self.write_late_raise(None)
        stack = self.thread.stack
        if not is_visible and self.shown_thread is not stack and (self.shown or stack):
            return False
        if self.shown_thread is not stack or len(self.shown) != len(stack):
            self.show_stack()
        self.log.printed += self.output.new_text()
        self.memory.write_changed_data()
        self.memory.write_variables(self.global_scope, self.globals)
        if stack:
            self.write_variables(stack[-1])
        self.let_go()
        return True

    def let_go(self) -> None:
        notices = self.probes.outline.notices_freeing
        self.memory.sweep(eagerly=notices)
        if self.memory.released:
            released, self.memory.released = self.memory.released, []
            sys.call_tracing(released.clear, ())

    def show_stack(self) -> None:
        stack = self.thread.stack
        if self.shown_thread is not stack:
            for _ in self.shown:
                self.log.write("pause")
            self.shown, self.shown_thread = [], stack
            self.write_lines()
        for call in stack[len(self.shown) :]:
            if call.number is None:
                self.write_call(call)
            else:
                self.log.write("resume", call=call.number)
            self.shown.append(call)
            self.write_lines()
            self.write_variables(call)

    def write_call(self, call: Call) -> None:
        assert call.frame
        variables = call.frame.f_locals
        fields = self.describe_call(call.code, variables)
        self.memory.write_data()
        self.log.write("call", **fields, **call.marks)
        call.scope.logged = {name: variables[name] for label, name in parameters(call.code) if label in variables}
        call.number = self.calls
        self.calls += 1

    def write_lines(self) -> None:
        """Writes the line that the frame on top has reached, unless the log has it."""
        if not self.shown and self.top_line:
            self.log.write_line(self.top_line)
            self.top_line = 0
        elif self.shown and self.shown[-1].unwritten_line:
            self.log.write_line(self.shown[-1].unwritten_line)
            self.shown[-1].unwritten_line = 0

    def write_variables(self, call: Call) -> None:
        assert call.frame
        had = call.scope.logged
        changed = self.memory.write_variables(call.scope, call.frame.f_locals)
        if any(name in had and name in call.code.co_freevars for name in changed):
            # A `nonlocal` variable is also a variable of frames further down.
            for other in self.shown[:-1]:
                if other.frame and (other.code.co_cellvars or other.code.co_freevars):
                    self.memory.write_variables(other.scope, other.frame.f_locals, call=other.number)
