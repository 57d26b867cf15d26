from parlour.games.qwirkle.cards.sets import compare, parse_table, write_table
from tests.games.qwirkle.cards.positions import cards, move, position, sets


def test_a_table_is_written_with_slashes_between_sets():
    text = "red-circle red-clover red-diamond / red-star8 green-star8 blue-star8"
    assert write_table(sets("r123 / rgb6")) == text
    assert parse_table(text) == sets("r123 / rgb6")


def test_sets_keep_their_places_however_the_move_lists_them():
    match = position("g123 / r1234 / b123", "oy4 b6")
    match.play(write_table([cards("yor4"), cards("b6321"), cards("r321"), cards("g123")]))
    change = match.events(1)[0]["change"]
    assert match.view(1).table == change.after == sets("g123 / r123 / b1236 / roy4")
    assert (change.origins, change.changed) == ((0, 1, 2, None), (1, 2, 3))
    assert (change.played, change.moved) == (cards("oy4 b6"), cards("r4"))


def test_an_untouched_set_keeps_its_place_beside_a_set_that_grew_to_hold_its_cards():
    change = compare(sets("r123 / r124"), sets("r1234 / r124"))
    assert (change.after, change.changed, change.moved) == (sets("r1234 / r124"), (0,), ())


def test_a_set_that_is_broken_up_leaves_no_gap():
    change = compare(sets("r123 / oyg1 / b456 / oyg2"), sets("royg1 / royg2 / b456 / rbp3"))
    assert change.after == sets("royg1 / b456 / royg2 / rbp3")
    assert (change.origins, change.moved) == ((1, 2, 3, None), cards("r123"))


def test_the_event_shows_a_qwirkle_where_it_lay():
    match = position("r12345 / b123", "r6")
    match.play(move("b123 / r123456"))
    assert match.events(None)[0]["change"].after == sets("r123456 / b123")
