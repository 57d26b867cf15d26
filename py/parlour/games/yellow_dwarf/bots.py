"""The computer's players. Suits matter only for the boxes, so the one real choice is the rank to lead."""

from parlour.core.chance import Chance
from parlour.core.work import Work, at_once
from parlour.games.yellow_dwarf.cards import KING, STAKES, Card
from parlour.games.yellow_dwarf.view import DEAL, DwarfView


def card_of(view: DwarfView, rank: int) -> Card:
    """Among cards of one rank, the board card."""
    return max((card for card in view.hand if card.rank == rank), key=lambda card: card in STAKES)


def run_worth(view: DwarfView, rank: int) -> float:
    held = {card.rank for card in view.hand}
    worth = -2.0 * rank - 10 * (rank - 1 in held)
    while rank in held:
        worth += 2 + view.boxes.get(card_of(view, rank), 0) + 30 * (rank == KING)
        rank += 1
    return worth


def think(view: DwarfView, level: str, chance: Chance) -> Work[str]:
    if view.settled:
        return at_once(DEAL)
    ranks = sorted({card.rank for card in view.playable})
    rank = chance.pick(ranks) if level == "easy" else max(ranks, key=lambda rank: run_worth(view, rank))
    return at_once(view.move_for(card_of(view, rank)))
