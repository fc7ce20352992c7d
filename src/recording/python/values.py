"""Looks at the program's values without ever running the program's code.

So it asks `type(value)` and the built-in classes, and never the value or its own class:
`isinstance`, `len`, `repr` and even `==` can all be taken over by a student's class.
"""

from __future__ import annotations

import math
import types
from collections import deque
from enum import Enum
from itertools import islice
from typing import Any, Callable, NamedTuple

MAX_ITEMS = 1000
MAX_TEXT = 1000
MAX_BITS = 2000
# A reader of JSON may round a larger whole number.
MAX_EXACT = 2**53
MAX_BRIEF = 60
LAST_DIGITS = 20

class_name: Callable[[type], str] = vars(type)["__name__"].__get__
class_fields: Callable[[type], dict[str, Any]] = vars(type)["__dict__"].__get__
ancestors: Callable[[type], tuple[type, ...]] = vars(type)["__mro__"].__get__

FUNCTIONS = (types.FunctionType, types.BuiltinFunctionType, types.MethodDescriptorType)
DEFINITIONS = (*FUNCTIONS, types.MethodType, types.ModuleType, type)
SEQUENCES: list[tuple[Any, str, str, str]] = [
    (list, "list", "[", "]"),
    (deque, "list", "deque([", "])"),
    (tuple, "tuple", "(", ")"),
    (set, "set", "{", "}"),
    (frozenset, "set", "frozenset({", "})"),
]


class Shape(NamedTuple):
    """How to read one class of data. `read` gives its length, and its keys followed by its items."""

    kind: str
    open: str
    close: str
    read: Callable[[Any], tuple[int, tuple[Any, ...]]]
    can_change: bool = True


def shape_of(cls: type, own_modules: set[str]) -> Shape | None:
    if issubclass(cls, (Enum, BaseException, int, float, str, *DEFINITIONS)):
        return None
    names = class_attribute(cls, "_fields")
    if issubclass(cls, tuple) and type(names) is tuple:
        return Shape("object", class_name(cls), "", lambda row: (len(names), (*names, *tuple.__iter__(row))), False)
    for base, kind, opening, closing in SEQUENCES:
        if issubclass(cls, base):
            return Shape(kind, opening, closing, sequence_reader(base), base not in (tuple, frozenset))
    if issubclass(cls, dict):
        return Shape("map", "{", "}", read_dict)
    if cls is types.SimpleNamespace or module_of(cls) in own_modules:
        return Shape("object", class_name(cls), "", object_reader(cls))
    return None


def sequence_reader(base: Any) -> Callable[[Any], tuple[int, tuple[Any, ...]]]:
    length, items = base.__len__, base.__iter__
    return lambda sequence: (length(sequence), tuple(islice(items(sequence), MAX_ITEMS)))


def read_dict(table: Any) -> tuple[int, tuple[Any, ...]]:
    return dict.__len__(table), (*islice(dict.keys(table), MAX_ITEMS), *islice(dict.values(table), MAX_ITEMS))


def object_reader(cls: type) -> Callable[[Any], tuple[int, tuple[Any, ...]]]:
    fields = [field for ancestor in reversed(ancestors(cls)) for field in class_fields(ancestor).items()]
    slots = [(name, slot) for name, slot in fields if type(slot) is types.MemberDescriptorType and name != "__dict__"]
    built_in = (types.GetSetDescriptorType, types.MemberDescriptorType)
    tables = [table for name, table in fields if name == "__dict__" and issubclass(type(table), built_in)]

    def read(thing: Any) -> tuple[int, tuple[Any, ...]]:
        found = tables[0].__get__(thing) if tables else {}
        if slots:
            found = dict.copy(found)
            for name, slot in slots:
                try:
                    found[name] = slot.__get__(thing)
                except AttributeError:
                    pass  # The slot has no value yet.
        return read_dict(found)

    return read


def class_attribute(cls: type, name: str) -> Any:
    return next((class_fields(one)[name] for one in ancestors(cls) if name in class_fields(one)), None)


def module_of(cls: type) -> str:
    name = vars(type)["__module__"].__get__(cls)
    return name if type(name) is str else ""


def is_definition(value: Any) -> bool:
    cls = type(value)
    return issubclass(cls, DEFINITIONS) or module_of(cls) in ("functools", "typing", "__future__")


def simple_value(value: Any) -> Any:
    """A value that has no parts, as the log writes it."""
    cls = type(value)
    if value is None:
        return {"nothing": "None"}
    if cls is bool:
        return {"truth": value, "shown": str(value)}
    if issubclass(cls, Enum):
        fields = vars(Enum)["__dict__"].__get__(value) if "__dict__" in vars(Enum) else {}
        name = fields.get("_name_")
        return {"shown": f"{class_name(cls)}.{name}" if type(name) is str else f"<{class_name(cls)}>"}
    if issubclass(cls, int):
        number = int.__add__(value, 0)
        return number if abs(number) <= MAX_EXACT else {"shown": digits_of(number)}
    if issubclass(cls, str):
        text = str.__str__(value)
        return text if len(text) <= MAX_TEXT else {"shown": f"{text[:MAX_TEXT]!r}… ({len(text)} characters)"}
    return {"shown": shortened(label_of(value))}


def label_of(value: Any) -> str:
    cls = type(value)
    if issubclass(cls, float):
        return float.__repr__(value)
    if cls is range and max(abs(value.start), abs(value.stop), abs(value.step)).bit_length() < MAX_BITS:
        return repr(value)
    if cls is complex or cls is bytes or (module_of(cls), class_name(cls)) == ("decimal", "Decimal"):
        return repr(value)
    if (module_of(cls), class_name(cls)) == ("fractions", "Fraction"):
        return f"Fraction({digits_of(value.numerator)}, {digits_of(value.denominator)})"
    if cls is types.MethodType:
        return label_of(value.__func__)
    if issubclass(cls, FUNCTIONS):
        return str(value.__name__).strip("<>")
    if issubclass(cls, type):
        return class_name(value)
    return f"<{class_name(cls)}>"


def digits_of(number: int) -> str:
    if number.bit_length() <= MAX_BITS:
        return str(number)
    sign, size = "-" if number < 0 else "", abs(number)
    return f"{sign}…{size % 10**LAST_DIGITS:0{LAST_DIGITS}} (about {int(math.log10(size)) + 1} digits)"


def shortened(text: str) -> str:
    return text if len(text) <= MAX_TEXT else f"{text[:MAX_TEXT]}… ({len(text)} characters)"


def brief(value: Any, room: int = MAX_BRIEF) -> str | None:
    """Python's own text for a built-in value, if it is short enough to stand in an expression."""
    cls = type(value)
    if cls is list or cls is tuple or cls is set or cls is dict:
        room -= 2
        for item in [*islice(value, MAX_BRIEF), *islice(value.values(), MAX_BRIEF)] if cls is dict else value:
            text = brief(item, room) if room > 0 else None
            if text is None:
                return None
            room -= len(text) + 2
        return repr(value)
    if cls is int:
        text = digits_of(value)
    elif cls is str:
        text = repr(value[:MAX_BRIEF])
    elif value is None or cls is bool or cls is float:
        text = repr(value)
    else:
        return None
    return text if len(text) <= room else None


def message_of(error: BaseException) -> str:
    cls = type(error)
    arguments = vars(BaseException)["args"].__get__(error)
    is_plain = all(type(argument) is str or brief(argument, MAX_TEXT) for argument in arguments)
    if issubclass(cls, SyntaxError) and arguments and type(arguments[0]) is str:
        return shortened(arguments[0])
    if type(class_attribute(cls, "__str__")) is types.WrapperDescriptorType:
        if is_plain or issubclass(cls, UnicodeError) and module_of(cls) == "builtins":
            return shortened(str(error))
    texts = [argument if type(argument) is str else brief(argument) or label_of(argument) for argument in arguments]
    return shortened(", ".join(texts))
