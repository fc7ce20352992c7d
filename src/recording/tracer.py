"""Runs a Python file unchanged, and writes what it does as one JSON object a line.

Arguments: the log to write, the file, the number of disks, the opening call (empty for
the file's own, "?" to make one up if it has none), the most events, the most frames.
"""

from __future__ import annotations

import ast
import dis
import inspect
import io
import json
import os
import reprlib
import sys
import tokenize
import traceback
from types import FrameType, ModuleType
from typing import Any, Callable, Iterator

LOG, FILE, DISKS, CALL = sys.argv[1:5]
MAX_EVENTS, MAX_FRAMES = int(sys.argv[5]), int(sys.argv[6])
MAX_TEXT = 60


class Piles:
    """Three lists that serve as pegs, for a program that moves disks without printing."""

    def __init__(self, names: list[str], lists: list[list[Any]]) -> None:
        self.names, self.lists = names, lists
        self.sizes = [len(pile) for pile in lists]

    @staticmethod
    def among(variables: dict[str, Any], outer: dict[str, Any]) -> Piles | None:
        """The lists go by their keys, or by the names that the program gave them, or else by A, B and C."""
        values = list(variables.values())
        groups: list[Any] = [values, *values]
        for value in values:
            if type(value).__module__ == "__main__" and hasattr(value, "__dict__"):
                groups += [vars(value), *vars(value).values()]
        for group in groups:
            if type(group) not in (dict, list, tuple) or len(group) > 100:
                continue
            items = group.items() if type(group) is dict else enumerate(group)
            found = [(key, pile) for key, pile in items if type(pile) is list]
            full = [pile for _, pile in found if pile]
            if len(found) == 3 and len(full) == 1 and all(type(disk) is int for disk in full[0]):
                named = [name for name, value in outer.items() for _, pile in found if value is pile]
                if type(group) is not dict and len(named) == 3:
                    return Piles(named, [outer[name] for name in named])
                names = [str(key) for key, _ in found] if type(group) is dict else list("ABC")
                return Piles(names, [pile for _, pile in found])
        return None

    def name_of(self, value: Any) -> str | None:
        return next((name for name, pile in zip(self.names, self.lists) if pile is value), None)

    def new_move(self) -> list[int] | None:
        changes = [len(pile) - size for pile, size in zip(self.lists, self.sizes)]
        if sorted(changes) != [-1, 0, 1]:
            return None
        self.sizes = [len(pile) for pile in self.lists]
        return [changes.index(-1), changes.index(1)]


class Tracer:
    def __init__(self) -> None:
        self.log = open(LOG, "w", encoding="utf-8", buffering=1)
        # Each `if` by its line, with the text of its condition.
        self.tests: dict[int, tuple[ast.If, str]] = {}
        self.last_line = 0
        self.events = 0
        # The file's top level, then each call. A generator stays here while it is suspended.
        self.stack: list[FrameType] = []
        # Frames that an exception has left: they return only if something catches it.
        self.unwound = 0
        self.open_tests: dict[FrameType, int] = {}
        self.piles: Piles | None = None

    def study(self, tree: ast.Module, source: str) -> None:
        for node in ast.walk(tree):
            if isinstance(node, ast.If):
                self.tests[node.lineno] = node, " ".join((ast.get_source_segment(source, node.test) or "").split())
        words = {getattr(node, "id", None) or getattr(node, "attr", None) for node in ast.walk(tree)}
        if words & {"input", "stdin", "argv", "parse_args"}:
            self.write("asks")

    def write(self, event: str, **fields: Any) -> None:
        self.log.write(json.dumps({"event": event, **fields}) + "\n")

    def emit(self, event: str, line: int = 0, **fields: Any) -> None:
        """Writes an event, with the line and the variables of the frame that it happens in."""
        self.events += 1
        if self.events > MAX_EVENTS:
            if self.events == MAX_EVENTS + 1:
                self.write("cut")
                sys.settrace(None)
            return
        frame = self.stack[-1] if self.stack else None
        variables = self.variables(frame) if frame and len(self.stack) > 1 else []
        line = line or (frame.f_lineno if frame else 0) or 0
        self.write(event, line=line, variables=variables, **fields)

    def variables(self, frame: FrameType, count: int | None = None) -> list[list[Any]]:
        code, values = frame.f_code, frame.f_locals
        names = [name for name in code.co_varnames[:count] if name in values and name != "self"]
        return [[name, self.show(values[name])] for name in names[:12] if not callable(values[name])]

    def show(self, value: Any) -> Any:
        """Never calls the program's own __repr__, which could print or recurse."""
        if value is None or type(value) is bool or (type(value) is int and abs(value) < 2**63):
            return value
        if type(value).__module__ == "__main__" and type(getattr(value, "__dict__", {}).get("name")) is str:
            value = vars(value)["name"]
        pile = self.piles and self.piles.name_of(value)
        if pile or (type(value) is str and len(value) <= MAX_TEXT):
            return pile or printable(value)
        text = BRIEF.repr(value)
        return {"repr": printable(text if len(text) <= MAX_TEXT else text[: MAX_TEXT - 3] + "...")}

    def trace(self, frame: FrameType, event: str, value: Any) -> Callable[..., Any] | None:
        code = frame.f_code
        if event == "call":
            is_function = code.co_flags & inspect.CO_OPTIMIZED and not code.co_name.startswith("<")
            if code.co_filename != FILE or (self.stack and not is_function):
                return None
            if frame not in self.stack[-1:] and not (code.co_flags & inspect.CO_GENERATOR and frame in self.stack):
                self.enter(frame)
        elif event == "line" and frame in self.stack:
            self.catch_up(frame)
            if frame.f_lineno in self.tests:
                self.open_tests[frame] = frame.f_lineno
        elif event == "return" and frame in self.stack[1:]:
            if dis.opname[code.co_code[frame.f_lasti]].startswith("RETURN_"):
                self.catch_up(frame, returning=True)
                while self.stack[-1] is not frame:
                    self.leave(None)
                self.leave(value)
            elif not code.co_flags & inspect.CO_GENERATOR:
                self.unwound += 1
        return self.trace

    def enter(self, frame: FrameType) -> None:
        if len(self.stack) > MAX_FRAMES:
            self.emit("runaway")
            sys.stdout.flush()
            os._exit(1)
        if self.stack:
            self.catch_up(None)
            code = frame.f_code
            self.find_piles(frame)
            arguments = self.variables(frame, code.co_argcount + code.co_kwonlyargcount)
            self.emit("call", function=code.co_name, defined=code.co_firstlineno, arguments=arguments)
        self.stack.append(frame)

    def leave(self, value: Any) -> None:
        self.emit("return", value=self.show(value))
        self.stack.pop()

    def find_piles(self, frame: FrameType) -> None:
        if self.piles is None and self.events < 100:
            outer = {**frame.f_globals, **self.stack[-1].f_locals}
            self.piles = Piles.among(frame.f_locals, outer) or Piles.among(frame.f_globals, outer)
            if self.piles:
                self.write("piles", names=self.piles.names, disks=sum(self.piles.sizes))

    def catch_up(self, frame: FrameType | None, returning: bool = False) -> None:
        """Writes what only the next step reveals: a caught exception, a moved disk, the result of a test."""
        while self.unwound and len(self.stack) > 1:
            self.unwound -= 1
            self.leave(None)
        move = self.piles and self.piles.new_move()
        if move:
            self.emit("move", line=self.last_line, pegs=move)
        if frame is None:
            return
        self.last_line = frame.f_lineno
        if frame not in self.open_tests:
            return
        test, condition = self.tests[self.open_tests[frame]]
        if test.lineno < frame.f_lineno <= (test.test.end_lineno or 0):
            return
        del self.open_tests[frame]
        first = test.body[0]
        if first.lineno > test.lineno:
            holds = first.lineno <= frame.f_lineno <= (test.body[-1].end_lineno or 0)
        elif isinstance(first, ast.Return):
            holds = returning
        else:
            return
        if frame is self.stack[-1] and len(self.stack) > 1:
            self.emit("test", line=test.lineno, condition=condition, holds=holds)


class Brief(reprlib.Repr):
    def repr_instance(self, value: Any, level: int) -> str:
        return repr(value) if type(value) in (float, bool, range, type(None)) else f"<{type(value).__name__}>"

    def repr_int(self, value: int, level: int) -> str:
        return super().repr_int(value, level) if value.bit_length() < 10_000 else "<a very large number>"


BRIEF = Brief()


def printable(text: str) -> str:
    return text.encode("utf-8", "replace").decode()


class Output(io.TextIOWrapper):
    """Standard output, which also tells the tracer of each line."""

    tracer: Tracer
    unfinished = ""

    def write(self, text: str) -> int:
        *lines, self.unfinished = (self.unfinished + text).split("\n")
        for line in lines:
            self.tracer.emit("print", text=printable(line))
        return super().write(text)


def made_up_call(tree: ast.Module) -> str:
    """A call of the last function, with the number of disks and, if it takes them, three pegs."""
    for function in reversed([node for node in tree.body if isinstance(node, ast.FunctionDef)]):
        names = [argument.arg for argument in function.args.args]
        required = names[: len(names) - len(function.args.defaults)]
        lessened = [
            node.left.id
            for node in ast.walk(function)
            if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub) and isinstance(node.left, ast.Name)
        ]
        size = next((name for name in required if name in lessened), None)
        if len(required) == 1 or (len(required) == 4 and size):
            pegs = iter(['"A"', '"B"', '"C"'])
            arguments = [DISKS if name == size or len(required) == 1 else next(pegs) for name in required]
            return f"{function.name}({', '.join(arguments)})"
    return ""


def call_and_print(call: str, names: dict[str, Any]) -> None:
    """Prints what a call returns, since that may be the list of moves."""
    given = {"N": int(DISKS), "START": "A", "GOAL": "C", "SPARE": "B", "A": "A", "B": "B", "C": "C"}
    result = eval(compile(call, "--call", "eval"), {**given, **names})
    if isinstance(result, (list, Iterator)):
        for item in result:
            print(item)


def definitions(tree: ast.Module) -> ast.Module:
    """Without the statements that would run the program's own opening call, or ask for input."""
    defined = {node.name for node in tree.body if isinstance(node, ast.FunctionDef)} | {"input", "print", "argv"}
    kept: list[ast.stmt] = []
    for statement in tree.body:
        nodes = list(ast.walk(statement))
        used = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
        used |= {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)) or not used & defined:
            kept.append(statement)
        else:
            defined |= {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    return ast.Module(body=kept, type_ignores=[])


def main() -> None:
    tracer = Tracer()
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = FILE
    output = sys.stdout = Output(sys.stdout.buffer, encoding="utf-8", errors="replace", line_buffering=True)
    output.tracer = tracer
    failure: BaseException | None = None
    try:
        with tokenize.open(FILE) as file:
            source = file.read()
        tracer.write("source", text=source)
        tree = ast.parse(source, FILE)
        tracer.study(tree, source)
        sys.argv, sys.path[0] = [FILE, DISKS], os.path.dirname(os.path.abspath(FILE))
        sys.setrecursionlimit(MAX_FRAMES + 200)
        call = CALL.strip("?")
        code = compile(definitions(tree) if call else tree, FILE, "exec")
        sys.settrace(tracer.trace)
        exec(code, vars(module))
        if CALL == "?" and tracer.events == 0:
            call = made_up_call(tree)
        if call:
            tracer.write("opening", call=call)
            call_and_print(call, vars(module))
    except SystemExit as stop:
        failure = stop if stop.code not in (None, 0) else None
    except BaseException as error:
        failure = error
    sys.settrace(None)
    if output.unfinished:
        tracer.emit("print", text=printable(output.unfinished))
    if failure is None:
        tracer.write("end")
    else:
        lines = [entry.lineno for entry in traceback.extract_tb(failure.__traceback__) if entry.filename == FILE]
        line = failure.lineno if isinstance(failure, SyntaxError) and not lines else (lines or [0])[-1]
        cause = failure.msg if isinstance(failure, SyntaxError) else str(failure)[:200]
        tracer.write("crash", line=line or 0, error=type(failure).__name__, cause=printable(cause))
    output.flush()


# The tracer's own module must outlive the one that replaces it as __main__.
OWN_MODULE = sys.modules["__main__"]
main()
