from collections import Counter
from itertools import permutations

import pytest

from parlour.core.chance import Chance
from parlour.games.yellow_dwarf.cards import DECK
from parlour.games.yellow_dwarf.outlook import Outlook
from parlour.games.yellow_dwarf.unseen import Unseen
from tests.games.yellow_dwarf.positions import free_leads, play, table


def test_weighted_deals_are_as_likely_as_they_should_be():
    cards, lacked = DECK[0:24:4], [{1, 2}, {2, 3, 4}]

    def may_hold(seat, card):
        return card.rank not in lacked[seat]

    fitting = {
        (frozenset(order[:2]), frozenset(order[2:4]))
        for order in permutations(cards)
        if all(may_hold(index // 2, card) for index, card in enumerate(order[:4]))
    }
    unseen, chance, drawn = Unseen(cards, [2, 2], may_hold), Chance(1), Counter()
    for _ in range(8000):
        piles, weight = unseen.deal(chance)
        drawn[frozenset(piles[0]), frozenset(piles[1])] += weight
    assert set(+drawn) == fitting
    assert [drawn[deal] * len(fitting) / drawn.total() for deal in fitting] == pytest.approx(
        [1] * len(fitting), abs=0.15
    )


@pytest.mark.parametrize("players", [3, 4, 8])
def test_sampled_deals_fit_every_without(players):
    chance = Chance(players)
    for match in free_leads(players, range(5)):
        view = match.view(match.to_move)
        unseen = Outlook(view).unseen(chance)
        piles = next(piles for piles, weight in (unseen.deal(chance) for _ in range(500)) if weight)
        piles[view.seat] = view.hand
        assert tuple(map(len, piles[:-1])) == view.hand_sizes
        assert sorted([card for pile in piles for card in pile] + [p.card for p in view.plays]) == sorted(
            DECK
        )
        for event in view.log:
            assert event.kind != "without" or event["rank"] not in {card.rank for card in piles[event.seat]}


def test_whoever_played_a_plain_seven_is_not_dealt_the_dwarf():
    others = "AC AD AH AS 2D 2H 2S 3D 3H 3S"
    match = play(table("6C 8C 2C 4C", f"7C {others}", "5C 5D 5H 5S 4D 4H 4S"), "6C 7C 8C")
    unseen, chance = Outlook(match.view(0)).unseen(Chance(0)), Chance(1)
    deals = [unseen.deal(chance)[0] for _ in range(100)]
    assert {index for piles in deals for index, pile in enumerate(piles) if "7D" in pile} == {2, 3}


def test_unless_no_other_deal_fits():
    # Every card is dealt and seat 2 is without a seven, so seat 0 did overlook the Dwarf.
    rest = " ".join(card for card in DECK if card.rank not in (7, 8) and card != "5C")
    match = play(table("5C 7C 7D 7H 7S", "8C 8D 8H 8S", rest), "5C 6C 7C")
    piles, weight = Outlook(match.view(1)).unseen(Chance(0)).deal(Chance(1))
    assert weight
    assert "7D" in piles[0]
