import pytest

import parlour
from parlour.core.chance import Chance
from parlour.core.work import finish
from tests.games.qwirkle.cards.positions import cards, move, position, random_position


def advice(match, played=None):
    return finish(match.rules.advise(match.view(match.to_move), Chance(1), played))


def test_a_hint_names_the_qwirkle_and_the_cards_to_move():
    reason = advice(position("r123 / royg4 / robp5", "r6")).reason
    assert (reason.kind, reason.values) == (
        "qwirkle",
        {"count": 1, "cards": cards("r6"), "moved": cards("r45")},
    )


def test_a_qwirkle_missed_on_the_last_turn_loses_exactly_one():
    given = advice(position("r12345 / b123", "r6 b4", turns_left=1), move("r12345 / b1234"))
    assert (given.reason.kind, given.loss) == ("qwirkle", 1)


@pytest.mark.parametrize("played", [None, move("r12345 / b1234 / oygp6")])
def test_a_safer_move_names_the_qwirkle_that_it_denies(played):
    given = advice(position("r1234 / b123 / oygp6", "r5 b4"), played)
    assert (given.reason.kind, given.reason["qwirkle"]) == ("safer", cards("r123456"))
    assert given.reason["percent"] < given.reason["instead_of"]
    assert (given.loss > 0) == bool(played)


def test_a_move_that_prepares_a_qwirkle_names_it():
    reason = advice(position("obp1", "r16 o6 g126 p125")).reason
    assert (reason.kind, reason["qwirkle"]) == ("prepares", cards("roygbp1"))


def test_an_equally_good_move_loses_nothing_and_is_the_advice():
    for played in (move("r1234 / b123"), move("r123 / b1234")):
        given = advice(position("r123 / b123", "r4 b4", turns_left=1), played)
        assert (given.move, given.loss, given.reason.kind) == (played, 0, "as-good")


@pytest.mark.parametrize(
    ("table", "hand", "fields", "kind"),
    [
        ("", "r123 b6", {"turns_played": 0}, "opening"),
        ("p123", "r1 o2", {}, "exchange"),
        ("p123", "r1 o2", {"exchanged": True}, "pass"),
    ],
)
def test_a_forced_move_is_called_by_its_name(table, hand, fields, kind):
    assert advice(position(table, hand, **fields)).reason.kind == kind


def test_the_coach_finds_no_fault_with_its_own_move():
    for seed in range(8):
        match = random_position(seed, 6)
        assert advice(match, advice(match).move).loss == 0


def test_each_reason_is_true_of_the_moves_that_it_compares():
    seen = set()
    for seed in range(40):
        match = random_position(seed, seed % 4)
        played = parlour.choose(match.view(0), "easy")
        given = advice(match, played)
        if not given.loss or "exchange" in (played, given.move):
            continue
        ours, theirs, reason = match.after(0), match.after(0), given.reason
        ours.play(given.move)
        theirs.play(played)
        laid, laid_instead = ours.events(0)[0]["cards"], theirs.events(0)[0]["cards"]
        assert reason["cards"] == laid
        assert (reason.kind == "qwirkle") == (ours.scores[0] > theirs.scores[0])
        if reason.kind == "draws-more":
            assert reason["more"] == len(laid) - len(laid_instead) > 0
        if reason.kind == "safer":
            assert reason["percent"] < reason["instead_of"]
        seen.add(reason.kind)
    assert seen >= {"qwirkle", "safer", "draws-more"}
