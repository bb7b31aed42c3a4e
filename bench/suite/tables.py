"""Large tables of digits that hold no puzzle, which must be passed over quickly."""

import random
import zipfile
from collections.abc import Iterator
from pathlib import Path

from .process import medians
from .rig import Rig
from .table import Row, within
from .xlsx import FIXED_PARTS, MAIN

COLUMNS = 40
Table = list[list[str]]


def random_table(digits: int, filled: float) -> Table:
    rng = random.Random(1)
    rows = max(20, round(digits / filled / COLUMNS))
    return [
        [str(rng.randint(1, 9)) if rng.random() < filled else "" for _ in range(COLUMNS)]
        for _ in range(rows)
    ]


def write_table(path: Path, table: Table) -> Path:
    letters = [("A" if column >= 26 else "") + chr(65 + column % 26) for column in range(COLUMNS)]
    rows = (
        f'<row r="{number}">'
        + "".join(
            f'<c r="{at}{number}"><v>{v}</v></c>' for at, v in zip(letters, row, strict=True) if v
        )
        + "</row>"
        for number, row in enumerate(table, 1)
    )
    sheet = f'<worksheet xmlns="{MAIN}"><sheetData>{"".join(rows)}</sheetData></worksheet>'
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as package:
        for name, xml in (FIXED_PARTS | {"xl/worksheets/sheet1.xml": sheet}).items():
            package.writestr(name, xml)
    return path


def passed_over(rig: Rig) -> Iterator[Row]:
    digits = rig.size(400_000)
    for kind, filled in ("Full", 1.0), ("Sparse", 0.3):
        path = write_table(rig.scratch / "table.xlsx", random_table(digits, filled))
        finding = rig.ours("rate", path, "-j", "1", exit_code=2)
        # With a range, every cell is still read and none is searched.
        reading = rig.ours("rate", path, "-j", "1", "--range", "A1:I9", exit_code=1)
        found, read = medians([finding, reading], rig.runs(5))
        measure = f"{kind} table of {digits:,} digits passed over, CPU time, against reading it"
        yield within(measure, found.cpu, read.cpu, 2)
