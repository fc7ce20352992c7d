"""Runs programs in CPython, and writes what each does as a line of JSON, for the machine to be held to.

Usage: cpython_events.py FILE...        the programs in these files
       cpython_events.py --generated FIRST COUNT    so many made-up programs, from this seed on
"""

import builtins
import inspect
import io
import json
import opcode
import random
import sys
import warnings
from collections import deque

from generate_programs import program

NAME = "<program>"
NOT_CALLS = {"<module>", "<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"}
INPUT = ["3", "4", "racecar", "1 2 3"]
MAX_EVENTS = 200_000
REAL_OUTPUT = sys.stdout


class TooLong(BaseException):
    pass


def shown(value, depth=0):
    """Numbers, texts and short collections of them are compared. Anything else is `?`."""
    kind = type(value)
    if value is None or kind in (bool, float) or (kind is int and abs(value) < 10**30):
        return repr(value)
    if kind is str:
        return f"<{value}>"
    if kind in (list, tuple, deque) and len(value) <= 20 and depth < 3:
        return "[" + ",".join([shown(item, depth + 1) for item in value]) + "]"
    return "?"


def run(source):
    events, output, lines = [], io.StringIO(), iter(INPUT)

    def profile(frame, event, value):
        code = frame.f_code
        if code.co_filename != NAME or code.co_name in NOT_CALLS or not code.co_flags & inspect.CO_OPTIMIZED:
            return
        if event == "call":
            given = inspect.getargs(code)
            names = [*given.args[: code.co_argcount], given.varargs, *given.args[code.co_argcount :], given.varkw]
            arguments = ",".join([shown(frame.f_locals[name]) for name in names if name])
            events.append(f"call {code.co_name}({arguments})")
        elif event == "return" and opcode.opname[code.co_code[frame.f_lasti]].startswith("RETURN_"):
            events.append(f"return {shown(value)}")
        if len(events) > MAX_EVENTS:
            raise TooLong

    def read_line(prompt=""):
        output.write(str(prompt))
        for line in lines:
            return line
        raise EOFError

    error = None
    given = {"__name__": "__main__", "__builtins__": {**vars(builtins), "input": read_line}}
    sys.stdout, sys.argv = output, ["program.py"]
    # The machine gives this seed to a program that has none.
    random.seed(0)
    try:
        code = compile(source, NAME, "exec")
        sys.setprofile(profile)
        exec(code, given)
    except SystemExit:
        pass
    except TooLong:
        return None
    except SyntaxError as invalid:
        error = {"name": "SyntaxError", "message": "", "line": invalid.lineno}
    except Exception as raised:
        sys.setprofile(None)
        line, trace = 0, raised.__traceback__
        while trace:
            line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == NAME else line
            trace = trace.tb_next
        error = {"name": type(raised).__name__, "message": str(raised), "line": line}
    finally:
        sys.setprofile(None)
        sys.setrecursionlimit(1000)
        sys.stdout = REAL_OUTPUT
    return {"events": events, "output": output.getvalue(), "error": error}


def main():
    warnings.simplefilter("ignore")
    if sys.argv[1] == "--generated":
        first, count = map(int, sys.argv[2:])
        programs = [(f"seed {seed}", program(seed)) for seed in range(first, first + count)]
    else:
        programs = [(path, open(path, encoding="utf-8-sig").read()) for path in sys.argv[1:]]
    for name, source in programs:
        result = run(source)
        if result:
            print(json.dumps({"name": name, "source": source, "input": INPUT, **result}))


main()
