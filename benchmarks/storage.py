"""What forty people with thousands of stored matches, and a very long one, cost in Chromium.

Run it alone: `python -m benchmarks.storage`. Each figure is a ratio of medians, from pages that take turns.
"""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from statistics import median

from playwright.sync_api import BrowserContext, Page

import parlour
from benchmarks.startup import seconds_to_start
from parlour.core.record import Seat
from parlour.ui.storage.kinds import DEVICE
from parlour.ui.storage.people import People
from parlour.ui.storage.save import Save
from parlour.ui.storage.saves import Saves
from parlour.ui.storage.store import Store
from parlour.ui.storage.values import StoredValues
from tests.browser.harness import STORAGE_PREFIX, Visitor, parlour_in_chromium, run_python
from tests.tables import play_out
from tests.ui.harness import FakeStorage

PEOPLE, MATCHES, STARTS, ROUNDS, TARGET = 40, 3000, 7, 9, 1.3

# Milliseconds for one of twenty.
TIMED = """
import gc, time
from parlour.ui.app import App
gc.unfreeze()
app = next(thing for thing in gc.get_objects() if isinstance(thing, App))
gc.freeze()
started = time.perf_counter()
for n in range(20):
    {statement}
result = 50 * (time.perf_counter() - started)
"""
# A move of whoever is to play, with its redraw and its save.
MOVE = "s = app.screen.session; s.make(next(iter(s.match.legal_moves()))); s.stop(); app.redraw()"


def history() -> dict[str, str]:
    """People, and their games of Tokyo with results, one in ten unfinished. Longer ones would not all fit."""
    stored = FakeStorage()
    store = Store(stored, lambda: datetime.now(UTC))
    people, saves = People(store, StoredValues(store, DEVICE.key)), Saves(store)
    people.change(people.me, "Person 0", people.me.face)
    everyone = [people.me, *(people.add(f"Person {number}") for number in range(1, PEOPLE))]
    for person in everyone:
        people.settings(person).set("pace", "brisk")
    for seed in range(MATCHES):
        match = parlour.new_match("tokyo", seed=seed, deal="shuffled")
        for move in ["swap r1c1 r2c2"] * 8 + ["stop"] * (seed // PEOPLE % 10 > 0):
            match.play(move)
        match.seats = (everyone[seed % PEOPLE].seat(),)
        saves.put(Save.of(match, datetime.now(UTC) - timedelta(hours=seed)))
    return stored


def report(name: str, usual: list[float], burdened: list[float]) -> None:
    first, second = median(usual), median(burdened)
    print(
        f"{name:24} {first:7.1f} ms, then {second:7.1f} ms: {second / first:.2f} (target: at most {TARGET})"
    )


def compare(name: str, pages: list[Page], statement: str) -> None:
    rounds = [[run_python(page, TIMED.format(statement=statement)) for page in pages] for _ in range(ROUNDS)]
    report(name, *map(list, zip(*rounds, strict=True)))


def start(visitor: Visitor, context: BrowserContext) -> float:
    seconds: float = seconds_to_start(visitor, context)
    context.pages[-1].close()
    return 1000 * seconds


def long_match(visitor: Visitor) -> None:
    match = play_out(parlour.new_match("yellow-dwarf", 4, 1, chips=10**5, target=10**6), moves=3000)
    match.seats = (Seat(), *[Seat(bot="easy")] * 3)
    saves = [replace(Save.of(match.after(moves), datetime.now(UTC)), id="it") for moves in (40, 3000)]
    pages = [visitor.open("#/yellow-dwarf?match=it", storage={save.key: save.dumps()}) for save in saves]
    compare("move 40, move 3,000", pages, MOVE)


def main() -> None:
    with parlour_in_chromium(timing=True) as visitor:
        contexts = [visitor.context(), visitor.context()]
        filler = visitor.open("licences.txt", context=contexts[1], wait=False)
        entries = {STORAGE_PREFIX + key: text for key, text in history().items()}
        filler.evaluate("entries => { Object.assign(localStorage, entries) }", entries)
        rounds = [[start(visitor, context) for context in contexts] for _ in range(STARTS)]
        print(f"On an empty device, then with {PEOPLE} people and {MATCHES:,} matches:")
        report("start-up, to the lobby", *map(list, zip(*rounds, strict=True)))
        lobbies = [visitor.open(context=each) for each in contexts]
        compare("a redraw of the lobby", lobbies, "app.redraw()")
        compare("a return to the lobby", lobbies, "app.arrive('#/')")
        pages = [visitor.open("#/matches", context=each) for each in contexts]
        compare("a key under Matches", pages, "app.act('paste', 'x' * n)")
        long_match(visitor)


if __name__ == "__main__":
    main()
