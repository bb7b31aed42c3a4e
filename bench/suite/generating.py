"""Generating puzzles: minimal ones against the peer, and each level against the clock."""

from collections.abc import Iterator

from .process import Command, expect, medians
from .rig import Rig
from .table import Row, faster, under

LEVELS = ["easy", "medium", "hard", "expert", "master"]


def against_peer(rig: Rig) -> Iterator[Row]:
    count = rig.size(10_000)
    ours = rig.ours("generate", "-n", str(count), "-j", "1", "--seed", "1")
    peer = Command([rig.peer, "generate", str(count)], rig.scratch / "peer-puzzles.out")
    our_time, peer_time = medians([ours, peer], rig.runs(3))
    verify(rig, ours, count)
    verify(rig, peer, count)
    measure = "`generate`, CPU time a minimal puzzle, against the `sudoku` crate"
    yield faster(measure, our_time.cpu / count, peer_time.cpu / count, 8)


def by_level(rig: Rig) -> Iterator[Row]:
    count = rig.size(100)
    for level in LEVELS:
        ours = rig.ours("generate", "-n", str(count), "--level", level, "--seed", "1")
        [time] = medians([ours], rig.runs(3))
        verify(rig, ours, count)
        yield under(f"`generate -n {count} --level {level}`, wall time", time.wall, 5)


def verify(rig: Rig, generator: Command, count: int) -> None:
    puzzles = generator.lines()
    expect(len(puzzles) == len(set(puzzles)) == count, f"there are not {count} different puzzles")
    is_unique = all(line.isdigit() for line in rig.peer_solutions(puzzles))
    expect(is_unique, "a generated puzzle does not have exactly one solution")
