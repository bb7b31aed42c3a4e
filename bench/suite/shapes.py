"""Other sizes: solving against a general SAT solver, and generating against the clock."""

import importlib
import importlib.util
import itertools
import math
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator

from .process import Command, expect, medians
from .rig import Rig
from .table import Row, faster, skipped, under

SYMBOLS = b"123456789ABCDEFGHIJKLMNOP"
BLANK = ord(".")

Candidate = tuple[int, int]
Rule = tuple[str, int, int]


def against_cadical(rig: Rig) -> Iterator[Row]:
    yield race(rig, "minimal 16x16", rig.size(100), ["--size", "16"], times=5)
    yield race(rig, "extreme 25x25", rig.size(8), ["--size", "25", "--level", "extreme"])


def generating(rig: Rig) -> Iterator[Row]:
    ours = rig.ours("generate", "--size", "16", "-j", "1", "--seed", "1")
    [seconds] = medians([ours], rig.runs(3))
    [puzzle] = ours.lines()
    expect(len(puzzle) == 256, "the generated puzzle is no 16x16")
    yield under("`generate --size 16`, CPU time", seconds.cpu, 1)


def race(rig: Rig, kind: str, count: int, order: list[str], times: float | None = None) -> Row:
    measure = f"`solve` on {count} {kind}, CPU time a puzzle, against CaDiCaL 1.9.5 in PySAT"
    if not importlib.util.find_spec("pysat"):
        return skipped(measure, "PySAT")
    maker = rig.ours("generate", "-n", str(count), "--seed", "1", *order, name="shaped")
    maker.run()
    ours = rig.ours("solve", "-", "-j", "1", "--format", "line", stdin=maker.stdout)
    rounds = [one_round(ours, maker.lines()) for _ in range(rig.runs(3))]
    our_time, peer_time = (statistics.median(side) for side in zip(*rounds, strict=True))
    return faster(measure, our_time / count, peer_time / count, times)


def one_round(ours: Command, puzzles: list[bytes]) -> tuple[float, float]:
    our_time = ours.run().cpu
    solutions, peer_times = zip(*map(cadical, puzzles), strict=True)
    expect(ours.lines() == list(solutions), "our solutions differ from CaDiCaL's")
    return our_time, sum(peer_times)


def cadical(puzzle: bytes) -> tuple[bytes, float]:
    """The only solution, and the CPU time of finding it and of proving that it has no rival."""
    candidates, clauses = encode(puzzle)
    solvers = importlib.import_module("pysat.solvers")
    with solvers.Cadical195(bootstrap_with=clauses) as solver:
        start = time.process_time()
        expect(solver.solve(), "CaDiCaL finds no solution")
        seconds = time.process_time() - start
        chosen = [literal for literal in solver.get_model() if literal > 0]
        solver.add_clause([-literal for literal in chosen])
        start = time.process_time()
        expect(not solver.solve(), "CaDiCaL finds a second solution")
        seconds += time.process_time() - start
    solution = bytearray(puzzle)
    for cell, symbol in (candidates[literal - 1] for literal in chosen):
        solution[cell] = symbol
    return bytes(solution), seconds


def encode(puzzle: bytes) -> tuple[list[Candidate], list[list[int]]]:
    """Exactly one candidate for each rule, without the variables that the clues settle."""
    size = math.isqrt(len(puzzle))
    box = math.isqrt(size)

    def rules(cell: int, symbol: int) -> list[Rule]:
        row, column = divmod(cell, size)
        units = {"row": row, "column": column, "box": row // box * box + column // box}
        return [("cell", cell, 0), *((kind, number, symbol) for kind, number in units.items())]

    met = {rule for clue in enumerate(puzzle) if clue[1] != BLANK for rule in rules(*clue)}
    choices = itertools.product(range(len(puzzle)), SYMBOLS[:size])
    candidates = [choice for choice in choices if met.isdisjoint(rules(*choice))]
    groups: defaultdict[Rule, list[int]] = defaultdict(list)
    for variable, candidate in enumerate(candidates, start=1):
        for rule in rules(*candidate):
            groups[rule].append(variable)
    pairs = {pair for group in groups.values() for pair in itertools.combinations(group, 2)}
    return candidates, [*groups.values(), *([-one, -other] for one, other in sorted(pairs))]
