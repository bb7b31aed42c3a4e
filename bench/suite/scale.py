"""Memory and time per grid on huge inputs, against a tenth of the size."""

from collections.abc import Iterator

from .process import Command, expect, gnu_time, medians, peak_mebibytes
from .puzzles import write_list
from .rig import Rig
from .table import Row, skipped, verdict, within
from .workbooks import Stack

MOST_MEBIBYTES = 150
LINE_BYTES = 82


def huge_workbook(rig: Rig) -> Iterator[Row]:
    count = rig.size(100_000)
    whole, tenth = Stack(rig, count), Stack(rig, count // 10)
    rows = growth(rig, f"Workbook of {count:,} grids", count, whole.solving, tenth.solving)
    whole.verify()
    tenth.verify()
    yield from rows


def huge_list(rig: Rig) -> Iterator[Row]:
    def solving(count: int) -> Command:
        puzzles = rig.puzzle_set("17-clue").relabelled(count)
        path = write_list(rig.scratch / f"list-{count}.txt", puzzles)
        return rig.ours("solve", "-", "--format", "line", stdin=path, name=path.stem)

    count = rig.size(10_000_000)
    whole, tenth = solving(count), solving(count // 10)
    rows = growth(rig, f"List of {count:,} puzzles", count, whole, tenth)
    # Exit code 0 has said that every line is a solution.
    expect(whole.stdout.stat().st_size == count * LINE_BYTES, "a line is missing")
    whole.stdout.unlink()
    yield from rows


def growth(rig: Rig, subject: str, count: int, whole: Command, tenth: Command) -> list[Row]:
    whole_time, tenth_time = medians([whole, tenth], rig.runs(3))
    each, base = whole_time.wall / count, tenth_time.wall / (count // 10)
    return [
        within(f"{subject}, wall time a grid, against a tenth of the size", each, base, 1.3),
        memory(f"{subject}, peak memory, against a tenth of the size", whole, tenth),
    ]


def memory(measure: str, whole: Command, tenth: Command) -> Row:
    time_program = gnu_time()
    if not time_program:
        return skipped(measure, "GNU time")
    peak, base = (peak_mebibytes(command, time_program) for command in (whole, tenth))
    cells = f"{peak:.1f} MiB", f"{base:.1f} MiB", f"{peak / base:.2f}"
    return Row(measure, *cells, f"< {MOST_MEBIBYTES} MiB", verdict(peak < MOST_MEBIBYTES))
