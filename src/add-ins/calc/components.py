"""What LibreOffice loads. Workbooks store the name of the functions' service, so it must never change."""

import unohelper
from sudoku_sheets_calc.button import SERVICE, Button
from sudoku_sheets_calc.functions import Functions

FUNCTIONS = "org.sudokusheets.Functions"

g_ImplementationHelper = unohelper.ImplementationHelper()
g_ImplementationHelper.addImplementation(Button, SERVICE, (SERVICE,))
g_ImplementationHelper.addImplementation(
    Functions, FUNCTIONS, (FUNCTIONS, "com.sun.star.sheet.AddIn")
)
