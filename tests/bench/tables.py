"""Saved fights to measure against."""

from random import Random

from tests.browser.chromium import reload, wait_until_idle
from tests.browser.phone import Phone
from tests.page import Page


def played_fight(fighters, entries, game="d100"):
    """The stored records of a fight with this many fighters in it and this many log entries."""
    page, random = Page(seed=fighters), Random(entries)
    page.send("game", game=game)
    page.send("join")
    foes = ("runt", "brigand", "wolf") if game == "d100" else ("guard", "cutpurse")
    while len(page.table.members()) < fighters:
        page.send("add", who=random.choice(foes), count="1")
    page.go("fight")
    members = list(page.table.members())
    while int(page.stored.get(f"now/length/{game}", 0)) < entries:
        if random.random() < 0.08:
            page.send("round")
        page.send("tap", who=(who := random.choice(members)))
        if page.table.condition(who).down:
            page.send("heal", who=who)
        page.send("roll")
        while page.asking:
            page.answer(page.html("asking").split('data-choice="')[1].split('"')[0])
        page.transcript.clear()
    return page.stored


def install(page, stored, route="#fight"):
    """Put a saved fight in a tab's storage, and open it."""
    wait_until_idle(page)
    Phone(page).tamper(stored)
    page.evaluate("(route) => history.replaceState(null, '', route)", route)
    reload(page)
    wait_until_idle(page)
