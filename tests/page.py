"""The page's part of the protocol, without a browser: storage, fetching, the address and the screen."""

import json
import re
from html import unescape
from html.parser import HTMLParser
from random import Random

from crossguard.app import App

FAULTS = ("Something went wrong", "This screen cannot be shown")


class _Elements(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.found.append((tag, {name: value or "" for name, value in attrs}))


def elements(html):
    return _Elements(html).found


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


class Page:
    """Any fault inside the app fails the test that met it."""

    def __init__(self, stored=None, seed=1, route=""):
        self.stored = {} if stored is None else dict(stored)
        self.seed, self.route = seed, route
        self.transcript = []
        self.app = App(Random(seed))
        self.reload()

    def reload(self):
        now = {key: text for key, text in self.stored.items() if key.startswith("now/")}
        return self.send("start", stored=now, address="https://example.org/app/")

    def send(self, do, **given):
        event = {"do": do, "route": self.route, "today": "2027-01-02", "found": {}, "searched": []} | given
        while True:
            text = json.dumps(event)
            reply = json.loads(self.app.handle(text))
            self.transcript.append((text, reply.get("write")))
            if "wanted" not in reply:
                break
            first, last = reply["wanted"]
            assert reply["wanted"] not in event["searched"]
            event["searched"].append(reply["wanted"])
            event["found"] |= {key: text for key, text in self.stored.items() if first <= key <= last}
        for key, text in reply.get("write", {}).items():
            self.stored[key] = text
            if text is None:
                del self.stored[key]
        self.route = "#" + reply["go"] if "go" in reply else self.route
        self.reply = reply
        assert not any(fault in self.html() for fault in FAULTS), event
        return reply

    def go(self, route):
        self.route = "#" + route
        return self.send("view")

    def work_out_odds(self):
        while self.reply["busy"]:
            self.send("idle")

    def html(self, part=None):
        parts = {key: html for slot in self.app._patcher._slots.values() for key, html in slot.items()}
        return parts.get(part, "") if part else "".join(parts.values())

    def text(self, part=None):
        return words(self.html(part))

    @property
    def table(self):
        return self.app._table

    def edit(self, field, text, entry=None):
        return self.send("edit", field=field, value=text, entry=entry or len(self.transcript))

    def set(self, field, text="yes"):
        return self.send("set", field=field, value=text)

    def pair(self, attacker, defender):
        for side, who in (("attacker", attacker), ("defender", defender)):
            self.send("choose", side=side, who=who)

    def real_dice(self, *fighters):
        for who in fighters:
            self.set(f"habits:{who}:real_dice")

    def keys(self, *keys):
        for key in keys:
            self.send("key", key=str(key))

    def d100(self, *rolls):
        self.keys(*"".join(f"{roll % 100:02}" for roll in rolls))

    def total(self, number):
        self.keys(*str(abs(number)), *["sign"] * (number < 0), "enter")

    def answer(self, choice):
        self.send("answer", choice=choice)

    @property
    def asking(self):
        found = elements(self.html("asking"))
        return found[0][1]["data-asking"] if found else None

    def named(self, name):
        return next(who for who, character in self.table.members().items() if character.sheet.name == name)

    def backup(self):
        return self.send("backup")["download"]["text"]

    def take_in(self, text, **given):
        self.go("import")
        self.send("open_file", name="file.json", text=text)
        return self.send("accept", **given)

    def log(self, chapter=""):
        route = self.route
        self.go(f"text/{chapter}")
        text = unescape(re.search(r"<textarea[^>]*>(.*)</textarea>", self.html("text"), re.DOTALL)[1])
        self.go(route.removeprefix("#"))
        return text
