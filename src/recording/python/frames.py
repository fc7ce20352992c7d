"""One call of a function of the program, and what can be read from Python's frame for it."""

from __future__ import annotations

from opcode import opname
from types import CodeType, FrameType, FunctionType
from typing import Any

from memory import Scope
from outline import on_one_line
from probes import Probes
from values import brief, class_name, message_of

# The flags of a code object.
IS_FUNCTION, HAS_ARGS, HAS_KWARGS, GENERATOR, COROUTINE, ASYNC_GENERATOR = 0x1, 0x4, 0x8, 0x20, 0x80, 0x200
CAN_YIELD = GENERATOR | ASYNC_GENERATOR
CAN_SUSPEND = CAN_YIELD | COROUTINE
MAX_WORKING = 120


class Call:
    def __init__(self, code: CodeType) -> None:
        self.code = code
        # Only while it runs: holding a suspended frame would keep its generator's values alive.
        self.frame: FrameType | None = None
        self.scope = Scope()
        # Its number in the log, once it is there.
        self.number: int | None = None
        self.marks: dict[str, bool] = {}
        self.unwritten_line = 0
        # Whether the line that it is at may change something.
        self.is_busy = False
        self.error = {"error": "", "message": ""}
        # By `id()`, the errors that have passed through. It may go on with an earlier one, after a `finally`.
        self.errors: dict[int, dict[str, str]] = {}
        self.error_offset: int | None = None
        # The value of a `yield` that is about to happen.
        self.yielding: list[Any] = []
        self.pieces: dict[int, tuple[Any, str | None]] = {}
        self.working: tuple[int, str] | None = None

    def way_out(self, frame: FrameType, value: Any) -> str:
        """Python reports a return, a yield and an error alike. The last instruction tells them apart."""
        instructions, offset = self.code.co_code, frame.f_lasti
        last = opname[instructions[offset]]
        if last in ("RETURN_VALUE", "RETURN_CONST"):
            return "return"
        following = opname[instructions[offset + 2]] if offset + 2 < len(instructions) else ""
        is_at_yield = last in ("YIELD_VALUE", "RESUME") or following == "YIELD_FROM"
        if not self.code.co_flags & CAN_SUSPEND or value is None and (offset == self.error_offset or not is_at_yield):
            return "raise"
        return "yield" if self.yielding or self.code.co_flags & GENERATOR else "pause"

    def note_error(self, error: BaseException, frame: FrameType) -> None:
        self.error = self.errors[id(error)] = {"error": class_name(type(error)), "message": message_of(error)}
        self.error_offset = frame.f_lasti
        self.pieces = {}

    def note_piece(self, number: int, value: Any) -> None:
        text = brief(value)
        self.pieces[number] = None if text is None else value, text

    def work_out(self, probes: Probes, number: int, result: Any) -> None:
        """Puts the values of its pieces into a returned expression."""
        pieces, self.pieces, self.working = self.pieces, {}, None
        # A piece may be too long to show, or may have been changed by a later one.
        if any(text is None or text != brief(value) for value, text in pieces.values()):
            return
        parts, working = probes.workings[number], ""
        for index, part in enumerate(parts):
            if isinstance(part, str):
                working += part
            elif part not in pieces:
                working += probes.piece_sources[part]
            else:
                _, text = pieces[part]
                follows_operator = working.rstrip().endswith(tuple("+-*/%"))
                is_unclear = follows_operator or str(parts[index + 1]).lstrip().startswith("**")
                working += f"({text})" if is_unclear and str(text).startswith("-") else str(text)
        working = on_one_line(working)
        if len(working) <= MAX_WORKING and brief(result, MAX_WORKING) not in (working, f"({working})"):
            self.working = id(result), working


def parameters(code: CodeType) -> list[tuple[str, str]]:
    """Each as the log labels it and as the frame names it, in the order of the `def`."""
    names, count = code.co_varnames, code.co_argcount + code.co_kwonlyargcount
    found = [(name, name) for name in names[:count]]
    if code.co_flags & HAS_ARGS:
        found.insert(code.co_argcount, ("*" + names[count], names[count]))
    if code.co_flags & HAS_KWARGS:
        found.append(("**" + names[len(found)], names[len(found)]))
    return found


def bind(function: FunctionType, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> dict[str, Any]:
    """The variables that a call would have begun with, had the cache not answered it."""
    code = function.__code__
    count = code.co_argcount + code.co_kwonlyargcount
    positional, named = code.co_varnames[: code.co_argcount], code.co_varnames[:count]
    variables = dict(zip(reversed(positional), reversed(function.__defaults__ or ())))
    variables.update(function.__kwdefaults__ or {})
    variables.update(zip(positional, arguments))
    variables.update((name, value) for name, value in keywords.items() if name in named)
    for label, name in parameters(code):
        if label.startswith("**"):
            variables[name] = {key: value for key, value in keywords.items() if key not in named}
        elif label.startswith("*"):
            variables[name] = arguments[code.co_argcount :]
    return variables
