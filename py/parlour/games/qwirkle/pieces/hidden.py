"""Dealing the tiles that a seat cannot see, to fit what play has shown of them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from parlour.core.chance import Chance
from parlour.games.qwirkle.pieces.hands import largest_group
from parlour.games.qwirkle.pieces.lines import QWIRKLE
from parlour.games.qwirkle.pieces.tiles import Tile, Tiles

ANY_GROUP = range(QWIRKLE + 1)
MOST_SWAPS = 20_000


class Pile:
    """What is known of a hidden hand, or of the bag."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.holds: Counter[Tile] = Counter()
        self.lacks: set[Tile] = set()
        self.group = ANY_GROUP
        """How large its largest group may be."""

    def gains(self, seen: Iterable[Tile] = ()) -> None:
        """It has new tiles, of which these were seen."""
        self.holds.update(seen)
        self.lacks, self.group = set(), ANY_GROUP

    def loses(self, seen: Iterable[Tile] | None = None) -> None:
        """These tiles have left it or, with None, some that were not seen."""
        self.holds = self.holds - Counter(seen) if self.holds and seen is not None else Counter()
        self.group = range(self.group.stop)

    def faults(self, guessed: Sequence[Tile]) -> int:
        count = sum(tile in self.lacks for tile in guessed) if self.lacks else 0
        if self.group != ANY_GROUP and guessed:
            size = largest_group((*self.holds.elements(), *guessed))
            count += max(0, self.group.start - size, size - self.group[-1])
        return count


def note_opener(hands: Sequence[Pile], opener: int, count: int) -> None:
    """The largest group opens, and of equals the earliest seat."""
    for seat, hand in enumerate(hands):
        if seat == opener:
            hand.group = range(count, count + 1)
        else:
            hand.group = range(count if seat < opener else count + 1)


def deal_piles(unseen: Iterable[Tile], piles: Sequence[Pile], chance: Chance) -> list[Tiles]:
    """Deal at random, and then swap tiles until nothing is at fault. A pile of size 0 is not hidden."""
    known = [pile.holds if pile.size else Counter() for pile in piles]
    loose = chance.shuffled(sorted((Counter(unseen) - sum(known, Counter[Tile]())).elements()))
    guessed = [
        [loose.pop() for _ in range(pile.size - held.total())]
        for pile, held in zip(piles, known, strict=True)
    ]
    places = [(at, place) for at, tiles in enumerate(guessed) for place in range(len(tiles))]
    faults = [pile.faults(tiles) for pile, tiles in zip(piles, guessed, strict=True)]
    for _ in range(MOST_SWAPS):
        if not any(faults):
            break
        one, here = chance.pick([(at, place) for at, place in places if faults[at]])
        other, there = chance.pick(places)
        guessed[one][here], guessed[other][there] = guessed[other][there], guessed[one][here]
        after = piles[one].faults(guessed[one]), piles[other].faults(guessed[other])
        if sum(after) <= faults[one] + faults[other]:
            faults[one], faults[other] = after
        else:
            guessed[one][here], guessed[other][there] = guessed[other][there], guessed[one][here]
    return [
        tuple(chance.shuffled([*tiles, *held.elements()]) if held else tiles)
        for tiles, held in zip(guessed, known, strict=True)
    ]
