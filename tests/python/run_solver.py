"""Runs a solver in CPython, and prints its calls, moves, prints and results as `trace --format json` would."""

import json
import sys

path, disks, start, goal, spare = sys.argv[1:]
pegs = {start: list(range(int(disks), 0, -1)), goal: [], spare: []}
events = []


def move_disk(disk, source, target):
    top = pegs[source].pop()
    assert disk in (None, top) and all(below > top for below in pegs[target])
    pegs[target].append(top)
    events.append({"event": "move", "disk": top, "from": source, "to": target})


def record_print(*values):
    events.append({"event": "print", "text": " ".join(map(str, values))})


def profile(frame, event, value):
    code = frame.f_code
    if code.co_filename != path or code.co_name == "<module>":
        return
    if event == "call":
        events.append({"event": "call", "function": code.co_name, "args": dict(frame.f_locals)})
    elif event == "return":
        events.append({"event": "return", "value": value})


given = {"N": int(disks), "START": start, "GOAL": goal, "SPARE": spare, "move_disk": move_disk, "print": record_print}
with open(path, encoding="utf-8") as file:
    program = compile(file.read(), path, "exec")
sys.setprofile(profile)
exec(program, given)
sys.setprofile(None)
print("\n".join(map(json.dumps, events)))
