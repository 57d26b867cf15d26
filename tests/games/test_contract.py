"""What every game in the catalogue promises, checked by seeded play at every table."""

import json
from copy import deepcopy
from dataclasses import replace
from functools import cache
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

import parlour
from parlour.core.chance import Chance
from parlour.core.rules import LEVELS
from parlour.core.work import finish
from tests.games.record_transcripts import path_of
from tests.games.transcript import transcript
from tests.tables import games, play_out, random_move, smallest_tables, tables

TABLES = {str(table): table for table in tables()}
LONGEST = 5000

every_table = pytest.mark.parametrize("name", TABLES)
every_variation = pytest.mark.parametrize("name", [str(table) for table in smallest_tables()])


@cache
def played(name):
    match, chance = TABLES[name].deal(seed=len(name)), Chance(name)
    while match.to_move is not None and len(match.turns) < LONGEST:
        match.play(random_move(match, chance))
    return match


def moments(name, count):
    """The match at evenly spread moments before its end."""
    match = played(name)
    return [match.after(moves) for moves in sorted({len(match.turns) * n // count for n in range(count)})]


def redealt(match, seat):
    other = match.after(len(match.turns))
    state = match.rules.redeal(match.state, seat, Chance("redeal", seat))
    if other.turns:
        other.turns[-1] = replace(other.turns[-1], outcome=replace(other.turns[-1].outcome, state=state))
    else:
        other.opening = replace(other.opening, state=state)
    return other


@every_table
def test_a_match_ends_and_then_takes_no_move(name):
    match = played(name)
    assert match.to_move is None
    assert list(match.legal_moves()) == []
    assert all(match.scores[seat] == max(match.scores) for seat in match.winners)
    assert match.winners or match.setup.players == 1
    with pytest.raises(parlour.IllegalMoveError, match="over"):
        match.play(match.turns[-1].move)


@every_table
def test_listed_moves_are_accepted(name):
    for match in moments(name, 8):
        listed = list(islice(match.legal_moves(), 5000))
        assert listed
        assert len(set(listed)) == len(listed)
        for move in Chance(name).shuffled(listed)[:25]:
            match.after(len(match.turns)).play(move)


@every_table
def test_refused_moves_change_nothing(name):
    others = [turn.move for turn in played(name).turns]
    for match in moments(name, 4):
        before = deepcopy(match.state), match.dumps()
        for move in ["", "nonsense", None, 7, "x" * 10_000]:
            with pytest.raises(parlour.IllegalMoveError):
                match.play(move)
        for move in Chance(name).shuffled(others)[:15]:
            try:
                match.play(move)
            except parlour.IllegalMoveError:
                continue
            match.turns.pop()  # it was legal here too; the state that it started from must be intact
        assert (match.state, match.dumps()) == before


@every_table
def test_pieces_are_conserved(name):
    match = played(name)
    pieces = match.rules.pieces(match.opening.state)
    assert pieces
    assert all(match.rules.pieces(turn.outcome.state) == pieces for turn in match.turns)


@every_table
def test_a_record_round_trips(name):
    for match in (played(name), moments(name, 2)[-1]):
        again = parlour.loads(match.dumps())
        assert (again.dumps(), again.state, again.view(0)) == (match.dumps(), match.state, match.view(0))


@every_table
def test_a_view_is_unchanged_when_the_unseen_is_reshuffled(name):
    changed = 0
    for match in moments(name, 5):
        for seat in range(match.setup.players):
            other = redealt(match, seat)
            changed += other.state != match.state
            assert other.view(seat) == match.view(seat)
            assert other.view(None) == match.view(None)
            assert not any(event.secret for event in match.view(seat).log)
    assert changed


@every_variation
@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_plays_legally_and_is_blind_to_the_unseen(name, level):
    for match in moments(name, 2):
        seat = match.to_move
        move = parlour.choose(match.view(seat), level, seed=3)
        assert parlour.choose(redealt(match, seat).view(seat), level, seed=3) == move
        match.play(move)


@every_variation
@pytest.mark.parametrize("level", ["easy", "medium"])
def test_bots_finish_a_match(name, level):
    assert play_out(TABLES[name].deal(seed=5), level, moves=LONGEST).to_move is None


@every_variation
def test_the_coach_gives_a_legal_move_and_judges_the_one_played(name):
    match = moments(name, 2)[-1]
    move = played(name).turns[len(match.turns)].move
    advice = finish(match.rules.advise(match.view(match.to_move), Chance(1), move))
    assert advice.loss >= 0
    assert advice.reason.kind
    match.play(advice.move)


@every_variation
def test_the_stored_transcript_replays_the_same(name):
    stored = json.loads(path_of(TABLES[name]).read_text(encoding="utf-8"))
    assert transcript(stored["record"]) == stored["transcript"]


@every_variation
@given(data=st.data())
def test_a_mangled_move_is_played_or_refused_and_nothing_else(name, data):
    whole = played(name)
    moves = data.draw(st.integers(0, len(whole.turns) - 1))
    text = whole.turns[moves].move
    start = data.draw(st.integers(0, len(text)))
    end = data.draw(st.integers(start, len(text)))
    filling = data.draw(
        st.text("019-,@:/!?= rcdD²٣{}", max_size=4) | st.text(max_size=3) | st.just("9" * 3000)
    )
    match = whole.after(moves)
    try:
        match.play(text[:start] + filling + text[end:])
    except parlour.IllegalMoveError as error:
        assert len(match.turns) == moves
        assert 0 < len(str(error)) < 400
    else:
        assert parlour.loads(match.dumps()).state == match.state


@pytest.mark.parametrize("game", games())
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 9}, "players"),
        ({"players": True}, "players"),
        ({"seed": "7"}, "seed"),
        ({"hue": 1}, "hue"),
    ],
)
def test_options_that_make_no_game_are_refused_by_name(game, options, cause):
    with pytest.raises(parlour.OptionError, match=cause):
        parlour.new_match(game, **options)
