"""What a tap costs: its time, the long tasks while dice roll, and memory over a long evening."""

import subprocess
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles

from tests.bench.tables import install
from tests.browser.chromium import PHONE, launch_options, visit, wait_until_offline_ready
from tests.browser.pages import Pages


@contextmanager
def fight_on_a_phone(playwright, site, stored, motion="reduce"):
    """A browser of its own, with a saved fight open and the stopwatch in the page."""
    with Pages(site) as server, playwright.chromium.launch(**launch_options()) as browser:
        context = browser.new_context(**PHONE, reduced_motion=motion)
        context.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
        page = visit(context.new_page(), server.url)
        wait_until_offline_ready(page)
        install(page, stored)
        yield page


def exchanges(page, first, count, pause=0):
    return page.evaluate("(given) => stopwatch.exchanges(...given)", [first, count, pause])


def tap_times(playwright, site, first, second, rounds=6, each=40):
    """The 95th percentile in ms from Roll to its card, for two saved fights played in turn."""
    with (
        fight_on_a_phone(playwright, site, first) as one,
        fight_on_a_phone(playwright, site, second) as other,
    ):
        times = ([], [])
        for turn in range(rounds):
            for page, found in list(zip((one, other), times, strict=True))[:: -1 if turn % 2 else 1]:
                found += exchanges(page, turn * each, each, pause=40)
    return [quantiles(found, n=20)[-1] for found in times]


def long_tasks(playwright, site, stored, rolls=20):
    """How many tasks of 50 ms or more begin while dice are in the air, with the page's CPU slowed 4x."""
    with fight_on_a_phone(playwright, site, stored, motion="no-preference") as page:
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.evaluate("""() => {
          Object.assign(window, { tasks: [], flips: [] });
          new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
          new MutationObserver(() => flips.push(performance.now()))
            .observe(document.body, { attributeFilter: ["data-rolling"] });
        }""")
        exchanges(page, 0, rolls, pause=300)
        tasks, flips = page.evaluate("[tasks.map((task) => [task.startTime, task.duration]), flips]")
    flights = list(zip(flips[::2], flips[1::2], strict=True))
    assert len(flights) >= rolls
    # The task that lands the dice also draws the card, and is not one in which they move.
    in_flight = [
        length for start, length in tasks if any(up <= start + length <= down for up, down in flights)
    ]
    return in_flight, [length for _, length in tasks]


def memory(playwright, site, stored, stops=(200, 2000)):
    """The resident kB of the page's process, which holds the worker too, after so many exchanges."""
    sizes = []
    with fight_on_a_phone(playwright, site, stored) as page:
        for done, stop in zip((0, *stops), stops, strict=False):
            exchanges(page, done, stop - done)
            page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
            page.wait_for_timeout(2000)
            processes = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
            ids = ",".join(str(each["id"]) for each in processes["processInfo"] if each["type"] == "renderer")
            sizes.append(max(map(int, subprocess.check_output(["ps", "-o", "rss=", "-p", ids]).split())))
    return sizes
