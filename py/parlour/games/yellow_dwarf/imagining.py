"""A round that agrees with a view, and with all that the table has said."""

from parlour.core.chance import Chance
from parlour.games.yellow_dwarf.cards import DECK, in_order
from parlour.games.yellow_dwarf.round import Call, Round
from parlour.games.yellow_dwarf.unseen import Unseen
from parlour.games.yellow_dwarf.view import DwarfView


def imagined_round(view: DwarfView, chance: Chance) -> Round:
    seen = {play.card for play in view.plays}.union(view.hand, *view.shown or ())
    cards = [card for card in DECK if card not in seen]
    if view.shown:
        return Round(view.leader, view.shown, in_order(cards), view.plays)
    lacked = view.lacked
    room = [0 if seat == view.seat else size for seat, size in enumerate(view.hand_sizes)]
    unseen = Unseen(cards, room, lambda holder, card: card.rank not in lacked[holder])
    while True:
        (*dealt, undealt), weight = unseen.deal(chance)
        hands = tuple(view.hand if seat == view.seat else in_order(hand) for seat, hand in enumerate(dealt))
        found = Round(view.leader, hands, in_order(undealt), view.plays)
        # Whoever is called on for a rank is known to hold it.
        if weight and (view.to_move is None or found.turn == Call(view.to_move, view.needed)):
            return found
