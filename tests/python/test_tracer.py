"""Tests the tracer on the Python that runs this file. With UPDATE_LOGS=1, it writes the stored logs anew."""

import os
import subprocess
import sys
import time
import unittest

from recorded import ROOT, TRACER, Folder, Recorded

HANOI = """
def hanoi(n, start, goal, spare):
    if n > 0:
        hanoi(n - 1, start, spare, goal)
        print(start, goal)
        hanoi(n - 1, spare, goal, start)
"""


class Case(unittest.TestCase):
    maxDiff = None

    def record(self, source, **request):
        with Folder(source) as folder:
            log = folder.record(**request)
        self.assertNotIn(b"The tracer failed", log.ran.stderr)
        return log

    def same(self, source, typed="", neighbours=None, profile=True):
        """Records a program, and checks its output, status and calls against plain Python's."""
        with Folder(source, typed, neighbours) as folder:
            log, plain = folder.record(), folder.python(folder.file)
            self.assertEqual(log.ran.stdout, plain.stdout, log.ran.stderr.decode())
            self.assertEqual(log.ran.returncode, plain.returncode, log.ran.stderr.decode())
            self.assertEqual(log.of("cut"), [], log.ran.stderr.decode())
            self.assertEqual(log.printed(), plain.stdout.decode().replace(os.linesep, "\n"))
            self.assertEqual(log.end["event"], "end")
            if profile:
                self.assertEqual(len(log.stack), 1)
                lines = log.entries[0]["source"].split("\n")
                defined = [log.functions[call["function"]]["line"] for call in log.of("call")]
                # The profiler places a function at its decorator.
                expected = [line + lines[line - 1].lstrip().startswith("@") for line in folder.profiled_calls()]
                self.assertEqual(defined, expected)
        return log

    def assert_story(self, log, story):
        self.assertEqual(log.story, [step.strip() for step in story.split("|")])


class Unchanged(Case):
    def test_it_runs_as_a_main_file(self):
        self.same("""
            import sys, builtins
            def f(n: int):
                "Its text."
                if n: return sorted(locals())
            print(f.__annotations__, f.__doc__, f(1), __name__, sys.argv, sys.path, __file__, len(dir(builtins)))
            print(sorted(globals().keys() - {"__annotations__", "__cached__"}), sys.getrecursionlimit())
        """)

    def test_no_method_of_the_program_is_run(self):
        log = self.same("""
            def loud(name):
                def method(*arguments):
                    print(name)
                    raise AttributeError(name)
                return method
            HOOKS = "repr str getattr getattribute eq hash len bool iter getitem index abs".split()
            def hooks():
                return {f"__{name}__": loud(name) for name in HOOKS}
            Meta = type("Meta", (type,), hooks())
            def f(x, *rest):
                y = [x, (x,)]
                if x is None: return 0
                return [x] + []
            for base in object, list, dict, set, tuple, int, str, float, Exception:
                thing = Meta("Thing", (base,), {**hooks(), "__dict__": property(loud("dict"))})()
                f(thing, type(thing))
            def fail():
                raise thing
            try:
                fail()
            except BaseException:
                pass
        """)
        self.assertEqual(log.printed(), "")

    def test_a_condition_is_asked_once_and_an_iterator_is_left_alone(self):
        self.same("""
            class Maybe:
                def __init__(self, answer): self.answer = answer
                def __bool__(self):
                    print("asked")
                    return self.answer
            def f(x, items):
                if x: print("yes")
                if not x or x: print(next(items))
                return x and 1
            f(Maybe(True), iter([1])); f(Maybe(False), (n for n in [2]))
        """)

    def test_objects_are_freed_when_python_frees_them(self):
        self.same(profile=False, source="""
            import gc
            class Loud:
                def __init__(self, name): self.name = name
                def __del__(self): print("freed", self.name)
            def f():
                held = [Loud("local")]
                return 1
            def make(): return Loud("result")
            print(f())
            make()
            print("a")
            x = {"key": Loud("global")}
            del x
            print("b")
            ring = Loud("ring"); ring.next = ring
            ring = None
            gc.collect()
            print("c")
            last = Loud("at the end")
        """)

    def test_its_own_modules_come_first(self):
        names = ["json", "ast", "tracer", "values", "record", "token"]
        neighbours = {f"{name}.py": f"WHOSE = 'my {name}'" for name in names}
        source = "".join(f"import {name}; print({name}.WHOSE)\n" for name in names)
        self.same(source + "import memory", neighbours=neighbours, profile=False)

    def test_the_recursion_limit_is_its_own(self):
        log = self.same(profile=False, source="""
            import sys
            def deepest(n):
                try:
                    return deepest(n + 1)
                except RecursionError:
                    return n
            def after(): return 1
            print(deepest(1))
            sys.setrecursionlimit(3000)
            print(deepest(1), sys.getrecursionlimit())
            after()
        """)
        self.assertEqual(log.story[-2:], ["after()", "return 1"])

    def test_a_runaway_is_blamed_on_its_call(self):
        for decorator, step in [("", "f(n + 1)"), ("@lru_cache(None)", "f(n + 1)"), ("", "any(f(m) for m in [n])")]:
            source = f"from functools import lru_cache\n{decorator}\ndef f(n):\n    n += 0\n    return {step}\nf(0)"
            log = self.same(source, profile=False)
            self.assertEqual((log.end["how"], log.end["line"]), ("stack-full", 5))
            self.assertEqual(len(log.of("raise")), len(log.of("call")))

    def test_a_cache_goes_as_deep_as_untraced(self):
        with Folder("""
            from functools import lru_cache
            @lru_cache(None)
            def f(n):
                try: return f(n + 1)
                except RecursionError: return n
            print(f(0))
        """) as folder:
            self.assertAlmostEqual(int(folder.record().printed()), int(folder.python(folder.file).stdout), delta=3)

    def test_threads_and_exit_functions_are_waited_for(self):
        log = self.same(profile=False, source="""
            import atexit, threading
            def late():
                threading.main_thread().join()
                print("thread")
            def last(): print("exit")
            atexit.register(last)
            threading.Thread(target=late).start()
        """)
        self.assert_story(log, "late() | print thread | return None | last() | print exit | return None")

    def test_sleeps_are_skipped(self):
        log = self.record("""
            import asyncio, time
            from time import sleep
            time.sleep(500); sleep(500.5)
            print(asyncio.run(asyncio.sleep(500, "awake")))
        """)
        self.assertEqual(log.printed(), "awake\n")

    def test_doctest_and_dataclasses_work(self):
        log = self.same(profile=False, source='''
            import dataclasses, doctest
            @dataclasses.dataclass
            class Point:
                x: int
            def twice(n):
                """
                >>> twice(2)
                4
                """
                return 2 * n
            print(doctest.testmod(), Point(1))
        ''')
        self.assertEqual(log.story[:2], ["twice(2)", "return 4"])


class Endings(Case):
    def test_each_way_to_end(self):
        for source, expected in [
            ("sys.exit()", {"how": "finished", "status": 0}),
            ("sys.exit('Done')", {"how": "finished", "status": 1, "message": "Done"}),
            ("print('a\\nb', file=sys.stderr); sys.exit(2)", {"how": "finished", "status": 2, "message": "b"}),
            ("print('a', flush=True); os._exit(0)", {"how": "finished", "status": 0}),
            ("input()", {"how": "no-input", "error": "EOFError", "line": 3}),
            ("missing", {"how": "invalid", "error": "NameError", "line": 3}),
            ("x += 1", {"how": "invalid", "error": "UnboundLocalError", "line": 3}),
            ("os.listdir('no such folder')", {"how": "error", "error": "FileNotFoundError", "line": 3}),
            ("{}['key']", {"how": "error", "message": "'key'", "line": 3}),
            ("eval('1 +')", {"how": "error", "error": "SyntaxError", "line": 3}),
        ]:
            with self.subTest(source):
                end = self.same(f"import os, sys\ndef f():\n    {source}\nf()", profile=False).end
                self.assertEqual({key: end.get(key) for key in expected}, expected)

    def test_a_file_that_is_not_python(self):
        for source in [b"x = 1\ndef f(:\n", b"x = 1\nreturn 2\n", b"x = 1\ny = '\xff'\n", b"x = 1\n  y = 2\n"]:
            end = self.record(source).end
            self.assertEqual((end["how"], end.get("line")), ("invalid", 2), source)
        for source in [b"\0\0", b"# coding: nothing\n", "x = 1".encode("utf-16")]:
            self.assertEqual(self.record(source).end["how"], "invalid")

    def test_files_as_people_save_them(self):
        text = "def f(x):\n    if 'é' == x: print(x)\nf('é')\n"
        saved = [text.encode("utf-8-sig"), text.replace("\n", "\r\n").encode(), text.replace("\n", "\r").encode()]
        for source in [*saved, ("# coding: latin-1\n" + text).encode("latin-1")]:
            self.assert_story(self.record(source), "f('é') | 'é' == x? True | print é | return None")

    def test_a_full_log_is_cut_and_the_program_goes_on(self):
        log = self.record(HANOI + "hanoi(10, 1, 2, 3)\n1 / 0", max_events=50)
        self.assertEqual(len(log.story), 50)
        self.assertEqual([entry["event"] for entry in log.entries[-2:]], ["cut", "end"])
        self.assertEqual((len(log.ran.stdout.splitlines()), log.end["line"]), (1023, 7))
        self.assertEqual(len(self.record("for n in range(999): pass", max_events=5).entries), 50 + 2)

    def test_a_log_is_cut_at_a_hundred_megabytes(self):
        with Folder("for n in range(101):\n    print('a' * 1_000_000)") as folder:
            folder.python(TRACER, folder.request())
            log = (folder.path / "log").read_bytes()
        self.assertTrue(98_000_000 < len(log) < 100_001_000, len(log))
        self.assertEqual(log.splitlines()[-2], b'{"event":"cut"}')

    def test_a_log_is_cut_when_its_time_is_up(self):
        log = self.record("print(1)", max_seconds=1e-9)
        self.assertEqual([entry["event"] for entry in log.entries], ["start", "cut", "end"])
        self.assertEqual(log.ran.stdout.strip(), b"1")

    def test_a_runaway_after_the_cut_still_fills_the_stack(self):
        log = self.record("def f(n):\n    print(n)\n    f(n + 1)\nf(1)", max_events=50)
        self.assertEqual((log.end["how"], log.end["line"] in (2, 3)), ("stack-full", True))
        self.assertAlmostEqual(int(log.ran.stdout.split()[-1]), 999, delta=5)

    def test_a_very_deep_runaway_is_reported(self):
        limit = 300_000 if sys.version_info >= (3, 11) else 2000
        log = self.record(f"import sys\nsys.setrecursionlimit({limit})\ndef f(): f()\nf()", max_events=50)
        self.assertEqual((log.end["how"], log.end["line"]), ("stack-full", 3))
        self.assertIn(b"RecursionError", log.ran.stderr)

    def test_a_killed_program_leaves_its_log(self):
        source = "import threading\ndef f():\n    print(1)\n    open('ready', 'w')\n    threading.Event().wait()\nf()"
        with Folder(source) as folder:
            command = [sys.executable, "-B", TRACER, folder.request()]
            with subprocess.Popen(list(map(str, command)), cwd=folder.path, stdout=subprocess.PIPE) as process:
                while process.poll() is None and not (folder.path / "ready").exists():
                    time.sleep(0.01)
                process.kill()
            self.assert_story(Recorded((folder.path / "log").read_text()), "f() | print 1")


class Streams(Case):
    def test_each_way_to_print_is_placed_at_its_line(self):
        for setup, write in [
            ("pass", "print('é', end='')"),
            ("sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')", "print('é', end='')"),
            ("sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')", "print('é', end='')"),
            ("sys.stdout = codecs.getwriter('utf-8')(sys.stdout.buffer)", "print('é', end='')"),
            ("sys.stdout = io.StringIO()", "print('hidden'); sys.__stdout__.write('é')"),
            ("out = open(sys.stdout.fileno(), 'w', encoding='utf-8', closefd=False)", "out.write('é')"),
            ("pass", "sys.stdout.buffer.write('é'.encode())"),
            ("pass", "os.write(1, 'é'.encode())"),
            ("pass", "subprocess.run([sys.executable, '-c', 'import os; os.write(1, bytes([195, 169]))'])"),
        ]:
            with self.subTest(setup=setup, write=write):
                source = f"import codecs, io, os, subprocess, sys\n{setup}\ndef f(n):\n    {write}\n    return\n"
                log = self.same(source + "f(1)\nf(2)", profile=False)
                self.assertEqual(log.prints, [("é", "f(1)", 4), ("é", "f(2)", 4)])

    def test_a_child_process_prints_but_is_not_traced(self):
        log = self.same(profile=False, source=HANOI + """
import multiprocessing
if __name__ == "__main__":
    multiprocessing.Process(target=hanoi, args=(2, 1, 2, 3)).start()
""")
        self.assertEqual((log.of("call"), len(log.of("end"))), ([], 1))

    def test_input_is_noted_after_its_prompt(self):
        source = "import sys\nprint(input('Name? '))\nprint()\nsys.stdin.readline()\nsys.stdin.read()"
        log = self.same(source, typed="Åsa\n\nlast")
        seen = [(entry["event"], entry.get("text")) for entry in log.entries if entry["event"] in ("print", "input")]
        self.assertEqual(seen[:4], [("print", "Name? "), ("input", "Åsa"), ("print", "Åsa\n"), ("print", "\n")])
        self.assertEqual(seen[4:], [("input", ""), ("input", "last"), ("input", None)])


class Calls(Case):
    def test_kinds_of_function(self):
        log = self.same("""
            class Box:
                sizes = [n for n in range(2)]
                def put(self, item): pass
                @staticmethod
                def plain(item): pass
            double = lambda n: 2 * n
            def apply(f, *args, scale=1, **kwargs):
                def inner(): return sum(f(n) for n in args)
                return inner()
            Box().put(1); Box.plain(len)
            apply(double, 3, colour="red")
            (lambda: 0)()
        """)
        calls = [step for step in log.story if not step.startswith("return")]
        self.assertEqual(calls[:3], ["put(Box(), 1)", "plain(len)", "apply(double, (3), 1, {'colour': 'red'})"])
        self.assertEqual(calls[3:], ["inner()", "double(3)", "lambda()"])
        self.assertEqual([name for name, _ in log.of("call")[2]["arguments"]], ["f", "*args", "scale", "**kwargs"])
        self.assertEqual([entry["name"] for entry in log.functions if entry.get("receiver")], ["put"])

    def test_an_error_leaves_after_finally(self):
        log = self.same("""
            def inner(): raise KeyError(1)
            def outer():
                try:
                    inner()
                finally:
                    try: 1 / 0
                    except ZeroDivisionError: print("tidy")
            def main():
                try: outer()
                except KeyError: return
            main()
        """)
        self.assert_story(log, """main() | outer() | inner() | raise KeyError | print tidy | raise KeyError
            | return None""")

    def test_generators(self):
        log = self.same("""
            def inner():
                yield
                raise ValueError
            def outer():
                yield from inner()
            try:
                for _ in outer(): print("got")
            except ValueError: pass
        """)
        self.assert_story(log, """outer() | inner() | yield None | yield None | print got
            | resume outer() | resume inner() | raise ValueError | raise ValueError""")

    def test_a_generator_that_is_closed_leaves_the_stack(self):
        log = self.same(profile=False, source="""
            def plain(): yield 1
            def tidy():
                try: yield
                finally:
                    print("tidy")
            def stubborn():
                while True:
                    try: yield
                    except KeyError: pass
            for _ in plain(): break
            plain().close()
            for _ in tidy(): break
            s = stubborn(); next(s); s.throw(KeyError)
        """)
        self.assert_story(log, """plain() | yield 1 | tidy() | yield None | resume tidy() | print tidy | pause
            | stubborn() | yield None | resume stubborn() | yield None""")

    def test_coroutines(self):
        log = self.same("""
            import asyncio
            async def numbers():
                await asyncio.sleep(0)
                yield 7
            async def main():
                async for n in numbers(): print(n)
                await asyncio.sleep(0)
                await asyncio.sleep(0)
            asyncio.run(main())
        """)
        self.assert_story(log, """main() | numbers() | pause | pause | resume main() | resume numbers() | yield 7
            | print 7 | resume numbers() | return None | pause | resume main() | pause | resume main() | return None""")
        self.assertEqual([entry["name"] for entry in log.functions if entry.get("generator")], ["numbers"])

    def test_cache_hits(self):
        log = self.same("""
            import functools
            @functools.lru_cache(maxsize=2)
            def f(n, step=1): return n and f(n - step) + f(n - step)
            f(1); f(1)
            print(f.cache_info(), f.__name__, f.__wrapped__.__name__)
        """)
        self.assert_story(log, """f(1, 1) | f(0, 1) | return 0 | cached f(0, 1) 0 | return 0 | cached f(1, 1) 0
            | print CacheInfo(hits=2, misses=2, maxsize=2, currsize=2) f f""")

    def test_threads_share_one_stack(self):
        log = self.record("""
            import sys, threading
            sys.setswitchinterval(1e-5)
            def count(name, n):
                if n:
                    print(name, end="")
                    count(name, n - 1)
            threads = [threading.Thread(target=count, args=(name, 40)) for name in "abc"]
            for thread in threads: thread.start()
        """)
        self.assertEqual((len(log.stack), len(log.prints), len(log.of("return"))), (1, 120, 123))
        self.assertTrue(all(frame.startswith(f"count({text!r}") and line == 5 for text, frame, line in log.prints))
        self.assertEqual(sum("thread" in call for call in log.of("call")), 3)

    def test_a_call_alone(self):
        log = self.same("def f(x=0): return x\nf()\nx = f()\nprint(f())\nf(\n  abs(1))\nlist(map(f, [1]))\nf(f())")
        self.assertEqual(["alone" in call for call in log.of("call")[:6]], [True, False, False, True, False, False])


class Tests(Case):
    def test_each_shape_of_if(self):
        log = self.same("""
            def odd(n): return n % 2
            def f(n):
                if (n == 0 or  # the "smallest"
                        n == 1):
                    pass
                elif odd(n): print("odd")
                for _ in [0]:
                    if n > 2: print("big")
                if n > 1: return f(n - 2)
            f(3)
        """)
        self.assert_story(log, """f(3) | n == 0 or n == 1? False | odd(3) | return 1 | odd(n)? True | print odd
            | n > 2? True | print big | n > 1? True | f(1) | n == 0 or n == 1? True | n > 2? False | n > 1? False
            | return None | return None""")

    def test_what_a_test_names(self):
        log = self.same("def f(n, xs):\n    n += 0\n    if -1 >= n: pass\n    if len(xs) == 0: pass\nf(1, [])")
        named = [(test["names"], test.get("against")) for test in log.of("test")]
        self.assertEqual(named, [(["n"], -1), (["xs"], None)])
        self.assertEqual(log.functions[0]["first_choice"], 3)

    def test_workings(self):
        for expression, expected in [
            ("xs[0] + g(n) * len(xs)", "5 + 2 * 2"),
            ("(n +\n 1) * g(3)", "(2 + 1) * 3"),
            ("g(-n) ** 2 - g(-1)", "(-2) ** 2 - (-1)"),
            ("1 + max(g(1), g(n))", "1 + max(1, 2)"),
            ("g('é') + 'b' if n else 0", "'é' + 'b'"),
            ("[n] + g(xs)", "[2] + [5, 6]"),
            ("n == 2 or g(n)", "2 == 2 or g(n)"),
            ("xs + [xs.pop()]", None),
            ("g(xs * 99) + xs", None),
            ("g(n - 1)", None),
            ("n, n", None),
            ("n", None),
        ]:
            log = self.same(f"def g(x): return x\ndef f(n, xs):\n    return {expression}\nf(2, [5, 6])", profile=False)
            self.assertEqual(log.of("return")[-1].get("working"), expected)


class Values(Case):
    def test_the_picture_follows_every_change(self):
        log = self.same("""
            from collections import deque, namedtuple
            Pair = namedtuple("Pair", "left right")
            class Slots:
                __slots__ = ("a", "b")
            class Plain: pass
            def change(alias, table):
                global count
                alias.append(2.5)
                print("alias is now", alias)
                table["new"] = table.pop("old")
                count += 1
                print("count is now", count)
            def main():
                items = [1]
                table = {"old": (items, deque([{3}]))}
                total = 0
                def add():
                    nonlocal total
                    total += 1
                change(items, table); add()
                print("table is now", table)
                print("total is now", total)
                thing = Plain(); thing.slots = Slots(); pair = Pair(thing, None)
                thing.slots.b = items
                items[0] = True
                print("pair is now Pair(left=Plain(slots=Slots(b=[True, 2.5])), right=None)")
                del items
            count = 0
            main()
        """)
        self.assertEqual(log.printed().count(" is now "), 5)
        self.assertIn({"event": "set", "variables": [["total", 1]], "call": 0}, log.entries)
        self.assertEqual(log.of("set")[-1]["gone"], ["items"])
        self.assertEqual(list(log.stack[0]["variables"]), ["count"])

    def test_a_change_comes_before_the_next_line(self):
        log = self.same("a, b = [1], []\ndisk = a.pop()\nb.append(disk)\npass")
        steps = [entry.get("line", entry.get("items")) for entry in log.entries if entry["event"] in ("line", "data")]
        self.assertEqual(steps, [1, [1], [], 2, [], 3, [1], 4])

    def test_a_name_that_only_looks_like_a_function_of_the_file(self):
        log = self.same("""
            def act(x): pass
            def f(act, x):
                act(x)
                return
            items = []
            f(items.append, 1); f(print, 2)
        """)
        events = [entry.get("line", entry["event"]) for entry in log.entries if entry["event"] != "function"]
        self.assertEqual(events[-11:-1], ["call", 3, "data", 4, "return", "call", 3, "print", 4, "return"])

    def test_odd_values(self):
        log = self.same("""
            import enum
            class Peg(enum.IntEnum): A = 1
            class Side(enum.Enum): LEFT = "l"
            def f(*values): pass
            ring = []; ring.append(ring)
            f(Peg.A, Side.LEFT, 2 ** 60, -10 ** 5000 - 7, "\\ud800", "x" * 5000, float("nan"), range(3), ring)
        """)
        shown = [log.show(item) for item in log.data[log.of("call")[0]["arguments"][0][1]["data"]]["items"]]
        self.assertEqual(shown[:3], ["Peg.A", "Side.LEFT", str(2**60)])
        self.assertEqual(shown[3:5], ["-…00000000000000000007 (about 5001 digits)", "'?'"])
        self.assertTrue(shown[5].endswith("x'… (5000 characters)"))
        self.assertEqual(shown[6:8], ["nan", "range(0, 3)"])

    def test_big_data_is_true_or_marked(self):
        log = self.record("""
            pegs = {"A": [1], "B": []}
            rows = [[n] * 50 for n in range(2000)]
            history = []
            for n in range(3000):
                history.append([n])
                rows[n % 2000][0] = -1
                pegs["AB"[1 - n % 2]].append(pegs["AB"[n % 2]].pop())
                if n > 2990: print("pegs is now", pegs)
        """)
        self.assertEqual(log.of("data")[3].get("length"), 2000)
        self.assertEqual(log.show(log.stack[0]["variables"]["history"]), "?")
        rows = [data["items"] for data in log.data.values() if len(data["items"]) == 50]
        self.assertEqual(sum(row[0] != -1 for row in rows), 0)
        self.assertEqual(log.printed().count(" is now "), 9)

    def test_a_long_list_is_followed_again_on_the_way_back(self):
        log = self.same("""
            def walk(xs):
                if xs: walk(xs[1:])
                if len(xs) == 300: print("xs is now", xs)
            walk(list(range(300)))
        """)
        self.assertTrue(any(data.get("followed") is False for data in log.of("data")))


class Openings(Case):
    def test_a_call_runs_without_the_files_own(self):
        log = self.record(call="hanoi(N - 2, START, GOAL, SPARE)", source="""
            def names(): return {"A": "left", "C": "right"}
            def hanoi(n, a, c, b): return [(NAMES[a], NAMES[c], STEP)] * n
            def main(): print(hanoi(int(input()), "A", "C", "B"))
            NAMES = names()
            size = int(input("How many? "))
            twice = size * 2
            moves = hanoi(2, "A", "C", "B")
            if __name__ == "__main__":
                STEP = 1
                main()
        """)
        self.assertEqual(log.of("opening"), [{"event": "opening", "call": "hanoi(N - 2, START, GOAL, SPARE)"}])
        self.assertEqual((log.printed(), log.end["how"]), ("('left', 'right', 1)\n", "finished"))
        self.assertEqual([call["name"] for call in log.calls], ["names()", "hanoi(1, 'A', 'C', 'B')"])

    def test_a_variable_that_was_left_out_does_not_make_the_file_invalid(self):
        log = self.record("size = int(input())\ndef f(): return size", call="f()")
        self.assertEqual((log.end["how"], log.end["error"]), ("error", "NameError"))

    def test_guesses(self):
        numbered = HANOI.replace("print(start, goal)", "print('%d %d' % (start, goal))")
        for source, expected in [
            (HANOI + "def valid(n): return n > 0", 'hanoi(3, "A", "B", "C")'),
            (HANOI + "def solve(disks): hanoi(disks, 1, 2, 3)", "solve(3)"),
            (HANOI.replace("n, start, goal, spare", "n, start=1, goal=2, spare=3"), "hanoi(3)"),
            (numbered, "hanoi(3, 1, 2, 3)"),
            ("def h(a, b, c, k):\n if k: h(a, c, b, k - 1)", 'h("A", "B", "C", 3)'),
            ("def h(n, a, b):\n if n: h(n - 1, a, 6 - a - b)", "h(3, 1, 3)"),
            ("def fact(n): return n * fact(n - 1) if n else 1", "fact(3)"),
            (HANOI.replace("print(start, goal)", "goal.append(start.pop())"), None),
            ("def subsets(xs, i, chosen, out):\n if i < len(xs): subsets(xs, i + 1, chosen, out)", None),
            ("def total(xs): return xs[0] + total(xs[1:])", None),
            ("def flat(n): return n - 1", None),
            (HANOI + "print('hello')", None),
            (HANOI + "hanoi(0, 1, 2, 3)", None),
        ]:
            log = self.record(source, guess=True)
            openings = [{"event": "opening", "call": expected, "guessed": True}] if expected else []
            self.assertEqual((log.of("opening"), log.end["how"]), (openings, "finished"), source)


class StoredLogs(Case):
    def test_the_tracer_still_writes_them(self):
        programs = sorted((ROOT / "tests" / "fixtures" / "logs").glob("*.py"))
        self.assertGreater(len(programs), 10)
        for program in programs:
            with self.subTest(program.name), Folder(program.read_bytes(), typed="2\n") as folder:
                log, stored = folder.record(guess=True), program.with_suffix(".jsonl")
                if os.environ.get("UPDATE_LOGS"):
                    stored.write_bytes(log.text.encode())
                expected = Recorded(stored.read_text(encoding="utf-8"))
                # Versions of Python differ in which lines they report twice.
                self.assertEqual(*([e for e in one.entries if e["event"] != "line"] for one in (log, expected)))
                self.assertEqual(log.prints, expected.prints)


if __name__ == "__main__":
    unittest.main()
