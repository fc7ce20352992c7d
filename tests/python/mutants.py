"""Judges seeded mutants of the solver with a referee of its own, and holds `hanoi check` to that.

Arguments: the executable, and the number of mutants. Each is checked from its output and under --python.
"""

import collections
import json
import pathlib
import random
import subprocess
import sys
import tempfile

LETTERS, NUMBERS = ("A", "C", "B"), (1, 3, 2)
WORDINGS = [
    ("Move disk {d} from {f} to {t}", LETTERS),
    ("{f} -> {t}", LETTERS),
    ("Disk {d}: {f} --> {t}", ("left", "right", "middle")),
    ("{t} <- {f}", LETTERS),
    ("{f} {t}", NUMBERS),
    ("({d}, {f}, {t})", LETTERS),
    ("Take the top ring off {f} and put it on {t}", ("X", "Z", "Y")),
    ("Mover disco {d} de {f} a {t}", ("origen", "destino", "auxiliar")),
    ("Bewege Scheibe {d} von {f} nach {t}", LETTERS),
    ("Déplacer le disque {d} de {f} vers {t}", LETTERS),
    ("Mova o disco {d} da torre {f} para a torre {t}", NUMBERS),
    ("Переложить диск {d} с {f} на {t}", LETTERS),
    ("把盘子{d}从{f}移到{t}", LETTERS),
    ("円盤{d}を{f}から{t}へ移動", LETTERS),
]
NOT_WRONG = {"optimal": "right", "solved": "right", "unreadable": "unreadable"}
ROLES = ["source", "target", "spare"]


def right_solver(chance):
    return {
        "parameters": chance.choice([["source", "target", "spare"], ["source", "spare", "target"]]),
        "base": chance.choice(["one", "zero"]),
        "first": ["n - 1", "source", "spare", "target"],
        "move": ["n", "source", "target"],
        "second": ["n - 1", "spare", "target", "source"],
        "base move": ["1", "source", "target"],
        "order": ["first", "move", "second"],
    }


def mutate(solver, chance):
    kind = chance.choice(["call"] * 4 + ["any pegs", "move", "base move", "drop", "order", "order", "base", "disk"])
    call = chance.choice(["first", "second"])
    if kind == "call":
        solver[call][1:] = chance.sample(ROLES, 3)
    elif kind == "any pegs":
        solver[call][chance.randint(1, 3)] = chance.choice(ROLES)
    elif kind in ("move", "base move"):
        solver[kind][1:] = chance.sample(ROLES, 2)
    elif kind == "drop" and len(solver["order"]) == 3:
        solver["order"].remove(chance.choice(solver["order"]))
    elif kind == "order":
        chance.shuffle(solver["order"])
    elif kind == "base":
        solver["base"] = chance.choice(["one", "zero", "one, no move", "two", "zero, with a move"])
    elif kind == "disk":
        solver["move"][0] = chance.choice(["n - 1", "n + 1", "1"])


def source_of(solver, statement_for_move, opening):
    def move(disk, source, target):
        return statement_for_move.replace("<d>", disk).replace("<f>", source).replace("<t>", target)

    def call(size, *pegs):
        by_role = dict(zip(ROLES, pegs))
        return f"hanoi({size}, {', '.join(by_role[role] for role in solver['parameters'])})"

    stop, moves_at_base = {
        "one": (1, True), "zero": (0, False), "one, no move": (1, False), "two": (2, True),
        "zero, with a move": (0, True),
    }[solver["base"]]
    lines = [f"def hanoi(n, {', '.join(solver['parameters'])}):", f"    if n == {stop}:"]
    lines += ["        " + move(*solver["base move"])] * moves_at_base + ["        return"]
    lines += ["    " + (move if part == "move" else call)(*solver[part]) for part in solver["order"]]
    return "\n".join([*lines, call(*opening), ""])


def is_solution(moves, disks, pegs, is_numbered):
    """Whether the moves take the tower from its peg to another. Which peg it starts on is not printed."""
    if not moves:
        return False
    piles = {peg: [] for peg in pegs}
    start = moves[0][1]
    piles[start] = list(range(disks, 0, -1))
    # Disks may be numbered from 0.
    shift = 1 if moves[0][0] == 0 else 0
    for disk, source, target in moves:
        if source == target or not piles[source] or (is_numbered and piles[source][-1] != disk + shift):
            return False
        if piles[target] and piles[target][-1] < piles[source][-1]:
            return False
        piles[target].append(piles[source].pop())
    return any(len(pile) == disks for peg, pile in piles.items() if peg != start)


def reports(hanoi, folder, disks, *route):
    command = [hanoi, "check", *route, str(folder), "--disks", str(disks), "--format", "json"]
    lines = subprocess.run(command, capture_output=True, encoding="utf-8", check=False).stdout.splitlines()
    return {pathlib.Path(report["file"]).stem: report for report in map(json.loads, lines)}


def write_mutants(root, count):
    chance, mutants, seen = random.Random(1883), {}, set()
    while len(mutants) < count:
        solver, (wording, pegs), disks = right_solver(chance), chance.choice(WORDINGS), chance.choice([3, 4, 4, 5])
        for _ in range(chance.choice([0, 1, 1, 1, 1, 2, 2])):
            mutate(solver, chance)
        printing = "print(f" + repr(wording.format(d="{<d>}", f="{<f>}", t="{<t>}")) + ")"
        source = source_of(solver, printing, ["int(input())", *map(repr, pegs)])
        if (source, disks) in seen:
            continue
        seen.add((source, disks))
        moves = []
        exec(source_of(solver, "moves.append((<d>, <f>, <t>))", [disks, *map(repr, pegs)]), {"moves": moves})
        name = str(len(mutants))
        mutants[name] = (source, is_solution(moves, disks, pegs, "{d}" in wording))
        output = "".join(wording.format(d=disk, f=source, t=target) + "\n" for disk, source, target in moves)
        for folder, ending, text in [("programs", "py", source), ("outputs", "txt", output)]:
            (root / folder / str(disks)).mkdir(parents=True, exist_ok=True)
            (root / folder / str(disks) / f"{name}.{ending}").write_text(text, encoding="utf-8")
    return mutants


def main(hanoi, count):
    piped, recorded, own = {}, {}, {}
    with tempfile.TemporaryDirectory() as folder:
        root = pathlib.Path(folder)
        mutants = write_mutants(root, count)
        for disks in (3, 4, 5):
            piped.update(reports(hanoi, root / "outputs" / str(disks), disks))
            recorded.update(reports(hanoi, root / "programs" / str(disks), disks, "--python"))
            own.update(reports(hanoi, root / "programs" / str(disks), disks))

    figures, faults = collections.Counter(), []
    for name, (source, is_right) in mutants.items():
        routes = {"pipe": piped[name], "--python": recorded[name], "own machine": own[name]}
        for route, report in routes.items():
            verdict = NOT_WRONG.get(report["verdict"], "wrong")
            figures[f"{route}: {'right' if is_right else 'wrong'} called {verdict}"] += 1
            figures[f"{route}: mistake named"] += bool(report["mistakes"])
            if verdict != "unreadable" and is_right != (verdict == "right"):
                faults.append(f"{route} gives a false verdict: {report}\n{source}")
        named = [report["mistakes"][:1] for report in routes.values() if report["verdict"] != "unreadable"]
        if any(one != named[0] for one in named):
            faults.append(f"the routes name different mistakes: {[r['mistakes'] for r in routes.values()]}\n{source}")
    for line, number in sorted(figures.items()):
        print(f"{line}: {number}")
    print(*faults, sep="\n")
    wrong = sum(not is_right for _, is_right in mutants.values())
    assert figures["pipe: mistake named"] > 0.75 * wrong, "too few mistakes are named"
    assert figures["pipe: right called unreadable"] <= 0.05 * (count - wrong), "too few right solvers are read"
    assert not faults, f"{len(faults)} faults in {count} mutants"


main(sys.argv[1], int(sys.argv[2]))
