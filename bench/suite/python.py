"""The Python package, against the command and against other packages."""

import importlib
import importlib.util
import statistics
import time
from collections.abc import Callable, Iterator
from typing import Any

from .process import expect
from .puzzles import write_list
from .rig import Rig
from .sweep import MOST_GROWTH
from .table import Row, faster, skipped, within

FUNCTIONS = {"solve": 20_000, "check": 20_000, "rate": 1_000, "explain": 200, "canonical": 1_000}
BLANK_AS_ZERO = bytes.maketrans(b".123456789", bytes(range(10)))


def seconds_of(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def against_the_command(rig: Rig) -> Iterator[Row]:
    count = rig.size(1_000_000)
    measure = f"`solve` on an array of {count:,} in Python, wall time, against the command"
    if not all(map(importlib.util.find_spec, ["sudoku_sheets", "numpy"])):
        yield skipped(measure, "installed wheel")
        return
    ours, numpy = importlib.import_module("sudoku_sheets"), importlib.import_module("numpy")
    puzzles = list(rig.puzzle_set("random-minimal").relabelled(count))
    command = rig.ours("solve", "-", stdin=write_list(rig.scratch / "array.txt", puzzles))
    array = numpy.frombuffer(b"".join(puzzles).translate(BLANK_AS_ZERO), "uint8").reshape(-1, 81)

    def solutions() -> Any:
        return ours.solve(array)["solution"]

    rounds = [(seconds_of(solutions), command.run().wall) for _ in range(rig.runs(7))]
    expected = b"".join(command.lines()).translate(BLANK_AS_ZERO)
    expect(solutions().tobytes() == expected, "the package and the command differ")
    in_python, as_lines = (statistics.median(side) for side in zip(*rounds, strict=True))
    yield within(measure, in_python, as_lines, 1)


def every_function(rig: Rig) -> Iterator[Row]:
    """Each on a usual number of strings, and on ten times that."""
    if not importlib.util.find_spec("sudoku_sheets"):
        yield skipped("Each function in Python", "installed wheel")
        return
    ours = importlib.import_module("sudoku_sheets")

    def each(name: str, count: int) -> float:
        puzzles = [it.decode() for it in rig.puzzle_set("random-minimal").relabelled(count)]
        columns = [puzzles, ours.solve(puzzles)["solution"]] if name == "check" else [puzzles]
        start = time.process_time()
        getattr(ours, name)(*columns)["status"]
        return (time.process_time() - start) / count

    for name, usual in FUNCTIONS.items():
        count = 10 * rig.size(usual)
        measure = f"`{name}` in Python on {count:,}, CPU time a puzzle, against a tenth"
        yield within(measure, each(name, count), each(name, count // 10), MOST_GROWTH)


def with_rustoku(peer: Any, puzzle: str) -> str:
    return str(peer.solve(puzzle))


def with_py_sudoku(peer: Any, puzzle: str) -> str:
    rows = [[int(cell) for cell in puzzle[at : at + 9]] for at in range(0, 81, 9)]
    return "".join(str(cell) for row in peer.Sudoku(3, board=rows).solve().board for cell in row)


def against_peers(rig: Rig) -> Iterator[Row]:
    peers = [
        ("rustoku", "rustoku", with_rustoku, 10_000),
        ("py-sudoku", "sudoku", with_py_sudoku, 200),
    ]
    for name, module, solve, count in peers:
        if all(map(importlib.util.find_spec, ["sudoku_sheets", module])):
            yield from race(rig, name, importlib.import_module(module), solve, rig.size(count))
        else:
            yield skipped(f"`solve` in Python, against `{name}`", "installed packages")


def race(
    rig: Rig, name: str, peer: Any, solve: Callable[[Any, str], str], count: int
) -> Iterator[Row]:
    ours = importlib.import_module("sudoku_sheets")
    puzzles = [
        it.decode().replace(".", "0") for it in rig.puzzle_set("random-minimal").sample(count)
    ]
    theirs: list[str] = []
    peer_time = seconds_of(lambda: theirs.extend(solve(peer, it) for it in puzzles)) / len(puzzles)
    expect(ours.solve(puzzles)["solution"] == theirs, f"our solutions differ from {name}'s")
    ways: dict[str, Callable[[], object]] = {
        "a list of strings": lambda: ours.solve(puzzles)["solution"],
        "one string at a time": lambda: [ours.solve(it)["solution"] for it in puzzles],
    }
    for way, work in ways.items():
        measure = f"`solve` in Python on {way}, wall time a puzzle, against `{name}`"
        yield faster(measure, seconds_of(work) / len(puzzles), peer_time)
