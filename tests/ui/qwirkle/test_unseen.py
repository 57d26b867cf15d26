"""The tally of what is not yet seen, which late in a match is the rival's rack."""

import pytest

import parlour
from parlour.core.record import Seat
from parlour.ui.games.qwirkle.grid.actions.tokens import Asking
from parlour.ui.storage.links import LinkData
from tests.tables import play_out
from tests.ui.harness import Visit

PEOPLE = Seat("Ann"), Seat("Bo")


def sit(game="qwirkle", seats=PEOPLE, visit=None, **options):
    visit = (visit or Visit()).sit(parlour.new_match(game, len(seats), 3, **options), *seats).wait()
    return visit.tap("reveal") if visit.find(data_action="reveal") else visit


def counts(visit):
    return visit.find(data_count=True)


@pytest.mark.parametrize("seats", [PEOPLE, (*PEOPLE, Seat(bot="easy"))])
def test_among_several_people_it_is_off_until_they_choose_it(seats):
    visit = sit(seats=seats)
    assert not counts(visit) and not counts(visit.tap("unseen"))
    assert "In the bag:" in visit.text
    assert len(counts(visit.enter("tally", "True").tap("close"))) == 36
    assert len(counts(visit.move().wait())) == 36
    assert not counts(sit(visit=visit)), "the next match may be among other people"


def test_it_can_be_turned_off_again():
    assert not counts(sit().tap("unseen").enter("tally", "True").enter("tally", "False"))


def test_it_needs_no_choice_where_it_gives_no_person_s_hand_away():
    finished = play_out(parlour.new_match("qwirkle", 2, 3, sets=1))
    finished.seats = PEOPLE
    review = Visit(str(LinkData(finished.record()).address("review")))
    alone = sit(seats=(Seat(), Seat(bot="easy")))
    for visit in alone, sit(open_hands=True), sit("qwirkle-cubes"), review:
        assert counts(visit) and not visit.tap("unseen").find(data_input="tally")


def test_asking_for_a_tile_counts_nothing_unless_they_choose_it():
    visit = sit(tokens=True)
    visit.app.open(Asking(visit.session.table.top))
    visit.app.redraw()
    assert visit.find(data_action="ask red-circle") and not counts(visit)
