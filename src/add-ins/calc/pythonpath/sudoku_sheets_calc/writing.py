"""Makes the changes that the program asks for."""

from __future__ import annotations

from contextlib import contextmanager
from typing import Any, Iterator

import uno
import unohelper
from com.sun.star.document import XUndoAction
from com.sun.star.lang import Locale
from com.sun.star.table import BorderLine2

from .door import Json
from .reading import DEFAULT_STYLE, LOOK, SIDES, cells_at

#: In hundredths of a millimetre.
LINE_WIDTHS = (0, 26, 62)
SQUARE = 900
#: All that a change of style must leave as it shows.
KEPT = (
    *(name for name in LOOK if name != "CellStyle"),
    "CharFontName",
    "CharFontNameAsian",
    "CharHeightAsian",
    "CharWeightAsian",
    "HoriJustify",
    "ShrinkToFit",
    "VertJustify",
)


class Nothing(unohelper.Base, XUndoAction):  # type: ignore[misc]
    Title = ""

    def undo(self) -> None:
        pass

    redo = undo


@contextmanager
def one_step(book: Any, title: str) -> Iterator[None]:
    """What is done within can be undone at once, and is if it fails."""
    history = book.UndoManager
    book.lockControllers()
    history.enterUndoContext(title)
    # An empty step is dropped, and the one before it would then be undone.
    history.addUndoAction(Nothing())
    try:
        yield
    except BaseException:
        history.leaveUndoContext()
        history.undo()
        history.clearRedo()
        raise
    else:
        history.leaveUndoContext()
    finally:
        book.unlockControllers()


def _format_key(book: Any, code: str) -> int:
    formats, english = book.NumberFormats, Locale("en", "US", "")
    key: int = formats.queryKey(code, english, False) if code else 0
    return key if key >= 0 else formats.addNew(code, english)


def _properties(book: Any, change: Json) -> dict[str, Any]:
    styles = book.StyleFamilies["CellStyles"]
    properties: dict[str, Any] = {}
    for key, names, value in (
        ("font", ["CharColor"], int),
        ("fill", ["CellBackColor"], int),
        ("underlines", ["CharUnderline"], int),
        (
            "points",
            ["CharHeight", "CharHeightAsian"],
            lambda it: it or styles[DEFAULT_STYLE].CharHeight,
        ),
        ("bold", ["CharWeight", "CharWeightAsian"], lambda it: 150.0 if it else 100.0),
        ("wraps", ["IsTextWrapped"], bool),
        ("shrinks", ["ShrinkToFit"], bool),
        ("align", ["HoriJustify"], _alignment),
        ("align", ["VertJustify"], lambda it: 0 if it == "general" else 2),
        ("number_format", ["NumberFormat"], lambda it: _format_key(book, it)),
    ):
        if change[key] is not None:
            properties.update(dict.fromkeys(names, value(change[key])))
    for side, weight in zip(SIDES, change["borders"] or ()):
        properties[side] = BorderLine2(0, 0, LINE_WIDTHS[weight], 0, 0, LINE_WIDTHS[weight])
    return properties


def _alignment(name: str) -> Any:
    return uno.Enum(
        "com.sun.star.table.CellHoriJustify", name.upper().replace("GENERAL", "STANDARD")
    )


def _restyle(book: Any, cell: Any, name: str) -> dict[str, Any]:
    """Gives the properties that put the cell's look back."""
    styles = book.StyleFamilies["CellStyles"]
    if not styles.hasByName(name):
        styles.insertByName(name, book.createInstance("com.sun.star.style.CellStyle"))
        styles[name].ParentStyle = DEFAULT_STYLE
    before = cell.getPropertyValues(KEPT)
    cell.CellStyle = name
    return {
        key: old for key, old, new in zip(KEPT, before, cell.getPropertyValues(KEPT)) if old != new
    }


def make(book: Any, sheet: Any, changes: Json) -> None:
    for change in changes:
        cell, value = sheet.getCellByPosition(change["column"], change["row"]), change["value"]
        properties = _properties(book, change)
        if change["style"] is not None:
            properties = {**_restyle(book, cell, change["style"] or DEFAULT_STYLE), **properties}
        if properties:
            cell.setPropertyValues(tuple(properties), tuple(properties.values()))
        if isinstance(value, str):
            cell.String = value
        elif value is not None:
            cell.Value = value


def make_unrecorded(book: Any, sheet: Any, changes: Json) -> None:
    """Calc lifts the lock on its history whenever a cell is written."""
    for change in changes:
        book.UndoManager.lock()
        try:
            make(book, sheet, [change])
        finally:
            book.UndoManager.unlock()


def make_square(sheet: Any, place: list[int]) -> None:
    cells = cells_at(sheet, place)
    cells.Columns.Width = cells.Rows.Height = SQUARE
