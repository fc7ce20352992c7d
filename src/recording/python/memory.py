"""Keeps the log's picture of the variables and data true, with a bounded amount of work."""

from __future__ import annotations

import io
import sys
from collections import deque
from itertools import chain, compress, repeat
from operator import is_, is_not
from types import FunctionType
from typing import Any, Callable, Iterable
from weakref import WeakSet

from log_file import Log
from values import MAX_EXACT, MAX_TEXT, Shape, is_definition, shape_of, simple_value

# Work is counted in looks at one item. Data has a cost of its own, and writing and sweeping cost more than looking.
DATA_COST = 30
WRITING_COST = 25
SWEEPING_COST = 5
# How much is looked at after each line: much at first, and little once the run has cost AMPLE_WORK.
MAX_FOLLOWED = 10_000
MAX_FOLLOWED_LATER = 800
AMPLE_WORK = 20_000_000
# Long data that keeps changing would fill the log. It is dropped once this many items of it were written.
LONG = 100
MAX_WRITTEN = 100_000
# The first data that a program makes tends to hold all the rest.
FIRST_MADE = 12
# What the program can no longer reach is forgotten after this much work for each thing that was kept.
WORK_PER_SWEEP = 150
LEAST_SWEEP = 100
MAX_RESULTS = 8

MISSING = object()


class Data:
    def __init__(self, number: int, value: Any, shape: Shape) -> None:
        self.number, self.value, self.shape = number, value, shape
        self.length = 0
        self.contents: tuple[Any, ...] = ()
        self.is_followed = False
        self.has_changed = False
        self.written = 0

    def is_held_elsewhere(self) -> bool:
        # One reference is this object's, and one is the argument.
        return sys.getrefcount(self.value) > 2

    def importance(self) -> int:
        """Short data that came early or that changes, as pegs do, is the last to be dropped."""
        if self.length > LONG:
            return 0
        return 2 if self.number < FIRST_MADE else int(self.has_changed)


class Scope:
    """The variables of a frame or of the top level, as the log last had them."""

    def __init__(self, is_global: bool = False) -> None:
        self.is_global = is_global
        self.names: tuple[str, ...] = ()
        self.contents: tuple[Any, ...] = ()
        self.logged: set[str] = set()
        # What its calls have returned, which it may hold in no variable yet.
        self.results: deque[Any] = deque(maxlen=MAX_RESULTS)

    def begin_with(self, variables: dict[str, Any]) -> None:
        self.names, self.contents, self.logged = tuple(variables), tuple(variables.values()), set(variables)

    def clear(self) -> None:
        self.begin_with({})
        self.results.clear()


class Memory:
    def __init__(self, log: Log, own_modules: set[str], found_stream: Callable[[Any], None]) -> None:
        self.log, self.own_modules, self.found_stream = log, own_modules, found_stream
        self.function_names: dict[int, str] = {}
        self.shapes: dict[int, tuple[type, Shape | None]] = {}
        self.scopes: WeakSet[Scope] = WeakSet()
        # Both by `id()`. Holding the data keeps Python from giving its `id()` to another.
        self.known: dict[int, Data] = {}
        # What is checked after each line. The first has gone longest without being used.
        self.watched: dict[int, Data] = {}
        self.watched_cost = 0
        self.unwritten: deque[Data] = deque()
        self.has_dropped = False
        self.count = 0
        self.work = 0
        self.next_sweep = 0
        # Letting go of a value can run its `__del__`, so the tracer chooses the moment.
        self.released: list[Any] = []

    def value(self, value: Any) -> Any:
        """A value as the log writes it. `write_data` must follow, before the entry that names it."""
        cls = type(value)
        if cls is int and -MAX_EXACT <= value <= MAX_EXACT:
            return value
        if cls is str and len(value) <= MAX_TEXT:
            return value
        if id(cls) not in self.shapes:
            self.shapes[id(cls)] = cls, shape_of(cls, self.own_modules)
        _, shape = self.shapes[id(cls)]
        if shape is None:
            if cls is io.TextIOWrapper or cls is io.BufferedWriter:
                self.found_stream(value)
            elif cls is FunctionType and id(value.__code__) in self.function_names:
                return {"shown": self.function_names[id(value.__code__)]}
            return simple_value(value)
        data = self.known.get(id(value))
        if data is None:
            data = self.known[id(value)] = Data(self.count, value, shape)
            self.count += 1
            self.queue(data)
        else:
            self.use(data)
        return {"data": data.number}

    def use(self, data: Data) -> None:
        if id(data.value) in self.watched:
            self.watched[id(data.value)] = self.watched.pop(id(data.value))
        elif not data.is_followed and data.written <= MAX_WRITTEN and self.work < AMPLE_WORK:
            self.queue(data)

    def use_all(self, scope: Scope) -> None:
        """Follows a frame's data again, if it was dropped while the frame waited."""
        if not self.has_dropped:
            return
        for value in scope.contents:
            if id(value) in self.known:
                self.use(self.known[id(value)])

    def queue(self, data: Data) -> None:
        data.is_followed = True
        self.unwritten.append(data)

    def write_data(self) -> None:
        limit = MAX_FOLLOWED if self.work < AMPLE_WORK else MAX_FOLLOWED_LATER
        room = limit
        while self.unwritten:
            data = self.unwritten.popleft()
            self.unwatch(data)
            data.length, data.contents = data.shape.read(data.value)
            cost = DATA_COST + len(data.contents)
            if len(data.contents) > LONG:
                data.written += len(data.contents)
            if cost > room and not data.importance() or data.written > MAX_WRITTEN:
                self.stop_following(data)
                continue
            room -= cost
            self.work += cost * WRITING_COST
            self.write_contents(data)
            if data.shape.can_change:
                self.watched[id(data.value)] = data
                self.watched_cost += cost
        if self.watched_cost > limit:
            for data in sorted(self.watched.values(), key=Data.importance):
                if self.watched_cost > limit:
                    self.stop_following(data)

    def write_contents(self, data: Data) -> None:
        shape, items = data.shape, [self.value(item) for item in data.contents]
        fields: dict[str, Any] = {"items": items}
        if shape.kind in ("map", "object"):
            half = len(items) // 2
            fields = {"items": items[half:], "keys": items[:half]}
        if data.length > len(fields["items"]):
            fields["length"] = data.length
        self.log.write("data", id=data.number, kind=shape.kind, open=shape.open, close=shape.close, **fields)

    def stop_following(self, data: Data) -> None:
        self.unwatch(data)
        data.is_followed, self.has_dropped = False, True
        self.work += DATA_COST * WRITING_COST
        kind, opening, closing, *_ = data.shape
        self.log.write("data", id=data.number, kind=kind, open=opening, close=closing, items=[], followed=False)

    def unwatch(self, data: Data) -> None:
        if self.watched.pop(id(data.value), None):
            self.watched_cost -= DATA_COST + len(data.contents)
        self.released.append(data.contents)
        data.contents = ()

    def write_changed_data(self) -> None:
        self.work += self.watched_cost
        for data in self.watched.values():
            # The commonest kind needs no copy.
            is_short_list = type(data.value) is list and data.length <= LONG
            length, contents = (len(data.value), data.value) if is_short_list else data.shape.read(data.value)
            if length != data.length or not all(map(is_, contents, data.contents)):
                data.has_changed = True
                self.unwritten.append(data)
        if self.unwritten:
            self.write_data()

    def write_variables(self, scope: Scope, variables: Any, **place: Any) -> list[str]:
        """Writes those that are new, changed or gone, and gives the names of the changed."""
        names, contents = tuple(variables), tuple(variables.values())
        if names == scope.names and all(map(is_, contents, scope.contents)):
            return []
        pairs, gone = [], []
        if names[: len(scope.names)] == scope.names:
            before: Iterable[Any] = chain(scope.contents, repeat(MISSING))
        else:
            before = map(dict(zip(scope.names, scope.contents)).get, names, repeat(MISSING))
            gone = sorted(scope.logged.difference(names))
        for name, value in compress(zip(names, contents), map(is_not, contents, before)):
            if is_variable(name, value, scope):
                pairs.append([name, self.value(value)])
                scope.logged.add(name)
            elif name in scope.logged:
                gone.append(name)
        scope.logged.difference_update(gone)
        self.released.append(scope.contents)
        scope.names, scope.contents = names, contents
        if pairs or gone:
            self.write_data()
            if scope.is_global:
                place["global"] = True
            self.log.write("set", variables=pairs, **place, **({"gone": gone} if gone else {}))
        return [name for name, _ in pairs]

    def sweep(self, eagerly: bool) -> None:
        """Forgets the data that the program has let go of or, eagerly, all that no variable leads to."""
        if self.work <= self.next_sweep and not (eagerly and self.work < AMPLE_WORK):
            return
        reached: set[int] = set()
        waiting = [value for scope in self.scopes for value in (*scope.contents, *scope.results)]
        if not eagerly:
            waiting += [data.value for data in self.watched.values() if data.is_held_elsewhere()]
        looks = len(waiting)
        while waiting:
            key = id(waiting.pop())
            if key in self.known and key not in reached:
                reached.add(key)
                waiting += self.known[key].contents
                looks += len(self.known[key].contents)
        for key in [key for key in self.known if key not in reached]:
            data = self.known.pop(key)
            if key in self.watched and data.is_held_elsewhere():
                self.stop_following(data)
            self.unwatch(data)
            self.released.append(data)
        self.work += looks * SWEEPING_COST
        self.next_sweep = self.work + WORK_PER_SWEEP * max(looks, LEAST_SWEEP)

    def forget_all(self) -> None:
        for scope in list(self.scopes):
            scope.clear()
        self.released += [self.known, self.shapes]
        self.known, self.watched, self.shapes = {}, {}, {}


def is_variable(name: Any, value: Any, scope: Scope) -> bool:
    if type(name) is not str or not name.isidentifier() or name.startswith("__") and name.endswith("__"):
        return False
    return not (scope.is_global and is_definition(value))
