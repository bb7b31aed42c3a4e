"""What LibreOffice loads."""

import unohelper
from sudoku_sheets_calc.button import SERVICE, Button
from sudoku_sheets_calc.functions import Functions

#: Workbooks store this name, so it must never change.
FUNCTIONS = "org.sudokusheets.Functions"

g_ImplementationHelper = unohelper.ImplementationHelper()
g_ImplementationHelper.addImplementation(Button, SERVICE, (SERVICE,))
g_ImplementationHelper.addImplementation(
    Functions, FUNCTIONS, (FUNCTIONS, "com.sun.star.sheet.AddIn")
)
