"""One short round: a run, a “without”, the Dwarf’s box, a king, and the settlement."""

from parlour import new_match
from parlour.games.yellow_dwarf.cards import DECK, Card, in_order
from parlour.games.yellow_dwarf.round import Round
from parlour.ui.api.tutorial import Touch, Tutorial, staged
from parlour.ui.kit.i18n import N_

HANDS = ("2S 3C 4H 7D KH", "AH 5S 6C 9D JC", "6H 8H 9C 10S JD QD AS")


def tutorial() -> Tutorial:
    hands = tuple(in_order(map(Card, hand.split())) for hand in HANDS)
    undealt = tuple(card for card in DECK if card not in sum(hands, ()))
    return Tutorial(
        staged(new_match("yellow-dwarf", seed=0, rounds=1), cards=Round(0, hands, undealt)),
        touches=(
            Touch("card 3C", N_("Be first to play all your cards. You lead, so any card will do.")),
            Touch(
                "card 4H",
                N_("Go up one rank at a time. Suits do not matter."),
                N_("You have no 5, so the next player who has one carries on."),
            ),
            Touch(
                "card 7D",
                N_("The 7 of diamonds is the Yellow Dwarf. Play it, and take the chips in its box."),
                N_("Each of the five golden cards wins a box."),
            ),
            Touch("card KH", N_("A king ends the run, and you start a new one.")),
            Touch(
                "card 2S",
                N_("Play your last card."),
                N_("You are out! The others pay for their cards."),
            ),
        ),
        replies=("5S", "6C", "8H", "9C", "10S", "JD", "QD"),
    )
