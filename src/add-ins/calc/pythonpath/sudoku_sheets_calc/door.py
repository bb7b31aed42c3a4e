"""The program that the extension carries. Started once, it answers a request a line."""

from __future__ import annotations

import json
import os
import subprocess
import threading
from functools import lru_cache
from pathlib import Path
from typing import Any

import uno
from com.sun.star.beans import NamedValue

Json = Any

HOME = Path(__file__).parents[2]
PROGRAM = HOME / ("sudoku-sheets.exe" if os.name == "nt" else "sudoku-sheets")
MENU: Json = json.loads((HOME / "menu.json").read_text("utf-8"))

_turn = threading.Lock()
_running: list[subprocess.Popen[bytes]] = []


class Refusal(Exception):
    """The program has said why it cannot answer."""


def service(name: str) -> Any:
    context = uno.getComponentContext()
    return context.ServiceManager.createInstanceWithContext(f"com.sun.star.{name}", context)


@lru_cache(maxsize=None)
def language() -> str:
    """That of LibreOffice's menus, if we have it."""
    settings = service("configuration.ConfigurationProvider").createInstanceWithArguments(
        "com.sun.star.configuration.ConfigurationAccess",
        (NamedValue("nodepath", "/org.openoffice.Setup/L10N"),),
    )
    tag: str = settings.getByName("ooLocale").split("-")[0]
    return tag if tag in MENU["words"] else "en"


def _started() -> subprocess.Popen[bytes]:
    if not _running or _running[0].poll() is not None:
        # Unpacking an extension drops the permission to run.
        if not os.access(PROGRAM, os.X_OK):
            PROGRAM.chmod(0o755)
        pipe, no_window = subprocess.PIPE, getattr(subprocess, "CREATE_NO_WINDOW", 0)
        words = [str(PROGRAM), "serve"]
        quiet = subprocess.DEVNULL
        _running[:] = [
            subprocess.Popen(words, stdin=pipe, stdout=pipe, stderr=quiet, creationflags=no_window)
        ]
    return _running[0]


def ask(request: Json) -> Json:
    line = json.dumps({**request, "language": language()}).encode() + b"\n"
    with _turn:
        program = _started()
        assert program.stdin and program.stdout
        program.stdin.write(line)
        program.stdin.flush()
        answer = json.loads(program.stdout.readline())
    if "error" in answer:
        raise Refusal(answer["error"])
    return answer
