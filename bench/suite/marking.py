"""Marking a class against its key, and a large table of a model's answers."""

import csv
from collections.abc import Iterator

from .process import Command, expect, medians
from .rig import Rig
from .scale import memory
from .table import Row, within
from .workbooks import with_a_mistake
from .xlsx import write_workbook


def against_a_key(rig: Rig) -> Iterator[Row]:
    count = rig.size(1000)
    roster, key = rig.scratch / "roster.txt", rig.scratch / "key.xlsx"
    roster.write_text("".join(f"Pupil {number}\n" for number in range(count)))
    order = "--roster", str(roster), "--key", str(key), "--seed", "1", "--force"
    rig.ours("generate", *order, product=rig.scratch / "handed-out").run()
    listing = rig.ours("rate", key, "--format", "line")
    listing.run()
    puzzles = [line[:81] for line in listing.lines()]

    def marking(name: str, sheets: list[bytes], against: str) -> Command:
        answers = rig.peer_solutions(sheets)
        answers[::2] = map(with_a_mistake, answers[::2], sheets[::2])
        folder = rig.scratch / name
        folder.mkdir(exist_ok=True)
        for index, grid in enumerate(zip(sheets, answers, strict=True)):
            write_workbook(folder / f"{count - index:04}.xlsx", [grid])
        words = "--against", against, "--gradebook", str(rig.scratch / f"{name}.csv")
        return rig.ours("check", folder, *words, product=rig.scratch / "marked", exit_code=1)

    own = marking("own", puzzles, str(key))
    shared = marking("shared", puzzles[:1] * count, puzzles[0].decode())
    own_time, shared_time = medians([own, shared], rig.runs(3))
    with (rig.scratch / "own.csv").open() as gradebook:
        marks = [(row["name"], row["wrong"]) for row in csv.DictReader(gradebook)]
    expected = [(f"Pupil {number}", str(1 - number % 2)) for number in range(count)]
    expect(marks == expected, "a sheet is credited to the wrong pupil")
    measure = f"{count:,} different sheets marked with their key, against one shared puzzle"
    yield within(measure, own_time.wall, shared_time.wall, 1.5)


def many_rows(rig: Rig) -> Iterator[Row]:
    puzzles = list(rig.puzzle_set("random-minimal").relabelled(rig.size(10_000)))
    answers = rig.peer_solutions(puzzles)
    answers[::2] = map(with_a_mistake, answers[::2], puzzles[::2])

    def checking(count: int) -> Command:
        table = rig.scratch / f"rows-{count}.csv"
        with table.open("wb") as out:
            out.write(b"id,puzzle,prediction\n")
            for index in range(count):
                at = index % len(puzzles)
                out.write(b"%d,%s,%s\n" % (index, puzzles[at], answers[at]))
        words = "--answer-column", "prediction", "--format", "line"
        return rig.ours("check", table, *words, product=rig.scratch / "rows.csv", exit_code=1)

    count = rig.size(1_000_000)
    measure = f"Table of {count:,} answers checked, peak memory, against a tenth of the size"
    tenth = checking(count // 10)
    row = memory(measure, checking(count), tenth)
    tenth.run()
    correct = sum(line.endswith(b"\tcorrect") for line in tenth.lines())
    expect(correct == count // 20, "a row is misjudged")
    yield row
