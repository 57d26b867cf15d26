from collections import Counter

from parlour.core.chance import Chance


def test_a_key_names_the_same_stream_in_every_release():
    assert Chance(7, "bag").shuffled(range(8)) == [6, 4, 7, 3, 5, 1, 0, 2]


def test_other_keys_name_other_streams():
    assert len({tuple(Chance(*key).shuffled(range(20))) for key in [(1, 12), (11, 2), (112,), (1, "a")]}) == 4


def test_every_order_is_about_as_likely():
    chance = Chance("fair")
    orders = Counter(tuple(chance.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < times < 1100 for times in orders.values())
