"""A move acted out: cards and chips travel, one thing after another."""

from collections.abc import Sequence
from itertools import chain, islice, zip_longest

from parlour.core.notes import Event
from parlour.ui.effects import FLIGHT, Effect, Fly, Sound
from parlour.ui.yellow_dwarf.art import chips, deck
from parlour.ui.yellow_dwarf.seats import SAYING

MOST_IN_AIR = 6
STAGGER = 0.05
OPERA = 2.6
"""Seconds that the curtain is up for a Grand Opera."""
LAST_LOOK = 4.0
"""Seconds that the last round's account lies open before the result covers it."""


def _pile(seat: int | None) -> str:
    return f"#yd-seat-{seat} .yd-pile"


def _box(card: str) -> str:
    return f"#yd-box-{card}"


class Scene:
    """The effects of one move's events, as seen from a seat, and the seconds that they take."""

    def __init__(self, events: Sequence[Event], viewer: int | None, hand: Sequence[str]) -> None:
        self.effects: list[Effect] = []
        self.seconds = 0.0
        self._viewer, self._hand = viewer, hand
        for event in events:
            self._act(event)

    def _act(self, event: Event) -> None:
        seat = event.seat
        match event.kind:
            case "stake":
                for card, amount in event["boxes"].items():
                    self._send(amount, _pile(seat), _box(card), most=1)
                self._clink(0.14)
            case "deal":
                self._deal()
            case "play":
                self._play(seat, event["card"])
            case "win-box":
                self._send(event["chips"], _box(event["card"]), _pile(seat))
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
                    self._send(amount, _box(card), _pile(seat), most=4)
                self._clink(SAYING)
            case "pay":
                self._send(event["paid"], _pile(seat), _pile(event["to"]), most=4)
                self._clink(0.3)
            case "double" if event["paid"]:
                self._send(event["paid"], _pile(seat), _box(event["card"]), most=4)
                self._clink(0.4)
            case "round-over":
                self.seconds += FLIGHT

    def _play(self, seat: int | None, card: str) -> None:
        source = f"#yd-card-{card} svg" if seat == self._viewer else f"#yd-seat-{seat} .yd-held"
        self.effects += [Fly(source, f"#yd-played-{card} span", deck.face(card)), Sound("place", FLIGHT)]
        self.seconds += FLIGHT

    def _deal(self) -> None:
        self.effects.append(Sound("draw", self.seconds))
        for card in self._hand:
            self.effects.append(Fly(".yd-run", f"#yd-card-{card} svg", deck.face("back"), self.seconds))
            self.seconds += STAGGER
        self.seconds += FLIGHT

    def _send(self, amount: int, source: str, target: str, most: int = MOST_IN_AIR) -> None:
        """A few chips stand for the amount, with some of each kind in it."""
        kinds = ([value] * min(count, most) for value, count in chips.change(amount).items())
        mixed = filter(None, chain.from_iterable(zip_longest(*kinds)))
        for place, value in enumerate(islice(mixed, most)):
            delay = self.seconds + place * STAGGER
            self.effects.append(Fly(source, target, chips.chip(value), delay, lands=False, size=40))

    def _clink(self, seconds: float) -> None:
        self.effects.append(Sound("chips", self.seconds + FLIGHT))
        self.seconds += seconds
