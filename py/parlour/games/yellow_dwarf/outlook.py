"""What the seat to play can work out for certain, or by counting, from its view."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb

from parlour.core.chance import Chance
from parlour.games.yellow_dwarf.cards import DECK, KING, STAKES, Card
from parlour.games.yellow_dwarf.round import Play, is_grand_opera
from parlour.games.yellow_dwarf.unseen import Unseen
from parlour.games.yellow_dwarf.view import DwarfView

TRIAL_DEALS = 30


def one_of_each_rank(cards: Sequence[Card]) -> dict[int, Card]:
    """The card to play of each rank: suits matter only for the boxes, so the board card if it is there."""
    best: dict[int, Card] = {}
    for card in cards:
        if card.rank not in best or card in STAKES:
            best[card.rank] = card
    return best


def run_from(first: Card, hand: Sequence[Card]) -> list[Card]:
    """The cards that a hand plays by itself, starting with one of them."""
    by_rank, run = one_of_each_rank(hand), [first]
    while run[-1].rank + 1 in by_rank:
        run.append(by_rank[run[-1].rank + 1])
    return run


@dataclass(frozen=True)
class WayOut:
    """An order in which the whole hand can be played, whatever the others hold."""

    cards: list[Card]
    grand_opera: bool


class Outlook:
    def __init__(self, view: DwarfView) -> None:
        assert view.seat is not None
        self.view, self.seat, self.lacked = view, view.seat, view.lacked
        self.choices = list(one_of_each_rank(view.playable).values())
        seen = {*view.hand, *(play.card for play in view.plays)}
        self.hidden = [card for card in DECK if card not in seen]
        self.room = [0 if seat == view.seat else size for seat, size in enumerate(view.hand_sizes)]
        self.followed = {rank: self._chance_held(rank + 1) for rank in one_of_each_rank(view.hand)}
        """For each rank in hand, roughly the chance that another player holds the next. 0 is certain."""

    def _chance_held(self, rank: int) -> float:
        cards = sum(card.rank == rank for card in self.hidden)
        slots = sum(room for room, lacked in zip(self.room, self.lacked, strict=True) if rank not in lacked)
        undealt = len(self.hidden) - sum(self.room)
        return 1 - comb(undealt, cards) / comb(undealt + slots, cards)

    def keeps_lead(self, run: Sequence[Card]) -> bool:
        """Whether the run is sure to end with a king, or below a rank that nobody holds."""
        return not self.followed[run[-1].rank]

    def way_out(self, firsts: Sequence[Card]) -> WayOut | None:
        """A sure way to go out that starts with one of these cards: a Grand Opera, if there is one."""
        view = self.view
        for ends in ({KING}, {rank for rank, chance in self.followed.items() if not chance}):
            if cards := _play_all(view.hand, firsts, ends, set()):
                plays = [*view.plays, *(Play(self.seat, card) for card in cards)]
                return WayOut(cards, is_grand_opera(plays, view.players, view.options["grand_opera"]))
        return None

    def unseen(self, chance: Chance) -> Unseen:
        """The hidden cards, to be dealt to fit every "without".

        Whoever played a plain seven is also taken not to hold the Dwarf, and so for each board card, unless
        no deal fits that: a person may have overlooked it.
        """
        played = {(play.seat, play.card.rank) for play in self.view.plays}

        def possible(seat: int, card: Card) -> bool:
            return card.rank not in self.lacked[seat]

        def likely(seat: int, card: Card) -> bool:
            return possible(seat, card) and not (card in STAKES and (seat, card.rank) in played)

        unseen = Unseen(self.hidden, self.room, likely)
        fits = any(unseen.deal(chance)[1] for _ in range(TRIAL_DEALS))
        return unseen if fits else Unseen(self.hidden, self.room, possible)


def _play_all(
    hand: tuple[Card, ...], firsts: Sequence[Card], ends: set[int], tried: set[tuple[Card, ...]]
) -> list[Card] | None:
    """The whole hand as runs, each but the last of which stops at one of the ranks in `ends`."""
    for first in firsts:
        run = run_from(first, hand)
        if len(run) == len(hand):
            return run
        if run[-1].rank not in ends:
            continue
        rest = tuple(card for card in hand if card not in run)
        if rest not in tried:
            tried.add(rest)
            if more := _play_all(rest, list(one_of_each_rank(rest).values()), ends, tried):
                return run + more
    return None
