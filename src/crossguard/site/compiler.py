"""Turns sources into a zip of bytecode. It runs inside Pyodide, whose Python is newer than the host's."""

import ast
import io
import json
import marshal
import sys
import zipfile
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER

# Imported only inside library functions that the app has no reason to call: consoles, files, processes.
NOT_ON_DEMAND = {
    *("_pydatetime", "_pydecimal", "_pyrepl", "argparse", "bz2", "compression.zstd", "ctypes", "doctest"),
    *("importlib.metadata", "importlib.readers", "importlib.resources", "logging", "lzma", "pathlib", "pdb"),
    *("pickle", "pydoc", "pyodide.console", "pyodide.http", "rlcompleter", "shutil", "socket", "statistics"),
    *("subprocess", "sysconfig", "tarfile", "tempfile", "threading", "tracemalloc", "unittest", "webbrowser"),
    *("xml.sax.expatreader", "zipfile"),
}
# Flags 1 says "do not look for the source"; the eight bytes of its hash are then unused.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _lineage(name: str) -> list[str]:
    """`a.b.c` needs `a` and `a.b` too."""
    parts = name.split(".")
    return [".".join(parts[: end + 1]) for end in range(len(parts))]


def imports(node: ast.AST, path: str, on_demand: bool = False) -> Iterator[tuple[str, bool]]:
    """Each name that the file may import as a module, and whether it does so only on some condition."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, on_demand) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        package = path.split("/")[: -node.level] if node.level else []
        module = ".".join(package + ([node.module] if node.module else []))
        yield module, on_demand
        yield from ((f"{module}.{alias.name}", on_demand) for alias in node.names)
    elif not isinstance(node, ast.expr):
        on_demand |= isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.If | ast.ExceptHandler)
        for child in ast.iter_child_nodes(node):
            yield from imports(child, path, on_demand)


def reachable(sources: dict[str, str], roots: list[str]) -> dict[str, str]:
    """The sources that `roots` can import, directly or not."""
    paths = {module_name(path): path for path in sources}
    kept: dict[str, str] = {}
    waiting = list(roots)
    while waiting:
        for path in map(paths.get, _lineage(waiting.pop())):
            if path and path not in kept:
                kept[path] = sources[path]
                for name, on_demand in imports(ast.parse(kept[path]), path):
                    if not on_demand or NOT_ON_DEMAND.isdisjoint(_lineage(name)):
                        waiting.append(name)
    return kept


def _stock_library() -> dict[str, str]:
    with zipfile.ZipFile(next(entry for entry in sys.path if entry.endswith(".zip"))) as stock:
        return {path: stock.read(path).decode() for path in stock.namelist() if path.endswith(".py")}


def archive(job_text: str) -> bytes:
    """Compile a job's `sources`; if it has `roots`, what they reach among those and the standard library."""
    job = json.loads(job_text)
    sources = reachable(_stock_library() | job["sources"], job["roots"]) if "roots" in job else job["sources"]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as out:
        for path in sorted(sources):
            code = compile(sources[path], path, "exec", dont_inherit=True, optimize=2)
            out.writestr(zipfile.ZipInfo(path + "c"), HEADER + marshal.dumps(code))
    return packed.getvalue()
