"""Writes calls and what changes between them, and keeps one stack in the log however many threads run."""

from __future__ import annotations

import sys
import threading
from types import CodeType
from typing import Any

from frames import CAN_YIELD, IS_FUNCTION, Call, parameters
from log_file import Log
from memory import Memory, Scope
from probes import Probes
from streams import Output


class Thread(threading.local):
    def __init__(self) -> None:
        self.stack: list[Call] = []


class Writer:
    def __init__(self, log: Log, output: Output, memory: Memory, probes: Probes) -> None:
        self.log, self.output, self.memory = log, output, memory
        self.outline = probes.outline
        # With threads or finalizers, something may change at any line.
        self.looks_always = self.outline.notices_freeing
        self.thread = Thread()
        self.main_stack = self.thread.stack
        # The log has one stack. It shows these calls, which are from this thread's stack.
        self.shown: list[Call] = []
        self.shown_thread = self.main_stack
        self.globals: dict[str, Any] = {}
        self.global_scope = Scope(is_global=True)
        self.unwritten_top_line = 0
        self.unsure_of_error: Call | None = None
        self.calls = 0
        self.function_ids: dict[int, int] = {}
        self.functions: dict[int, dict[str, Any]] = {}
        for key, code in probes.codes.items():
            entry = probes.outline.function_entry(code)
            if entry and code.co_flags & IS_FUNCTION:
                self.functions[key] = {**entry, "generator": True} if code.co_flags & CAN_YIELD else entry
                if code.co_name == "<lambda>":
                    memory.function_names[key] = entry["name"]
        memory.scopes.add(self.global_scope)

    def write_leaving(self, call: Call, way: str, value: Any) -> None:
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

    def go_back_to_caller(self, value: Any) -> None:
        stack = self.thread.stack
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
        elif stack and not stack[-1].is_busy and not self.looks_always:
            return True
        self.log.printed += self.output.new_text()
        self.memory.write_changed_data()
        if not stack or self.looks_always or self.outline.functions_set_globals:
            self.memory.write_variables(self.global_scope, self.globals)
        if stack:
            self.write_variables(stack[-1])
        self.let_go()
        return True

    def let_go(self) -> None:
        self.memory.sweep(eagerly=self.outline.notices_freeing)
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
        call.scope.begin_with({name: variables[name] for name, _ in fields["arguments"] if name in variables})
        call.number = self.calls
        self.calls += 1

    def write_lines(self) -> None:
        """Writes the line that the frame on top has reached, unless the log has it."""
        if not self.shown and self.unwritten_top_line:
            self.log.write_line(self.unwritten_top_line)
            self.unwritten_top_line = 0
        elif self.shown and self.shown[-1].unwritten_line:
            self.log.write_line(self.shown[-1].unwritten_line)
            self.shown[-1].unwritten_line = 0

    def write_variables(self, call: Call) -> None:
        assert call.frame
        had = call.scope.names
        changed = self.memory.write_variables(call.scope, call.frame.f_locals)
        if any(name in had and name in call.code.co_freevars for name in changed):
            # A `nonlocal` variable is also a variable of frames further down.
            for other in self.shown[:-1]:
                if other.frame and (other.code.co_cellvars or other.code.co_freevars):
                    self.memory.write_variables(other.scope, other.frame.f_locals, call=other.number)
