"""The 52 cards, and the five of them that have a box on the board."""

from collections.abc import Iterable

from parlour.core.errors import IllegalMoveError, excerpt
from parlour.core.options import Options

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
ACE, KING = 1, 13


class Card(str):
    """A card is its own notation, such as `10D`, so it serves as a move and as a key just as it is."""

    __slots__ = ()

    @property
    def rank(self) -> int:
        """From 1 for the ace to 13 for the king."""
        return _RANK_OF[self]

    @property
    def suit(self) -> str:
        return SUITS[self[-1]]

    @staticmethod
    def parse(text: str) -> "Card":
        if text not in _RANK_OF:
            raise IllegalMoveError(
                "not-a-card", "'{text}' is not a card, such as AC, 10D or QS", text=excerpt(text)
            )
        return Card(text)


_RANK_OF = {name + suit: rank for rank, name in enumerate(RANKS, ACE) for suit in SUITS}
DECK = tuple(map(Card, _RANK_OF))

DWARF = Card("7D")
STAKES = {Card("10D"): 1, Card("JC"): 2, Card("QS"): 3, Card("KH"): 4, DWARF: 5}
"""The board cards, in the order in which their boxes are paid, and each player's stake on them."""
FULL_STAKE = sum(STAKES.values())

CARDS_EACH = {2: 22, 3: 15, 4: 12, 5: 9, 6: 8, 7: 7, 8: 6}
"""By the number of players."""


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """By rank, and within a rank by suit."""
    return tuple(sorted(cards, key=lambda card: (card.rank, card)))


def penalty(rank: int, options: Options) -> int:
    """What a card left in hand costs."""
    if options.get("pay") == "cards":
        return 1
    return int(options["ace"]) if rank == ACE else min(rank, 10)


def hand_penalty(cards: Iterable[Card], options: Options) -> int:
    return sum(penalty(card.rank, options) for card in cards)
