"""Says how a program ended, from the error that ended it."""

from __future__ import annotations

import sys
from types import TracebackType
from typing import Any

from tracer import OPENING_CALL, OWN_FOLDER
from values import brief, class_name, label_of, message_of, shortened

HOW = [
    (RecursionError, "stack-full"),
    (EOFError, "no-input"),
    (NameError, "invalid"),
]


def ending_of(error: BaseException, file: str, left_out: set[str]) -> dict[str, Any]:
    """The fields of the `end` entry."""
    cls = type(error)
    if issubclass(cls, SystemExit):
        return exit_ending(vars(SystemExit)["code"].__get__(error))
    message = message_of(error)
    how = next((how for kind, how in HOW if issubclass(cls, kind)), "error")
    if how == "invalid" and any(f"name '{name}'" in message for name in left_out):
        how = "error"
    steps = own_steps(error)
    lines = [step.tb_lineno for step in steps if step.tb_frame.f_code.co_filename == file]
    if isinstance(error, SyntaxError) and error.filename != "<string>":
        how = "invalid"
        if not lines and error.filename != OPENING_CALL:
            lines = [error.lineno or 1]
    elif isinstance(error, UnicodeDecodeError) and not steps:
        lines = [error.object[: error.start].count(b"\n") + 1]
    line = {"line": lines[-1]} if lines and lines[-1] else {}
    return {"how": how, "error": class_name(cls), "message": message, **line}


def exit_ending(code: Any) -> dict[str, Any]:
    if code is None or issubclass(type(code), int):
        return {"how": "finished", "status": 0 if code is None else int.__add__(code, 0)}
    if issubclass(type(code), BaseException):
        code = message_of(code)
    message = code if type(code) is str else brief(code) or label_of(code)
    return {"how": "finished", "status": 1, "message": shortened(message)}


def own_steps(error: BaseException) -> list[TracebackType]:
    """The traceback, without the tracer's frames and without a frame that the tracer refused."""
    steps: list[TracebackType] = []
    step = error.__traceback__
    while step:
        code = step.tb_frame.f_code
        if not code.co_filename.startswith(OWN_FOLDER):
            steps.append(step)
        elif code.co_name == "on_new_frame" and steps:
            steps.pop()
        step = step.tb_next
    return steps


def report(error: BaseException) -> None:
    """Writes to standard error what Python would."""
    if isinstance(error, SystemExit):
        if error.code is not None and not isinstance(error.code, int):
            print(error.code, file=sys.stderr)
        return
    traceback = None
    for step in reversed(own_steps(error)):
        # New steps, since each change to an old one would search the whole chain.
        traceback = TracebackType(traceback, step.tb_frame, step.tb_lasti, step.tb_lineno or 0)
    sys.excepthook(type(error), error.with_traceback(traceback), traceback)
