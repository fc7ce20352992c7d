"""Prepares an opening call that is not in the file: one that was asked for, or a guess."""

from __future__ import annotations

import ast
import re
from typing import Iterable

from outline import FUNCTIONS, name_of, names_in, whole_number

TALKS = {"input", "print", "stdin", "stdout", "argv", "parse_args", "exit", "quit", "_exit", "mainloop"}
SIZE_NAME = re.compile(r"n|height|size|count|num\w*|\w*dis[ck]s\w*", re.IGNORECASE)


class Uses:
    """Which names each function uses, by itself or through others."""

    def __init__(self, tree: ast.Module) -> None:
        self.direct: dict[str, set[str]] = {}
        self.classes = set()
        for node in ast.walk(tree):
            if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
                self.direct.setdefault(node.name, set()).update(*map(names_in, node.body))
            elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
                self.direct[name_of(node.targets[0])] = names_in(node.value)
            elif isinstance(node, ast.ClassDef):
                self.classes.add(node.name)
                makers = [one for one in node.body if getattr(one, "name", "__init__") == "__init__"]
                self.direct[node.name] = set().union(*map(names_in, makers))

    def through(self, names: Iterable[str]) -> set[str]:
        reached = set(names)
        waiting = list(reached)
        while waiting:
            new = self.direct.get(waiting.pop(), set()) - reached
            reached |= new
            waiting += new
        return reached


def keep_definitions(tree: ast.Module, call: str) -> set[str]:
    """Removes what would talk to the user or make the file's own calls. Gives the variables that go with it."""
    uses = Uses(tree)
    asked = set(re.findall(r"\w+", call))
    unwanted = TALKS | (asked & set(uses.direct) - uses.classes)
    needed = uses.through(asked)
    for statement in reversed(tree.body):
        if not isinstance(statement, (*FUNCTIONS, ast.ClassDef)) and assigned_in(statement) & needed:
            needed |= names_in(statement)
    lost: set[str] = set()

    def kept(statements: list[ast.stmt]) -> list[ast.stmt]:
        found: list[ast.stmt] = []
        for statement in statements:
            names = names_in(statement)
            reached = uses.through(names)
            is_idle = names & set(uses.direct) and not (reached - set(uses.direct)) & needed
            if isinstance(statement, ast.If) and "__name__" in names_in(statement.test):
                statement.body = kept(statement.body) or [ast.copy_location(ast.Pass(), statement)]
            elif not is_definition(statement, uses) and (reached & unwanted or read_in(statement) & lost or is_idle):
                lost.update(assigned_in(statement) - set().union(*map(assigned_in, found)))
                continue
            else:
                lost.difference_update(assigned_in(statement))
            found.append(statement)
        return found

    tree.body = kept(tree.body)
    return lost


def is_definition(statement: ast.stmt, uses: Uses) -> bool:
    if isinstance(statement, ast.Assign):
        return name_of(statement.targets[0]) in uses.direct and "input" not in names_in(statement)
    return isinstance(statement, (*FUNCTIONS, ast.ClassDef))


def variables_in(statement: ast.stmt, context: type) -> set[str]:
    if isinstance(statement, (*FUNCTIONS, ast.ClassDef)):
        return set()
    return {node.id for node in ast.walk(statement) if isinstance(node, ast.Name) and isinstance(node.ctx, context)}


def assigned_in(statement: ast.stmt) -> set[str]:
    return variables_in(statement, ast.Store)


def read_in(statement: ast.stmt) -> set[str]:
    return variables_in(statement, ast.Load)


def guess_call(tree: ast.Module, disks: int) -> str | None:
    uses = Uses(tree)
    recursive = {name for name, used in uses.direct.items() if name in uses.through(used)}
    used_by_others = {name for user, used in uses.direct.items() for name in used if name != user}
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    guesses = []
    for function in functions:
        reached = uses.through([function.name])
        is_outermost = function.name not in used_by_others
        if function.name in recursive or is_outermost and reached & recursive:
            helpers = [other for other in functions if other.name in reached]
            arguments = guess_arguments(function, helpers, disks)
            if arguments is not None:
                moves_disks = any(len(other.args.args) >= 4 for other in helpers)
                rank = moves_disks, bool(arguments), is_outermost, function.lineno
                guesses.append((rank, f"{function.name}({', '.join(arguments)})"))
    return max(guesses)[1] if guesses else None


def guess_arguments(function: ast.FunctionDef, helpers: list[ast.FunctionDef], disks: int) -> list[str] | None:
    names = [argument.arg for argument in function.args.posonlyargs + function.args.args]
    required = names[: len(names) - len(function.args.defaults)]
    nodes = [node for helper in helpers for node in ast.walk(helper)]
    if None in function.args.kw_defaults or any(has_parts(node, required) for node in nodes):
        return None
    shrinking = {name_of(node.left) for node in nodes if isinstance(node, ast.BinOp) and shrinks(node)}
    sizes = [name for name in names if name in shrinking] or [name for name in names if SIZE_NAME.fullmatch(name)]
    if not sizes:
        return None if required else []
    size = next((name for name in sizes if SIZE_NAME.fullmatch(name)), sizes[0])
    pegs = [name for name in required if name != size]
    are_numbers = any(is_number_use(node, pegs) for node in nodes)
    labels = ["1", "2", "3"] if are_numbers else ['"A"', '"B"', '"C"']
    if len(pegs) == 2 and any(is_third_peg(node, pegs) for node in nodes):
        labels = ["1", "3"]
    elif len(pegs) not in (0, 3) or set(pegs) & shrinking:
        return None
    given = {size: str(disks), **dict(zip(pegs, labels))}
    return [given[name] for name in required] + ([] if size in required else [f"{size}={disks}"])


def shrinks(operation: ast.BinOp) -> bool:
    return isinstance(operation.op, (ast.Sub, ast.FloorDiv, ast.RShift)) and whole_number(operation.right) is not None


def has_parts(node: ast.AST, names: list[str]) -> bool:
    """Whether this uses one of the names as a list or an object, which no guess could supply."""
    if isinstance(node, ast.Call) and name_of(node.func) == "len":
        return any(name_of(argument) in names for argument in node.args)
    if isinstance(node, (ast.For, ast.comprehension)):
        return name_of(node.iter) in names
    if isinstance(node, ast.Attribute) and hasattr(str, node.attr):
        return False
    return isinstance(node, (ast.Subscript, ast.Attribute)) and name_of(node.value) in names


def is_third_peg(node: ast.AST, pegs: list[str]) -> bool:
    """True of `6 - start - goal`."""
    numbers = map(whole_number, ast.walk(node))
    return isinstance(node, ast.BinOp) and names_in(node) == set(pegs) and 6 in numbers


def is_number_use(node: ast.AST, pegs: list[str]) -> bool:
    if isinstance(node, ast.BinOp) and isinstance(node.left, ast.Constant) and isinstance(node.left.value, str):
        formats = re.findall(r"%[-\d.]*([a-z])", node.left.value)
        filled = node.right.elts if isinstance(node.right, ast.Tuple) else [node.right]
        return any(letter in "di" and name_of(value) in pegs for letter, value in zip(formats, filled))
    if isinstance(node, ast.FormattedValue) and node.format_spec and name_of(node.value) in pegs:
        return any(str(getattr(part, "value", "")).endswith("d") for part in ast.iter_child_nodes(node.format_spec))
    if isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Add, ast.Sub)):
        sides = node.left, node.right
        return any(name_of(side) in pegs for side in sides) and any(whole_number(side) is not None for side in sides)
    return False
