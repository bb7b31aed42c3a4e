"""Rating puzzles: in bulk, and at the worst."""

import shutil
from collections.abc import Iterator

from .lists import verify_qqwing
from .process import Command, expect, medians
from .puzzles import write_list
from .rig import Rig
from .table import Row, faster, skipped, under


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
