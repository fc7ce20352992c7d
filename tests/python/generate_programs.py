"""Makes up a program from a seed: lists, loops, mutation, recursion, objects and text, with a few slips."""

import random
import re

# In a form, a capital in angle brackets stands for any expression of that kind:
# I a whole number, F a float, T a text, L a list of numbers, W a list of texts, D a dictionary,
# S a set, B a truth value, P a point (an object), K a small number and A anything at all.
FORMS = {
    "I": """<I> + <I> | <I> - <I> | <I> * <K> | <I> // <K> | <I> % <K> | <K> ** 3 | -<I> | abs(<I>) | len(<L>)
        | len(<T>) | len(<D>) | len(<S>) | sum(<L>) | max(<L>, default=0) | min(<I>, <I>) | max(<I>, <I>, <I>)
        | <L>[0] | <L>[-1] | <L>[<K>] | <L>.pop() | <L>.count(<I>) | <D>.get(<T>, <I>) | <D>.setdefault(<T>, <I>)
        | <D>.pop(<T>, 0) | <T>.find(<T>) | <T>.count(<T>) | <T>.rfind(<T>, <K>) | int(<F>) | round(<F>)
        | round(<I>, -1) | (<I> if <B> else <I>) | (<I> or <I>) | (<I> and <I>) | total(<L>) | fib(<K>) | memo(<K>)
        | ways(<K>) | shift(<I>) | shift(<I>, by=<I>) | spread(*<L>) | spread(<I>, <I>, extra=<I>) | tick() | <P>.x
        | <P>.size() | len(<P>) | sum(v * v for v in <L>) | sum(shift(v) for v in <L> if v % 2)
        | max(<L> + [1], key=lambda v: v % 5) | next((v for v in <L> if v > <I>), -1) | ord((<T> + 'a')[0])
        | int(str(<I>)) | <I> & <I> | <I> ^ <I> | (<I> << <K>) | (<I> >> <K>) | ~<I> | 2 ** 70 % (abs(<I>) + 1)
        | int(<I>) * 10 ** 18 | math.gcd(<I>, <I>) | math.floor(<F>) | math.ceil(<F>) | math.comb(9, abs(<K>))
        | math.isqrt(abs(<I>)) | divmod(<I>, <K>)[1] | pow(<I>, 5, 7) | <B> + <B> | (lambda u, v=<I>: u - v)(<I>)
        | reduce(lambda u, v: u + v, <L>, 0) | grid[<I> % 2][<I> % 3] | (<L> + [3]).index(3) | {**<D>, s: 1}[s]""",
    "F": """<I> / <K> | <F> + <F> | <F> * <I> | <F> - <I> | <F> / 3 | <F> // 0.7 | <F> % 1.5 | abs(<F>) ** 0.5
        | round(<F>, <K>) | float(<I>) | math.sqrt(abs(<I>)) | math.log(abs(<I>) + 1) | math.hypot(<F>, <K>)
        | float(str(<F>)) | sum([<F>, <F>, 0.1]) | 10.0 ** (<K> * 4) | max(<F>, <F>)""",
    "T": """<T> + <T> | <T> * <K> | <T>[<K>:] | <T>[:<K>] | <T>[::-1] | <T>[<K>:<K>:<K>] | <T>[<K>] | <T>.upper()
        | <T>.lower() | <T>.title() | <T>.strip() | <T>.capitalize() | <T>.swapcase() | <T>.lstrip('ab')
        | <T>.replace(<T>, <T>) | <T>.center(<K> + 6, '*') | <T>.rjust(7) | <T>.zfill(6) | str(<A>) | repr(<A>)
        | '-'.join(<W>) | ''.join(reversed(<T>)) | ''.join(c for c in <T> if c.isalpha()) | ' '.join(map(str, <L>))
        | ''.join(sorted(<T>)) | back(<T>) | format(<I>, '<n>') | format(<F>, '<f>') | format(<T>, '<t>')
        | '{} {!r:>9}'.format(<A>, <T>) | '{1}{0:<f>}{k}'.format(<F>, <A>, k=<I>) | '%s and %r' % (<A>, <A>)
        | '%<%d>' % <I> | '%<%f>' % <F> | '%-6s/%5.2s' % (<T>, <T>) | f'{a:<n>} {s!r} {x:<f>} {xs} {b=}'
        | f'{s:{n + 3}}/{p}' | chr(97 + <I> % 26) | bin(<I>) | hex(<I>) | type(<A>).__name__
        | <T>.partition(<T>)[2] | <T>.removeprefix(<T>) | max(<W> + ['b'], key=len)""",
    "L": """[<I>, <I>, <I>] | [] | <L> + <L> | <L> * 2 | <L>[<K>:] | <L>[:<K>] | <L>[::<K>] | <L>[<K>:<K>]
        | list(range(<K>, <K> + 5)) | list(range(9, <K>, -2)) | sorted(<L>) | sorted(<L>, reverse=True)
        | sorted(<L>, key=lambda v: (v % 3, -v)) | sorted(<L>, key=shift) | list(reversed(<L>)) | <L>.copy()
        | list(<S>) | [v + <I> for v in <L>] | [v for v in <L> if <B>]
        | [u * v for u in <L>[:3] for v in range(u % 3)] | list(map(shift, <L>)) | [*<L>, <I>, *<S>]
        | list(filter(lambda v: v % 2, <L>)) | [u + v for u, v in zip(<L>, <L>)]
        | [u * v for u, v in enumerate(<L>, 1)] | list(<D>.values()) | quick(<L>)
        | [f() for f in [lambda: v for v in <L>[:3]]] | list(map(max, <L>, <L>))
        | [u - v for u, v in zip(map(abs, <L>), (tick() for _ in <T>))] | gather(<I>) | grid[<I> % 2]""",
    "W": """<T>.split() | <T>.split(<T>) | <T>.rsplit(None, 1) | list(<T>) | [<T>, <T>] | sorted(<D>)
        | list(<D>.keys()) | sorted(<W>, key=len) | <T>.splitlines() | [str(v) for v in <L>] | sorted(set(<W>))
        | sorted(<D>, key=<D>.get) | list(map(str.upper, <W>))""",
    "D": """{<T>: <I>, <T>: <I>} | {} | dict(zip(<W>, <L>)) | {k: len(k) for k in <W>} | dict(<D>) | <D>.copy()
        | {**<D>, 'z': <I>} | dict.fromkeys(<W>, 0) | dict(sorted(<D>.items(), key=lambda kv: -kv[1]))
        | dict(a=<I>, b=<I>)""",
    "S": """{<I>, <I>} | {<k>, <k>, <k>, <k>, <k>, <k>} | set(<L>) | set() | <S>.union(<L>) | (<S> & <S>)
        | (<S> - <S>) | (<S> ^ <S>) | <S>.union(<S>) | <S>.copy() | {v * 7 for v in <L>} | set(range(<K>, 60, 7))
        | <S>.difference(<L>) | <S>.intersection(<L>)""",
    "B": """<I> < <I> | <I> == <I> | <I> <= <I> < <I> | <F> > <I> | <T> < <T> | <L> == <L> | <L> < <L> | <I> in <L>
        | <I> not in <S> | <T> in <T> | <T> in <D> | (not <A>) | (<B> and <B>) | (<B> or <B>) | bool(<A>)
        | xs is ys | <A> == <A> | <S> <= <S> | <D> == <D> | <P> == <P> | <P> != <P> | <P> < <P> | <P> > <P>
        | <P> in ps | any(v > <I> for v in <L>) | all(shift(v) for v in <L>) | <T>.isdigit() | <T>.islower()
        | <T>.startswith(<T>) | <T>.endswith((<T>, <T>)) | isinstance(<A>, (int, str)) | type(<A>) == list
        | <I> in range(<K>, 20, 3) | <I> in map(abs, <L>) | (<I>, <T>) < (<I>, <T>)""",
    "P": """Point(<I>, <I>) | Point(<I>) | Point(y=<I>, x=<I>) | max(ps) | min(ps, key=Point.size) | sorted(ps)[0]
        | ps[-1] | <P> + <P>""",
    "A": """<I> | <I> | <F> | <T> | <L> | <W> | <D> | <S> | <B> | <P> | None | (<A>, <A>) | [<A>, <A>] | (<A>,)
        | <D>.items() | range(<K>) | {(<K>, <K>), (<K>, <K>)}""",
}
LEAVES = {
    "I": "a | b | n | <k> | <k>",
    "F": "x | 0.1 | 2.5 | -1.75 | 1e-7 | 123456.789",
    "T": "s | t | 'a' | 'b a' | ' Hello, World ' | '42' | 'é塔n' | \"it's\" | 'x\\ty\\n'",
    "L": "xs | ys | [3, 1, 2]",
    "W": "['b', 'aa']",
    "D": "d",
    "S": "seen",
    "B": "True | False",
    "P": "p",
    "A": "a | s | xs | ps",
}
STATEMENTS = """a = <I> % 1000 | b = <I> % 50 | a += <I> % 99 | a, b = b, <I> % 99 | x = <F> | s = <T>[:30]
    | t += <T>[:3] | xs = <L>[:12] | ys = xs | ys = <L>[:9] | xs.append(<I> % 99) | xs.append(<K>)
    | ys.insert(<K>, <K>) | xs.extend(<L>[:2]) | ys += [<K>] | xs.sort() | ys.sort(key=abs, reverse=True)
    | xs.reverse() | xs[<K>] = <K> | xs[0] += <K> | xs[0], xs[-1] = xs[-1], xs[0] | xs[<K>:<K>] = <L>[:3]
    | del xs[<K>:<K>] | del ys[::2] | del xs[0] | xs.remove(<L>[0]) | a, *ys = <L>[:6] + [1]
    | *ys, a, b = [4, 5] + <L>[:5] | a, b = (<L> + [1])[:2] | (a, s), b = (<K>, <T>[:9]), <K> | d[<T>] = <K>
    | d[s] = d.get(s, 0) + 1 | d.update(<D>) | d = <D> | del d[min(d)] | seen.add(<I>) | seen.discard(<I>)
    | seen = <S> | seen -= <S> | seen.update(<L>) | grid[<I> % 2][<I> % 3] = <K> | grid = [[0] * 3] * 2 | p = <P>
    | p.x += <K> | ps.append(<P>) | ps.sort() | print((w := <I>) + w) | fill(xs, <K>)
    | assert <B> or <B> or <B>, <T> | print(<A>) | print(<A>) | print(<A>, <A>) | print(<A>, <A>, sep=<T>, end=<T>)
    | print(*<L>) | print(<T>) | print(<S>)"""
HEADERS = """if <B>: | if <B>: | if <A>: | for v in <L>[:4]: | for i in range(<K>):
    | for i, v in enumerate(<L>[:3]): | for k, v in list(<D>.items()): | for c in <T>[:3]: | for k in d:
    | for v in <S>.copy(): | while tick() < 5:"""
START = """import math
from functools import lru_cache, reduce
class Point:
    def __init__(self, x, y=0):
        self.x, self.y = x % 100, y % 100
    def size(self):
        return abs(self.x) + self.y
    def __repr__(self):
        return f'P({self.x}, {self.y})'
    def __eq__(self, other):
        return isinstance(other, Point) and self.x == other.x
    def __lt__(self, other):
        return self.size() < other.size()
    def __len__(self):
        return self.y
    def __add__(self, other):
        return Point(self.x + other.x, self.y + other.y)
def total(items):
    return items[0] + total(items[1:]) if items else 0
def fib(k):
    if k < 2:
        return n
    return fib(k - 1) + fib(k - 2)
def memo(k, known={}):
    if k not in known:
        known[k] = 1 if k < 2 else memo(k - 1) + memo(k - 2)
    return known[k]
@lru_cache(maxsize=3)
def ways(k):
    return 1 if k < 1 else ways(k - 1) + ways(k - 3)
def shift(v, by=1):
    return v + by
def spread(*values, extra=0):
    return len(values) + extra
def counter():
    count = 0
    def tick():
        nonlocal count
        count += 1
        return count
    return tick
def back(text):
    return text and back(text[1:]) + text[0]
def quick(items):
    if len(items) < 2:
        return items
    first, *rest = items
    return quick([v for v in rest if v < first]) + [first] + quick([v for v in rest if v >= first])
def gather(v, found=[]):
    found.append(v % 9)
    return found[-4:]
def fill(items, k):
    global n
    if k > 0:
        n = k
        items.append(k)
        fill(items, k - 2)
tick = counter()
a, b, n, x, s, t = 7, -3, 2, 0.5, 'level up', 'ab'
xs, ys, d, seen, grid = [5, 3, 8, 1, 9, 2], [2, 7, 4], {'a': 1, 'b a': 2}, {1, 20}, [[0, 1, 2], [3, 4, 5]]
p = Point(1, 2)
ps = [p, Point(5), Point(0, 1)]
"""
SHOW_ALL = "print(a, b, n, x, s, t, xs, ys, d, grid, ps)"
CHANCE_OF_A_SLIP = 0.02
HOLE = re.compile(r"<([IFTLWDSBPAKknft]|%d|%f)>")


class Writer:
    def __init__(self, seed):
        self.random = random.Random(seed)
        # A slip could put texts in a set, whose order is arbitrary, so a program has slips or sets.
        self.slips = seed % 3 == 0

    def one_of(self, forms):
        return self.random.choice(forms.split("| ")).strip()

    def spec(self, *parts):
        return "".join(self.random.choice(part.split("/")) for part in parts)

    def part(self, kind, depth):
        start = ("//>/</^/*^/=", "///+/ ", "///0", "//4/11")
        small = {
            "K": lambda: f"({self.random.choice([-2, -1, 1, 1, 2, 2, 3, 3, 4, 5, self.random.randint(0, 6)])})",
            "k": lambda: str(self.random.randint(0, 70)),
            "n": lambda: self.spec(*start, "//d/,/,d/b/x/_X/.1f/e"),
            "f": lambda: self.spec(*start, "//,", "//.0/.2/.7", "/f/f/e/g/%"),
            "t": lambda: self.spec("/>/^/-<", "/3/12", "//.2", "/s"),
            "%d": lambda: self.spec("//-/+/0/ ", "/6", "//.3", "d/i/x/s"),
            "%f": lambda: self.spec("//-/+/0", "/9", "/.0/.3", "f/e/g/d"),
        }
        if kind in small:
            return small[kind]()
        if self.slips and self.random.random() < CHANCE_OF_A_SLIP:
            kind = "A"
        if self.slips and kind == "S":
            return "{1, 20}"
        if depth <= 0 or self.random.random() < 0.35:
            return f"({self.fill(self.one_of(LEAVES[kind]), 0)})"
        return f"({self.fill(self.one_of(FORMS[kind]), depth - 1)})"

    def fill(self, form, depth):
        return HOLE.sub(lambda hole: self.part(hole[1], depth), form)

    def block(self, indent, length, in_loop):
        lines = []
        for _ in range(length):
            chance = self.random.random()
            if chance < 0.25 and len(indent) < 12:
                header = self.fill(self.one_of(HEADERS), 2)
                lines += [indent + header, *self.block(indent + "    ", 2, in_loop or not header.startswith("if"))]
                if self.random.random() < 0.3:
                    lines += [indent + "else:", *self.block(indent + "    ", 1, in_loop)]
            elif chance < 0.32 and in_loop:
                lines += [indent + self.fill("if <B>:", 1), indent + "    " + self.one_of("break | continue")]
            else:
                lines.append(indent + self.fill(self.one_of(STATEMENTS), 3))
        return lines


def program(seed):
    """Half of the programs work on globals, and half on the variables of a function."""
    writer = Writer(seed)
    if seed % 2:
        return START + "\n".join([*writer.block("", 8, False), SHOW_ALL]) + "\n"
    names = "a, b, x, s, t, xs, ys, d, seen, grid, p"
    body = [f"def main({names}):", *writer.block("    ", 8, False), "    " + SHOW_ALL, f"main({names})", SHOW_ALL]
    return START + "\n".join(body) + "\n"
