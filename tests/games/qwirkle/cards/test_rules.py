"""Each rule of Qwirkle Cards, and each house rule, by name."""

from collections import Counter

import pytest

import parlour
from parlour.games.qwirkle.cards.mover import largest_group
from parlour.games.qwirkle.pieces.tiles import TILES
from tests.games.qwirkle.cards.positions import cards, move, position, sets

# No three of these are alike, and none of them fits the set "p123".
STUCK = "r12 o34 y56 g13 b5"


def refusal(match, text):
    before = match.state
    with pytest.raises(parlour.IllegalMoveError) as caught:
        match.play(text)
    assert match.state == before
    return caught.value.note


def kinds(match):
    return [event.kind for event in match.turns[-1].outcome.events]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_there_are_108_cards_and_hands_of_nine(players):
    match = parlour.new_match("qwirkle-cards", players, seed=3)
    assert match.rules.pieces(match.state) == Counter(TILES * 3)
    assert (match.view(0).hand_sizes, match.view(0).deck) == ((9,) * players, 108 - 9 * players)


def test_hands_and_draws_are_hidden():
    match = position("r123", "r4 b1", deck="g56")
    match.play(move("r1234"))
    assert match.view(None).hand == ()
    assert match.events(0)[-1].values == {"count": 1, "cards": cards("g5")}
    assert match.events(1)[-1].values == {"count": 1}


def test_the_unseen_cards_are_the_deck_and_the_other_hands():
    match = position("r12345 / b123", "r6 g1")
    match.play(move("r123456 / b123"))
    assert match.view(0).unseen == Counter(match.state.deck + match.state.hands[1])


def test_the_largest_group_opens_and_by_house_rule_the_earliest_of_equals():
    ties = 0
    for seed in range(30):
        match = parlour.new_match("qwirkle-cards", 4, seed)
        sizes = [largest_group(match.view(seat).hand) for seat in range(4)]
        assert match.to_move == min(seat for seat in range(4) if sizes[seat] == max(sizes))
        assert match.events(None)[0]["count"] == max(sizes)
        ties += sizes.count(max(sizes)) > 1
    assert ties


def test_a_card_held_twice_counts_once_in_a_group():
    assert largest_group(cards("r11122 b3")) == 2


def test_the_opening_group_is_laid_whole_and_alone():
    match = position("", "r1234 b123 g56", turns_played=0)
    for wrong in ("r123", "b123", "r1234 / b123"):
        note = refusal(match, move(wrong))
        assert (note.kind, note["count"]) == ("opening-group", 4)
    assert list(match.legal_moves()) == [move("r1234")]
    match.play(move("r1234"))
    assert not match.view(1).opening


def test_the_opener_chooses_among_equal_groups():
    match = position("", "r123 b456", turns_played=0)
    assert set(match.legal_moves()) == {move("r123"), move("b456")}


def test_an_opening_of_six_is_a_qwirkle():
    match = position("", "r123456", "b123 g123", turns_played=0)
    match.play(move("r123456"))
    assert (match.scores, match.view(1).table) == ((1, 0), ())
    match.play(move("b123 / g123"))


def test_if_nobody_has_three_the_cards_are_dealt_again():
    matches = (parlour.new_match("qwirkle-cards", 2, seed) for seed in range(5000))
    match = next(match for match in matches if match.events(None)[0]["redeals"])
    assert largest_group(match.view(match.to_move).hand) >= 3


@pytest.mark.parametrize(
    ("after", "kind"),
    [
        ("r123 / b12", "set-too-short"),
        ("r1233", "line-repeats"),
        ("r123 b1", "line-mismatch"),
        ("r1233456", "line-too-long"),
    ],
)
def test_a_set_is_three_to_six_cards_that_make_a_line(after, kind):
    assert refusal(position("r123", "r3456 b12"), move(after)).kind == kind


@pytest.mark.parametrize(
    ("text", "kind"),
    [("/", "card-left-table"), (move("r1234") + " /", "set-too-short"), ("pass now", "not-a-tile")],
)
def test_a_malformed_move_is_refused(text, kind):
    assert refusal(position("r123", "r4"), text).kind == kind


def test_a_turn_plays_at_least_one_card():
    match = position("r123 / o123 / y123", "r4")
    assert refusal(match, move("roy1 / roy2 / roy3")).kind == "no-card-played"


def test_only_cards_in_the_hand_are_played():
    match = position("r123 / r123", "r4")
    assert refusal(match, move("r1235 / r123")).values == {"card": cards("r5")[0]}
    assert refusal(match, move("r1234 / r1234")).kind == "card-not-held"


def test_no_card_leaves_the_table():
    note = refusal(position("r1234", "r5"), move("r1235"))
    assert (note.kind, note["card"]) == ("card-left-table", *cards("r4"))


def test_a_turn_may_add_to_sets_start_sets_and_rearrange_freely():
    match = position("r123 / o123 / y123", "g1 b456 p6")
    match.play(move("royg1 / roy2 / roy3 / b456"))
    assert match.view(1).table == sets("royg1 / roy2 / roy3 / b456")
    assert match.to_move == 1


def test_each_set_of_six_is_taken_as_one_qwirkle():
    match = position("r12345 / g123 / roygb6", "r6 p6")
    match.play(move("r123456 / g123 / roygbp6"))
    view = match.view(1)
    assert (view.scores, view.table) == ((2, 0), sets("g123"))
    assert view.qwirkles == (sets("r123456 / roygbp6"), ())
    assert kinds(match) == ["played", "qwirkle", "qwirkle", "drew"]


def test_the_hand_is_refilled_to_nine():
    match = position("r123", "r45 o12 y34 g56 b1", deck="p123")
    match.play(move("r12345"))
    assert match.view(0).hand == cards("o12 y34 g56 b1 p12")
    assert match.turns[-1].outcome.revealing


def test_a_player_who_cannot_play_shows_the_hand_draws_anew_and_shuffles_the_old_cards_in():
    match = position("p123", STUCK, deck="r33 o11 y22 g44 b66")
    assert list(match.legal_moves()) == ["exchange"]
    match.play("exchange")
    assert match.view(0).hand == cards("r33 o11 y22 g44 b6")
    assert sorted(match.state.deck) == list(cards(STUCK + " b6"))
    assert match.state.deck != cards("b6 " + STUCK)
    assert match.events(1)[-1].values == {"shown": cards(STUCK), "count": 9}


@pytest.mark.parametrize("then", [move("p1234"), "pass"])
def test_after_an_exchange_the_player_plays_or_passes(then):
    match = position("p123", STUCK, deck="p4 r33 o11 y22 g44 b66")
    match.play("exchange")
    assert match.to_move == 0
    match.play(then)
    assert (match.to_move, match.view(1).exchanged) == (1, False)


def test_a_hand_is_exchanged_once_a_turn():
    assert refusal(position("p123", STUCK, exchanged=True), "exchange").kind == "exchanged-already"


def test_the_exchange_comes_before_a_pass():
    assert refusal(position("p123", STUCK), "pass").kind == "exchange-first"


@pytest.mark.parametrize("text", ["exchange", "pass"])
@pytest.mark.parametrize(("hand", "play"), [("p4 r1", "p4"), ("r123 b6", "r123")])
def test_whoever_can_add_a_card_or_lay_a_set_must_play(text, hand, play):
    note = refusal(position("p123", hand), text)
    assert (note.kind, note["cards"]) == ("can-play", cards(play))


@pytest.mark.parametrize("text", ["exchange", move("p234 / rgp1")])
def test_house_rule_the_exchange_is_open_even_if_a_rearrangement_exists(text):
    match = position("p1234", STUCK)
    match.play(text)
    assert len(match.turns) == 1


def test_house_rule_a_short_deck_exchanges_the_first_cards_in_sorted_order():
    match = position("p123", STUCK, deck="b12")
    match.play("exchange")
    assert match.view(0).hand == cards("o34 y56 g13 b125")
    assert sorted(match.state.deck) == list(cards("r12"))


def test_house_rule_an_exchange_never_counts_as_drawing_the_last_card():
    match = position("p123", STUCK, deck="b1")
    match.play("exchange")
    match.play("pass")
    assert (match.view(0).turns_left, match.view(0).deck) == (None, 1)


def test_house_rule_with_an_empty_deck_a_player_who_cannot_play_passes():
    match = position("p123", STUCK, deck="", turns_left=2)
    assert list(match.legal_moves()) == ["pass"]
    assert refusal(match, "exchange").kind == "deck-empty"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_once_the_last_card_is_drawn_everyone_has_one_more_turn_the_drawer_last(players):
    match = position("p123", "p45", *[STUCK] * (players - 1), deck="p6")
    match.play(move("p12345"))
    assert kinds(match) == ["played", "drew", "last-round"]
    for seat in range(1, players):
        assert (match.to_move, match.view(None).turns_left) == (seat, players + 1 - seat)
        match.play("pass")
    match.play(move("p123456"))
    assert (match.to_move, match.winners, match.events(None)[-1]["why"]) == (None, (0,), "last-round")


@pytest.mark.parametrize("players", [2, 3])
def test_house_rule_three_rounds_with_no_card_played_end_the_game(players):
    match = position("p123", "r1", *["o2"] * (players - 1), deck="y3")
    for _ in range(3 * players):
        match.play("exchange")
        match.play("pass")
    assert (match.to_move, match.events(None)[-1]["why"]) == (None, "idle")


def test_house_rule_a_card_played_starts_the_three_rounds_again():
    match = position("p123", "p4", idle_turns=5)
    match.play(move("p1234"))
    assert (match.to_move, match.view(1).idle_turns) == (1, 0)


@pytest.mark.parametrize(("taken", "winners"), [((1, 2, 0), (1,)), ((2, 1, 2), (0, 2))])
def test_most_qwirkles_wins_and_ties_share_the_win(taken, winners):
    piles = tuple(sets("b123456") * count for count in taken)
    match = position("p123", "r1", "r2", "r3", deck="", turns_left=1, qwirkles=piles)
    match.play("pass")
    assert (match.scores, match.winners) == (taken, winners)
