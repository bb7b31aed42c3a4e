"""What bears on a sheet's cells from outside them: formulas, and conditional formats."""

from __future__ import annotations

import re
from typing import Any

from com.sun.star.sheet.CellFlags import FORMULA

from .door import Json

#: A sheet's name, before the dot at which Excel has an exclamation mark.
SHEET = re.compile(r"\$?('(?:[^']|'')+'|\w+)\.(?=\$?[A-Z]{1,3}(?:\$?\d+\b(?!\()|:)|\$?\d+:)")


def _as_in_excel(formula: str) -> str:
    return SHEET.sub(r"\1!", formula)


def _formulas_on(sheet: Any) -> set[str]:
    found = sheet.queryContentCells(FORMULA)
    return {_as_in_excel(text) for cells in found for row in cells.FormulaArray for text in row}


def formulas_of(book: Any, sheet: Any) -> Json:
    names = [(it.Name, it.Content) for it in (*book.NamedRanges, *sheet.NamedRanges)]
    tables = [it.ReferredCells.AbsoluteName for it in book.DatabaseRanges]
    others = [_formulas_on(other) for other in book.Sheets if other.Name != sheet.Name]
    return {
        "here": [*_formulas_on(sheet), *map(_as_in_excel, tables)],
        "elsewhere": [text for texts in others for text in texts],
        "names": [(name, _as_in_excel(text)) for name, text in names],
    }


def conditions_of(cell: Any, ranges: list[list[int]]) -> list[Json]:
    """Of ranges that are all formatted as this cell is."""
    entries = list(cell.ConditionalFormat)
    if not entries:
        return []
    base = entries[0].SourcePosition
    rules = [(it.StyleName, _as_in_excel(it.Formula1)) for it in entries]
    return [{"ranges": ranges, "base": [base.Row, base.Column], "rules": rules}]
