"""The menu's commands, and the bar above the sheet in which they answer."""

from __future__ import annotations

import random
import threading
from dataclasses import dataclass
from typing import Any

import unohelper
from com.sun.star.awt import XCallback
from com.sun.star.beans import StringPair
from com.sun.star.frame.InfobarType import INFO, WARNING
from com.sun.star.task import XJob, XJobExecutor

from .door import MENU, Json, ask, language, service
from .reading import TooLarge, block_of, cells_at, corners
from .writing import make, make_square, make_unrecorded, one_step

SERVICE = "org.sudokusheets.Button"
BAR = "sudoku-sheets"
#: The command of the bar's own button.
NEXT = "next"

#: What may follow the last press in each workbook.
_offers: dict[str, Json] = {}


def _words() -> Json:
    return MENU["words"][language()]


def _show(book: Any, text: str, is_warning: bool = False, offer: Json = None) -> None:
    view, _offers[book.RuntimeUID] = book.CurrentController, offer
    if view.hasInfobar(BAR):
        view.removeInfobar(BAR)
    buttons = (StringPair(offer["label"], f"service:{SERVICE}?{NEXT}"),) if offer else ()
    if text:
        view.appendInfobar(BAR, "", text, WARNING if is_warning else INFO, buttons, True)


def _selection(book: Any) -> list[int]:
    """Of several ranges, the least that holds them all."""
    chosen = book.CurrentSelection
    if hasattr(chosen, "RangeAddresses"):
        tops, lefts, bottoms, rights = zip(*map(corners, chosen))
        return [min(tops), min(lefts), max(bottoms), max(rights)]
    return corners(chosen) if hasattr(chosen, "RangeAddress") else [0, 0, 0, 0]


@dataclass(eq=False)
class Watch(unohelper.Base, XCallback):  # type: ignore[misc]
    """Plays the macro's frames until it ends, another command comes, or its cells are edited."""

    book: Any
    sheet: Any
    cells: Any
    offer: Json
    held: Any = None

    def state(self) -> Any:
        """The cells move when a line is inserted, and the frames would then miss them."""
        return corners(self.cells), self.cells.DataArray

    def wait(self) -> None:
        self.held = self.state()
        # The frame itself runs on LibreOffice's own thread.
        later = service("awt.AsyncCallback").addCallback
        timer = threading.Timer(self.offer["delay"] / 1000, later, (self, None))
        timer.daemon = True
        timer.start()

    def notify(self, _: Any) -> None:
        view = self.book.CurrentController
        if _offers[self.book.RuntimeUID] is not self.offer:
            return
        if not view.hasInfobar(BAR) or self.state() != self.held:
            return _show(self.book, "")
        reaction = ask({"operation": {"press": self.offer["press"]}})["reaction"]
        make_unrecorded(self.book, self.sheet, reaction["changes"])
        if reaction["next"]:
            self.offer.update(reaction["next"])
            self.wait()
        else:
            _show(self.book, reaction["text"])


def _press(book: Any, terms: Json) -> str:
    sheet = book.CurrentController.ActiveSheet
    selection = _selection(book)
    block = block_of(book, sheet, selection)
    block["is_protected"] |= book.isReadonly()
    press = {**terms, "selection": selection, "seed": random.getrandbits(32)}
    reaction = ask({"operation": {"press": press}, "inputs": [{"cells": block}]})["reaction"]
    changes, offer = reaction["changes"], reaction["next"]
    if changes:
        with one_step(book, _words()[terms["button"]]):
            make(book, sheet, changes)
            if reaction["square"]:
                make_square(sheet, reaction["square"])
    if reaction["select"]:
        book.CurrentController.select(cells_at(sheet, reaction["select"]))
    _show(book, reaction["text"], reaction["is_warning"], offer)
    if offer and offer["delay"] is not None and changes:
        rows, columns = ([change[key] for change in changes] for key in ("row", "column"))
        place = [min(rows), min(columns), max(rows), max(columns)]
        Watch(book, sheet, cells_at(sheet, place), offer).wait()
    return str(reaction["text"])


def obey(command: str) -> str:
    """Gives what the bar then says."""
    book = service("frame.Desktop").CurrentComponent
    if not hasattr(book, "Sheets"):
        return ""
    offer = _offers.setdefault(book.RuntimeUID, None)
    if command == NEXT and (not offer or offer["delay"] is not None):
        _show(book, "")
        return ""
    try:
        # What is still being typed in a cell is no part of the sheet yet.
        service("frame.DispatchHelper").executeDispatch(
            book.CurrentController.Frame, ".uno:AcceptFormula", "", 0, ()
        )
        if command == NEXT and offer:
            return _press(book, offer["press"])
        hinted = {"hinted": offer["press"]["hinted"]} if offer else {}
        return _press(book, {**MENU["presses"][command], **hinted})
    except TooLarge:
        text = _words()["tooLarge"]
    except Exception as fault:
        text = f"{_words()['failed']} ({fault})"
    _show(book, text, is_warning=True)
    return str(text)


class Button(unohelper.Base, XJobExecutor, XJob):  # type: ignore[misc]
    def __init__(self, context: Any) -> None:
        pass

    def trigger(self, command: str) -> None:
        obey(command)

    def execute(self, arguments: Any) -> str:
        """For macros, which name the command in their first argument and get the answer back."""
        return obey(arguments[0].Value)
