"""The add-in, in a real LibreOffice Calc."""

import json
import shutil
import subprocess
from collections.abc import Iterator

from .process import expect
from .puzzles import write_list
from .rig import PROJECT, Rig
from .table import Row, duration, skipped, under

#: Only the system's own Python can reach LibreOffice.
PYTHON = "/usr/bin/python3"


def in_calc(rig: Rig) -> Iterator[Row]:
    if not all(map(shutil.which, ["node", "unopkg", PYTHON])):
        yield skipped("Calc", "Node.js or LibreOffice")
        return
    build = PROJECT / "src" / "add-ins" / "build.mjs"
    words = ["node", str(build), "--only", "calc", "--program", str(rig.binary)]
    expect(subprocess.run(words, stdout=subprocess.DEVNULL).returncode == 0, "no extension")

    puzzles = list(rig.puzzle_set("random-minimal").relabelled(rig.size(1000)))
    listed = write_list(rig.scratch / "for-calc.txt", puzzles)
    words = [PYTHON, "-B", str(PROJECT / "tests" / "calc" / "measure.py"), str(listed)]
    driver = subprocess.run(words, stdout=subprocess.PIPE)
    expect(driver.returncode == 0, "LibreOffice could not be driven")
    figures = json.loads(driver.stdout)
    solutions = [text.encode() for text in figures["solutions"]]
    expect(solutions == rig.peer_solutions(puzzles), "a formula gave a wrong solution")

    yield under("Calc, Solve", figures["solve"], 0.1)
    yield Row("Calc, the first command after it starts", duration(figures["first"]))
    yield under(f"Calc, {len(puzzles):,} formulas recalculated", figures["formulas"], 1)
