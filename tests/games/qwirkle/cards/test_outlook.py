from itertools import combinations

import pytest

from parlour.games.qwirkle.cards.outlook import Forecast, chance_of_all
from parlour.games.qwirkle.cards.search import QWIRKLES, Packing, mask_of
from tests.games.qwirkle.cards.positions import cards, position, sets

REDS = QWIRKLES.index(mask_of(cards("r123456")))


@pytest.mark.parametrize("draws", [1, 3, 5, 9])
@pytest.mark.parametrize("copies", [(), (2,), (3, 1), (2, 0), (1, 2, 3)])
def test_the_odds_agree_with_counting_every_hand(copies, draws):
    pool = [kind for kind, count in enumerate(copies) for _ in range(count)]
    hands = list(combinations(pool + [None] * (9 - len(pool)), draws))
    good = sum(all(kind in hand for kind in range(len(copies))) for hand in hands)
    assert chance_of_all(copies, 9, draws) == pytest.approx(good / len(hands))


def risk_of_reds(table, hand, **fields):
    view = position(table, hand, **fields).view(0)
    return Forecast(view).after(Packing.of(sets(table), view.hand)).risks[REDS]


def test_a_set_of_five_is_safe_when_every_sixth_card_is_accounted_for():
    assert risk_of_reds("r12345", "r666") == 0 < risk_of_reds("r12345", "r66") < risk_of_reds("r12345", "b1")


def test_a_card_in_a_set_of_three_is_harder_to_take_than_one_in_a_set_of_four():
    assert risk_of_reds("r12345 / rgb6", "b1") < risk_of_reds("r12345 / rgbp6", "b1")


def test_the_last_turn_of_the_game_risks_nothing():
    assert risk_of_reds("r12345", "b1", turns_left=1) == 0 < risk_of_reds("r12345", "b1", turns_left=2)
