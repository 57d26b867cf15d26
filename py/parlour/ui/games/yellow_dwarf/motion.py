"""A move acted out: cards and chips travel, one thing after another."""

from collections.abc import Callable, Sequence
from itertools import chain, islice, zip_longest

from markupsafe import Markup

from parlour.core.notes import Event
from parlour.games.yellow_dwarf.view import DwarfView
from parlour.ui.games.yellow_dwarf.art import chips, deck
from parlour.ui.kit.effects import FLIGHT, Effect, Fly, Sound

SAYING = 0.5
"""Seconds from one "without" to the next, at the normal pace."""
OPERA = 2.6
"""Seconds that the curtain is up for a Grand Opera."""
LAST_LOOK = 4.0
"""Seconds that the last round's account lies open before the result covers it."""
STAGGER = 0.05
MOST_IN_AIR = 5

Heap = str | int | None
"""Where chips lie: a box, by its card, or a seat."""


def _selector(heap: Heap) -> str:
    return f"#yd-box-{heap}" if isinstance(heap, str) else f"#yd-seat-{heap} .yd-pile"


class ChipMotion:
    """The effects of the move that led to a view, and the seconds that they take."""

    def __init__(self, view: DwarfView, events: Sequence[Event] = ()) -> None:
        self.effects: list[Effect] = []
        self.seconds = 0.0
        self.moment = len(view.log)
        self._view = view
        self._changes: dict[Heap, tuple[int, float]] = {}
        """What each heap gained, and when it last changed."""
        for event in events:
            self._act(event)

    def heap(self, heap: Heap, amount: int, tag: str, draw: Callable[[int], str]) -> Markup:
        """A heap's markup. It keeps its old look until the chips have travelled."""
        if heap not in self._changes:
            return Markup(f"<{tag}>{draw(amount)}</{tag}>")
        gain, wait = self._changes[heap]
        return Markup(
            "".join(
                f'<{tag} id="yd-{when}-{heap}-{self.moment}" class="yd-{when}" style="--wait:{wait:.2f}s">'
                f"{draw(shown)}</{tag}>"
                for when, shown in (("now", amount), ("was", amount - gain))
            )
        )

    def _act(self, event: Event) -> None:
        seat = event.seat
        match event.kind:
            case "stake":
                # Forty chips in the air would stall a phone, so at a large table every other stake flies.
                for place, (card, amount) in enumerate(event["boxes"].items(), seat or 0):
                    self._send(amount, seat, card, most=1 if self._view.players <= 4 else place % 2)
                self._clink(0.14)
            case "deal":
                self._deal()
            case "play":
                self._play(seat, event["card"])
            case "win-box":
                self._send(event["chips"], event["card"], seat)
                self._clink(SAYING)
            case "without":
                self.effects.append(Sound("tap", self.seconds))
                self.seconds += SAYING
            case "lead-again" | "out":
                self.seconds += SAYING
            case "grand-opera":
                self.effects.append(Sound("fanfare", self.seconds))
                self.seconds += OPERA
                for card, amount in event["boxes"].items():
                    self._send(amount, card, seat)
                self._clink(SAYING)
            case "pay":
                self._send(event["paid"], seat, event["to"])
                self._clink(0.3)
            case "double" if event["paid"]:
                self._send(event["paid"], seat, event["card"])
                self._clink(0.4)
            case "round-over":
                self.seconds += 2 * FLIGHT

    def _play(self, seat: int | None, card: str) -> None:
        source = f"#yd-card-{card}" if seat == self._view.seat else f"#yd-seat-{seat} .yd-held"
        self.effects += [Fly(source, f"#yd-played-{card} span", deck.face(card)), Sound("place", FLIGHT)]
        self.seconds += FLIGHT

    def _deal(self) -> None:
        self.effects.append(Sound("draw", self.seconds))
        for card in self._view.hand:
            self.effects.append(Fly(".yd-run", f"#yd-card-{card}", deck.face("back"), self.seconds))
            self.seconds += STAGGER
        self.seconds += FLIGHT

    def _send(self, amount: int, source: Heap, target: Heap, most: int = MOST_IN_AIR) -> None:
        """A few chips stand for the amount, with some of each kind in it."""
        for heap, gain, wait in ((source, -amount, self.seconds), (target, amount, self.seconds + FLIGHT)):
            self._changes[heap] = self._changes.get(heap, (0, 0))[0] + gain, wait
        counts = {10: amount // 10, 5: amount % 10 // 5, 1: amount % 5}
        kinds = ([value] * min(count, most) for value, count in counts.items())
        mixed = filter(None, chain.from_iterable(zip_longest(*kinds)))
        route = _selector(source), _selector(target)
        for place, value in enumerate(islice(mixed, most)):
            delay = self.seconds + place * STAGGER
            self.effects.append(Fly(*route, chips.chip(value), delay, lands=False, size=40))

    def _clink(self, seconds: float) -> None:
        self.effects.append(Sound("chips", self.seconds + FLIGHT))
        self.seconds += seconds
