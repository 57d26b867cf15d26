import pytest

from tests.games.yellow_dwarf.positions import free_leads, play, table


def test_the_view_shows_the_run_the_rank_needed_and_who_is_without():
    match = play(table("KC 4C 5H 9C", "2C 3C", "8C 6S 6H"), "KC 4C 5H")
    view = match.view(2)
    assert ([played.card for played in view.run], view.needed) == (["4C", "5H"], 6)
    assert (view.hand, view.playable, view.hand_penalty) == (("6H", "6S", "8C"), ("6H", "6S"), 20)
    assert view.lacked == ({6}, {6}, set())
    assert match.view(0).playable == match.view(None).hand == ()


def test_the_ranks_lacked_are_those_said_aloud():
    for match in free_leads(5, range(6)):
        view = match.view(None)
        spoken = {(event.seat, event["rank"]) for event in view.log if event.kind == "without"}
        assert {(seat, rank) for seat, ranks in enumerate(view.lacked) for rank in ranks} == spoken


def test_a_view_names_no_card_of_another_hand_until_settling():
    match = play(table("2C 4C", "3C 9S", "5S QH"), "2C")
    assert not any(card in repr(match.view(0)) for card in ("3C", "9S", "5S", "QH", "8H"))
    view = play(match, "3C 4C").view(0)
    assert (view.shown, view.round_winner) == (((), ("9S",), ("5S", "QH")), 0)
    assert "8H" not in repr(view)


def test_the_settlement_and_the_chips_by_round():
    match = play(table("2C 4C", "3C", "KH"), "2C 3C")
    view = match.view(None)
    assert [event.kind for event in view.settlement] == ["out", "pay", "pay", "double", "round-over"]
    assert (view.round, view.history) == (1, ((250, 250, 250), (231, 249, 213)))
    assert play(match, "deal").view(None).settlement == ()


@pytest.mark.parametrize(
    ("hand", "claims", "forced"),
    [
        ("7C 7H 2C", "auto", "7C"),
        ("7D 2C", "auto", "7D"),
        ("7C 7D", "auto", None),
        ("7D 2C", "strict", None),
        ("2C 3C", "auto", None),
    ],
)
def test_a_card_is_forced_only_if_nothing_is_left_to_choose_or_to_announce(hand, claims, forced):
    assert play(table(f"6C {hand}", "9C", "9D", claims=claims), "6C").view(0).forced == forced
