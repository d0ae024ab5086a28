"""Resilience tests that are waiting to be rolled."""

from collections.abc import Iterable

from crossguard.table.records import Game
from crossguard.table.table import Table
from crossguard.views.cards.d100 import AT_STAKE
from crossguard.views.controls import act, rolling
from crossguard.views.html import Html, b, div, p
from crossguard.views.terms import Term, rule
from crossguard.views.words import number

_MOST_SHOWN = 6


def due(table: Table, fighters: Iterable[str]) -> Html:
    rows: list[Html] = []
    for who in fighters if table.game is Game.D100 else ():
        stakes = table.d100_condition(who).due
        if stakes and (sheet := table.d100_sheet(who)) and len(rows) < _MOST_SHOWN:
            stake, skill = stakes[0], sheet.resilience
            rows.append(
                div(".panel.due")[
                    p[b[sheet.name], ": ", rule(Term.RESILIENCE, "Resilience"), f" or {AT_STAKE[stake]}"],
                    skill is not None
                    and rolling("resilience", ".button.primary", who=who)[f"Test {number(skill)}%"],
                    act("ruled", who=who, passed="yes", rolls=True)["Pass"],
                    act("ruled", who=who, passed="", rolls=True)["Fail"],
                ]
            )
    return div(".stack", id="due")[rows]
