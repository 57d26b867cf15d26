"""What the player to move may do. The rules, the screen's draft and the bots all ask here."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from parlour.core.errors import IllegalMoveError
from parlour.games.qwirkle.cards.sets import SMALLEST_SET, Cards, Sets, cards_on, check_set, without
from parlour.games.qwirkle.pieces.lines import Line, groups, is_line

HAND = 9
EXCHANGE = "exchange"
PASS = "pass"


def largest_group(hand: Cards) -> int:
    return max(map(len, groups(hand)), default=0)


@dataclass(frozen=True)
class Mover:
    """All that decides whether a move is legal."""

    table: Sets
    hand: Cards
    deck: int
    opening: bool
    exchanged: bool

    def plain_plays(self) -> Iterator[Sets]:
        """The table after each way to lay one new set or add one card, with nothing rearranged."""
        smallest = largest_group(self.hand) if self.opening else SMALLEST_SET
        for group in groups(self.hand):
            for size in range(len(group), smallest - 1, -1):
                yield from ((*self.table, cards) for cards in combinations(group, size))
        for card in sorted(set(self.hand)):
            for place, cards in enumerate(self.table):
                if is_line((*cards, card)):
                    yield (*self.table[:place], tuple(sorted((*cards, card))), *self.table[place + 1 :])

    @property
    def stuck(self) -> bool:
        """House rule: nobody has to prove that no rearrangement exists."""
        return next(self.plain_plays(), None) is None

    @property
    def can_exchange(self) -> bool:
        return not self.exchanged and self.deck > 0 and self.stuck

    @property
    def can_pass(self) -> bool:
        return self.exchanged or (self.deck == 0 and self.stuck)

    def check_exchange(self) -> None:
        if self.can_exchange:
            return
        if self.exchanged:
            raise IllegalMoveError("exchanged-already", "a hand is exchanged only once a turn")
        if not self.deck:
            raise IllegalMoveError("deck-empty", "the deck is empty, so there is nothing to exchange with")
        raise self._can_play()

    def check_pass(self) -> None:
        if self.can_pass:
            return
        if self.stuck:
            raise IllegalMoveError("exchange-first", "a player who cannot play exchanges before passing")
        raise self._can_play()

    def check_play(self, sets: Sequence[Line]) -> None:
        """Refuse a table that this turn cannot leave behind."""
        before, after = cards_on(self.table), cards_on(sets)
        if strangers := without((after - before).elements(), self.hand):
            raise IllegalMoveError(
                "card-not-held", "there is no {card} to play, in the hand or on the table", card=strangers[0]
            )
        if missing := before - after:
            raise IllegalMoveError("card-left-table", "the {card} must stay on the table", card=min(missing))
        for cards in sets:
            check_set(cards)
        if after == before:
            raise IllegalMoveError("no-card-played", "a turn plays at least one card from the hand")
        if self.opening and [len(cards) for cards in sets] != [size := largest_group(self.hand)]:
            raise IllegalMoveError(
                "opening-group", "the opening is the largest group, {count} cards, laid whole", count=size
            )

    def _can_play(self) -> IllegalMoveError:
        cards = without(cards_on(next(self.plain_plays())).elements(), cards_on(self.table).elements())
        return IllegalMoveError("can-play", "this hand can play, for example {cards}", cards=cards)
