"""Tables whose labels stand apart from their values, written out again as labelled lines."""

import csv
import re
from collections.abc import Iterator

from crossguard.d100.fighter import CHARACTERISTICS
from crossguard.table.statblocks import places
from crossguard.table.statblocks.layout import MARK, fold
from crossguard.table.statblocks.patterns import LABEL, label_of
from crossguard.table.statblocks.words import EXPLORE, WEAPONS, among, words_of

_NAMES = ("name", "npc", "fighter", "creature", "character", "monster", "foe", "who", "enemy")
_NOT_NAMES = frozenset(
    (
        "dice",
        "average",
        "avg",
        "value",
        "roll",
        "score",
        "rolled",
        "location",
        "ap",
        "hp",
        "d",
        "max",
        "current",
    )
)
_OF_FIGHTERS = (*CHARACTERISTICS, "dodge", "resilience", "kill", "saves", "bonus", "actions")
_VALUE = re.compile(
    r"[0-9]+(?:/[0-9]+){3} ?\([0-9]+\)|[+-]?[0-9][0-9d+/-]{0,30} ?%?(?: ?\([0-9]+\))?(?!\w)|-(?!\S)"
)
_MOST_COLUMNS = 60


def unfold(text: str) -> str:
    lines, low = text.split("\n"), fold(text).split("\n")
    out: list[str] = []
    at = 0
    while at < len(lines):
        table = None
        if low[at] and len(low[at]) < 1000:
            table = _by_cells(lines, low, at) or _by_spaces(lines, low, at)
        written, at = table or ([lines[at]], at + 1)
        out += written
    return "\n".join(out)


def _cells(line: str, separator: str) -> list[str]:
    if separator == "\t":
        return [cell.strip(' "') for cell in line.split("\t")]
    return [cell.strip() for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]


def _rows(lines: list[str], at: int, separator: str) -> Iterator[list[str]]:
    for place in range(at, len(lines)):
        if separator not in lines[place] or len(lines[place]) > 2000:
            return
        yield _cells(lines[place], separator)


def _by_cells(lines: list[str], low: list[str], at: int) -> tuple[list[str], int] | None:
    """A table with tabs, pipes, commas or semicolons between its cells."""
    separator = next((mark for mark in "\t;," if mark in lines[at]), "")
    if not separator or re.search(r"(?:^|[\t;,])\W*[0-9]|[0-9] ?%|: ?[+-]?[0-9]", low[at]):
        return None
    header = _cells(lines[at], separator)
    keys = [fold(cell).strip(" :%") for cell in header]
    labels = [label_of(key) for key in keys]
    if len(header) > _MOST_COLUMNS:
        return None
    of_fighters = sum(label in _OF_FIGHTERS for label in labels) + (
        sum(label in EXPLORE for label in labels) > 2
    )
    named = any(key in _NAMES for key in keys)
    armed = any(among(word, WEAPONS) or word == "weapon" for key in keys for word in words_of(key))
    is_places = sum(bool(places.NAME.fullmatch(key)) for key in keys) > max(2, len(keys) - 2)
    if is_places or of_fighters > 1 or (named and (of_fighters or armed)):
        rows = []
        for row in _rows(lines, at + 1, separator):
            if not re.search("[0-9]", "".join(row)) and any(row):
                break
            if not is_places and labels[0] and not _VALUE.fullmatch(fold(row[0]) or "-"):
                break
            rows.append(row)
        written = (
            _place_lines(header, rows) if is_places else [_row_line(header, row) for row in rows if any(row)]
        )
        return (written, at + 1 + len(rows)) if rows else None
    return _by_columns(lines, at, separator, header)


def _row_line(header: list[str], row: list[str]) -> str:
    name, parts = "", []
    for place, cell in enumerate(row):
        title = header[place] if place < len(header) else ""
        key = fold(title).strip(" :")
        if not cell.strip("-–—"):
            continue
        if not name and (
            key in _NAMES or (place == 0 and not label_of(key) and not _VALUE.fullmatch(fold(cell)))
        ):
            name = f"\nName: {cell}\n"
        elif re.fullmatch(r"weapon ?[0-9]?", key):
            parts.append(f"\nWeapon: {cell}")
        elif key.endswith("%") or key.rstrip(" 0123456789") in ("skill", "weapon skill"):
            parts.append(f"{re.sub(r'(?i)(?:weapon )?skill ?[0-9]?|%', '', title)} {cell.rstrip('% ')}%")
        else:
            parts.append(f"{re.sub(r' ?[0-9]$', '', title.rstrip(': '))}: {cell}" if title else cell)
    return name + "; ".join(parts).lstrip("\n")


def _place_lines(header: list[str], rows: list[list[str]]) -> list[str]:
    """Locations across the top, with rows such as AP and HP below."""
    has_titles = not places.NAME.fullmatch(fold(header[0]))
    lines = []
    for place in range(has_titles, max([len(header), *map(len, rows)])):
        cells = [(row[0] * has_titles, row[place]) for row in rows if place < len(row)]
        figures = (f"{title} {cell}" if label_of(fold(title)) else cell for title, cell in cells)
        lines.append(" ".join([*header[place : place + 1], *figures]))
    return lines


def _by_columns(lines: list[str], at: int, separator: str, header: list[str]) -> tuple[list[str], int] | None:
    """Fighters across the top, with labels down the side."""
    following = next(_rows(lines, at + 1, separator), [""])
    names = header[len(header) >= len(following) :]
    if len(names) < 2 or label_of(fold(following[0])) not in (*_OF_FIGHTERS, *EXPLORE):
        return None
    if any(not name or label_of(fold(name)) or _NOT_NAMES.issuperset(words_of(name)) for name in names):
        return None
    if len(following) != len(names) + 1 or not all(_VALUE.fullmatch(fold(cell)) for cell in following[1:]):
        return None
    rows = list(_rows(lines, at + 1, separator))
    titles = ["Name", *(row[0] for row in rows)]
    written = [
        _row_line(titles, [name, *("".join(row[place : place + 1]) for row in rows)])
        for place, name in enumerate(names, 1)
    ]
    written += [" ".join(row[len(names) + 1 :]) for row in rows]
    return written, at + 1 + len(rows)


def _by_spaces(lines: list[str], low: list[str], at: int) -> tuple[list[str], int] | None:
    """A run of labels, on one line or many, and then as many values: once, or once for each name."""
    named = low[at].lstrip(MARK).startswith(_NAMES)
    labels: list[str] = []
    end = at
    while end < len(lines) and len(labels) < 24:
        more = _labels(low[end].lstrip(MARK).partition(" ")[2] if named and end == at else low[end])
        if not more:
            break
        labels, end = labels + more, end + 1
    is_places = len(labels) > 2 and all(places.NAME.fullmatch(label) for label in labels)
    if len(labels) < 3 or not (is_places or any(label_of(label) in _OF_FIGHTERS for label in labels)):
        return None
    written = []
    values: list[str] = []
    stop = end
    for place in range(end, len(lines)):
        row = list(_VALUE.finditer(low[place][:2000]))[-len(labels) :]
        if not row or _VALUE.sub("", low[place][row[0].start() :]).strip(" \t,"):
            break
        name = lines[place][: row[0].start()].strip(" \t:")
        if name and (values or len(row) < len(labels) or not (named or re.fullmatch(r"\D+[0-9]?", name))):
            break
        values += [value[0] for value in row]
        if len(values) > len(labels):
            break
        if len(values) == len(labels):
            pairs = zip(labels, values, strict=True)
            if is_places:
                written += [f"{label} {name} {value}" for label, value in pairs]
            else:
                written.append(_row_line(["Name", *map(str.upper, labels)], [name, *values]))
            values, stop = [], place + 1
    return (written, stop) if written else None


def _labels(line: str) -> list[str]:
    """The labels on a line that holds nothing else."""
    labels: list[str] = []
    line, at = line.strip(" \t" + MARK), 0
    while at < len(line):
        match = places.NAME.match(line, at)
        label = LABEL.match(line, at)
        match = label if label and (not match or label.end() >= match.end()) else match
        if not match:
            return []
        labels.append(match[0])
        at = match.end()
        while line[at : at + 1] in (" ", "\t", ":", ".", "/"):
            at += 1
    return labels
