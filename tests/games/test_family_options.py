"""Short games, head starts, and the French ways to play Yellow Dwarf."""

import json
from collections import Counter

import pytest

import parlour
from tests.tables import play_out


def stored(match):
    return json.loads(match.dumps())["options"]


def test_options_at_their_defaults_leave_a_record_as_it_always_was():
    match = parlour.new_match("qwirkle", seed=7, sets=3, open_hands=False, head_start=[0, 0])
    assert stored(match) == {"variant": "classic", "tokens": False}
    assert match.view(0).options["sets"] == 3
    dwarf = parlour.new_match("yellow-dwarf", seed=7)
    assert list(stored(dwarf)) == ["chips", "target", "ace", "claims", "grand_opera"]
    assert parlour.new_match("yellow-dwarf", seed=7, **dwarf.view(0).options) == dwarf
    assert len(dwarf.scores) == 3


@pytest.mark.parametrize("sets", [1, 2])
@pytest.mark.parametrize("options", [{}, {"variant": "connect"}, {"variant": "select"}, {"tokens": True}])
def test_a_short_game_has_fewer_copies_and_knows_which_are_unseen(sets, options):
    match = play_out(parlour.new_match("qwirkle", seed=3, sets=sets, **options), moves=3)
    assert set(match.rules.pieces(match.state).values()) == {sets}
    assert Counter(match.view(0).unseen) == Counter(match.state.bag + match.state.hands[1])
    assert play_out(match).winners


def test_a_table_that_the_sets_cannot_supply_is_refused():
    with pytest.raises(parlour.OptionError, match="42 tiles, and sets=1 has 36"):
        parlour.new_match("qwirkle", 3, variant="connect", sets=1)


@pytest.mark.parametrize("given", [[0, 10], (0, 10, 0), "0,10", ", 10"])
def test_a_head_start_is_given_by_seat_and_stored_in_one_form(given):
    for game, start in (("qwirkle", 0), ("qwirkle-cubes", 0), ("yellow-dwarf", 235)):
        match = parlour.loads(parlour.new_match(game, 3, 1, head_start=given).dumps())
        assert match.scores == (start, start + 10, start)
        assert stored(match)["head_start"] == "0,10,0"


@pytest.mark.parametrize("given", [[-1], [1000], "ten", [1, 2, 3], True, 1.5, {"a": 1}, [[1]]])
def test_a_bad_head_start_is_refused_by_name(given):
    with pytest.raises(parlour.OptionError, match="head_start"):
        parlour.new_match("qwirkle", head_start=given)


def test_a_head_start_may_not_reach_the_target():
    with pytest.raises(parlour.OptionError, match="above the 400 chips"):
        parlour.new_match("yellow-dwarf", head_start=150)


def test_a_match_of_fixed_rounds_ignores_the_target():
    view = play_out(parlour.new_match("yellow-dwarf", seed=1, rounds=3, target=251)).view(None)
    assert max(view.history[1]) > 251
    assert (view.round, view.ending) == (3, "rounds")
    assert view.scores[view.winners[0]] == max(view.scores)


def test_two_players_hold_22_cards_and_may_pay_one_chip_for_each():
    match = parlour.new_match("yellow-dwarf", 2, 1, pay="cards", rounds=1)
    assert (match.view(0).hand_sizes, len(match.state.cards.undealt)) == ((22, 22), 8)
    assert match.view(0).hand_penalty == 22
    (paid,) = [event for event in play_out(match).view(None).log if event.kind == "pay"]
    assert paid["owed"] == len(paid["cards"]) > 0
