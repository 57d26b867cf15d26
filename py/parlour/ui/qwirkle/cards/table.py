"""What taps and drags do at the Cards table."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from htpy import Node

from parlour.core.notes import Event
from parlour.core.rules import Advice
from parlour.games.qwirkle.cards.draft import places_for
from parlour.games.qwirkle.cards.table import SMALLEST_SET, Cards, Change, compare, parse_table, write_table
from parlour.games.qwirkle.cards.view import CardsView
from parlour.games.qwirkle.lines import QWIRKLE, groups
from parlour.games.qwirkle.tiles import Tile
from parlour.ui.effects import FLIGHT, Announce, Fly, Sound
from parlour.ui.i18n import _
from parlour.ui.qwirkle import cheer
from parlour.ui.qwirkle.cards import drawing, words
from parlour.ui.qwirkle.cards.arrangement import HAND, Arrangement, Spot
from parlour.ui.qwirkle.cards.front import CARD
from parlour.ui.qwirkle.family import marks_button, toggle_marks
from parlour.ui.qwirkle.names import tile_names
from parlour.ui.table import Table
from parlour.ui.wording import explain

if TYPE_CHECKING:
    from parlour.ui.sitting import Sitting

STAGGER = 0.12


def at(place: int, card: Tile) -> str:
    return f'[data-card="{place} {card}"]'


class CardsTable(Table[CardsView]):
    arrangement: Arrangement

    def __init__(self, sitting: "Sitting") -> None:
        super().__init__(sitting)
        self.chosen: list[Spot] = []
        self.taken: list[Cards] = []
        """The Qwirkles being held up for all to see."""
        self._confirming = False

    def refresh(self) -> None:
        self.arrangement, self.chosen, self.taken = Arrangement(self.view), [], []

    # Actions

    def on_card(self, place: str, rank: str) -> None:
        spot = Spot(int(place), int(rank))
        if not self.sitting.can_act:
            self.sitting.say_why_not()
        elif spot in self.chosen:
            self.chosen.remove(spot)
        else:
            self.chosen.append(spot)
            self.sitting.emit(Sound("tap"))

    def on_grab(self, source: str) -> None:
        if self.sitting.can_act and Spot.parse(source) not in self.chosen:
            self.chosen = [Spot.parse(source)]

    def on_drop(self, _source: str, target: str) -> None:
        if target and not (target == f"set {HAND}" and all(spot.place == HAND for spot in self.chosen)):
            self.on_put(target.removeprefix("set "))
        self.chosen = []

    def on_put(self, where: str) -> None:
        place, arrangement = int(where), self.arrangement
        if not self.sitting.can_act:
            self.sitting.say_why_not()
        elif not self.chosen:
            self.sitting.app.refuse(_("First choose the cards to put there."))
        elif place == HAND and not arrangement.may_return(self.chosen):
            self.sitting.app.refuse(_("Cards that were on the table must stay there."))
        else:
            spots, cards, self.chosen = self.chosen, arrangement.cards(self.chosen), []
            arrangement.move(spots, place)
            for spot, card in zip(spots, cards, strict=True):
                self.sitting.emit(Fly(f"#qc-{spot.place}-{spot.rank}", at(place, card), CARD.svg(card)))
            said = _("Your hand") if place == HAND else _("Set {number}").format(number=place + 1)
            self.sitting.emit(Sound("place"), Announce(f"{said}: {tile_names(arrangement.cards_at(place))}."))

    def on_restart(self) -> None:
        self.refresh()

    def on_confirm(self) -> None:
        verdict = self.arrangement.verdict
        if self.sitting.can_act and verdict.refusal:
            self.sitting.app.refuse(explain(verdict.refusal, self.view.game))
            return
        self._confirming = True
        self.sitting.play(verdict.move)
        self._confirming = False

    def on_give_up(self, move: str) -> None:
        self.sitting.play(move)

    def on_marks(self) -> None:
        toggle_marks(self.sitting.settings)

    # The draft

    @property
    def drafting(self) -> bool:
        return self.sitting.can_act and self.arrangement.changed

    def take_back(self) -> bool:
        if not self.drafting:
            return False
        self.arrangement.step_back()
        self.chosen = []
        return True

    def draft(self) -> Any:
        return write_table(self.arrangement.sets) if self.drafting else None

    def restore(self, draft: Any) -> None:
        if self.sitting.can_act:
            self.arrangement.lay(parse_table(draft))

    def show_advice(self, advice: Advice) -> str:
        self.refresh()
        if "cards" in advice.reason.values:
            change = compare(self.view.table, parse_table(advice.move))
            heirs = dict(zip(change.origins, change.after, strict=True))
            new = [
                cards for cards, origin in zip(change.after, change.origins, strict=True) if origin is None
            ]
            self.arrangement.lay((*(heirs.get(place, ()) for place in range(len(change.before))), *new))
        return words.reason(advice.reason)

    # What is marked

    def playable(self) -> set[Tile]:
        """The hand's cards that go somewhere without any rearranging."""
        if not self.sitting.can_act:
            return set()
        hand, sets = self.arrangement.verdict.hand, self.arrangement.sets
        own = groups(hand)
        least = len(groups(self.view.hand)[0]) if self.view.opening else SMALLEST_SET
        return {card for card in hand if places_for(card, sets)}.union(*(g for g in own if len(g) >= least))

    def recent(self) -> dict[Cards, tuple[int | None, Cards]]:
        """The sets changed in the last round of turns, each with who did it and the cards that they laid."""
        turns = [event for event in self.view.log if event.kind in ("played", "passed")]
        return {
            event["change"].after[place]: (event.seat, event["cards"] + event["change"].moved)
            for event in turns[1 - self.view.players :]
            if event.kind == "played"
            for place in event["change"].changed
        }

    # Showing

    def animate(self, events: Sequence[Event]) -> float:
        seconds = FLIGHT
        for event in events:
            seat = f"#qc-seat-{event.seat}"
            if event.kind == "played" and not self._confirming:
                seconds += self._fly_in(event["change"], seat)
            elif event.kind == "qwirkle":
                self.taken.append(event["cards"])
            elif "count" in event.values and event.kind != "opens":
                for number, card in enumerate(event.values.get("cards", [None] * event["count"])):
                    target = at(HAND, card) if card else seat
                    # A player draws once the cards played are on their way.
                    delay = seconds - FLIGHT + number * STAGGER / 2
                    self.sitting.emit(Fly("#qc-deck", target, CARD.svg(card), delay, bool(card)))
        self.sitting.emit(Sound("fanfare" if self.taken else "place"))
        if self.taken:
            self.sitting.jobs.after(
                cheer.SECONDS * self.sitting.settings.pace, lambda: self._collect(events[0].seat)
            )
        return seconds + (cheer.SECONDS + FLIGHT if self.taken else 0)

    def _fly_in(self, change: Change, seat: str) -> float:
        """Each card that is new to its set comes from the hand or from the set where it lay."""
        flights, from_hand = 0, list(change.played)
        for cards, origin in zip(change.after, change.origins, strict=True):
            for card in cards:
                if len(cards) == QWIRKLE or (origin is not None and card in change.before[origin]):
                    continue
                source = seat
                if card in from_hand:
                    from_hand.remove(card)
                else:
                    source = next((at(n, card) for n, old in enumerate(change.before) if card in old), seat)
                self.sitting.emit(
                    Fly(source, at(self.view.table.index(cards), card), CARD.svg(card), flights * STAGGER)
                )
                flights += 1
        return flights * STAGGER

    def _collect(self, seat: int | None) -> None:
        for number, card in enumerate(card for cards in self.taken for card in cards):
            self.sitting.emit(
                Fly(".qc-taken .qc-row", f"#qc-seat-{seat}", CARD.svg(card), number * 0.04, lands=False)
            )
        self.taken = []

    def render(self) -> Node:
        return drawing.render(self)

    def describe(self, event: Event) -> str | None:
        return words.describe(event, self.sitting.name(event.seat))

    def sheet(self) -> Node:
        return [drawing.winnings(self), super().sheet()]

    def tools(self) -> Node:
        return marks_button(self.sitting.settings)
