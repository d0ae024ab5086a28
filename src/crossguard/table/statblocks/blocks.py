"""Where one fighter ends and the next begins."""

from collections.abc import Iterable, Iterator

from crossguard.d100.fighter import CHARACTERISTICS
from crossguard.table.statblocks.clues import Aside, Break, Clue, Heading, Named, Place, Skill, Stated, Words
from crossguard.table.statblocks.names import Likeness, is_folk, leading_name, name_in
from crossguard.table.statblocks.weapons import Use, use_of
from crossguard.table.statblocks.words import EXPLORE


_OPENERS = (*CHARACTERISTICS, *EXPLORE, "dodge")
"""Figures that a block is likely to begin with."""


class Block:
    """The clues to one fighter, or to nobody."""

    def __init__(self, clues: Iterable[Clue] = ()) -> None:
        self.name = ""
        self.name_note = ""
        self.on_one_line = False
        self.clues: list[Clue] = []
        self.keys: set[str] = set()
        self.armed = False
        self.has_skill = False
        self.extend(clues)

    def extend(self, clues: Iterable[Clue]) -> None:
        for clue in clues:
            self.clues.append(clue)
            if key := _key(clue):
                self.keys.add(key)
            if isinstance(clue.fact, Skill) and clue.fact.skill:
                use = use_of(clue.fact)
                self.armed |= use in (Use.WEAPON, Use.STYLE)
                self.has_skill |= use is Use.UNKNOWN and bool(clue.after)

    @property
    def is_explore(self) -> bool:
        own = self.keys.intersection(EXPLORE)
        if "kill" in own or "saves" in own:
            return len(own) > 1 or (bool(self.name) and len(self.keys) == 1 and "saves" in own)
        return len(own) > 1 and not self.armed and "dodge" not in self.keys

    @property
    def is_fighter(self) -> bool:
        if self.is_explore or self.armed or "dodge" in self.keys:
            return True
        return len(self.keys) > (1 if self.name else 2) or (self.has_skill and bool(self.name))


def _key(clue: Clue) -> str:
    """What a fighter can have only one of."""
    fact = clue.fact
    if isinstance(fact, Stated):
        return fact.label
    if isinstance(fact, Place):
        return f"{fact.name} {bool(fact.hit_points)}"
    return ""


def split(clues: Iterable[Clue]) -> Iterator[Block]:
    block = Block()
    for above, figures in _passages(clues):
        name = _best_name(above)
        first = next((clue for clue in figures if not isinstance(clue.fact, Heading | Aside)), None)
        own_line = name is None or name[0] < Likeness.LABELLED and bool(figures and figures[0].after)
        nameless = (name is None or name[0] is Likeness.IN_SENTENCE) and not block.name and not block.keys
        inline = (
            first
            and own_line
            and leading_name(first, nameless and not block.armed, block.on_one_line and not name)
        )
        if first and inline and isinstance(first.fact, Skill):
            yield from _close(block, above)
            own = first._replace(fact=first.fact._replace(name=inline[1]))
            block = Block(own if clue is first else clue for clue in figures)
            block.name, block.on_one_line = inline[0], True
        elif name and first and _starts_anew(block, name[0], above[name[1]], Block(figures)):
            yield from _close(block, above[: name[1]])
            block = _named(above, name[1], name[2])
            block.extend(figures)
        elif first and not name and _repeats(block, figures):
            yield from _close(block, above)
            block = Block(figures)
        elif not first or not (block.name or block.keys or block.armed):
            if above and above[-1].after is Break.PARAGRAPH and not figures or not block.clues:
                yield from _close(block, above)
                block, above = Block(), []
            block.extend(above + figures)
        else:
            block.extend(above + figures)
    yield block


def _close(block: Block, trailing: list[Clue]) -> Iterator[Block]:
    """End a block. The loose lines that touch it are its own; those after a blank line are nobody's."""
    apart = next((at for at, clue in enumerate(trailing) if clue.after is Break.PARAGRAPH), len(trailing))
    block.extend(trailing[:apart])
    yield block
    yield Block(trailing[apart:])


def _passages(clues: Iterable[Clue]) -> Iterator[tuple[list[Clue], list[Clue]]]:
    """Runs of loose lines, each with the figures below it, as far as the next place a fighter might start."""
    above: list[Clue] = []
    figures: list[Clue] = []
    keys: set[str] = set()
    for clue in clues:
        fact, key = clue.fact, _key(clue)
        is_name = isinstance(fact, Words | Named) and (bool(clue.after) or bool(name_in(clue)[0]))
        has_figures = bool(keys)
        may_start = is_name or clue.after is Break.PARAGRAPH or (clue.after and key in keys)
        if has_figures and (may_start or leading_name(clue, nameless=False, in_list=True)):
            yield above, figures
            above, figures, keys = [], [], set()
        if isinstance(fact, Stated | Place | Skill):
            keys.add(key or "skill")
        if keys:
            figures.append(clue)
        else:
            above.append(clue)
    yield above, figures


def _best_name(above: list[Clue]) -> tuple[Likeness, int, str] | None:
    """The likeliest name, and of equals the nearest; one on the figures' own line beats any title."""
    best = None
    for at in range(max(0, len(above) - 40), len(above)):
        likeness, name = name_in(above[at])
        fact = above[at].fact
        leads = (
            isinstance(fact, Words) and fact.leads and bool(above[at].after) and likeness >= Likeness.SHORT
        )
        apart = above[at].after is Break.PARAGRAPH and likeness >= Likeness.CAPITALS
        if likeness and (
            not best or likeness >= best[0] or ((leads or apart) and best[0] < Likeness.LABELLED)
        ):
            best = (likeness, at, name)
    return best


def _named(above: list[Clue], at: int, name: str) -> Block:
    clue = above[at]
    rest = " ".join(clue.text.split()).partition(name)[2].strip(" ,:.-–—")
    block = Block([clue._replace(text=rest)] * bool(rest) + above[at + 1 :])
    block.name = name
    block.on_one_line = isinstance(clue.fact, Words) and clue.fact.leads
    rivals = [other for other in above[max(0, at - 1) : at + 2] if name_in(other)[0] >= Likeness.SHORT]
    if len(rivals) > 1 and name_in(clue)[0] < Likeness.MARKED and clue.after is not Break.PARAGRAPH:
        block.name_note = f"Of the lines above the figures, “{name}” is taken as the name."
    return block


def _starts_anew(block: Block, likeness: Likeness, clue: Clue, following: Block) -> bool:
    """Whether a possible name opens a new block, given the figures that follow it."""
    if likeness is Likeness.LABELLED or not (block.name or block.is_fighter):
        return True
    shared = block.keys & following.keys
    if following.is_explore != block.is_explore and following.is_fighter and block.is_fighter:
        return bool(clue.after)
    if likeness is Likeness.IN_SENTENCE or not clue.after:
        both_armed = block.on_one_line and block.armed and following.armed
        return len(shared) > 1 or (both_armed and (clue.text.endswith(":") or is_folk(clue.text)))
    if shared - {"armour", "strike rank"}:
        return True
    apart = clue.after is Break.PARAGRAPH or likeness is Likeness.MARKED or is_folk(clue.text)
    if isinstance(clue.fact, Words) and clue.fact.leads and not (apart or block.on_one_line):
        return False
    if name_in(clue)[1] == block.name and not following.armed:
        return False
    if (
        not apart
        and likeness is Likeness.SHORT
        and (len(clue.text.split()) > 3 or _lower(clue.text) > _lower(block.name))
    ):
        return False
    opens = following.armed or following.has_skill or not following.keys.isdisjoint(_OPENERS)
    return (block.armed and following.armed) or (apart and opens and (block.armed or block.is_explore))


def _lower(text: str) -> bool:
    return text[:1].islower()


def _repeats(block: Block, figures: list[Clue]) -> bool:
    """Whether figures with no name above them are another fighter's."""
    following = Block(figures)
    if (
        figures[0].after
        and following.is_fighter
        and block.is_fighter
        and following.is_explore != block.is_explore
    ):
        return following.is_explore or following.armed
    return len(block.keys & following.keys) > 1
