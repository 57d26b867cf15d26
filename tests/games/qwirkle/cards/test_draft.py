import parlour
from parlour.core.chance import Chance
from parlour.games.qwirkle.cards.draft import judge, places_for
from tests.games.qwirkle.cards.positions import cards, move, position, random_position, sets


def test_each_set_is_marked_with_its_own_fault():
    verdict = judge(position("r1234 / b123", "r1 g5 p6").view(0), sets("r1123 / r4 / b123 g5 /"))
    faults = [fault and fault.kind for fault in verdict.faults]
    assert faults == ["line-repeats", "set-too-short", "line-mismatch", None]
    assert verdict.refusal == verdict.faults[0]
    assert (verdict.played, verdict.hand) == (cards("r1 g5"), cards("p6"))


def test_a_sound_draft_gives_its_qwirkles_and_a_move_without_the_gaps():
    verdict = judge(position("r123 / r456 / b123", "b4").view(0), sets("/ r123456 / b1234"))
    assert (verdict.refusal, verdict.qwirkles, verdict.move) == (None, (1,), move("r123456 / b1234"))


def test_six_cards_that_make_no_line_are_no_qwirkle():
    assert judge(position("r12345", "b6").view(0), sets("r12345 b6")).qwirkles == ()


def test_the_table_as_it_stands_has_no_fault_and_is_no_move():
    view = position("r123", "r4").view(0)
    verdict = judge(view, view.table)
    assert (verdict.faults, verdict.refusal.kind) == ((None,), "no-card-played")


def test_a_card_fits_short_sets_too():
    assert places_for(*cards("r4"), sets("r123 / b4 / / r456 / b123")) == (0, 1)


def test_a_verdict_is_what_the_rules_say():
    outcomes = set()
    for seed in range(150):
        match, chance = random_position(seed, 2), Chance(seed)
        view = match.view(0)
        draft = [list(each) for each in view.table]
        for card in chance.shuffled(view.hand)[: chance.below(3)]:
            chance.pick(draft).append(card)
        verdict, refusal = judge(view, draft), None
        try:
            match.play(verdict.move)
        except parlour.IllegalMoveError as error:
            refusal = error.note
        assert verdict.refusal == refusal
        outcomes.add(refusal and refusal.kind)
    assert outcomes >= {None, "no-card-played", "line-mismatch", "line-repeats"}
