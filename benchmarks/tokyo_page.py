"""Tokyo in Chromium: the time to deal, and from a tap to a laid-out page.

    PYTHONPATH=py:. python benchmarks/tokyo_page.py [deals per level]

Times are the CPU time of the page's main thread, so other work on the machine hardly changes them.
"""

import sys
from collections import defaultdict
from contextlib import contextmanager
from statistics import median

import parlour
from parlour.games.tokyo import winning_line
from tests.browser.harness import PHONE, parlour_in_chromium

TAP = "id => { document.getElementById(id).click(); return new Promise(requestAnimationFrame); }"


def main(deals):
    times = defaultdict(list)
    with parlour_in_chromium(timing=True) as visitor:
        settings = {"pace": "instant", "tokyo-tour-seen": True}
        page = visitor.open("#/tokyo?seed=0", viewport=PHONE, settings=settings)
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})

        def spent():
            metrics = session.send("Performance.getMetrics")["metrics"]
            return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

        @contextmanager
        def timed(name):
            before = spent()
            yield
            times[name].append(1000 * (spent() - before))

        for level in (1, 2, 3):
            for seed in range(1, deals + 1):
                page.evaluate("location.hash = '#/about'")
                page.wait_for_selector("#tk-board", state="detached")
                with timed(f"deal, level {level}"):
                    page.evaluate(f"location.hash = '#/tokyo?seed={seed}&level={level}'")
                    page.wait_for_selector("#tk-board")
            match = parlour.new_match("tokyo", players=1, seed=deals, level=level)
            for move in winning_line(match)[:-1]:
                _swap, first, second = move.split()
                taps = {
                    "look at a line": f"row{first[1]}",
                    "choose a card": first,
                    "preview a swap": second,
                    "confirm": "confirm",
                }
                for name, target in taps.items():
                    with timed(name):
                        page.evaluate(TAP, f"tk-{target}")
    for name, found in times.items():
        high = sorted(found)[-(-95 * len(found) // 100) - 1]
        print(f"{name:16} median {median(found):5.0f} ms, 95th percentile {high:5.0f} ms, of {len(found)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
