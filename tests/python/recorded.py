"""Runs a program under the tracer and under plain Python, and replays the log as a reader would."""

import json
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TRACER = ROOT / "src" / "recording" / "python" / "record.py"

# Lists the calls that CPython's profiler sees. A generator is reported again each time that it is resumed.
PROFILER = """
import json, runpy, sys, threading
file, calls = sys.argv.pop(1), []
def see(frame, event, value):
    name = frame.f_code.co_name
    is_function = frame.f_code.co_flags & 1 and name != "__annotate__" and (name[0] != "<" or name == "<lambda>")
    if event == "call" and frame.f_code.co_filename == file and is_function and frame.f_trace_lines:
        frame.f_trace_lines = False
        calls.append(frame.f_code.co_firstlineno)
threading.setprofile(see)
sys.setprofile(see)
try:
    runpy.run_path(file, run_name="__main__")
finally:
    sys.setprofile(None)
    json.dump(calls, open("calls.json", "w"))
"""


class Folder:
    """A program saved in a folder of its own."""

    def __init__(self, source, typed="", neighbours=None):
        self.temporary = tempfile.TemporaryDirectory()
        self.path = Path(self.temporary.name).resolve()
        self.file = self.path / "program.py"
        self.typed = typed.encode()
        self.file.write_bytes(source if isinstance(source, bytes) else textwrap.dedent(source).lstrip("\n").encode())
        for name, text in (neighbours or {}).items():
            (self.path / name).write_text(text)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.temporary.cleanup()

    def python(self, *arguments):
        command = [sys.executable, "-B", "-X", "utf8", *map(str, arguments)]
        return subprocess.run(command, input=self.typed, capture_output=True, cwd=self.path, timeout=120)

    def request(self, **changes):
        request = {"file": str(self.file), "log": str(self.path / "log"), "disks": 3, "arguments": []}
        request.update({"call": None, "guess": False, "max_events": 100_000, **changes})
        (self.path / "request.json").write_text(json.dumps(request))
        return self.path / "request.json"

    def record(self, **changes):
        ran = self.python(TRACER, self.request(**changes))
        return Recorded((self.path / "log").read_text(encoding="utf-8"), ran)

    def profiled_calls(self):
        self.python("-c", PROFILER, self.file)
        return json.loads((self.path / "calls.json").read_text())


class Recorded:
    """Fails on a log that breaks a rule of docs/log.md. `story` has a short line for each visible entry.

    Where the program prints "x is now [1]", the picture that the log gives of x must be that too.
    """

    def __init__(self, text, ran=None):
        self.text, self.ran = text, ran
        self.entries = [json.loads(line) for line in text.split("\n")[:-1]]
        self.end = self.entries[-1]
        self.functions, self.calls, self.data, self.story = [], [], {}, []
        self.stack = [{"name": "top", "variables": {}, "line": 0}]
        # For each print: its text, its frame and its line.
        self.prints = []
        self.named_ids = set()
        assert self.entries[0]["event"] == "start"
        for entry in self.entries[1:]:
            self.replay(entry)

    def of(self, event):
        return [entry for entry in self.entries if entry["event"] == event]

    def printed(self):
        return "".join(entry["text"] for entry in self.of("print"))

    def replay(self, entry):
        event, top = entry["event"], self.stack[-1]
        if event == "data":
            self.data[entry["id"]] = entry
            self.named_ids.update(item["data"] for item in entry["items"] if isinstance(item, dict) and "data" in item)
            return
        assert event == "cut" or self.named_ids_are_known(), entry
        if event == "function":
            assert entry["id"] == len(self.functions)
            self.functions.append(entry)
        elif event == "line":
            top["line"] = entry["line"]
        elif event == "set":
            frame = self.stack[0] if entry.get("global") else self.calls[entry["call"]] if "call" in entry else top
            frame["variables"].update(entry["variables"])
            for name in entry.get("gone", []):
                del frame["variables"][name]
        elif event in ("call", "cached"):
            name = self.functions[entry["function"]]["name"]
            text = f"{name}({', '.join(self.show(value) for _, value in entry['arguments'])})"
            if event == "call":
                self.calls.append({"name": text, "variables": dict(entry["arguments"]), "line": 0, "is_over": False})
                self.stack.append(self.calls[-1])
            self.story.append(text if event == "call" else f"cached {text} {self.show(entry['value'])}")
        elif event == "resume":
            frame = self.calls[entry["call"]]
            assert not frame["is_over"] and not any(frame is other for other in self.stack)
            self.stack.append(frame)
            self.story.append(f"resume {frame['name']}")
        elif event in ("return", "raise", "yield", "pause"):
            assert len(self.stack) > 1
            self.stack.pop()["is_over"] = event in ("return", "raise")
            detail = self.show(entry["value"]) if "value" in entry else entry.get("error", "")
            self.story.append(f"{event} {detail}".strip())
        elif event == "test":
            assert len(self.stack) > 1
            self.story.append(f"{entry['condition']}? {entry['holds']}")
        elif event == "print":
            variables = {**self.stack[0]["variables"], **top["variables"]}
            self.prints.append((entry["text"], top["name"], top["line"]))
            shown = {name: self.show(value) for name, value in variables.items()}
            self.story.append(f"print {entry['text'].strip()}")
            name, is_claim, claim = entry["text"].strip().partition(" is now ")
            assert not is_claim or shown[name] == claim, (entry, shown[name])

    def named_ids_are_known(self):
        named, self.named_ids = self.named_ids, set()
        return all(number in self.data for number in named)

    def show(self, value, depth=0):
        if not isinstance(value, dict):
            return repr(value)
        if "data" not in value:
            return value.get("shown") or value["nothing"]
        data = self.data[value["data"]]
        if depth > 4 or not data.get("followed", True):
            return "?"
        items = [self.show(item, depth + 1) for item in data["items"]]
        if data["kind"] == "object":
            return f"{data['open']}({', '.join(f'{key}={item}' for key, item in zip(data['keys'], items))})"
        if data["kind"] == "map":
            items = [f"{self.show(key, depth + 1)}: {item}" for key, item in zip(data["keys"], items)]
        return data["open"] + ", ".join(items) + data["close"]
