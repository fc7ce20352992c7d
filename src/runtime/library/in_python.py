"""The built-ins that may have to run the program's own code: a key, or a generator's next item.

They run on the machine's stack, in frames that are never shown. Each is called by the Rust
function of the same job, which has checked the arguments. A name used here means that Rust
built-in, never a function of this file. No text can be written here: it would need a heap.
The first argument is one that stays the same when the Rust function is started again.
"""

from __future__ import annotations

from typing import Any


def list(items: Any) -> Any:
    return [item for item in items]


def extend(items: Any, whole: Any) -> None:
    for item in items:
        whole.append(item)


def first(items: Any, count: int) -> Any:
    taken = []
    for item in items:
        taken.append(item)
        if len(taken) == count:
            break
    return taken


def contains(items: Any, wanted: Any) -> bool:
    for item in items:
        if item is wanted or item == wanted:
            return True
    return False


def any(items: Any) -> bool:
    for item in items:
        if item:
            return True
    return False


def all(items: Any) -> bool:
    for item in items:
        if not item:
            return False
    return True


def sum(items: Any, total: Any) -> Any:
    for item in items:
        total = total + item
    return total


def prod(items: Any, product: Any) -> Any:
    for item in items:
        product = product * item
    return product


def extreme(key: Any, items: Any, wants_largest: bool) -> Any:
    best: Any = []
    best_rank = None
    for item in items:
        rank = item if key is None else key(item)
        if not best or (rank > best_rank if wants_largest else rank < best_rank):
            best = [item]
            best_rank = rank
    return best


def reduce(function: Any, items: Any, so_far: Any) -> Any:
    for item in items:
        so_far = [function(so_far[0], item) if so_far else item]
    return so_far


def keys(key: Any, items: Any) -> Any:
    return [key(item) for item in items]


def order(reverse: bool, keys: Any) -> Any:
    ordered: Any = []
    for place in range(len(keys)):
        low, high = 0, len(ordered)
        while low < high:
            middle = (low + high) // 2
            new, old = keys[place], keys[ordered[middle]]
            if old < new if reverse else new < old:
                high = middle
            else:
                low = middle + 1
        ordered.insert(low, place)
    return ordered


def make(_: Any, factory: Any) -> Any:
    return factory()


def same_counts(one: Any, other: Any) -> bool:
    for key in [*one, *other]:
        if not one[key] == other[key]:
            return False
    return True


def map(function: Any, items: Any, spreads: bool) -> Any:
    for item in items:
        yield function(*item) if spreads else function(item)


def filter(function: Any, items: Any) -> Any:
    for item in items:
        if item if function is None else function(item):
            yield item


def enumerate(count: int, items: Any) -> Any:
    for item in items:
        yield count, item
        count += 1


def zip(_: None, iterators: Any) -> Any:
    while True:
        row = []
        for iterator in iterators:
            for item in iterator:
                row.append(item)
                break
            else:
                return
        yield tuple(row)
