"""Runs the main jobs of any hanoi executable, to see that a build works on its system.

python3 tests/smoke.py target/debug/hanoi
python3 tests/smoke.py --runner wine hanoi.exe
"""

from __future__ import annotations

import argparse
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

# Long enough for an unoptimised build under an emulator. Only a hang reaches it.
SECONDS_ALLOWED = 120

MOVES_OF_THREE_DISKS = ["1AC", "2AB", "1CB", "3AC", "1BA", "2BC", "1AC"]

LESSON = """\
version: 1
id: smoke
title: Die Türme, 汉诺塔
parts:
  - id: three
    kind: number
    ask: How many moves do three disks take?
    answer: moves(3)
    hints: [Two disks take three.]
    explain: Twice three, and one more.
  - id: four
    kind: number
    ask: How many moves do four disks take?
    answer: moves(4)
    hints: [Three disks take seven.]
    explain: Twice seven, and one more.
"""

PROGRAM = """\
def hanoi(n, source, target, spare):
    if n > 0:
        hanoi(n - 1, source, spare, target)
        print(f"disk {n}: {source} → {target}")
        hanoi(n - 1, spare, target, source)

hanoi(int(input()), "A", "C", "B")
"""


class Smoke(unittest.TestCase):
    command: list[str]

    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory(prefix="hanoi ünï ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name: str, text: str) -> None:
        """With the system's own line ends, as an editor would save it."""
        (self.folder / name).write_text(text, encoding="utf-8")

    def start(self, *arguments: str) -> subprocess.Popen[bytes]:
        process = subprocess.Popen(
            [*self.command, *arguments],
            cwd=self.folder,
            env={**os.environ, "HANOI_HOME": "home", "COLUMNS": "80", "NO_COLOR": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )
        self.addCleanup(process.kill)
        return process

    def hanoi(self, *arguments: str, typed: str = "", status: int = 0) -> str:
        process = self.start(*arguments)
        output, errors = process.communicate(typed.replace("\n", os.linesep).encode(), timeout=SECONDS_ALLOWED)
        self.assertEqual(process.returncode, status, (output + errors).decode(errors="replace"))
        return output.decode("utf-8")

    def exercises_done(self) -> int:
        return int(json.loads(self.hanoi("lessons", "lesson.yaml", "--format", "json"))["done"])

    def test_trace(self) -> None:
        events = [json.loads(line) for line in self.hanoi("trace", "3", "--format", "json").splitlines()]
        moves = [f"{event['disk']}{event['from']}{event['to']}" for event in events if event["event"] == "move"]
        self.assertEqual(moves, MOVES_OF_THREE_DISKS)
        self.assertIn("disk 3: A → C", self.hanoi("trace", "3"))

    def test_the_course_is_built_in(self) -> None:
        self.assertIn("Lesson 1", self.hanoi())

    def test_a_piped_lesson(self) -> None:
        self.write("lesson.yaml", LESSON)
        wrong = self.hanoi("learn", "lesson.yaml", typed="6\n")
        self.assertIn("Die Türme, 汉诺塔", wrong)
        self.assertNotIn("Twice three", wrong)
        self.assertIn("Twice three", self.hanoi("learn", "lesson.yaml", typed="7\n"))

    def test_saved_progress(self) -> None:
        self.write("lesson.yaml", LESSON)
        self.assertEqual(self.exercises_done(), 0)
        self.hanoi("learn", "lesson.yaml", typed="7\n\n")
        self.assertTrue((self.folder / "home" / "progress.yaml").is_file())
        self.assertEqual(self.exercises_done(), 1)
        resumed = self.hanoi("learn", "lesson.yaml", typed="15\n\n")
        self.assertNotIn("three disks take?", resumed)
        self.assertEqual(self.exercises_done(), 2)

    def test_check_of_a_right_python_program(self) -> None:
        self.write("José.py", PROGRAM)
        report = json.loads(self.hanoi("check", "--python", "José.py", "--disks", "3", "--format", "json"))
        self.assertEqual([report["file"], report["verdict"], report["moves"]], ["José.py", "optimal", "7"])

    def test_check_of_a_wrong_python_program(self) -> None:
        # The first call puts disk 1 on C, so move 2 puts disk 2 on top of it.
        self.write("wrong.py", PROGRAM.replace("n - 1, source, spare, target", "n - 1, source, target, spare"))
        report = json.loads(self.hanoi("check", "--python", "wrong.py", "--disks", "3", "--format", "json", status=1))
        self.assertEqual([report["verdict"], report["first_bad_move"]], ["illegal", "2"])

    def test_a_closed_pipe_ends_it_quietly(self) -> None:
        process = self.start("solve", "40")
        assert process.stdout is not None
        first_line = process.stdout.readline()
        process.stdout.close()
        process.stdout = None
        _, errors = process.communicate(timeout=SECONDS_ALLOWED)
        self.assertEqual([process.returncode, errors, first_line.rstrip()], [0, b"", b"Move disk 1 from A to B"])

    def test_an_export_keeps_text_that_is_not_ascii(self) -> None:
        tree = ElementTree.fromstring(self.hanoi("trace", "2", "--format", "svg", "--pegs", "Départ,中,Цель"))
        self.assertIn("move(2, Départ, Цель, 中)", "".join(tree.itertext()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runner", default="", help="a command that runs the executable, such as wine")
    parser.add_argument("executable", help="a path, or a name on the PATH")
    parser.add_argument("tests", nargs="*", help="parts of the names of the tests to run [default: all]")
    options = parser.parse_args()

    def located(program: str) -> str:
        """The tests run in other folders, so the path must be absolute."""
        path = shutil.which(program) or program
        if not os.path.isfile(path):
            parser.error(f"cannot find {program}")
        return os.path.abspath(path)

    runner = shlex.split(options.runner)
    if runner:
        runner[0] = located(runner[0])
    Smoke.command = [*runner, located(options.executable)]
    unittest.main(argv=[sys.argv[0], *(f"-k{name}" for name in options.tests)], verbosity=2)


if __name__ == "__main__":
    main()
