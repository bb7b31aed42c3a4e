"""Every command through each kind of input and output, at a usual size and at ten times that."""

import shutil
import subprocess
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from .process import Command, gnu_time, medians, peak_mebibytes
from .puzzles import without_a_clue, write_list
from .rig import Rig
from .table import Row, duration, skipped, under, verdict, within
from .xlsx import write_workbook

MOST_MEBIBYTES = 150
# Of the time that a grid takes, at ten times the size.
MOST_GROWTH = 1.5
# Each as a multiple of the time of a minimal classic puzzle.
SHAPES = {"--size 6": 5, "--variant diagonal": 20, "--variant jigsaw": 40}


@dataclass(frozen=True)
class Case:
    # The first word that starts with a dot is the input, and a later one a file of that kind.
    words: str
    usual: int
    exit_code: int = 0


CASES = [
    Case("solve .txt -o .txt", 20_000),
    Case("solve .csv -o .csv", 20_000),
    Case("solve .jsonl -o .jsonl", 20_000),
    Case("solve .txt -o .xlsx", 1_000),
    Case("solve .xlsx -o .xlsx", 1_000),
    Case("solve .ods -o .ods", 300),
    Case("solve .sums.xlsx -o .xlsx", 1_000),
    Case("solve .folder -o .folder", 100),
    Case("solve .zip -o .folder", 100),
    Case("solve .txt --dry-run --report .xlsx", 2_000),
    Case("check .txt -o .xlsx", 10_000),
    Case("check .csv -o .xlsx", 10_000),
    Case("check .csv --dry-run --summary .xlsx", 1_000),
    Case("check .txt --dry-run --against .same.txt", 10_000),
    Case("check .txt --dry-run --against .other.txt", 2_000, 1),
    Case("check .altered.txt --dry-run --against .txt", 2_000, 1),
    Case("pencil .xlsx -o .xlsx", 500),
    Case("reset .xlsx -o .xlsx", 1_000),
    Case("hint .txt", 2_000),
    Case("explain .txt", 200),
    Case("explain .txt -o .xlsx", 100),
    Case("rate .txt", 1_000),
    Case("inspect .txt", 1_000),
    Case("inspect .broken.txt", 10, 1),
    Case("export .txt --unique -o .txt", 5_000),
    Case("export .txt --exclude .other.txt -o .txt", 5_000),
    Case("export .txt --disguise 100 -o .txt", 200),
    Case("export .txt -o .pdf", 400),
    Case("export .txt -o .xlsx", 400),
    Case("export .txt --no-solutions -o .png", 10),
]


class Inputs:
    """New puzzles in each form, made when they are first asked for."""

    def __init__(self, rig: Rig, count: int) -> None:
        self.rig, self.count = rig, count

    def puzzles(self, seed: int, *order: str) -> list[bytes]:
        maker = self.rig.ours("generate", "-n", str(self.count), "--seed", str(seed), *order)
        maker.run()
        return maker.lines()

    def of(self, kind: str) -> Path:
        path = self.rig.scratch / f"sweep-{self.count}{kind}"
        if path.exists():
            return path
        puzzles = self.puzzles(72 if kind == ".other.txt" else 71)
        if kind == ".xlsx":
            return write_workbook(path, zip(puzzles, puzzles, strict=True))
        if kind == ".sums.xlsx":
            return write_workbook(path, zip(puzzles, puzzles, strict=True), with_sums=True)
        if kind == ".folder":
            path.mkdir()
            for index, puzzle in enumerate(puzzles):
                write_workbook(path / f"{index}.xlsx", [(puzzle, puzzle)])
            return path
        if kind == ".zip":
            return Path(shutil.make_archive(str(path.with_suffix("")), "zip", self.of(".folder")))
        if kind == ".ods":
            convert = ["soffice", "--headless", "--convert-to", "ods", self.of(".xlsx").name]
            subprocess.run(convert, cwd=self.rig.scratch, capture_output=True, check=True)
            return path
        if kind == ".csv":
            rows = zip(puzzles, self.rig.peer_solutions(puzzles), strict=True)
            return write_list(path, [b"puzzle,answer", *map(b",".join, rows)])
        change: dict[str, Callable[[bytes], bytes]] = {
            ".jsonl": lambda puzzle: b'{"puzzle": "' + puzzle + b'"}',
            ".altered.txt": without_a_clue,
            ".broken.txt": lambda it: without_a_clue(
                without_a_clue(without_a_clue(without_a_clue(it)))
            ),
        }
        return write_list(path, map(change.get(kind, bytes), puzzles))

    def command(self, case: Case) -> Command:
        folder = self.rig.scratch / "swept"
        shutil.rmtree(folder, ignore_errors=True)
        words: list[str | Path] = []
        for word in case.words.split():
            is_written = words[-1:] in (["-o"], ["--report"], ["--summary"])
            is_file = word.startswith(".")
            words.append(
                folder / f"out{word}" if is_written else self.of(word) if is_file else word
            )
        (folder / "out.folder").mkdir(parents=True)
        return self.rig.ours(*words, "-j", "1", exit_code=case.exit_code)


def every_command(rig: Rig) -> Iterator[Row]:
    time_program = gnu_time()
    for case in CASES:
        count = 10 * rig.size(case.usual)
        measure = f"`{case.words}` on {count:,}: CPU time a grid and peak memory, against a tenth"
        if not time_program or (".ods" in case.words and not shutil.which("soffice")):
            yield skipped(measure, "GNU time or LibreOffice")
            continue
        base = Inputs(rig, count // 10).command(case).run().cpu / (count // 10)
        each = Inputs(rig, count).command(case).run().cpu / count
        peak = peak_mebibytes(Inputs(rig, count).command(case), time_program)
        is_met = each / base <= MOST_GROWTH and peak < MOST_MEBIBYTES
        cells = f"{duration(each)}, {peak:.0f} MiB", duration(base), f"{each / base:.2f}"
        yield Row(measure, *cells, f"≤ {MOST_GROWTH}, < {MOST_MEBIBYTES} MiB", verdict(is_met))


def against_the_plainest(rig: Rig) -> Iterator[Row]:
    """What is unusual, against the same work on what is usual."""

    def solving(count: int, *order: str) -> float:
        puzzles = write_list(rig.scratch / "plain.txt", Inputs(rig, count).puzzles(73, *order))
        [seconds] = medians([rig.ours("solve", "-", "-j", "1", stdin=puzzles)], rig.runs(5))
        return seconds.cpu / count

    def making(count: int, *order: str) -> float:
        maker = rig.ours("generate", "-n", str(count), "--seed", "73", "-j", "1", *order)
        return maker.run().cpu / count

    def each(words: str, count: int, exit_code: int = 0) -> float:
        return Inputs(rig, rig.size(count)).command(Case(words, 0, exit_code)).run().cpu / rig.size(
            count
        )

    classic = solving(rig.size(100_000))
    for order, times in SHAPES.items():
        measure = f"`solve` on minimal puzzles of `{order}`, CPU time, against classic ones"
        yield within(measure, solving(rig.size(10_000), *order.split()), classic, times)
    usual = making(rig.size(10_000))
    for order in SHAPES:
        measure = f"`generate {order}`, CPU time a puzzle, against a classic one"
        seconds = making(rig.size(1_000), *order.split())
        yield Row(measure, duration(seconds), duration(usual), f"{seconds / usual:.2f}")
    broken, sound = each("inspect .broken.txt", 100, 1), each("inspect .txt", 1_000)
    yield within("`inspect` with four clues missing, against a sound puzzle", broken, sound, 40)
    if shutil.which("soffice"):
        ods, xlsx = each("solve .ods -o .ods", 3_000), each("solve .xlsx -o .xlsx", 3_000)
        yield within("`solve` on an .ods from LibreOffice, against the same .xlsx", ods, xlsx, 4)
    for order in ["--size 9", *SHAPES, "--size 16", "--variant killer", "--variant samurai"]:
        few = write_list(rig.scratch / "few.txt", Inputs(rig, 5).puzzles(74, *order.split()))
        seconds = rig.ours("bench", few).run().wall
        yield under(f"`bench` on 5 puzzles of `{order}`, wall time", seconds, 0.2)
