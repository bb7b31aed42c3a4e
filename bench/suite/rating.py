"""Rating puzzles: in bulk, and at the worst.

To compare two builds, run `python3 -m suite.rating OURS OTHER PUZZLES` in `bench`.
"""

import argparse
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from .lists import verify_qqwing
from .process import Command, Failure, expect, medians
from .puzzles import read_set, write_list
from .rig import Rig
from .table import HEADER, Row, faster, skipped, under


def against_qqwing(rig: Rig) -> Iterator[Row]:
    puzzle_set = rig.puzzle_set("random-minimal")
    measure = (
        f"`rate` on `{puzzle_set.name}`, CPU time a puzzle, "
        "against `qqwing --solve --count-solutions`"
    )
    if not shutil.which("qqwing"):
        yield skipped(measure, "qqwing")
        return
    puzzles = puzzle_set.sample(rig.size(20_000))
    path = write_list(rig.scratch / "to-rate.txt", puzzles)
    ours = rig.ours("rate", "-", "-j", "1", stdin=path)
    words = "qqwing", "--solve", "--count-solutions", "--one-line"
    qqwing = Command(words, rig.scratch / "qqwing.out", path)
    our_time, qqwing_time = medians([ours, qqwing], rig.runs(3))
    expect([line[:81] for line in ours.lines()] == puzzles, "a puzzle is not rated")
    verify_qqwing(puzzles, qqwing)
    yield faster(measure, our_time.cpu / len(puzzles), qqwing_time.cpu / len(puzzles), 1)


def slowest_puzzle(rig: Rig) -> Iterator[Row]:
    puzzle_set = rig.puzzle_set("hardest-375")
    puzzles = puzzle_set.sample(rig.size(375))
    slowest = max(rig.ours("rate", puzzle.decode(), "-j", "1").run().cpu for puzzle in puzzles)
    measure = f"`rate`, CPU time of the slowest of {len(puzzles)} from `{puzzle_set.name}`"
    yield under(measure, slowest, 10)


def against_build(ours: Path, other: Path, source: Path, scratch: Path, runs: int) -> Row:
    """Two builds rate the same list in turn, and must print the same."""
    puzzle_set = read_set(source)
    count = len(puzzle_set.puzzles)
    expect(count > 0, f"{source} holds no puzzle")
    path = write_list(scratch / "to-rate.txt", puzzle_set.puzzles)
    commands = [
        Command([binary.resolve(), "rate", "-", "-j", "1"], scratch / f"{name}.out", path)
        for name, binary in [("ours", ours), ("other", other)]
    ]
    our_time, other_time = medians(commands, runs)
    expect(len(commands[0].lines()) == count, "a puzzle is not rated")
    expect(commands[0].lines() == commands[1].lines(), "the builds give different ratings")
    measure = f"`rate` on `{puzzle_set.name}`, CPU time a puzzle, against `{other.name}`"
    return faster(measure, our_time.cpu / count, other_time.cpu / count)


def main() -> None:
    parser = argparse.ArgumentParser(description=against_build.__doc__)
    parser.add_argument("ours", type=Path, help="the build to time")
    parser.add_argument("other", type=Path, help="the build to compare it with")
    parser.add_argument("puzzles", type=Path, help="a list, with a puzzle on each line")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="sudoku-bench-") as scratch:
        row = against_build(options.ours, options.other, options.puzzles, Path(scratch), runs=5)
    print(HEADER, row, sep="\n")


if __name__ == "__main__":
    try:
        main()
    except (Failure, OSError) as failure:
        sys.exit(f"error: {failure}")
