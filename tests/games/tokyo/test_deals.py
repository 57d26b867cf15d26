import json
from itertools import combinations
from pathlib import Path

import pytest

import parlour
from parlour.core.work import finish
from parlour.games.tokyo import winning_line
from parlour.games.tokyo.dealer import _needed
from parlour.games.tokyo.deals import Deal, par_of
from parlour.games.tokyo.finder import holds
from parlour.games.tokyo.grid import LINES, swapped
from tests.games.tokyo.plain import shuffled

# Players share seeds and dates, so these may never change.
PINNED = json.loads((Path(__file__).parent / "deals.json").read_text(encoding="utf-8"))


def cards_of(match):
    return {
        "deal": str(match.state.deal),
        **{deck: " ".join(cards) for deck, cards in match.state.decks.items()},
    }


def loaded(**changes):
    record = json.loads(parlour.new_match("tokyo", seed=1).dumps())
    return parlour.loads(json.dumps({**record, **changes}))


@pytest.mark.parametrize("pin", PINNED, ids=lambda pin: "-".join(map(str, pin["setup"].values())))
def test_a_seed_gives_the_same_cards_for_ever(pin):
    assert cards_of(parlour.new_match("tokyo", **pin["setup"])) == pin["cards"]


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("seed", [11, 12, 13])
def test_a_winnable_deal_is_won_by_its_line_and_by_no_part_of_it(level, seed):
    match = parlour.new_match("tokyo", seed=seed, level=level)
    view, (grid, line) = match.view(0), match.state.deal
    assert 8 <= view.par == par_of(match.setup.deal) == len(winning_line(match)) <= 16
    assert len(view.met) <= 15
    for size in range(len(line) - 3, len(line)):
        for part in combinations(line, size):
            assert not all(holds(swapped(grid, *part), each) for each in LINES)
    for move in winning_line(match):
        match.play(move)
    assert match.winners == (0,)
    assert winning_line(match) == winning_line(match.after(0))


def test_swaps_that_are_needless_only_together_are_dropped():
    grid, line = parlour.new_match("tokyo", seed=1).state.deal
    assert finish(_needed(grid, [line[0], line[0], *line])) == line


@pytest.mark.parametrize("deal", ["winnable", "shuffled"])
def test_prove_and_moves_do_not_change_the_cards(deal):
    plain, other = (
        parlour.new_match("tokyo", seed=4, deal=deal, **o) for o in ({}, {"prove": True, "moves": 30})
    )
    assert cards_of(plain) == cards_of(other)


def test_a_stored_deal_is_used_whatever_the_seed_would_give():
    other = parlour.new_match("tokyo", seed=2)
    assert loaded(deal=other.setup.deal).view(0).grid == other.view(0).grid


def test_a_record_without_its_deal_is_dealt_from_its_seed():
    match = parlour.new_match("tokyo", seed=1)
    record = json.loads(match.dumps())
    del record["deal"]
    assert parlour.loads(json.dumps(record)).state == match.state


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda deal: "", "cannot be read"),
        (lambda deal: str(deal)[:-1], "cannot be read"),
        (lambda deal: str(deal)[:-2], "cannot be read"),
        (lambda deal: str(deal)[:-1] + "0", "cannot be read"),
        (lambda deal: "é" + str(deal)[1:], "cannot be read"),
        (lambda deal: str(deal).replace("a", "x"), "number deck"),
        (lambda deal: str(deal).replace("P", "D", 1), "operator deck"),
        (lambda deal: Deal(deal.grid), "par is 0"),
        (lambda deal: Deal(deal.grid, deal.line * 3), "par is"),
        (lambda deal: Deal(swapped(deal.grid, *deal.line[1:]), deal.line), "more than 15"),
        (lambda deal: Deal(deal.grid, ((0, 0), *deal.line)), "cannot be played"),
        (lambda deal: Deal(deal.grid, (*deal.line, (0, 1))), "cannot be played"),
        (lambda deal: Deal(deal.grid, (deal.line[0], *deal.line)), "does not reach 30"),
    ],
)
def test_a_damaged_deal_is_refused_with_the_cause(damage, cause):
    match = parlour.new_match("tokyo", seed=1)
    with pytest.raises(parlour.RecordError, match=cause):
        parlour.loads(match.dumps().replace(match.setup.deal, str(damage(match.state.deal))))


def test_a_shuffled_deal_has_no_stored_cards_and_no_line():
    with pytest.raises(parlour.RecordError, match="shuffled"):
        loaded(options={"deal": "shuffled"})
    with pytest.raises(parlour.OptionError, match="shuffled"):
        winning_line(shuffled())
    with pytest.raises(parlour.OptionError, match="match of tokyo"):
        winning_line(shuffled().view(0))
