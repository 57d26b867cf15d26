"""What the result calls people, and what it leaves in sight."""

import parlour
from parlour.core.record import Seat
from tests.tables import play_out
from tests.ui.harness import Visit


def finished(*seats):
    match = play_out(parlour.new_match("qwirkle", seed=1, sets=1, head_start=[200]))
    return Visit().sit(match, *seats).wait()


def result(visit):
    return visit.html.partition('id="ending"')[2]


def test_someone_alone_with_bots_is_spoken_to():
    visit = finished(Seat(), Seat(bot="easy"))
    assert "You win!" in result(visit) and "Player 1" not in result(visit)
    assert 'class="face"' in result(visit)
    assert visit.find(class_="beside") and not visit.tap("result").find(class_="beside")
    assert "Ann wins" in result(finished(Seat("Ann"), Seat(bot="easy")))


def test_people_without_names_can_add_them_and_a_rematch_keeps_them():
    visit = finished(Seat(), Seat()).tap("names")
    visit.enter("name 0", " <b>Ann ").enter("name 1", "Bo").tap("keep-names")
    assert "<b>Ann wins" in visit.text and not visit.find(id="add-names")
    assert [seat.name for save in visit.saved for seat in save.record.seats] == ["<b>Ann", "Bo"]
    assert len(visit.app.saves.results()) == 1
    assert visit.tap("rematch").wait().match.seats == (Seat("<b>Ann"), Seat("Bo"))


def test_the_score_sheet_counts_the_head_start():
    visit = finished(Seat(), Seat(bot="easy"))
    assert f"<td>{visit.match.scores[0]}</td>" in visit.html.partition("<tfoot>")[2]
