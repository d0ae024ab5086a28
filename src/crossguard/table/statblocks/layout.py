"""Marks that are only layout, and the page that is left without them."""

import re
import unicodedata

from crossguard.table.statblocks.clues import Section
from crossguard.table.statblocks.words import LABELS, WEAPONS, among, words_of
from crossguard.typed import plain

MARK = "\x01"
"""Starts a line that was a heading, or all bold."""

_LINE_TAGS = re.compile(r"<br ?/?>|</?(?:p|div|li|ul|tr|table|tbody|thead|h[1-6])>", re.I)
_CELL_TAGS = re.compile(r"(?:</t[dh]> ?)?<t[dh]>|</t[dh]>", re.I)
_TAGGED = re.compile(r"<(b|i|em|strong)>([^<>\n]{1,30})</\1>", re.I)
_TAGGED_WORDS = WEAPONS | {"name", "weapon", "skill", "characteristic", "location", "damage"}
_EMPHASIS = re.compile(r"\*+|`+|'{2,}|_{2,}|(?<!\w)_|_(?!\w)|\[/?[biu]\]|\\(?=[^\w\s])", re.I)
_TITLE = re.compile(r"(?:#{1,6}(?![0-9])|={2,6}) ?(.*)|(?:\*\*|__|\[b\])([^*_]+)(?:\*\*|__|\[/b\])")
# A dash before a die, or before the end of a bracket, carries on a damage from the line above.
_BULLET = re.compile(
    r"(?:(?:[-+–—](?! [0-9]*[dD][0-9]| [0-9]+(?:[)+,]|$))|\*|[0-9]{1,2}[.)]) |[>•◦▪‣●■·] ?)+"
)
_RULE = re.compile(r"[-=_*~+:|–—─━═┼ \t]{3,}")
_BRACKETS = re.compile(r"\([^()]{1,80}\)")


def tidy(text: str) -> str:
    """The text with plain spaces and line ends, tabs between cells, and no Markdown."""
    lines = "\n".join(text.splitlines())
    lines = lines.translate({ord(char): _spacing(char) for char in set(lines) - {"\n", "\t"}})
    lines = _CELL_TAGS.sub("|", _LINE_TAGS.sub("\n", lines.replace("&nbsp;", " ")))
    lines = _TAGGED.sub(_untagged, re.sub(" {2,}", " ", lines))
    kept = (_line(line.strip(" ")) if line else line for line in lines.split("\n"))
    lines = "\n".join(line for line in kept if line is not None)
    return _BRACKETS.sub(lambda match: re.sub(r"(?<!\n)\n(?!\n)", " ", match[0]), lines)


def _spacing(char: str) -> str:
    if char.isspace() or unicodedata.category(char) in ("Cc", "Cs"):
        return " "
    if char in "│║¦":
        return "|"
    return char if plain(char) else ""


def _untagged(match: re.Match[str]) -> str:
    """Tags round a label are layout. Round anything else they may be part of a name."""
    words = words_of(match[2])
    is_label = " ".join(words) in LABELS or any(among(word, _TAGGED_WORDS) for word in words)
    return match[2] if is_label or not words else match[0]


def _line(line: str) -> str | None:
    if _RULE.fullmatch(line):
        return None if "|" in line or "+" in line else ""
    if bullet := _BULLET.match(line):
        line = line[bullet.end() :]
    if title := _TITLE.fullmatch(line):
        line = MARK + (title[1] or title[2] or "").strip("#= ")
    line = _EMPHASIS.sub("", line).strip(" ").removeprefix("|").replace("|", "\t")
    return re.sub(r" ?\t ?", "\t", line).rstrip()


def fold(text: str) -> str:
    """The text in lower case with plain signs and digits, letter for letter, so places in both agree."""
    return text.translate({ord(char): _folded(char) for char in set(text)})


def _folded(char: str) -> str:
    if char in '"“”{}':
        return " "
    folded = plain(unicodedata.normalize("NFKC", char)).lower()
    return folded if len(folded) == 1 else char


class Page:
    """Tidy text, and how far a scan has come through it."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.low = fold(text)
        self.done = 0
        self.section = Section.NONE
        self.weapon_columns: tuple[str, ...] = ()
        self.hit_points_first = False
        self.in_explore = False
        """Whether the last clue was an Explore figure."""

    def starts_phrase(self, at: int) -> bool:
        before = self.low[max(self.done, at - 4) : at].rstrip(" ")
        return not before or not before[-1].isalnum()
