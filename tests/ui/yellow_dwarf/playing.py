"""Ways to sit down at a Yellow Dwarf table, and to play on it by taps."""

from tests.ui.harness import Visit

# With eight players, the first seat leads and holds 3S 4C 5H 6H 7D 8D.
OPERA_SEED = 3384
OPERA_RUN = ("3S", "4C", "5H", "6H", "7D", "8D")


def sit(seats="person,easy,easy,easy", seed=3, **options):
    query = "".join(f"&{name}={value}" for name, value in options.items())
    return Visit(f"#/yellow-dwarf?seats={seats}&seed={seed}{query}").wait()


def sit_for_opera(**options):
    return sit("person" + ",easy" * 7, OPERA_SEED, **options)


def play(visit, *cards):
    for card in cards:
        visit.tap(f"card {card}")
    return visit


def step(visit):
    """Do the one next thing, and wait for the bots."""
    view = visit.session.view
    if visit.session.awaited is not None:
        return visit.tap("reveal").wait()
    return visit.tap("deal" if view.settled else f"card {view.playable[0]}").wait()


def play_round(visit):
    while not visit.session.view.settled:
        step(visit)
    return visit
