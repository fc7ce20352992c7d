"""Runs a student's definitions and an exercise's tests in real Python, and writes down what each test did.

Usage: python run_tests.py REQUEST.json. It judges nothing: the tutor compares the results.
"""

from __future__ import annotations

import ast
import contextlib
import inspect
import io
import json
import numbers
import os
import sys
from collections.abc import Iterator
from types import CodeType, FrameType, FunctionType
from typing import Any

GIVEN, TEST = "<given>", "<test>"
TALKS = {"input", "print", "exit", "quit", "mainloop"}
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
# A copy of a value goes so deep, and has so many parts. Each level is three of JSON, and the tutor reads 127.
DEEPEST, MAX_PARTS = 40, 200_000
MAX_PRINTED = 1_000_000
KINDS: list[tuple[Any, str]] = [(list, "list"), (tuple, "tuple"), ((set, frozenset), "set"), (dict, "map")]


class TooManyCalls(BaseException):
    """It is no Exception, so that the student's own `except Exception` lets it through."""


class Foreign(Exception):
    """A value of a library's own kind, which may equal a plain one."""


class Output(io.StringIO):
    def write(self, text: str) -> int:
        return super().write(text) if self.tell() <= MAX_PRINTED else len(text)


class Copier:
    def __init__(self) -> None:
        self.room = MAX_PARTS
        self.inside: list[int] = []

    def copy(self, value: Any) -> Any:
        self.room -= 1
        if value is None:
            return "none"
        if isinstance(value, bool):
            return {"truth": value}
        if isinstance(value, str):
            return {"text": value.encode("utf-8", "replace").decode()}
        if isinstance(value, numbers.Integral):
            return {"number": str(int(value))}
        if isinstance(value, numbers.Real):
            return {"number": repr(float(value))}
        if isinstance(value, (Iterator, FunctionType)):
            return {"other": f"<{type(value).__name__}>"}
        return {"data": self.copy_data(value)}

    def copy_data(self, value: Any) -> dict[str, Any]:
        kind = next((name for types, name in KINDS if isinstance(value, types)), "object")
        if kind == "object" and (type(value).__module__ not in (GIVEN, "submission") or not hasattr(value, "__dict__")):
            raise Foreign
        parts = vars(value) if kind == "object" else value
        data = {"kind": kind, "class": type(value).__name__, "identity": id(value), "length": len(parts)}
        if id(value) in self.inside or len(self.inside) == DEEPEST or len(parts) > self.room:
            return data
        self.inside.append(id(value))
        if isinstance(parts, dict):
            data["keys"] = [self.copy(key) for key in parts]
            parts = parts.values()
        data["items"] = [self.copy(item) for item in parts]
        self.inside.pop()
        return data


class Watcher:
    """Sees the calls of the student's own functions during one test."""

    def __init__(self, folder: str, most_calls: int | None) -> None:
        self.folder, self.most_calls = folder, most_calls
        self.calls = 0
        self.stack: list[CodeType] = []
        self.recursed_under: set[str] = set()
        self.arguments: list[Any] = []

    def see(self, frame: FrameType, event: str, _: Any) -> None:
        code = frame.f_code
        is_own = code.co_filename.startswith(self.folder)
        if not is_own and code.co_filename != GIVEN:
            return
        if event == "return" and self.stack:
            self.stack.pop()
        elif event == "call":
            if not self.stack:
                self.arguments = [frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount]]
            elif is_own and any(code is outer for outer in self.stack):
                self.recursed_under.add(self.stack[0].co_name)
            self.stack.append(code)
            # Python also reports each step of a generator, and a comprehension, as a call.
            is_a_step = bool(code.co_flags & inspect.CO_GENERATOR) or code.co_name.endswith("comp>")
            self.calls += not is_a_step
            if self.most_calls is not None and self.calls > self.most_calls:
                raise TooManyCalls


def names_in(node: ast.AST) -> set[str]:
    found = {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
    return found | {part.attr for part in ast.walk(node) if isinstance(part, ast.Attribute)}


def bound_by(statement: ast.stmt) -> set[str]:
    found = set()
    for node in ast.walk(statement):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            found.add(node.id)
        elif isinstance(node, ast.alias):
            found.add((node.asname or node.name).split(".")[0])
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            found.add(node.name)
    return found


def shows_off(statement: ast.stmt, unwanted: set[str]) -> bool:
    """Whether a statement of the top level talks to the user, or calls what is to be tested."""
    if isinstance(statement, DEFINITIONS) or isinstance(getattr(statement, "value", None), ast.Lambda):
        return False
    return any(names_in(node.func) & unwanted for node in ast.walk(statement) if isinstance(node, ast.Call))


def load(tree: ast.Module, file: str, tested: set[str], names: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """Runs each statement by itself. Gives the names that are lost with those that fail or are left out."""
    unwanted = TALKS | tested
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    for _ in functions:
        unwanted |= {function.name for function in functions if names_in(function) & unwanted}
    lost = {}
    for statement in tree.body:
        error = None
        try:
            if not shows_off(statement, unwanted):
                # Annotations are not worked out, as this file's own first import says.
                exec(compile(ast.Module([statement], []), file, "exec"), names)
                # What stands under `if __name__ == "__main__"` has not run.
                if not isinstance(statement, ast.If):
                    continue
        except BaseException as raised:
            error = said(raised)
        for name in bound_by(statement):
            lost[name] = {"name": name, "line": statement.lineno, "error": error}
    return lost


def said(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"[:200].encode("utf-8", "replace").decode()


def line_in(file: str, error: BaseException) -> int | None:
    line, step = None, error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == file:
            line = step.tb_lineno
        step = step.tb_next
    return line


def end_of(error: BaseException, lost: dict[str, dict[str, Any]]) -> Any:
    if isinstance(error, TooManyCalls):
        return "too_many_calls"
    if isinstance(error, RecursionError):
        return "runs_away"
    if isinstance(error, EOFError):
        return "asks_for_input"
    if isinstance(error, NameError):
        name = str(error).partition("'")[2].partition("'")[0]
        if name in lost or "*" in lost:
            return {"lost": lost.get(name) or lost["*"]}
    # A library or a file that this computer lacks is no fault of the function.
    is_the_computers = isinstance(error, (ImportError, OSError, MemoryError, SystemExit))
    return {"hindered" if is_the_computers else "error": said(error)}


def run_test(test: dict[str, Any], file: str, names: dict[str, Any], lost: dict[str, Any]) -> dict[str, Any]:
    *first, last = ast.parse(test["call"]).body
    assert isinstance(last, ast.Expr)
    preparation = compile(ast.Module(first, []), TEST, "exec")
    call = compile(ast.Expression(last.value), TEST, "eval")
    watcher, output = Watcher(os.path.dirname(file), test["most_calls"]), Output()
    result: dict[str, Any] = {}
    try:
        with contextlib.redirect_stdout(output):
            sys.setprofile(watcher.see)
            try:
                exec(preparation, names)
                value = eval(call, names)
            finally:
                sys.setprofile(None)
    except BaseException as error:
        result.update(end=end_of(error, lost), line=line_in(file, error))
    else:
        try:
            result["end"] = {"value": Copier().copy(value)}
            if test["needs_arguments"]:
                result["arguments"] = [Copier().copy(argument) for argument in watcher.arguments]
        except (Foreign, ValueError, OverflowError):
            result["end"] = "foreign"
    if output.tell() <= MAX_PRINTED:
        result["printed"] = output.getvalue().encode("utf-8", "replace").decode()
    return {**result, "calls": watcher.calls, "recursed_under": sorted(watcher.recursed_under)}


def main() -> None:
    with open(sys.argv[1], encoding="utf-8") as request_file:
        request = json.load(request_file)
    file, script = os.path.abspath(request["file"]), request["script"]
    with open(file, encoding="utf-8") as source:
        tree = ast.parse(source.read(), file)
    sys.path[0], sys.argv = os.path.dirname(file), [file]

    given: dict[str, Any] = {"__name__": GIVEN}
    exec(compile(script["given"], GIVEN, "exec"), given)
    own = {**given, "__name__": "submission", "__file__": file}
    # `dataclass` looks a class's module up.
    sys.modules["submission"] = type(sys)("submission")
    with contextlib.redirect_stdout(Output()):
        lost = load(tree, file, set(script["functions"]), own)
    # Where both have a function of one name, the tests mean the given one.
    given.update({name: value for name, value in own.items() if not isinstance(given.get(name), FunctionType)})

    with open(request["results"], "w", encoding="utf-8") as results:
        for test in script["tests"]:
            print(json.dumps(run_test(test, file, given, lost)), file=results, flush=True)


if __name__ == "__main__":
    main()
