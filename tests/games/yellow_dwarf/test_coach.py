import pytest

from parlour.core.chance import Chance
from parlour.core.notes import Note
from parlour.core.rules import Advice
from parlour.core.work import finish
from tests.games.yellow_dwarf.positions import free_leads, play, table

OTHERS = ("AD 2D 3D 4D 5D 6D 8D 9D JD QD", "AH 2H 3H 4H 5H 6H 7H 8H 9H 10H")


def advice(match, played=None):
    return finish(match.rules.advise(match.view(match.to_move), Chance(1), played))


def test_there_is_nothing_to_lose_by_dealing():
    assert advice(play(table("2C 4C", "3C", "5C"), "2C 3C"), "deal") == Advice("deal", Note("deal"))


def test_plain_cards_of_one_rank_are_equally_good():
    match = play(table("4C 5C 5S 9C", *OTHERS), "4C")
    assert advice(match, "5S") == Advice("5S", Note("only-choice", {"card": "5S"}))


def test_following_with_a_plain_card_gives_the_box_away():
    judged = advice(play(table("6C 7C 7D 2C", *OTHERS), "6C"), "7C")
    assert (judged.move, judged.reason) == ("7D", Note("take-box", {"card": "7D", "chips": 15}))
    assert 5 < judged.loss <= 30


def test_forgetting_costs_the_box_twice_over():
    match = play(table("6C 7D 2C", *OTHERS, claims="strict"), "6C")
    assert advice(match, "7D") == Advice("7D!", Note("announce", {"card": "7D", "chips": 15}), 30)
    assert advice(match, "7D!").loss == 0


def test_forgetting_costs_nothing_in_a_grand_opera():
    assert advice(table("KH 2C", *OTHERS, claims="strict"), "KH").loss == 0


def test_a_missed_grand_opera_costs_more_than_the_boxes():
    judged = advice(table("QC KC 2C 3C", *OTHERS), "2C")
    assert (judged.move, judged.reason) == ("QC", Note("grand-opera", {"card": "QC", "chips": 45}))
    assert judged.loss > 45


def test_two_sure_ways_out_are_equally_good():
    match = play(
        table("5C KC QC KS 2C", *(hand.replace("6D", "").replace("6H", "") for hand in OTHERS)), "5C"
    )
    assert advice(match).reason.kind == "goes-out"
    assert advice(match, "QC").loss == advice(match, "KS").loss == 0


def test_a_full_box_is_given_as_the_reason():
    match = table("2C 4C 6C 7D 9C", *OTHERS)
    match.state.boxes["7D"] = 200
    judged = advice(match, "9C")
    assert judged.reason == Note("run-to-box", {"card": judged.move, "box": "7D", "chips": 200})
    assert judged.loss > 50


@pytest.fixture(scope="module")
def reviews():
    """Views at free leads, each with its highest card and the coach's judgement of leading that."""
    views = [(match, match.view(match.to_move)) for match in free_leads(4, range(5))]
    return [(view, view.hand[-1], advice(match, view.hand[-1])) for match, view in views]


def test_a_loss_comes_with_a_better_move_and_only_then(reviews):
    assert {judged.loss > 0 for _, _, judged in reviews} == {True, False}
    for view, played, judged in reviews:
        assert judged.move in view.playable
        assert judged.reason["card"] == judged.move
        assert (judged.loss > 0) == (judged.move != played)


def test_the_odds_quoted_favour_the_move_advised(reviews):
    odds = [judged.reason for _, _, judged in reviews if "percent" in judged.reason.values]
    assert odds
    for reason in odds:
        assert (reason["percent"] > reason["other_percent"]) == (reason.kind != "blocks-box")
