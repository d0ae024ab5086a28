"""Runs plain Python under Node, in the very wasm, cut-down library and app archive of a built site."""

import base64
import json
import subprocess
from pathlib import Path


def run_in_shipped_pyodide(site_dir, script, files=None, timeout=600):
    """What `script` (source text, or a Path) prints. If it raises, so does this, with the traceback.

    `files` maps relative paths to text, bytes or a Path. They land in the script's working folder, from which
    it can also import.
    """

    def content(source):
        if isinstance(source, Path):
            return source.read_bytes()
        return source.encode() if isinstance(source, str) else source

    job = {
        "script": content(script).decode(),
        "files": {name: base64.b64encode(content(source)).decode() for name, source in (files or {}).items()},
    }
    command = ["node", Path(__file__).with_suffix(".mjs"), Path(site_dir).resolve()]
    done = subprocess.run(
        command, input=json.dumps(job), capture_output=True, encoding="utf-8", timeout=timeout
    )
    if done.returncode:
        raise RuntimeError(f"The script failed in the shipped Pyodide:\n{done.stdout[-2000:]}\n{done.stderr}")
    return done.stdout
