"""One pass over the page. Each stretch of it becomes a clue, so nothing can go missing."""

import re
from collections.abc import Iterator

from crossguard.d100.fighter import CHARACTERISTICS
from crossguard.table.statblocks import figures, headings, places, skills
from crossguard.table.statblocks.clues import Break, Clue, Heading, Hit, Section, Skill, Stated, Words
from crossguard.table.statblocks.layout import MARK, Page
from crossguard.table.statblocks.words import ARMOURS, EXPLORE, LABELS, WEAPONS, among

_START = re.compile(r"[0-9]+(?:\.[0-9]+)?|[^\W\d_]+(?:['’][^\W\d_]+)*")
_LABEL_WORDS = frozenset(spelling.replace(" ", gap).split()[0] for spelling in LABELS for gap in (" ", ""))
_EDGES = ' \t,;:.-–—=/"“”{}•·' + MARK
_CONTENT = re.compile(r"[^\s\x01!-/:-@\[-`{-~–—•·“”]")


def scan(text: str) -> Iterator[Clue]:
    page = Page(text)
    at, lasts_one_line, after_heading = 0, False, False
    gap = Break.PARAGRAPH
    while start := _START.search(page.low, at):
        hit = _read(page, start)
        if not hit:
            at = start.end()
            continue
        between = page.low[page.done : hit.start]
        labelled = isinstance(hit.facts[-1], Words)
        stop = start.start() if labelled else hit.start
        loose, gap = _loose(page, stop, gap, leads=not isinstance(hit.facts[0], Heading) or not labelled)
        yield from loose
        ends_line = lasts_one_line and gap and not between.strip(" ").startswith(",")
        if ends_line or (gap is Break.PARAGRAPH and not after_heading) or any(clue.after for clue in loose):
            page.section = Section.NONE
        for fact in hit.facts[labelled:]:
            if isinstance(fact, Skill):
                fact = fact._replace(section=page.section)
            yield Clue(fact, _as_written(page.text[hit.start : hit.end]), hit.start, gap)
            gap = Break.NONE
        _advance(page, hit)
        after_heading = isinstance(hit.facts[-1], Heading)
        if after_heading:
            lasts_one_line = not page.low[hit.end : hit.end + 3].lstrip(" ").startswith("\n")
        at = page.done
    yield from _loose(page, len(text), gap, leads=False)[0]


def _read(page: Page, start: re.Match[str]) -> Hit | None:
    word, at = start[0], start.start()
    if word[0].isdigit():
        if at > page.done and page.low[at - 1].isalpha() and not page.low.startswith("%", start.end()):
            return None
        return (
            (headings.heading(page, at) if page.low.startswith("1d20", at) else None)
            or places.located(page, at)
            or figures.bare_saves(page, at)
            or figures.value_first(page, at)
            or skills.from_figure(page, at)
            or places.listed(page, at - page.low.endswith("(", page.done, at))
        )
    return (
        (places.located(page, at) if word in places.FIRST_WORDS else None)
        or (figures.labelled(page, at) if word in _LABEL_WORDS else None)
        or (headings.heading(page, at) if word in headings.FIRST_WORDS else None)
        or (figures.material(page, at) if word in ARMOURS else None)
        or (skills.from_weapon(page, start.end()) if among(word, WEAPONS) else None)
        or (skills.from_figure(page, at) if word in skills.FIRST_WORDS else None)
    )


def _advance(page: Page, hit: Hit) -> None:
    fact = hit.facts[-1]
    page.done = hit.end
    page.in_explore = isinstance(fact, Stated) and fact.label in EXPLORE
    if isinstance(fact, Heading):
        page.section = fact.section
        if "damage" in fact.columns:
            page.weapon_columns = fact.columns
        else:
            page.weapon_columns = ()
            if "hp" in fact.columns and "ap" in fact.columns:
                page.hit_points_first = fact.columns.index("hp") < fact.columns.index("ap")
    elif isinstance(fact, Stated) and fact.label in CHARACTERISTICS:
        page.section, page.weapon_columns = Section.NONE, ()
    elif isinstance(fact, Stated) and fact.label == "armour" and page.section is Section.NONE:
        page.section = Section.ARMOUR


def _loose(page: Page, stop: int, gap: Break, leads: bool) -> tuple[list[Clue], Break]:
    """The lines that no reader has claimed, and the break that follows them."""
    clues, at = [], page.done
    lines = page.text[at:stop].split("\n")
    for place, line in enumerate(lines):
        if place:
            blank = place > 1 and not lines[place - 1]
            gap = Break.PARAGRAPH if blank else max(gap, Break.LINE)
        if _CONTENT.search(line):
            fact = Words(marked=line.startswith(MARK), leads=leads and place == len(lines) - 1)
            clues.append(Clue(fact, _as_written(line), at, gap))
            gap = Break.NONE
        at += len(line) + 1
    return clues, gap


def _as_written(text: str) -> str:
    """A fragment without the punctuation that joined it to its neighbours."""
    text = text.replace(MARK, "").lstrip(_EDGES + ")]").rstrip(' \t\n,;-–—=/(["“”{}•·')
    if text.count("(") < text.count(")"):
        text = text.rstrip(".").removesuffix(")")
    return text + ")" * (text.count("(") == text.count(")") + 1)
