"""Resilience tests that are waiting to be rolled."""

from collections.abc import Mapping

from crossguard.d100 import condition as d100
from crossguard.d100.body import Stake
from crossguard.table.table import Condition, Table
from crossguard.views.controls import act, rolling
from crossguard.views.html import Html, b, div, p
from crossguard.views.terms import Term, rule
from crossguard.views.words import number

_MOST_SHOWN = 6
_AT_STAKE = {Stake.DEATH: "die", Stake.CONSCIOUSNESS: "pass out"}


def due(table: Table, conditions: Mapping[str, Condition]) -> Html:
    rows: list[Html] = []
    for who, now in conditions.items():
        if (
            isinstance(now, d100.Condition)
            and now.due
            and len(rows) < _MOST_SHOWN
            and (sheet := table.d100_sheet(who))
        ):
            stake, skill = now.due[0], sheet.resilience
            rows.append(
                div(".panel.due")[
                    p[b[sheet.name], ": ", rule(Term.RESILIENCE, "Resilience"), f" or {_AT_STAKE[stake]}"],
                    skill is not None
                    and rolling("resilience", ".button.primary", who=who)[f"Test {number(skill)}%"],
                    act("ruled", who=who, passed="yes", rolls=True)["Pass"],
                    act("ruled", who=who, passed="", rolls=True)["Fail"],
                ]
            )
    return div(".stack", id="due")[rows]
