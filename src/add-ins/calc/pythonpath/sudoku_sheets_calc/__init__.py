"""The add-in for LibreOffice Calc. It carries cells to the program, and changes back."""
