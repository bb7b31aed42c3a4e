"""The browser page: its size, its start, and how it bears long lists and many files."""

import json
import shutil
import subprocess
from collections.abc import Iterator

from .process import expect, medians
from .puzzles import write_list
from .rig import PROJECT, Rig
from .table import Row, faster, skipped, under, verdict, within
from .xlsx import write_workbook

MOST_MEGABYTES = 6
TWO_CORES = 1.6
AT_ONCE = 0.2


def in_chromium(rig: Rig) -> Iterator[Row]:
    if not (shutil.which("node") and any(map(shutil.which, ["chromium", "google-chrome"]))):
        yield skipped("The page", "Node.js or Chromium")
        return
    page = PROJECT / "src" / "page"
    built = subprocess.run(["node", page / "build.mjs"], stdout=subprocess.DEVNULL)
    expect(built.returncode == 0, "the page could not be built")

    puzzle_set = rig.puzzle_set("random-minimal")
    puzzles = list(puzzle_set.relabelled(rig.size(100_000)))
    listed = write_list(rig.scratch / "for-page.txt", puzzles)
    some = puzzles[: max(rig.size(1000), 100)]
    folder = rig.scratch / "for-page"
    folder.mkdir(exist_ok=True)
    for index, grid in enumerate(zip(some, rig.peer_solutions(some), strict=True)):
        write_workbook(folder / f"{index:04}.xlsx", [grid])

    solved = rig.scratch / "for-page.solved.txt"
    [command] = medians([rig.ours("solve", listed, "-j", "1", product=solved)], rig.runs(5))
    hardest = write_list(
        rig.scratch / "hardest.txt", list(rig.puzzle_set("hardest-375").relabelled(64))
    )
    words = ["npm", "run", "--silent", "measure", "--", *map(str, [listed, folder, hardest])]
    driver = subprocess.run(words, cwd=page / "web", stdout=subprocess.PIPE)
    expect(driver.returncode == 0, "the page could not be driven")
    figures = json.loads(driver.stdout)
    expect(figures["solved"] == len(puzzles), "the page left a puzzle unsolved")

    megabytes = figures["bytes"] / 1e6
    target, result = f"< {MOST_MEGABYTES} MB", verdict(megabytes < MOST_MEGABYTES)
    yield Row("The page, size", f"{megabytes:.1f} MB", target=target, result=result)
    yield under("The page, from opening to ready", figures["ready"], 1)
    measure = f"The page, {len(puzzles):,} from `{puzzle_set.name}`, against `solve -j 1`"
    yield within(measure, figures["list"], command.wall, 3)
    yield under("The page, slowest click with that list open", figures["list_click"], AT_ONCE)
    yield under(f"The page, {len(some):,} workbooks checked", figures["workbooks"], 10)
    yield under("The page, slowest click with those open", figures["workbooks_click"], AT_ONCE)
    for work, (one, two) in figures["cores"].items():
        yield faster(f"The page, {work}: two cores against one", two, one, TWO_CORES)
