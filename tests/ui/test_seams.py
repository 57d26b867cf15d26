"""The seams between the floors: players, the table's host, and the policies."""

import pytest

import parlour
from parlour.catalogue import CATALOGUE
from parlour.core.match import Match
from parlour.core.rules import Setup
from parlour.ui.screens.shell import Shell
from parlour.ui.session.players import Human
from parlour.ui.session.policies import Company, Undo, first_on_show, needs_hand_over, undo_for
from parlour.ui.session.session import Player, Session
from tests.tables import play_out
from tests.ui.harness import Visit


class FarAway(Player):
    """A person on another device, whose moves arrive a second after they are asked for."""

    human = True

    def __init__(self, moves):
        self.moves = moves

    def your_move(self, session, seat):
        session.flow.after(1, lambda: session.make(self.moves[len(session.match.turns)]))


def test_a_new_kind_of_player_is_one_class():
    whole = play_out(parlour.new_match("qwirkle", 2, 7))
    visit, moves = Visit(), whole.record().moves
    session = Session(visit.app, whole.after(0), [Human(), FarAway(moves)])
    while not session.ended:
        assert (session.view.seat, session.awaited, session.possible_undo) == (0, None, None)
        if session.host.can_act:
            assert session.play(moves[len(session.match.turns)])
            assert not session.play("pass")
        visit.wait()
    assert session.match == whole


@pytest.mark.parametrize("game", CATALOGUE)
def test_a_table_holds_no_match_no_seed_and_no_app(game):
    table = Visit(f"#/{game}").wait().session.table
    seen, waiting = set(), [table]
    while waiting:
        thing = waiting.pop()
        assert not isinstance(thing, Match | Setup | Session | Shell)
        if (
            id(thing) not in seen
            and type(thing).__module__.startswith("parlour")
            and hasattr(thing, "__dict__")
        ):
            seen.add(id(thing))
            own = [value for name, value in vars(thing).items() if thing is table or not name.startswith("_")]
            waiting += [
                part for value in own for part in (value if isinstance(value, list | tuple) else [value])
            ]
    assert len(seen) > 4


ALONE, FRIENDS, APART = Company([0], [0]), Company([0, 1], [0, 1]), Company([0], [0, 1])


@pytest.mark.parametrize(
    ("game", "company", "hand_over", "first"),
    [
        ("qwirkle", ALONE, False, 0),
        ("qwirkle", APART, False, 0),
        ("qwirkle", FRIENDS, True, None),
        ("qwirkle-cubes", FRIENDS, False, None),
    ],
)
def test_whose_hand_is_on_show(game, company, hand_over, first):
    assert (needs_hand_over(parlour.new_match(game), company), first_on_show(company)) == (hand_over, first)


def test_who_may_undo():
    whole = play_out(parlour.new_match("qwirkle", 2, 7))
    drew, quiet = whole.after(2), whole.after(len(whole.turns) - 1)
    mover = quiet.turns[-1].seat
    assert [undo_for(drew, company, 0, False) for company in (ALONE, FRIENDS, APART)] == [
        Undo(1, False),
        None,
        None,
    ]
    assert undo_for(quiet, FRIENDS, None, False) == Undo(len(quiet.turns) - 1, True)
    assert undo_for(quiet, FRIENDS, 1 - mover, False) is None
    assert undo_for(quiet, FRIENDS, None, True) is None
