"""The functions for formulas."""

from __future__ import annotations

from typing import Any, Callable

import unohelper
from com.sun.star.lang import IllegalArgumentException, Locale, XLocalizable, XServiceName
from org.sudokusheets import XFunctions

from .door import MENU, Json, Refusal, ask


def _matrix(argument: Any) -> Json:
    """A range comes as rows, in which an empty cell is None, and so is an argument left out."""
    if not isinstance(argument, tuple):
        return [] if argument is None else [[argument]]
    return [["" if value is None else value for value in row] for row in argument]


def _function(name: str) -> Callable[..., Any]:
    def call(self: Functions, *arguments: Any) -> Any:
        terms = {"function": name, "arguments": [_matrix(argument) for argument in arguments]}
        try:
            return tuple(map(tuple, ask({"operation": {"call": terms}})["value"]))
        except Refusal as refusal:
            raise IllegalArgumentException(str(refusal), self, 0) from refusal

    return call


class Functions(unohelper.Base, XFunctions, XServiceName, XLocalizable):  # type: ignore[misc]
    def __init__(self, context: Any) -> None:
        self.locale = Locale("en", "US", "")

    def getServiceName(self) -> str:
        return "org.sudokusheets.Functions"

    def setLocale(self, locale: Any) -> None:
        self.locale = locale

    def getLocale(self) -> Any:
        return self.locale


for _name in MENU["functions"]:
    setattr(Functions, _name, _function(_name))
