"""For `pyodide._package_loader`, which brings pathlib, shutil and zipfile. No package is ever installed."""

from collections import UserString
from site import getsitepackages

# Pyodide calls `__str__` on these from JavaScript, where a plain string has no such method.
SITE_PACKAGES = UserString(getsitepackages()[0])
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    pass
