"""The archives of bytecode that the browser loads: the cut-down library, and one for each of our packages.

They are separate so that an update fetches only the packages it changes. Each is gzipped as a whole: smaller
than a plain zip, and the browser inflates it natively.
"""

import ast
import gzip
import io
import json
import zipfile
from pathlib import Path

import segno

from crossguard.site.compiler import imports, module_name
from crossguard.site.project import ROOT, SITE, shipped_modules
from crossguard.site.tools import cached, digest, node_modules, run_node

# What Pyodide's C and JavaScript import at boot, where no import statement shows it.
BOOT = (
    *("site", "sitecustomize", "encodings.utf_8", "asyncio", "pyodide.code", "pyodide.ffi"),
    *("pyodide._package_loader", "_pyodide.docstring", "_pyodide.jsbind", "_pyodide._future_helper"),
)
# Looked up by name at run time: codecs (segno tries Shift JIS, which is built in pieces), and error reports.
BY_NAME = (
    *("encodings.ascii", "encodings.latin_1", "encodings.iso8859_1", "encodings.cp437", "encodings.cp1252"),
    *("encodings.utf_8_sig", "encodings.utf_16", "encodings.utf_16_le", "encodings.utf_16_be"),
    *("encodings.shift_jis", "encodings.unicode_escape", "encodings.raw_unicode_escape"),
    *("traceback", "warnings"),
)
# Cheap, and likely to be wanted one day: with them here, such an update does not replace the library.
SPARE = ("base64", "bisect", "difflib", "fractions", "heapq", "html", "random", "string", "textwrap")

# Pyodide loads these for work that the app never does. Each file in standins/ says what it saves.
STANDINS = {
    "asyncio/__init__.py": "no_asyncio.py",
    "pyodide/webloop.py": "no_event_loop.py",
    "pyodide/_package_loader.py": "no_packages.py",
    "_pyodide/docstring.py": "no_docstrings.py",
    "_colorize.py": "no_colours.py",
    "urllib/request.py": "no_requests.py",
    "sitecustomize.py": "boot.py",
}


def _compiled(kind: str, job: dict[str, object]) -> bytes:
    job = {**job, "compiler": (SITE / "compiler.py").read_text("utf-8")}
    key = digest(json.dumps(job).encode(), (node_modules() / "pyodide/package.json").read_bytes())
    return cached(kind, key, lambda: gzip.compress(run_node("compile.mjs", job), mtime=0))


def app_archives() -> dict[str, bytes]:
    """Our shipped code, by package."""
    with zipfile.ZipFile(
        io.BytesIO(gzip.decompress(_compiled("app", {"sources": shipped_modules()})))
    ) as parts:
        return {name: gzip.compress(parts.read(name), mtime=0) for name in parts.namelist()}


def library_archive() -> bytes:
    """segno, and as much of the standard library as Pyodide, segno and our shipped modules can reach."""
    folder = Path(segno.__file__).parent
    sources = {f"segno/{path.name}": path.read_text("utf-8") for path in sorted(folder.glob("*.py"))}
    sources |= {path: (SITE / "standins" / name).read_text("utf-8") for path, name in STANDINS.items()}
    with zipfile.ZipFile(node_modules() / "pyodide/python_stdlib.zip") as stock:
        known = {module_name(path) for path in [*stock.namelist(), *sources] if path.endswith(".py")}
    ours = shipped_modules() | {"main.py": (ROOT / "src/main.py").read_text("utf-8")}
    wanted = {name for path, text in ours.items() for name, _ in imports(ast.parse(text, path), path)}
    roots = sorted(wanted & known | {*BOOT, *BY_NAME, *SPARE, "segno"})
    return _compiled("library", {"sources": sources, "roots": roots})
