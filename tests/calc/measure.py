"""Prints the seconds that the extension takes on a list of puzzles, for `bench/run.py`."""

import json
import sys
import time
from pathlib import Path
from statistics import median

from office import EXTENSION, Office, put


def timed(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def solving(puzzle):
    book = office.open()
    put(book.Sheets[0]["B2:J10"], puzzle)
    # With no borders, a grid whose outer line is empty would be in doubt.
    book.CurrentController.select(book.Sheets[0]["B2:J10"])
    seconds = timed(lambda: office.press("solve"))
    assert "" not in sum(book.Sheets[0]["B2:J10"].DataArray, ())
    book.close(True)
    return seconds


puzzles, office = Path(sys.argv[1]).read_text().split(), Office(EXTENSION)
try:
    first, *later = map(solving, puzzles[:12])
    book, count = office.open(), len(puzzles)
    given, formulas = (book.Sheets[0][f"{it}1:{it}{count}"] for it in "AB")
    given.DataArray = [(puzzle,) for puzzle in puzzles]
    formulas.FormulaArray = [(f"=SUDOKU.SOLVE(A{row + 1})",) for row in range(count)]
    figures = {
        "first": first,
        "solve": median(later),
        "formulas": median(timed(book.calculateAll) for _ in range(5)),
        "solutions": [row[0] for row in formulas.DataArray],
    }
    print(json.dumps(figures))
finally:
    office.close()
