import re
from itertools import pairwise

import pytest

from parlour.games.yellow_dwarf.cards import DECK, STAKES
from parlour.ui.games.yellow_dwarf.table import AUTO_PLAY
from parlour.ui.games.yellow_dwarf.words import card_name
from parlour.ui.kit.effects import Fly, Focus, Sound
from tests.ui.yellow_dwarf.playing import OPERA_RUN, OPERA_SEED, play, play_round, sit, sit_for_opera, step


def moves(visit):
    return [turn.move for turn in visit.match.turns]


def test_the_hand_is_in_order_with_playable_and_board_cards_marked():
    visit = play(sit_for_opera(), "4C")
    cards = visit.find(class_="yd-card")
    assert [card["id"] for card in cards] == [f"yd-card-{c}" for c in OPERA_RUN if c != "4C"]
    assert [card["aria-label"] for card in cards if "aria-disabled" not in card] == ["5 of hearts"]
    assert cards[3]["aria-label"] == "7 of diamonds, a board card"
    assert len(visit.find(class_="yd-seal")) == 1
    assert "Next: 5" in visit.text and visit.find(aria_label="4 of clubs, played by you")


def test_a_card_that_does_not_follow_is_refused_with_the_rule():
    visit = play(sit_for_opera(), "3S", "8D")
    assert "Next comes: 4. You chose: 8 of diamonds." in visit.notice
    assert moves(visit) == ["3S"]


def test_a_card_is_played_by_a_drop_on_the_table_but_not_by_a_drop_nowhere():
    visit = sit_for_opera()
    visit.app.act("drop", "3S", "")
    visit.app.act("drop", "4C", "table")
    assert moves(visit) == ["4C"]


def test_each_without_is_said_in_turn_at_its_seat_and_logged():
    visit = play(sit_for_opera(), "8D")
    said = [event.seat for event in visit.session.view.log if event.kind == "without"]
    waits = [float(re.search(r"[\d.]+", e["style"])[0]) for e in visit.find(class_="yd-bubble")]
    assert len(waits) == len(said) > 0
    assert sorted(waits) == pytest.approx([0.35 + 0.5 * place for place in range(len(said))])
    assert len(moves(visit.wait(max(waits)))) == 1, "the next player waits until all have spoken"
    assert "You: “Without 9”." in visit.wait().tap("sheet").text


def test_a_grand_opera_is_an_event():
    visit = play(sit_for_opera(target=1000), *OPERA_RUN)
    assert visit.find(id="yd-opera") and "sweep the board: 80 chips" in visit.text
    assert any(isinstance(effect, Sound) and effect.tone == "fanfare" for effect in visit.host.effects)
    sources = {e.source for e in visit.host.effects if isinstance(e, Fly) and "seat-0" in e.target}
    assert sources == {f"#yd-box-{card}" for card in STAKES} | {f"#yd-seat-{n} .yd-pile" for n in range(1, 8)}


def test_settling_waits_for_a_person_and_shows_every_hand():
    visit = play_round(sit())
    view, made = visit.session.view, len(moves(visit))
    assert view.to_move != 0 and len(moves(visit.wait(600))) == made
    assert all(card_name(card) in visit.html for hand in view.shown for card in hand)
    assert Focus("#yd-account") in visit.host.effects
    assert visit.tap("account").find(class_="yd-shut")
    assert visit.tap("deal").session.view.round == 2


def test_the_last_settling_is_seen_before_the_result_and_in_it():
    visit = play(sit_for_opera(), *OPERA_RUN)
    assert visit.match.to_move is None and not visit.find(data_action="deal")
    visit.wait(visit.session.table._scene.seconds + 3)
    assert visit.find(id="yd-account") and not visit.find(id="ending")
    ending = visit.wait().html.partition('id="ending"')[2]
    assert (
        "You have reached the target" in ending and "Paid to the winner" in ending and "chart-plot" in ending
    )


def test_every_flight_has_somewhere_to_start_and_to_land():
    visit = sit()
    paint, frames = visit.host.paint, [visit.host.frame]
    visit.host.paint = lambda frame: (frames.append(frame), paint(frame))
    step(play_round(visit))
    flights = 0
    for before, frame in pairwise(frames):
        for fly in (effect for effect in frame.effects if isinstance(effect, Fly)):
            flights += 1
            for selector, html in ((fly.source, before.screen), (fly.target, frame.screen)):
                assert all(f'{name}"' in html for name in re.findall(r"yd-[\w-]+", selector)), fly
    assert flights > 60


def test_the_score_sheet_turns_back_to_earlier_rounds():
    visit = step(play_round(sit())).tap("sheet")
    assert "Paid by the others" not in visit.host.frame.dialog
    assert "Paid by the others" in visit.tap("page 1").tap("page 0").host.frame.dialog


def test_pass_and_play_hands_over_only_to_someone_who_can_play_and_hides_the_rest():
    visit = sit("person,person,person,easy", seed=5)
    hand_overs = 0
    while not visit.session.view.settled:
        view, awaited = visit.session.view, visit.session.awaited
        public = {*STAKES, *view.hand, *(play.card for play in view.plays)}
        assert not [c for c in set(DECK) - public if f"-{c}" in visit.html or card_name(c) in visit.html]
        if awaited is not None:
            hand_overs += 1
            assert not view.hand and visit.match.view(awaited).playable
        step(visit)
    assert hand_overs > 3
    assert not visit.tap("deal").find(class_="yd-card")


# Strict claims


def test_announcing_takes_the_box():
    visit = play(sit_for_opera(claims="strict").tap("announce"), "7D")
    assert moves(visit) == ["7D!"] and visit.session.view.boxes["7D"] == 0
    assert visit.find(id="yd-announce", aria_pressed="false")


@pytest.mark.parametrize(("place", "move"), [("7D", "7D!"), ("KH", "7D"), ("table", "7D")])
def test_a_drop_announces_only_on_the_cards_own_box(place, move):
    visit = sit_for_opera(claims="strict")
    visit.app.act("drop", "7D", place)
    assert moves(visit) == [move]


def test_a_false_announcement_is_refused():
    visit = play(sit_for_opera(claims="strict").tap("announce"), "3S")
    assert "has no box" in visit.notice and moves(visit) == []


def test_an_announcement_survives_a_reload_and_can_be_taken_back():
    visit = sit_for_opera(claims="strict").tap("announce").reload().wait()
    assert visit.find(id="yd-announce", aria_pressed="true")
    assert visit.tap("undo").find(id="yd-announce", aria_pressed="false")


def test_nothing_prompts_a_claim_and_forgetting_is_explained_at_settling():
    visit = sit_for_opera(claims="strict", target=1000)
    button = visit.find(id="yd-announce")
    assert play(visit, "6H").find(id="yd-announce") == button
    play(visit, "7D")
    assert "announc" not in (visit.text + " ".join(visit.spoken)).replace("Announce", "")
    assert "Played without announcing it: box doubled" in play_round(visit).text


# Forced cards


def test_forced_cards_wait_for_a_tap_unless_the_setting_is_on():
    visit = play(sit_for_opera(), "3S").wait()
    assert moves(visit) == ["3S"]
    visit.app.settings.set(AUTO_PLAY, True)
    assert moves(play(visit, "4C").wait()) == list(OPERA_RUN)


def test_under_strict_claims_forced_play_stops_alike_at_board_cards_and_their_plain_twins():
    stops = set()
    for seed in range(2):
        visit = sit(seed=seed, claims="strict")
        visit.app.settings.set(AUTO_PLAY, True)
        tapped = []
        while not (view := visit.session.view).settled:
            tapped.append(view.playable[0])
            if tapped[1:] and view.needed:
                assert view.needed in (7, 10, 11, 12, 13)
                stops.add(any(card in STAKES for card in view.playable))
            step(visit)
        assert all(p.card in tapped for p in view.plays if p.seat == 0 and p.card in STAKES)
    assert stops == {True, False}


def test_a_hint_marks_its_card_and_gives_the_reason():
    visit = sit_for_opera().tap("hint").wait().tap("hint").tap("hint")
    assert [card["id"] for card in visit.find(class_="yd-advised")] == ["yd-card-3S"]
    assert "3 of spades" in visit.notice and "Grand Opera" in visit.notice


def test_an_announcement_outlasts_a_refused_tap():
    visit = play(sit_for_opera(claims="strict"), "6H").tap("announce")
    assert play(visit, "3S").find(id="yd-announce", aria_pressed="true")
    assert moves(play(visit, "7D")) == ["6H", "7D!"]


def test_at_a_shared_screen_a_forgotten_claim_stands():
    visit = sit("person,person" + ",easy" * 6, OPERA_SEED, claims="strict").tap("reveal")
    assert moves(play(visit, "5H", "6H").tap("undo")) == ["5H"]
    assert moves(play(visit, "6H", "7D").tap("undo")) == ["5H", "6H", "7D"]
