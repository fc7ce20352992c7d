"""What the source says about its functions, conditions and calls, before it runs."""

from __future__ import annotations

import ast
import builtins
import re
from collections import Counter
from types import CodeType
from typing import Any, Iterator, Union

from values import MAX_EXACT

Function = Union[ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda]
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
CHOICES = {"If", "IfExp", "BoolOp", "While", "For", "AsyncFor", "Try", "TryStar", "Match"}
CHOICES |= {"ListComp", "SetComp", "DictComp", "GeneratorExp"}
READS_ARGUMENTS = {"argv", "parse_args", "parse_known_args", "getopt"}
REACHES_GLOBALS = {"globals", "exec", "eval", "modules", "__main__", "f_globals", "__globals__"}
# These only work out a value or choose a way. If they run a method of the program, that is traced by itself.
QUIET = {"Constant", "BinOp", "UnaryOp", "BoolOp", "IfExp", "Tuple", "List", "Attribute", "Name", "arg"}
QUIET |= {"Expr", "If", "While", "Return", "Pass", "Global", "Nonlocal"}
TEXT_OR_COMMENT = re.compile(r"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|#.*""")


def name_of(node: ast.AST) -> str:
    """The `f` of `f` or of `thing.f`. Other nodes have no name."""
    if isinstance(node, ast.Name):
        return node.id
    return node.attr if isinstance(node, ast.Attribute) else ""


def names_in(tree: ast.AST) -> set[str]:
    return {name_of(node) for node in ast.walk(tree)} - {""}


def own_nodes(function: Function) -> Iterator[ast.AST]:
    """The nodes of a function's body, without the insides of functions and classes in it."""
    waiting: list[ast.AST] = [function.body] if isinstance(function, ast.Lambda) else list(function.body)
    while waiting:
        node = waiting.pop()
        yield node
        # Before Python 3.12, the nodes inside an f-string do not know their place.
        if not isinstance(node, (*FUNCTIONS, ast.ClassDef, ast.JoinedStr)):
            waiting.extend(ast.iter_child_nodes(node))


def whole_number(node: ast.AST) -> int | None:
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        number = whole_number(node.operand)
        return None if number is None else -number
    if isinstance(node, ast.Constant) and type(node.value) is int and node.value <= MAX_EXACT:
        return node.value
    return None


def on_one_line(text: str) -> str:
    if "\n" not in text:
        return text
    lines = TEXT_OR_COMMENT.sub(lambda found: found.group(1) or "", text).split("\n")
    return " ".join(line.rstrip("\\").strip() for line in lines if line.strip())


class Outline:
    def __init__(self, tree: ast.Module, source: str) -> None:
        # The parser counts columns in bytes.
        self.lines = source.encode().split(b"\n")
        nodes = list(ast.walk(tree))
        self.names = set(map(name_of, nodes))
        self.names |= {node.name for node in nodes if isinstance(node, (ast.alias, ast.FunctionDef))}
        self.names |= {node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)}
        self.functions = [node for node in nodes if isinstance(node, FUNCTIONS)]
        self.defined = {node.name for node in self.functions if not isinstance(node, ast.Lambda)}
        self.entries: dict[tuple[str, int], dict[str, Any]] = {}
        self.describe_functions(nodes)
        self.lone_calls = lone_calls(nodes)
        self.busy_lines = busy_lines(nodes)
        self.def_lines = {node.lineno for node in tree.body if isinstance(node, ast.FunctionDef)} - self.busy_lines
        kinds = {type(node) for node in nodes}
        self.functions_set_globals = ast.Global in kinds or bool(self.names & REACHES_GLOBALS)
        generator_cleans_up = ast.Yield in kinds and bool(kinds & {ast.Try, ast.With})
        self.notices_freeing = generator_cleans_up or bool(self.names & {"__del__", "weakref"})

    def describe_functions(self, nodes: list[ast.AST]) -> None:
        assigned: dict[ast.AST | None, str] = {}
        for node in nodes:
            if isinstance(node, (ast.Assign, ast.AnnAssign, ast.NamedExpr)) and isinstance(node.value, ast.Lambda):
                assigned[node.value] = name_of(node.targets[0] if isinstance(node, ast.Assign) else node.target)
        self.defined.update(assigned.values())
        methods = {member for node in nodes if isinstance(node, ast.ClassDef) for member in node.body}
        for function in self.functions:
            entry: dict[str, Any] = {"name": "lambda", "line": function.lineno, "last_line": function.end_lineno}
            if isinstance(function, ast.Lambda):
                key = "<lambda>", function.lineno
                if key in self.entries:
                    # Two lambdas on one line cannot be told apart.
                    self.entries[key] = entry
                    continue
                entry["name"] = assigned.get(function) or "lambda"
            else:
                key = function.name, min(node.lineno for node in [function, *function.decorator_list])
                entry["name"] = function.name
                is_static = "staticmethod" in map(name_of, function.decorator_list)
                if function in methods and not is_static and function.args.posonlyargs + function.args.args:
                    entry["receiver"] = True
                if function in methods and function.name == "__init__":
                    entry["constructor"] = True
            choices = [getattr(node, "lineno", 0) for node in own_nodes(function) if type(node).__name__ in CHOICES]
            if choices:
                entry["first_choice"] = min(choices)
            self.entries[key] = entry

    def function_entry(self, code: CodeType) -> dict[str, Any] | None:
        """There is none for the code of a comprehension or an annotation."""
        entry = self.entries.get((code.co_name, code.co_firstlineno))
        if entry is None and code.co_name == "<lambda>":
            return {"name": "lambda", "line": code.co_firstlineno, "last_line": code.co_firstlineno}
        return entry

    def test_entry(self, choice: ast.If) -> dict[str, Any]:
        test = choice.test
        nodes = list(ast.walk(test))
        called = {node.func for node in nodes if isinstance(node, ast.Call)}
        variables = [node for node in nodes if isinstance(node, ast.Name) and node not in called]
        variables.sort(key=start_of)
        inner = {name for node in nodes if isinstance(node, ast.comprehension) for name in names_in(node.target)}
        entry: dict[str, Any] = {"line": choice.lineno, "condition": on_one_line(self.text_of(test))}
        if variables:
            entry["names"] = list(dict.fromkeys(node.id for node in variables if node.id not in inner))
        if isinstance(test, ast.Compare) and len(test.comparators) == 1:
            for one, other in (test.left, test.comparators[0]), (test.comparators[0], test.left):
                if isinstance(one, ast.Name) and whole_number(other) is not None:
                    entry["against"] = whole_number(other)
        return entry

    def text_of(self, node: ast.expr) -> str:
        return self.text_between(start_of(node), end_of(node))

    def text_between(self, start: tuple[int, int], end: tuple[int, int]) -> str:
        (first_line, first_column), (last_line, last_column) = start, end
        if first_line == last_line:
            return self.lines[first_line - 1][first_column:last_column].decode(errors="replace")
        lines = self.lines[first_line - 1 : last_line]
        lines[0], lines[-1] = lines[0][first_column:], lines[-1][:last_column]
        return b"\n".join(lines).decode(errors="replace")


def start_of(node: ast.expr) -> tuple[int, int]:
    return node.lineno, node.col_offset


def end_of(node: ast.expr) -> tuple[int, int]:
    return node.end_lineno or 0, node.end_col_offset or 0


def lone_calls(nodes: list[ast.AST]) -> set[tuple[int, str]]:
    """The line and name of each call that is a whole statement, unless the name is used there twice."""
    uses = Counter((node.lineno, name_of(node)) for node in nodes if isinstance(node, (ast.Name, ast.Attribute)))
    found: set[tuple[int, str]] = set()
    for node in nodes:
        if isinstance(node, ast.Expr):
            call = node.value.value if isinstance(node.value, ast.Await) else node.value
            if isinstance(call, ast.Call):
                places = [(line, name_of(call.func)) for line in range(node.lineno, (node.end_lineno or 0) + 1)]
                if sum(uses[place] for place in places) == 1:
                    found.update(places)
    return found


def busy_lines(nodes: list[ast.AST]) -> set[int]:
    """The lines that may print, or change a variable or data. After any other, the tracer need not look."""
    defs = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    rebound = {node.id for node in nodes if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load)}
    rebound |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    rebound |= {node.asname or node.name for node in nodes if isinstance(node, ast.alias)}
    rebound |= {node.name for node in defs if node.decorator_list}
    outermost = {node.name for node in defs if node.col_offset == 0}
    traced = outermost - rebound - set(vars(builtins))
    busy: set[int] = set()
    for node in nodes:
        if isinstance(node, ast.Call):
            is_quiet = isinstance(node.func, ast.Name) and node.func.id in traced
        elif isinstance(node, ast.Compare):
            is_quiet = not any(isinstance(operator, (ast.In, ast.NotIn)) for operator in node.ops)
        elif isinstance(node, ast.FunctionDef):
            is_quiet = node.col_offset == 0 and not node.decorator_list
        else:
            is_quiet = type(node).__name__ in QUIET
        if not is_quiet and isinstance(node, (ast.stmt, ast.expr, ast.ExceptHandler)):
            # What the others do, such as leaving a `with`, can happen at any of their lines.
            acts_at_its_head = isinstance(node, (ast.For, ast.ClassDef, ast.FunctionDef))
            busy.update(range(node.lineno, (node.lineno if acts_at_its_head else node.end_lineno or 0) + 1))
    return busy
