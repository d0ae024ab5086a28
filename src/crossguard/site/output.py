"""Writes the site into a folder that may hold other people's files, and leaves those alone."""

import json
from pathlib import Path

from crossguard.errors import Refusal
from crossguard.site.tools import digest, lock

RECORD = ".crossguard-files.json"


def _written_before(out: Path) -> set[Path]:
    """The files that an earlier build wrote here, and nobody has changed since."""
    if not (out / RECORD).exists():
        return set()
    try:
        record = dict(json.loads((out / RECORD).read_bytes())["crossguard"])
    except (ValueError, TypeError, KeyError):
        raise Refusal(f"{out / RECORD} is damaged. Build into an empty folder instead.") from None
    return {
        path
        for name, content_hash in record.items()
        if _is_plain(path := out / name) and path.is_relative_to(out) and path.is_file()
        if digest(path.read_bytes()) == content_hash
    }


def _is_plain(path: Path) -> bool:
    """Whether the path is where it says it is: no link or `..` leads elsewhere."""
    return path.resolve() == path


def _is_free(path: Path, content: bytes) -> bool:
    if not _is_plain(path) or any(folder.is_file() for folder in path.parents):
        return False
    return not path.exists() or (path.is_file() and path.read_bytes() == content)


def write_site(out: Path, files: dict[str, bytes]) -> None:
    """Write `files` and remove what is left of the last build; or refuse, having changed nothing."""
    out = out.resolve()
    if out.is_file():
        raise Refusal(f"{out} is a file. Name a folder to build into.")
    with lock(f"out-{digest(bytes(out))[0]}"):
        ours = _written_before(out)
        for name, content in files.items():
            if out / name not in ours and not _is_free(out / name, content):
                raise Refusal(
                    f"Building would overwrite {out / name}, which is not as a build left it. "
                    "Move it, or build into another folder."
                )
        for name, content in files.items():
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            (out / name).write_bytes(content)
        for stale in ours - {out / name for name in files}:
            stale.unlink()
        record = {name: digest(content) for name, content in files.items()}
        (out / RECORD).write_text(json.dumps({"crossguard": record}, indent=1), "utf-8")
