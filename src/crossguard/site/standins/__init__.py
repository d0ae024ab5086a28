"""Small modules that ship in place of large ones, of which Pyodide or segno use next to nothing here."""
