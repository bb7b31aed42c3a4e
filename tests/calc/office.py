"""A real LibreOffice, run as an ordinary user with a profile of its own."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import uno
from com.sun.star.beans import NamedValue, PropertyValue
from com.sun.star.connection import NoConnectException

PROJECT = Path(__file__).parents[2]
EXTENSION = PROJECT / "target" / "add-ins" / "sudoku-sheets.oxt"
FILTERS = {".ods": "calc8", ".xlsx": "Calc MS Excel 2007 XML"}


def become_ordinary():
    """LibreOffice installs an extension for no one else. Reading the project may need root."""
    if os.getuid() == 0:
        os.setgid(65534)
        os.setuid(65534)


class Office:
    def __init__(self, extension=None, language="en-US", is_headless=True):
        self.folder = Path(tempfile.mkdtemp(prefix="sudoku-calc-"))
        self.folder.chmod(0o777)
        profile = f"-env:UserInstallation={(self.folder / 'profile').as_uri()}"
        start = {"env": {**os.environ, "HOME": str(self.folder)}, "cwd": self.folder}
        start["preexec_fn"] = become_ordinary
        if extension:
            copy = shutil.copy(extension, self.folder)
            subprocess.run(["unopkg", "add", profile, copy], check=True, **start)
        # A pipe's name holds its user's, so the two ends meet on a socket of this machine.
        with socket.socket() as free:
            free.bind(("127.0.0.1", 0))
            link = f"socket,host=127.0.0.1,port={free.getsockname()[1]},tcpNoDelay=1;urp;"
        words = ["--nologo", "--nodefault", "--norestore", f"--language={language}", profile]
        words += [f"--accept={link}", *["--headless"] * is_headless]
        self.process = subprocess.Popen(["soffice", *words], stdout=subprocess.DEVNULL, **start)
        self.context = connect(link)
        self.desktop = self.service("com.sun.star.frame.Desktop")

    def service(self, name):
        return self.context.ServiceManager.createInstanceWithContext(name, self.context)

    def open(self, path=None):
        """A copy of the workbook, or a new one."""
        if path and path.parent != self.folder:
            path = Path(shutil.copy(path, self.folder))
        if path:
            path.chmod(0o666)
        url = path.as_uri() if path else "private:factory/scalc"
        book = self.desktop.loadComponentFromURL(url, "_blank", 0, ())
        book.CurrentController.Frame.activate()
        return book

    def save(self, book, name):
        path = self.folder / name
        book.storeToURL(path.as_uri(), (PropertyValue("FilterName", 0, FILTERS[path.suffix], 0),))
        return path

    def dispatch(self, book, url):
        frame = book.CurrentController.Frame
        self.service("com.sun.star.frame.DispatchHelper").executeDispatch(frame, url, "", 0, ())

    def press(self, command):
        """Gives what the bar then says."""
        return self.service("org.sudokusheets.Button").execute((NamedValue("command", command),))

    def close(self):
        for book in list(self.desktop.Components):
            book.close(True)
        self.desktop.terminate()
        self.process.wait()
        shutil.rmtree(self.folder)


def put(cells, digits):
    size = int(len(digits) ** 0.5)
    values = [float(it) if it.isdigit() else it.strip(".") for it in digits]
    cells.DataArray = [values[at : at + size] for at in range(0, len(values), size)]


def connect(link):
    resolver = uno.getComponentContext().ServiceManager.createInstance(
        "com.sun.star.bridge.UnoUrlResolver"
    )
    for _ in range(600):
        try:
            return resolver.resolve(f"uno:{link}StarOffice.ComponentContext")
        except NoConnectException:
            time.sleep(0.1)
    raise TimeoutError("LibreOffice did not start")
