import pytest

import parlour
from parlour.ui.games.yellow_dwarf.account import events_of, items


def finished(players, seed, **options):
    match = parlour.new_match("yellow-dwarf", players=players, seed=seed, **options)
    while match.to_move is not None:
        match.play(list(match.legal_moves())[-1])
    return match.view(None)


@pytest.mark.parametrize("players", range(3, 9))
@pytest.mark.parametrize("options", [{}, {"claims": "strict", "chips": 50}])
def test_the_lines_of_an_account_add_up_to_what_the_seat_gained(players, options):
    view = finished(players, players, **options)
    for round_ in range(1, view.round + 1):
        for seat in range(players):
            lines = items(events_of(view, round_), seat)
            assert (
                sum(line[-1] for line in lines) == view.history[round_][seat] - view.history[round_ - 1][seat]
            )


def test_a_debt_that_is_not_met_is_shown_in_full():
    view = finished(3, 3, chips=50, claims="strict")
    short = next(event for event in view.settlement if event.values.get("paid") != event.values.get("owed"))
    labels = [line[0] for line in items(view.settlement, short.seat)]
    assert any(f"the debt was {short['owed']}" in label for label in labels)
