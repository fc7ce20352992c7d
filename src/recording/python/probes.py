"""Compiles the program so that it tells what Python's own tracing does not.

`if c:` becomes `if c and note(7, True) or note(7, False):`, and `return n * f(n - 1)` becomes
`return note(8, note(9, n) * note(10, f(n - 1)))`. `note` only hands its value back, but the
tracer sees it called, and looks up by its number what the value means.
"""

from __future__ import annotations

import ast
import warnings
from types import CodeType
from typing import Any, Iterator, TypeVar

from log_file import to_json
from outline import Outline, end_of, name_of, own_nodes, start_of

T = TypeVar("T")

# The notes that have one meaning wherever they are made. Those of the source follow them.
WAITS, YIELDS, CACHE_HIT, READ, WROTE, FIRST_IN_SOURCE = range(6)
PLACEHOLDER = "\0the tracer's notes\0"
OPERATIONS = (ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.List, ast.Tuple, ast.Starred)


def note(number: int, value: T) -> T:
    return value


class Notes:
    """The program holds this as a constant, so it has no new variable that it could see."""

    def __init__(self) -> None:
        self.note: Any = note

    def silence(self) -> None:
        # This too returns its second argument, but at the speed of C.
        self.note = {}.get


class Probes:
    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.notes = Notes()
        self.count = FIRST_IN_SOURCE
        # What the log says of each `if`, as JSON.
        self.tests: dict[int, str] = {}
        # A returned expression, as its source text and the numbers of the pieces in between.
        self.workings: dict[int, list[str | int]] = {}
        self.piece_sources: dict[int, str] = {}
        self.codes: dict[int, CodeType] = {}
        self.numbers: dict[ast.AST, int] = {}

    def compile(self, tree: ast.Module, file: str) -> CodeType:
        nodes = [node for function in self.outline.functions for node in [function, *own_nodes(function)]]
        for node in dict.fromkeys(nodes):
            if isinstance(node, ast.If):
                self.probe_test(node)
            elif isinstance(node, ast.Return) and node.value:
                self.plan_working(node.value)
            elif isinstance(node, ast.Lambda):
                self.plan_working(node.body)
            elif isinstance(node, (ast.Yield, ast.YieldFrom, ast.Await)):
                handed = node.value or ast.copy_location(ast.Constant(None), node)
                node.value = noted(YIELDS if isinstance(node, ast.Yield) else WAITS, handed, node)
        returning = [node for node in nodes if isinstance(node, (ast.Return, ast.Lambda))]
        for node in [inner for outer in returning for inner in ast.walk(outer)]:
            for field, child in ast.iter_fields(node):
                setattr(node, field, [self.probed(one) for one in child] if type(child) is list else self.probed(child))
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return self.with_notes(compile(tree, file, "exec", dont_inherit=True))

    def new_number(self) -> int:
        self.count += 1
        return self.count

    def probed(self, node: Any) -> Any:
        if isinstance(node, ast.expr) and node in self.numbers:
            return noted(self.numbers.pop(node), node, node)
        return node

    def probe_test(self, choice: ast.If) -> None:
        number, test = self.new_number(), choice.test
        self.tests[number] = to_json(self.outline.test_entry(choice))
        yes, no = (noted(number, at_start(ast.Constant(holds), choice), choice) for holds in (True, False))
        choice.test = at_start(ast.BoolOp(ast.Or(), [at_start(ast.BoolOp(ast.And(), [test, yes]), choice), no]), choice)

    def plan_working(self, returned: ast.expr) -> None:
        if isinstance(returned, ast.IfExp):
            self.plan_working(returned.body)
            self.plan_working(returned.orelse)
            return
        pieces = sorted(self.pieces_of(returned), key=start_of)
        if not pieces or pieces == [returned]:
            return
        parts: list[str | int] = []
        place = start_of(returned)
        for piece in pieces:
            number = self.numbers[piece] = self.new_number()
            self.piece_sources[number] = self.outline.text_of(piece)
            parts += [self.outline.text_between(place, start_of(piece)), number]
            place = end_of(piece)
        self.numbers[returned] = self.new_number()
        self.workings[self.numbers[returned]] = [*parts, self.outline.text_between(place, end_of(returned))]

    def pieces_of(self, node: ast.AST) -> Iterator[ast.expr]:
        """The parts of an expression that its working shows as values."""
        if isinstance(node, OPERATIONS):
            for child in ast.iter_child_nodes(node):
                yield from self.pieces_of(child)
        elif isinstance(node, ast.Call) and self.combines_results(node):
            for argument in node.args:
                yield from self.pieces_of(argument)
        elif isinstance(node, ast.expr) and not isinstance(node, ast.Constant):
            yield node

    def combines_results(self, call: ast.Call) -> bool:
        """True of `max(f(left), f(right))`, whose arguments are worth seeing."""
        if not isinstance(call.func, ast.Name) or call.func.id not in ("max", "min") or len(call.args) < 2:
            return False
        return name_of(call.func) not in self.outline.defined

    def with_notes(self, code: CodeType) -> CodeType:
        constants = list(code.co_consts)
        for index, constant in enumerate(constants):
            if isinstance(constant, CodeType):
                constants[index] = self.with_notes(constant)
            elif isinstance(constant, str) and constant == PLACEHOLDER:
                constants[index] = self.notes
        code = code.replace(co_consts=tuple(constants))
        self.codes[id(code)] = code
        return code


def noted(number: int, value: ast.expr, place: ast.expr | ast.stmt) -> ast.expr:
    function = at_start(ast.Attribute(at_start(ast.Constant(PLACEHOLDER), place), "note", ast.Load()), place)
    return at_start(ast.Call(function, [at_start(ast.Constant(number), place), value], []), place)


def at_start(node: ast.expr, place: ast.expr | ast.stmt) -> ast.expr:
    node.lineno = node.end_lineno = place.lineno
    node.col_offset = node.end_col_offset = place.col_offset
    return node
