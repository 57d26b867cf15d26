"""Where the chips are, and every way in which they move. Each movement is an event."""

from collections.abc import Mapping, Sequence

from parlour.core.notes import Event
from parlour.core.options import Options
from parlour.games.yellow_dwarf.cards import FULL_STAKE, STAKES, Card, hand_penalty
from parlour.games.yellow_dwarf.round import Round, is_grand_opera, round_from


class Ledger:
    """A working copy of the chips during one move, and the events that account for them."""

    def __init__(self, chips: Sequence[int], boxes: Mapping[Card, int]) -> None:
        self.chips = list(chips)
        self.boxes = dict(boxes)
        self.events: list[Event] = []

    def note(self, kind: str, seat: int | None, /, **values: object) -> None:
        self.events.append(Event(kind, values, seat))

    def stake(self, seat: int) -> None:
        self.chips[seat] -= FULL_STAKE
        for card, chips in STAKES.items():
            self.boxes[card] += chips
        self.note("stake", seat, chips=FULL_STAKE, boxes=dict(STAKES))

    def win_box(self, seat: int, card: Card) -> None:
        self.note("win-box", seat, card=card, chips=self.boxes[card])
        self._empty(card, seat)

    def settle(self, cards: Round, winner: int, options: Options) -> None:
        """The Grand Opera, then the cards in hand, then the boxes to be doubled."""
        if is_grand_opera(cards.plays, len(self.chips), options["grand_opera"]):
            self.note("grand-opera", winner, chips=sum(self.boxes.values()), boxes=dict(self.boxes))
            for card in STAKES:
                self._empty(card, winner)

        for seat in round_from(winner, len(self.chips))[1:]:
            owed = hand_penalty(cards.hands[seat], options)
            paid = self._collect(seat, owed)
            self.chips[winner] += paid
            self.note("pay", seat, to=winner, cards=cards.hands[seat], owed=owed, paid=paid)

        at_fault = {card: (seat, "held") for seat, hand in enumerate(cards.hands) for card in hand}
        at_fault |= {play.card: (play.seat, "forgotten") for play in cards.plays if play.forgotten}
        for card in STAKES:
            if card in at_fault:
                seat, why = at_fault[card]
                owed = self.boxes[card]
                paid = self._collect(seat, owed)
                self.boxes[card] += paid
                self.note("double", seat, card=card, why=why, owed=owed, paid=paid)

    def _empty(self, card: Card, seat: int) -> None:
        self.chips[seat] += self.boxes[card]
        self.boxes[card] = 0

    def _collect(self, seat: int, owed: int) -> int:
        """A player short of chips pays what they have."""
        paid = min(owed, self.chips[seat])
        self.chips[seat] -= paid
        return paid
