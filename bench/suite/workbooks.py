"""Solving and checking workbooks: one large, one small, and a stack of small ones."""

import importlib.util
import sys
from collections.abc import Iterator
from pathlib import Path

from .process import Command, expect, medians
from .rig import PROJECT, Rig
from .table import Row, faster, skipped, under
from .xlsx import write_workbook

LOAD_AND_SAVE = "import openpyxl, sys; openpyxl.load_workbook(sys.argv[1]).save(sys.argv[2])"


class Stack:
    """A workbook of stacked puzzles, and the command that solves it."""

    def __init__(self, rig: Rig, count: int) -> None:
        self.rig = rig
        self.puzzles = list(rig.puzzle_set("random-minimal").relabelled(count))
        self.path = rig.scratch / f"stack-{count}.xlsx"
        self.solved = rig.scratch / f"stack-{count}.solved.xlsx"
        self.solving = rig.ours("solve", self.path, product=self.solved)
        write_workbook(self.path, ((puzzle, puzzle) for puzzle in self.puzzles))

    def verify(self) -> None:
        is_right = shown_in(self.rig, self.solved) == self.rig.peer_solutions(self.puzzles)
        expect(is_right, f"{self.solved.name} does not hold the peer's solutions")


def shown_in(rig: Rig, workbook: Path) -> list[bytes]:
    check = rig.ours("check", workbook, "--dry-run", "--format", "line")
    check.run()
    return [line[:81] for line in check.lines()]


def against_openpyxl(rig: Rig) -> Iterator[Row]:
    count = rig.size(10_000)
    measure = f"Workbook of {count:,} grids solved, wall time, against openpyxl's load and save"
    if not importlib.util.find_spec("openpyxl"):
        yield skipped(measure, "openpyxl")
        return
    stack = Stack(rig, count)
    words = sys.executable, "-c", LOAD_AND_SAVE, stack.path, rig.scratch / "openpyxl.xlsx"
    # One run of openpyxl is long enough to average out the noise.
    openpyxl_time = Command(words, rig.scratch / "openpyxl.out").run()
    [our_time] = medians([stack.solving], rig.runs(5))
    stack.verify()
    yield faster(measure, our_time.wall, openpyxl_time.wall, 70)


def one_sample(rig: Rig) -> Iterator[Row]:
    solved = rig.scratch / "macro.solved.xlsx"
    solving = rig.ours("solve", PROJECT / "samples" / "macro.xlsx", product=solved)
    [time] = medians([solving], rig.runs(21))
    expect([grid.isdigit() for grid in shown_in(rig, solved)] == [True], "the sample is not solved")
    yield under("`samples/macro.xlsx` solved, wall time", time.wall, 0.02)


def answer_sheets(rig: Rig) -> Iterator[Row]:
    count = rig.size(1000)
    puzzles = list(rig.puzzle_set("random-minimal").relabelled(count))
    answers = rig.peer_solutions(puzzles)
    answers[::2] = map(with_a_mistake, answers[::2], puzzles[::2])
    folder, marked = rig.scratch / f"answers-{count}", rig.scratch / "marked"
    folder.mkdir(exist_ok=True)
    for index, grid in enumerate(zip(puzzles, answers, strict=True)):
        write_workbook(folder / f"{index:04}.xlsx", [grid])

    checking = rig.ours("check", folder, "--format", "line", product=marked, exit_code=1)
    [time] = medians([checking], rig.runs(5))
    are_correct = [line.endswith(b"\tcorrect") for line in checking.lines()]
    expect(are_correct == [index % 2 == 1 for index in range(count)], "a sheet is misjudged")
    expect(len(list(marked.rglob("*.xlsx"))) == count, "a marked copy is missing")
    yield under(f"{count:,} small workbooks checked and marked, wall time", time.wall, 3)


def with_a_mistake(solution: bytes, puzzle: bytes) -> bytes:
    cell = puzzle.index(b".")
    wrong = b"2" if solution[cell] == ord("1") else b"1"
    return solution[:cell] + wrong + solution[cell + 1 :]
