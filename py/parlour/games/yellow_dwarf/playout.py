"""Playing out an imagined deal quickly. The bit tricks are all here, and tests hold them to the rules.

A hand is a number with four bits for each rank, aces lowest. A board card is the lowest bit of its rank, so
a hand's lowest bit is its lowest card, and the board card among equals.
"""

from collections.abc import Iterable

from parlour.games.yellow_dwarf.cards import DECK, STAKES, Card, penalty
from parlour.games.yellow_dwarf.round import round_from
from parlour.games.yellow_dwarf.view import DwarfView

_IN_ORDER = sorted(DECK, key=lambda card: (card.rank, card not in STAKES))
BIT = {card: 1 << index for index, card in enumerate(_IN_ORDER)}
_RANKS = [0b1111 << 4 * index for index in range(13)]
_NEXT_RANK = {bit: 0b1111 << 4 * card.rank for card, bit in BIT.items()}
_ONE_PER_RANK = sum(rank & -rank for rank in _RANKS)


def bits(cards: Iterable[Card]) -> int:
    return sum(map(BIT.__getitem__, cards))


def leads(hand: int) -> list[int]:
    """One card of each rank in the hand, lowest first."""
    return [cards & -cards for rank in _RANKS if (cards := hand & rank)]


def _ranks_in(cards: int) -> int:
    cards |= cards >> 2
    return (cards | cards >> 1) & _ONE_PER_RANK


class Playouts:
    """Plays and scores deals for one seat. A deal lists each seat's hand and then the undealt cards."""

    def __init__(self, view: DwarfView, seat: int) -> None:
        self.seat, self.players = seat, view.players
        self.others = [round_from(player, self.players)[1:] for player in range(self.players)]
        self.boxes = [(BIT[card], chips) for card, chips in view.boxes.items() if chips]
        costs = {card: penalty(card.rank, view.options) for card in DECK}
        # The cards whose cost has each binary digit, so that four counts of bits price a whole hand.
        self.digits = [bits(card for card in DECK if costs[card] & digit) for digit in (1, 2, 4, 8)]

    def play(self, hands: list[int], card: int) -> bool:
        """Play the seat's card and go on, the others leading their lowest, until the seat must lead again.

        Changes `hands`, and tells whether the round is over.
        """
        seat = own = self.seat
        others, next_rank = self.others, _NEXT_RANK
        while True:
            hands[seat] = hand = hands[seat] ^ card
            if not hand:
                return True
            needed = next_rank[card]
            card = hand & needed
            if not card:
                for other in others[seat]:
                    card = hands[other] & needed
                    if card:
                        seat = other
                        break
                else:
                    if seat == own:
                        return False
                    card = hand
            card &= -card

    def situation(self, hands: list[int]) -> tuple[int, int]:
        """What the seat knows that bears most on a lead: its hand, and which next ranks are all gone."""
        hand = hands[self.seat]
        return hand, _ranks_in(hand) << 4 & ~_ranks_in(sum(hands))

    def penalty(self, cards: int) -> int:
        ones, twos, fours, eights = self.digits
        return (
            (cards & ones).bit_count()
            + 2 * (cards & twos).bit_count()
            + 4 * (cards & fours).bit_count()
            + 8 * (cards & eights).bit_count()
        )

    def gain(self, before: list[int], after: list[int], *, grand_opera: bool = False) -> float:
        """How much further ahead of the others' mean the seat ends, if everyone can pay."""
        seat, undealt = self.seat, before[-1]
        held, left = before[seat], sum(after) - undealt
        own = -self.penalty(after[seat]) if after[seat] else self.penalty(left)
        theirs = -own
        in_hands = sum(before) - undealt
        for card, chips in self.boxes:
            if grand_opera:
                own += chips
            elif card & held:
                own += -chips if card & left else chips
            elif card & in_hands:
                theirs += -chips if card & left else chips
        return own - theirs / (self.players - 1)
