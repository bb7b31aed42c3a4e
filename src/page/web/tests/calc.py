"""Opens a workbook in Calc, and obeys lines such as `Copy A1:I9`, `Paste A1` and `Read A1:I9`."""

import json
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import uno


def connect(pipe):
    own = uno.getComponentContext()
    resolver = own.ServiceManager.createInstance("com.sun.star.bridge.UnoUrlResolver")
    for _ in range(600):
        try:
            return resolver.resolve(f"uno:{pipe}StarOffice.ComponentContext").ServiceManager
        except uno.getClass("com.sun.star.connection.NoConnectException"):
            time.sleep(0.1)
    sys.exit("LibreOffice did not start")


def agree(toolkit, is_done):
    """A paste of HTML asks which language it is in."""
    while not is_done.wait(0.2):
        for window in map(toolkit.getTopWindow, range(toolkit.TopWindowCount)):
            if hasattr(window, "endDialog"):
                window.endDialog(1)


def describe(cell):
    return {
        "text": cell.String,
        "fill": cell.CellBackColor,
        "bold": cell.CharWeight > 100,
    }


with tempfile.TemporaryDirectory() as profile:
    pipe = f"pipe,name={Path(profile).name};urp;"
    words = [f"-env:UserInstallation={Path(profile).as_uri()}", f"--accept={pipe}"]
    office = subprocess.Popen(["soffice", "--nologo", "--nodefault", "--norestore", *words])
    services = connect(pipe)
    desktop = services.createInstance("com.sun.star.frame.Desktop")
    toolkit = services.createInstance("com.sun.star.awt.Toolkit")
    dispatcher = services.createInstance("com.sun.star.frame.DispatchHelper")
    services.createInstance("com.sun.star.sheet.GlobalSheetSettings").ReplaceCellsWarning = False
    copy = Path(shutil.copy(sys.argv[1], profile))
    book = desktop.loadComponentFromURL(copy.as_uri(), "_blank", 0, ())
    for line in sys.stdin:
        order, name = line.split()
        cells = book.Sheets[0][name]
        if order != "Read":
            book.CurrentController.select(cells)
            is_done = threading.Event()
            threading.Thread(target=agree, args=(toolkit, is_done)).start()
            dispatcher.executeDispatch(book.CurrentController.Frame, f".uno:{order}", "", 0, ())
            is_done.set()
        rows, columns = range(cells.Rows.Count), range(cells.Columns.Count)
        found = [describe(cells.getCellByPosition(x, y)) for y in rows for x in columns]
        print(json.dumps(found), flush=True)
    book.close(True)
    desktop.terminate()
    office.wait()
