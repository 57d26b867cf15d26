import pytest

import parlour
from parlour.core.chance import Chance
from parlour.games.yellow_dwarf.cards import STAKES
from tests.games.yellow_dwarf.positions import play, said, table
from tests.tables import random_move, variations


@pytest.mark.parametrize(("players", "each"), [(3, 15), (4, 12), (5, 9), (6, 8), (7, 7), (8, 6)])
def test_the_deal_and_the_stakes(players, each):
    view = parlour.new_match("yellow-dwarf", players, seed=4).view(0)
    assert view.hand_sizes == (each,) * players
    assert view.scores == (235,) * players
    assert view.boxes == {card: n * players for n, card in enumerate(["10D", "JC", "QS", "KH", "7D"], 1)}
    assert view.options["target"] == 250 + 50 * players


def test_chance_picks_the_first_leader():
    assert {parlour.new_match("yellow-dwarf", 4, seed).to_move for seed in range(30)} == {0, 1, 2, 3}


def test_the_next_leader_deals_and_the_stakes_join_what_the_boxes_hold():
    match = play(table("2C 9C", "3C", "7D"), "2C 3C")
    assert (match.to_move, match.legal_moves()) == (1, ["deal"])
    view = play(match, "deal").view(1)
    assert (view.round, view.leader, view.to_move, view.hand_sizes) == (2, 1, 1, (15, 15, 15))
    assert (view.boxes["7D"], view.boxes["10D"]) == (45, 6)


def test_a_run_goes_upward_in_any_suits_and_the_next_to_hold_the_rank_takes_over():
    match = play(table("4C 5H 9C", "2C 3C", "6S 6H 8C", "6C 9D"), "4C 5H")
    assert said(match, "without", "rank") == [(0, 6), (1, 6)]
    assert (match.to_move, match.legal_moves()) == (2, ["6H", "6S"])


def test_the_last_to_play_leads_again_after_a_king_and_an_ace_does_not_follow():
    match = play(table("QC AC", "KC 5C 9C", "AD 2D"), "QC KC")
    assert (match.to_move, match.legal_moves()) == (1, ["5C", "9C"])
    assert said(match, "without", "rank") == [(0, 13)]
    assert said(match, "lead-again", "why") == [(1, "king")]


def test_the_last_to_play_leads_again_after_nobody_follows():
    match = play(table("4C AC", "5C 2C 9C", "AD 2D"), "4C 5C")
    assert (match.to_move, match.legal_moves()) == (1, ["2C", "9C"])
    assert said(match, "without", "rank") == [(0, 5), (1, 6), (2, 6), (0, 6)]
    assert said(match, "lead-again", "why") == [(1, "nobody")]


def test_a_hand_of_5_8_9_and_queen_pays_32():
    match = play(table("2C 4C", "3C", "5C 8C 9C QC"), "2C 3C")
    assert said(match, "pay", "to", "owed", "paid") == [(2, 1, 32, 32), (0, 1, 4, 4)]
    assert match.scores == (231, 271, 203)


@pytest.mark.parametrize(("options", "owed"), [({}, 40), ({"ace": 1}, 31)])
def test_courts_pay_ten_and_the_ace_ten_or_one(options, owed):
    match = play(table("2C 4C", "3C", "AC JD QD KD", **options), "2C 3C")
    assert match.scores[2] == 235 - owed


def test_a_board_card_takes_its_box_as_it_is_played():
    view = play(table("7D 2C", "8C 3C", "4C"), "7D").view(None)
    assert (view.scores[0], view.boxes["7D"]) == (250, 0)


def test_a_board_card_as_the_last_card_takes_its_box():
    match = play(table("6C 2C", "7D", "4C"), "6C 7D")
    assert (match.scores[1], match.view(None).boxes["7D"]) == (235 + 15 + 2 + 4, 0)


def test_a_board_card_left_in_hand_doubles_its_box():
    match = play(table("2C 4C", "3C", "KH"), "2C 3C")
    assert said(match, "double", "card", "why", "owed", "paid") == [(2, "KH", "held", 12, 12)]
    assert (match.scores[2], match.view(None).boxes["KH"]) == (235 - 10 - 12, 24)


def test_an_undealt_board_card_leaves_its_box_as_it_is():
    match = play(table("2C 4C", "3C", "5C"), "2C 3C")
    assert match.view(None).boxes == {card: 3 * stake for card, stake in STAKES.items()}


def test_a_forgotten_board_card_wins_nothing_and_doubles_its_box_at_settling():
    match = play(table("7D 2C", "8C", "4C", claims="strict"), "7D")
    assert [event.kind for event in match.turns[0].outcome.events] == ["play", "without"]
    match.play("8C")
    assert said(match, "double", "card", "why", "paid") == [(0, "7D", "forgotten", 15)]
    assert (match.scores[0], match.view(None).boxes["7D"]) == (235 - 2 - 15, 30)


def test_a_winner_who_forgot_doubles_the_box_out_of_the_winnings():
    match = play(table("6C 9C", "7D", "8C", claims="strict", holding={1: 0}), "6C 7D")
    assert (match.scores[1], match.view(None).boxes["7D"]) == (17 - 15, 30)


def test_an_announced_board_card_takes_its_box():
    match = table("7D 2C", "8C", "4C", claims="strict")
    assert match.legal_moves() == ["2C", "7D!", "7D"]
    assert play(match, "7D! 8C").scores[0] == 235 + 15 - 2


def test_a_grand_opera_through_a_king_takes_all_five_boxes():
    match = play(table("QC KC 2C 3C", "7D", "4C"), "QC KC 2C 3C")
    assert said(match, "grand-opera", "chips") == [(0, 45)]
    # The boxes are empty by the time the Dwarf's holder comes to double one.
    assert match.scores == (235 + 45 + 7 + 4, 228, 231)
    assert set(match.view(None).boxes.values()) == {0}


def test_a_grand_opera_is_spoilt_by_a_without_even_if_nobody_follows():
    match = play(table("JD QC 2C 3C", "5C", "4C"), "JD QC 2C 3C")
    assert said(match, "grand-opera") == []
    assert match.scores[0] == 235 + 5 + 4


EIGHT_HANDS = ("2C AC", "3C 4C 5C 6C 7C 8C", "AD", "AH", "AS", "2D", "2H", "2S")


@pytest.mark.parametrize(("who", "operas"), [("leader", []), ("anyone", [(1, 120)])])
def test_a_grand_opera_by_someone_who_did_not_lead(who, operas):
    match = play(table(*EIGHT_HANDS, grand_opera=who), "2C 3C 4C 5C 6C 7C 8C")
    assert said(match, "grand-opera", "chips") == operas


def test_a_hand_played_in_two_turns_is_no_grand_opera_for_anyone():
    hands = ("2C 4C AC", "3C 5C 6C 7C 8C 9C", *EIGHT_HANDS[2:])
    match = play(table(*hands, grand_opera="anyone"), "2C 3C 4C 5C 6C 7C 8C 9C")
    assert (said(match, "out"), said(match, "grand-opera")) == ([(1,)], [])


def test_a_player_who_cannot_pay_pays_the_winner_first_and_then_the_boxes_in_order():
    match = play(table("2C 4C", "3C", "7D 10D KH", holding={2: 35}), "2C 3C")
    assert said(match, "pay", "owed", "paid")[0] == (2, 27, 27)
    assert said(match, "double", "card", "owed", "paid") == [
        (2, "10D", 3, 3),
        (2, "KH", 12, 5),
        (2, "7D", 15, 0),
    ]
    assert match.scores[2] == 0


def test_the_winner_gets_only_what_a_player_has():
    match = play(table("2C 4C", "3C", "9C QC", holding={2: 6}), "2C 3C")
    assert match.scores == (231, 235 + 6 + 4, 0)


@pytest.mark.parametrize(("target", "winners"), [(251, (1,)), (252, ())])
def test_a_match_ends_when_someone_reaches_the_target(target, winners):
    match = play(table("2C 6C", "3C", "QC", target=target), "2C 3C")
    assert match.winners == winners
    assert said(match, "match-over", "why", "seats") == [(None, "target", (1,))] * len(winners)


def test_chips_are_counted_only_after_settling():
    match = play(table("7D 9C", "8C", "4C", target=260, holding={0: 250}), "7D")
    assert (match.scores[0], match.to_move) == (265, 1)
    assert play(match, "8C").legal_moves() == ["deal"]


@pytest.mark.parametrize(("chips", "ending", "winners"), [(24, "broke", (0,)), (25, None, ())])
def test_a_match_ends_when_someone_cannot_stake_and_the_richest_wins(chips, ending, winners):
    match = play(table("2C 4C", "3C", "QC", holding={0: 300, 2: chips}), "2C 3C")
    assert (match.view(None).ending, match.winners) == (ending, winners)


def test_a_tie_shares_the_win():
    match = play(table("2C 4C", "3C", "QC", holding={0: 253, 2: 10}), "2C 3C")
    assert (match.scores, match.winners) == ((249, 249, 0), (0, 1))


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"chips": 49}, "chips must be a whole number from 50"),
        ({"target": 250}, "target must be above the 250 chips"),
        ({"chips": 500, "target": 450}, "target must be above the 500 chips"),
        ({"players": 9}, "players must be a whole number from 2 to 8"),
        ({"players": 1}, "players must be a whole number from 2 to 8"),
        ({"ace": 11}, "ace must be one of"),
        ({"ace": True}, "ace must be one of"),
        ({"claims": "lax"}, "claims must be one of"),
        ({"grand_opera": "nobody"}, "grand_opera must be one of"),
    ],
)
def test_options_that_make_no_game_are_refused_with_the_reason(options, reason):
    with pytest.raises(parlour.OptionError, match=reason):
        parlour.new_match("yellow-dwarf", **options)


@pytest.mark.parametrize(
    ("claims", "before", "move", "kind"),
    [
        ("auto", "", "1C", "not-a-card"),
        ("auto", "", "2C 3C", "not-a-card"),
        ("strict", "", "7D!!", "not-a-card"),
        ("auto", "", "4C", "not-in-hand"),
        ("auto", "2C", "7D", "must-follow"),
        ("strict", "", "2C!", "no-box"),
        ("auto", "", "7D!", "claims-are-auto"),
        ("auto", "", "deal", "round-not-over"),
        ("auto", "2C 3C 4C", "5C", "must-deal"),
    ],
)
def test_a_refusal_names_its_rule(claims, before, move, kind):
    match = play(table("2C 3C 7D", "4C", "5C", claims=claims), before)
    with pytest.raises(parlour.IllegalMoveError) as refusal:
        match.play(move)
    assert refusal.value.note.kind == kind


def test_a_move_is_revealing_once_someone_speaks_or_shows_a_hand():
    match = play(table("2C 3C 9C", "4C", "5C"), "2C 3C 4C deal")
    assert [turn.outcome.revealing for turn in match.turns] == [False, True, True, True]


def transfers(event):
    """From where, to where and how many, by the event alone."""
    seat = event.seat
    match event.kind:
        case "stake":
            return [(seat, box, chips) for box, chips in event["boxes"].items()]
        case "win-box":
            return [(event["card"], seat, event["chips"])]
        case "grand-opera":
            return [(box, seat, chips) for box, chips in event["boxes"].items()]
        case "pay":
            return [(seat, event["to"], event["paid"])]
        case "double":
            return [(seat, event["card"], event["paid"])]
    return []


@pytest.mark.parametrize("options", list(variations("yellow-dwarf")), ids=str)
@pytest.mark.parametrize("players", range(3, 9))
def test_events_account_for_every_chip_and_chips_are_conserved_and_never_negative(players, options):
    match, chance = parlour.new_match("yellow-dwarf", players, players, **options), Chance(players)
    while match.to_move is not None:
        match.play(random_move(match, chance))
    piles = dict.fromkeys(range(players), match.setup.options["chips"]) | dict.fromkeys(STAKES, 0)
    for outcome in [match.opening, *(turn.outcome for turn in match.turns)]:
        for source, sink, chips in (transfer for event in outcome.events for transfer in transfers(event)):
            assert 0 <= chips <= piles[source]
            piles[source] -= chips
            piles[sink] += chips
        assert piles == dict(enumerate(outcome.state.chips)) | outcome.state.boxes
