"""Solving lists of puzzles: against the peers, on two threads, and against checking them."""

import shutil
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from .process import Command, Failure, expect, medians
from .puzzles import PuzzleSet, solves, write_list
from .rig import Rig
from .table import Row, faster, skipped, within

# How many times as fast as the `sudoku` crate we mean to be.
TARGETS = {
    "easy": 10,
    "17-clue": 6,
    "random-minimal": 6,
    "top1465": 7,
    "hardest-11plus": 7,
    "hardest-375": 7,
    "many-solutions": 3,
}
MULTIPLE = b"\tmultiple"
# Where solutions may differ, about this many of ours are checked against the rules.
SPOT_CHECKS = 10_000


def solving(rig: Rig, puzzles: Path, threads: int) -> Command:
    words = "solve", "-", "--format", "line", "-j", str(threads)
    return rig.ours(*words, stdin=puzzles, name=f"threads-{threads}")


def against_peers(rig: Rig) -> Iterator[Row]:
    seen = set()
    for name, target in TARGETS.items():
        puzzle_set = rig.puzzle_set(name)
        # One generated set stands in for several given ones.
        if puzzle_set.name not in seen:
            seen.add(puzzle_set.name)
            yield from race(rig, puzzle_set, target, is_proper=name != "many-solutions")


def race(rig: Rig, puzzle_set: PuzzleSet, target: int, is_proper: bool) -> Iterator[Row]:
    path = rig.scratch / f"{puzzle_set.name}.list.txt"
    peer = rig.peer_solving(path)
    ours = replace(solving(rig, path, threads=1), exit_code=0 if is_proper else 1)
    puzzles = fill_a_second(rig, path, puzzle_set, peer)
    our_time, peer_time = medians([ours, peer], rig.runs(15))
    verify(puzzles, ours.lines(), peer.lines())
    ours_each, peer_each = our_time.cpu / len(puzzles), peer_time.cpu / len(puzzles)
    measure = f"`{puzzle_set.name}`, CPU time a puzzle"
    yield faster(f"{measure}, against the `sudoku` crate", ours_each, peer_each, target)

    if not shutil.which("qqwing"):
        yield skipped(f"{measure}, against qqwing", "qqwing")
        return
    # qqwing cannot stop at the second solution, so where there are many it finds just one.
    flags = ["--solve", "--count-solutions"] if is_proper else ["--solve"]
    path = rig.scratch / "for-qqwing.txt"
    qqwing = Command(["qqwing", *flags, "--one-line"], rig.scratch / "qqwing.out", path)
    share = fill_a_second(rig, path, puzzle_set, qqwing)
    [qqwing_time] = medians([qqwing], rig.runs(3))
    verify_qqwing(share, qqwing)
    measure = f"{measure}, against `qqwing {' '.join(flags)}`"
    yield faster(measure, ours_each, qqwing_time.cpu / len(share))


def fill_a_second(rig: Rig, path: Path, puzzle_set: PuzzleSet, reader: Command) -> list[bytes]:
    """Writes a list to `path` that keeps its reader busy for about a second."""
    seconds = rig.size(1000) / 1000
    count = 4
    while True:
        write_list(path, puzzle_set.relabelled(count))
        taken = reader.run().cpu
        if taken > seconds / 10:
            break
        count *= 4
    puzzles = list(puzzle_set.relabelled(max(1, round(count * seconds / taken))))
    write_list(path, puzzles)
    return puzzles


def verify(puzzles: list[bytes], ours: list[bytes], peer: list[bytes]) -> None:
    expect(len(puzzles) == len(ours) == len(peer), "there is not one line for each puzzle")
    stride = max(1, len(puzzles) // SPOT_CHECKS)
    for index, (puzzle, mine, theirs) in enumerate(zip(puzzles, ours, peer, strict=True)):
        if mine.endswith(MULTIPLE) and theirs.endswith(MULTIPLE):
            is_right = index % stride != 0 or solves(mine[:81], puzzle)
        else:
            is_right = mine == theirs
        if not is_right:
            raise Failure(f"we and the peer disagree on {puzzle.decode()}")


def verify_qqwing(puzzles: list[bytes], qqwing: Command) -> None:
    solutions = [line for line in qqwing.lines() if line.isdigit()]
    is_right = len(solutions) == len(puzzles) and all(map(solves, solutions, puzzles))
    expect(is_right, "qqwing did not solve every puzzle")


def on_two_threads(rig: Rig) -> Iterator[Row]:
    for name, full_count in [("hardest-11plus", 50_000), ("17-clue", 1_000_000)]:
        puzzle_set, count = rig.puzzle_set(name), rig.size(full_count)
        path = write_list(rig.scratch / f"{name}.threads.txt", puzzle_set.relabelled(count))
        two, one = solving(rig, path, threads=2), solving(rig, path, threads=1)
        two_time, one_time = medians([two, one], rig.runs(15))
        lines = one.lines()
        expect(len(lines) == count and lines == two.lines(), "the threads change the output")
        measure = f"{count:,} of `{puzzle_set.name}`, wall time, two threads against one"
        yield faster(measure, two_time.wall, one_time.wall, 1.7)


def checking_answers(rig: Rig) -> Iterator[Row]:
    count = rig.size(1_000_000)
    puzzles = list(rig.puzzle_set("easy").relabelled(count))
    alone = write_list(rig.scratch / "puzzles.csv", [b"puzzle", *puzzles])
    rows = map(b",".join, zip(puzzles, rig.peer_solutions(puzzles), strict=True))
    answered = write_list(rig.scratch / "answered.csv", [b"puzzle,solution", *rows])
    words = "--format", "line", "-j", "1"
    for way, has_copy in [("as a filter", False), ("with a CSV copy", True)]:
        check, solve = (
            rig.ours(job, table, *words, product=rig.scratch / f"{job}.csv", name=job)
            if has_copy
            else rig.ours(job, "-", *words, stdin=table, name=job)
            for job, table in [("check", answered), ("solve", alone)]
        )
        check_time, solve_time = medians([check, solve], rig.runs(5))
        correct = [line + b"\tcorrect" for line in solve.lines()]
        expect(len(correct) == count and check.lines() == correct, "a row is misjudged")
        measure = f"`check` of {count:,} answered puzzles {way}, CPU time, against `solve`"
        yield within(measure, check_time.cpu, solve_time.cpu, 1.5)
