"""Dealing the cards that a seat cannot see, to fit what its log has shown of them."""

from parlour.core.chance import Chance
from parlour.games.qwirkle.cards.sets import Cards
from parlour.games.qwirkle.cards.view import CardsView
from parlour.games.qwirkle.pieces.hidden import Pile, deal_piles, note_opener


def hidden_cards(view: CardsView, chance: Chance) -> tuple[tuple[Cards, ...], Cards]:
    """The hands by seat, and the deck."""
    hands = [Pile(0 if seat == view.seat else size) for seat, size in enumerate(view.hand_sizes)]
    deck = Pile(view.deck)
    for event in view.log:
        hand = hands[event.seat or 0]
        match event.kind:
            case "opens":
                note_opener(hands, event.seat or 0, event["count"])
            case "played":
                hand.loses(event["cards"])
            case "drew":
                hand.gains()
                deck.loses(event.values.get("cards"))
            case "exchanged":
                hand.loses()
                hand.gains(event["shown"][event["count"] :])
                deck.loses(event.values.get("cards"))
                deck.gains(event["shown"][: event["count"]])
    *dealt, cards = deal_piles(view.unseen.elements(), [*hands, deck], chance)
    return tuple(
        view.hand if seat == view.seat else tuple(sorted(hand)) for seat, hand in enumerate(dealt)
    ), cards
