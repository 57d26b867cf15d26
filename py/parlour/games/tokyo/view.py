"""What the player knows, and the previews that follow from it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from parlour.core.rules import View
from parlour.games.tokyo.cards import Card, full_deck
from parlour.games.tokyo.equality import Equality
from parlour.games.tokyo.finder import find_equality
from parlour.games.tokyo.grid import LINES_THROUGH, Cell, Grid, Line, part_scores
from parlour.games.tokyo.position import Change, Position


@dataclass(frozen=True)
class TokyoView(View):
    position: Position
    deck_sizes: Mapping[str, int]
    piles: Mapping[str, tuple[Card, ...]]
    """The discard pile of each deck, top card last."""
    moves_left: int
    discards_left: int
    par: int | None
    """The length of a winnable deal's line; a shuffled deal has none."""
    ending: str | None
    """Why the game is over: "solved", "out-of-moves" or "stopped"."""

    @property
    def grid(self) -> Grid:
        return self.position.grid

    @property
    def met(self) -> tuple[Line, ...]:
        return self.position.met

    @property
    def part_scores(self) -> tuple[int, ...]:
        """The points for rows, for columns and for quadrants."""
        return part_scores(self.met)

    @property
    def moves_made(self) -> int:
        """Swaps and discards. Proofs are free."""
        allowed: int = self.options["moves"]
        return allowed - self.moves_left

    def equality(self, line: Line) -> Equality | None:
        return self.position.equality(line)

    def preview_swap(self, first: Cell, second: Cell) -> Change:
        """In Prove it a swap gains nothing by itself, so this gives nothing away."""
        return self.position.change_to(self.position.after_swap(first, second))

    def at_risk(self, cell: Cell) -> tuple[Line, ...]:
        """The met lines that a discard here breaks, unless the card drawn mends them."""
        if self.position.proofs is not None:
            # No card mends a proof, so any will do for the one drawn.
            return self.position.change_to(self.position.after_discard(cell, self.grid[cell])).broken
        return tuple(
            line
            for line in LINES_THROUGH[cell]
            if line in self.met
            and not find_equality([self.grid[other] for other in line.cells if other != cell], line.target)
        )

    def unseen(self, deck: str) -> Counter[Card]:
        """The cards of a face-down deck, which anyone can count from those on the table."""
        return Counter(full_deck(deck, self.options["level"])) - Counter(self.grid + self.piles[deck])
