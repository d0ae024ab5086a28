"""The odds beside icepool's, inside stock Pyodide under Node: `python -m tests.bench.odds`."""

import json
import subprocess
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).parents[2]
HOST = """
import { loadPyodide } from "pyodide";
const [code, ...folders] = process.argv.slice(1);
const pyodide = await loadPyodide();
for (const folder of folders) pyodide.mountNodeFS(`/mounted/${folder.split(/[\\\\/]/).pop()}`, folder);
console.log(pyodide.runPython(code));
"""


def in_pyodide(module, function):
    """What a function of a test module returns in Pyodide, by way of JSON."""
    code = (
        "import json, sys; sys.dont_write_bytecode = True; sys.path.append('/mounted')\n"
        f"import {module}; json.dumps({module}.{function}())"
    )
    folders = [ROOT / "src" / "crossguard", ROOT / "tests", Path(find_spec("icepool").origin).parent]
    command = ["node", "--input-type=module", "--eval", HOST, code, *map(str, folders)]
    return json.loads(subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout)


def measure():
    """(question, our ms, icepool's ms), each the median of alternating runs in one process."""
    return [tuple(row) for row in in_pyodide("tests.bench.odds_race", "race")]


def measure_slices():
    """(question, its longest stretch without a pause in ms, its whole time in ms)."""
    return [tuple(row) for row in in_pyodide("tests.bench.odds_slices", "stretches")]


def main():
    print(f"{'Question':<40}{'ours, ms':>10}{'icepool, ms':>13}{'ratio':>8}")
    for name, ours, theirs in measure():
        print(f"{name:<40}{ours:>10.1f}{theirs:>13.1f}{theirs / ours:>7.1f}x")
    print(f"\n{'Job':<40}{'longest slice, ms':>18}{'in all, ms':>13}")
    for name, longest, whole in measure_slices():
        print(f"{name:<40}{longest:>18.1f}{whole:>13.0f}")
